@ What GCC's instrumentation calls. Each hook spoils every register that it may, as a real one might.
    .arm
    .text
    .macro function name
    .global \name
    .type \name, %function
\name:
    .endm

function __cyg_profile_func_enter
function __cyg_profile_func_exit
function __gcov_init
function __gcov_exit
function __gcov_merge_add
    mvn r0, #0
    mvn r1, #0
    mvn r2, #0
    mvn r3, #0
    mvn r12, #0
    bx lr

@ -pg's hook keeps the arguments, and takes back the lr that its caller pushed.
function __gnu_mcount_nc
    mov r12, lr
    pop {lr}
    bx r12

function __stack_chk_fail
    b __stack_chk_fail

    .global __stack_chk_guard
__stack_chk_guard:
    .word 0x5AFE57AC
