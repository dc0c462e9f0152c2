@ The ARM7's start-up. Its program has no variables, so there is nothing to clear.
    .arm
    .section .start, "ax"
    .global _start
_start:
    msr cpsr_c, #0xD3           @ the BIOS needs a stack of its own
    ldr sp, =0x0380FFC0
    msr cpsr_c, #0xDF
    ldr sp, =0x0380FD00
    b main

    .global arm7_halt
    .type arm7_halt, %function
arm7_halt:
    swi 0x060000
    bx lr
