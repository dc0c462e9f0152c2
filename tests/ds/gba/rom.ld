/* Code runs from the cartridge, or from internal work RAM if it is in the section .iwram. */
ENTRY(_start)

MEMORY {
    rom : ORIGIN = 0x08000000, LENGTH = 32M
    ewram : ORIGIN = 0x02000000, LENGTH = 256K
    iwram : ORIGIN = 0x03000000, LENGTH = 16K /* the other half is the stack */
}

SECTIONS {
    /* mGBA guesses whether a ROM that would fit in external work RAM should run there, so this one is larger. */
    .text : { KEEP(*(.start)) *(.text*) *(.rodata*) . = ALIGN(4); . = MAX(., 256K + 4); } > rom
    .iwram : { *(.iwram*) *(.data*) . = ALIGN(4); } > iwram AT > rom
    .bss (NOLOAD) : { *(.bss*) *(COMMON) . = ALIGN(4); } > ewram
    /DISCARD/ : { *(.ARM.exidx*) }
}

iwram_start = ADDR(.iwram);
iwram_image = LOADADDR(.iwram);
iwram_size = SIZEOF(.iwram);
bss_start = ADDR(.bss);
bss_size = SIZEOF(.bss);
