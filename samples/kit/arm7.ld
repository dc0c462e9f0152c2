/* The ARM7's program, in its own work RAM. */
ENTRY(_start)

SECTIONS {
    .text 0x03800000 : { KEEP(*(.start)) *(.text*) *(.rodata*) }
    /DISCARD/ : { *(.ARM.exidx*) }
}
