@ The GBA's start-up. The cartridge header is empty, which is enough for an emulator.
    .arm
    .section .start, "ax"
    .global _start
_start:
    b 1f
    .org 0xB2
    .byte 0x96
    .org 0xC0
1:  msr cpsr_c, #0xDF
    ldr sp, =0x03007F00
    ldr r0, =iwram_start
    ldr r1, =iwram_image
    ldr r2, =iwram_size
    bl memcpy
    ldr r0, =bss_start
    mov r1, #0
    ldr r2, =bss_size
    bl memset
    bl main
2:  b 2b
