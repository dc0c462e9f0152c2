@ The ARM9's start-up: memory protection, caches and tightly coupled memory, then main().
    .arm
    .section .start, "ax"
    .global _start
_start:
    msr cpsr_c, #0xDF           @ system mode; interrupts only ever end a halt
    ldr r0, =0x00002078         @ protection and caches off
    mcr p15, 0, r0, c1, c0, 0
    mov r0, #0
    mcr p15, 0, r0, c7, c5, 0   @ forget both caches
    mcr p15, 0, r0, c7, c6, 0
    mcr p15, 0, r0, c7, c10, 4  @ drain the write buffer

    adr r0, settings
    ldmia r0, {r1-r10}
    mcr p15, 0, r1, c9, c1, 0
    mcr p15, 0, r2, c9, c1, 1
    mcr p15, 0, r3, c6, c0, 0
    mcr p15, 0, r4, c6, c1, 0
    mcr p15, 0, r5, c6, c2, 0
    mcr p15, 0, r6, c6, c3, 0
    mcr p15, 0, r7, c6, c4, 0
    mcr p15, 0, r8, c6, c5, 0
    mov r0, #0
    mcr p15, 0, r0, c6, c6, 0
    mcr p15, 0, r0, c6, c7, 0
    mov r0, #2                  @ only region 1 is cached and buffered
    mcr p15, 0, r0, c2, c0, 0
    mcr p15, 0, r0, c2, c0, 1
    mcr p15, 0, r0, c3, c0, 0
    mcr p15, 0, r9, c5, c0, 2
    mcr p15, 0, r9, c5, c0, 3
    mcr p15, 0, r10, c1, c0, 0
    ldr sp, =0x0B003F00

    ldr r0, =itcm_start
    ldr r1, =itcm_image
    ldr r2, =itcm_size
    bl memcpy
    ldr r0, =bss_start
    mov r1, #0
    ldr r2, =bss_size
    bl memset
    bl ds_init
    bl main
1:  bl ds_wait_vblank
    b 1b

settings:
    .word 0x0B00000A            @ DTCM, which holds the stack
    .word 0x00000020            @ ITCM, mirrored up to main RAM
    .word 0x04000033            @ region 0: registers and video memory
    .word 0x0200002B            @ region 1: main RAM
    .word 0x0240002B            @ region 2: its uncached mirror
    .word 0x0B00001B            @ region 3: DTCM
    .word 0x0100001D            @ region 4: ITCM
    .word 0xFFFF001D            @ region 5: BIOS
    .word 0x00333333            @ all six can be read and written
    .word 0x0005307D            @ protection, caches and both TCMs on

    .text
    .global ds_halt
    .type ds_halt, %function
ds_halt:
    mov r0, #0
    mcr p15, 0, r0, c7, c0, 4
    bx lr
