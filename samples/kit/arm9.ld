/* The ARM9's program. Functions in the section .itcm run from instruction TCM. */
ENTRY(_start)

MEMORY {
    ram : ORIGIN = 0x02000000, LENGTH = 3M
    itcm : ORIGIN = 0x01000000, LENGTH = 32K
}

SECTIONS {
    .text : { KEEP(*(.start)) *(.text*) } > ram
    .rodata : { *(.rodata*) } > ram
    .data : { *(.data*) . = ALIGN(4); } > ram
    .itcm : ALIGN(4) { *(.itcm*) . = ALIGN(4); } > itcm AT > ram
    .bss (NOLOAD) : ALIGN(4) { *(.bss*) *(COMMON) . = ALIGN(4); } > ram
    /DISCARD/ : { *(.ARM.exidx*) }
}

itcm_start = ADDR(.itcm);
itcm_image = LOADADDR(.itcm);
itcm_size = SIZEOF(.itcm);
bss_start = ADDR(.bss);
bss_size = SIZEOF(.bss);
