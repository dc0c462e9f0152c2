/* The parts that the ARM9's assembly uses more than once. */
#ifndef HITMASK_ARM9_H
#define HITMASK_ARM9_H

#include "hitmask_internal.h"

/* clang-format off */
#define RETURN(condition, value) \
    "   mov" condition " r0, #" value "\n" \
    "   pop" condition " {r4-r9, pc}\n"

/* Four rows, the left run's shifted onto the right run's. Z is clear if they share a pixel. */
#define TEST_ROWS(left1, left2, left3, left4, right1, right2, right3, right4) \
    "   tst   " right1 ", " left1 ", lsr r2\n" \
    "   tsteq " right2 ", " left2 ", lsr r2\n" \
    "   tsteq " right3 ", " left3 ", lsr r2\n" \
    "   tsteq " right4 ", " left4 ", lsr r2\n"

/* Exchanges a and b in the registers that the box test leaves. */
#define SWAP_SHAPES \
    "   add   r4, r2, r7, lsr #17\n" \
    "   rsb   r12, r3, r5, lsr #17\n" \
    "   rsb   r2, r2, #0\n" \
    "   rsb   r3, r3, #0\n" \
    "   mov   r5, r8\n" \
    "   mov   r6, r9\n" \
    "   mov   lr, r0\n" \
    "   mov   r0, r1\n" \
    "   mov   r1, lr\n" \
    "   ldmia r1, {r7-r9}\n"

/* r12 + 1 rows of two lone pieces. */
#define NARROW_SCAN(left, right) \
    "1: ldmia " left "!, {r3-r6}\n" \
    "   ldmia " right "!, {r7-r9, lr}\n" \
    TEST_ROWS("r3", "r4", "r5", "r6", "r7", "r8", "r9", "lr") \
    RETURN("ne", "1") \
    "   subs  r12, r12, #4\n" \
    "   bpl   1b\n" \
    RETURN("", "0")

/* A walk's registers:
 *     r0  a's piece + r6       r3  dy                                      r6  r2 & 28, which picks both
 *     r1  b's piece - r6       r4  the last column, from a's stripe            pieces' profile entries
 *     r2  dx & 31              r5  a's cell, if it is tiled
 * The rows of a's extent go to r7 and r8, and those of b's to r9 and r12. */
#define SEGMENT(a_extent, b_extent, scan) \
    "   ldrb  r7, [r0, #" a_extent "]\n" \
    "   ldrb  r8, [r0, #" a_extent " + 1]\n" \
    "   ldrb  r9, [r1, #" b_extent "]\n" \
    "   ldrb  r12, [r1, #" b_extent " + 1]\n" \
    "   add   r9, r9, r3\n" \
    "   add   r12, r12, r3\n" \
    "   cmp   r9, r8\n" \
    "   cmplt r7, r12\n" \
    "   bllt  " scan "\n"
#define A_LEFT_SEGMENT SEGMENT("4", "34", ".Lhmk_scan_a_left")
#define B_LEFT_SEGMENT SEGMENT("6", "32", ".Lhmk_scan_b_left")

/* Scans the rows that both extents hold. A miss goes back to the walk; a hit returns from the whole query. */
#define SCAN(set_shift, left, right) \
    "   push  {r0-r6, lr}\n" \
    "   cmp   r7, r9\n" \
    "   movlt r7, r9\n" \
    "   cmp   r8, r12\n" \
    "   movgt r8, r12\n" \
    "   ldr   r9, [r0, -r6]!\n" \
    "   ldr   r12, [r1, r6]!\n" \
    "   add   r9, r9, r7\n" \
    "   add   r0, r0, r9, lsl #2\n" \
    "   add   r12, r12, r7\n" \
    "   sub   r12, r12, r3\n" \
    "   add   r1, r1, r12, lsl #2\n" \
    "   sub   r3, r8, r7\n" \
    set_shift \
    "1: ldmia " left "!, {r4-r7}\n" \
    "   ldmia " right "!, {r8, r9, r12, lr}\n" \
    TEST_ROWS("r4", "r5", "r6", "r7", "r8", "r9", "r12", "lr") \
    "   bne   .Lhmk_scan_hit\n" \
    "   subs  r3, r3, #4\n" \
    "   bgt   1b\n" \
    "   pop   {r0-r6, pc}\n"

/* From the registers that the box test leaves, all of a walk's but r0 and r5. */
#define START_WALK \
    "   cmp   r4, r7, lsr #17\n" \
    "   movgt r4, r7, lsr #17\n" \
    "   add   r1, r1, r9, lsl #2\n" \
    "   and   r6, r2, #28\n" \
    "   sub   r1, r1, r6\n"

/* b starts left of a, in the stripe -1 - `stripes`, so the walk starts with its second kind of segment. */
#define START_LEFT_OF_A(stripes) \
    "   add   " stripes ", " stripes ", " stripes ", lsl #3\n" \
    "   sub   r1, r1, " stripes ", lsl #2\n" \
    "   sub   r1, r1, #36\n" \
    "   add   r4, r4, r2\n" \
    "   and   r2, r2, #31\n"

/* r5 goes from the number of a band to its first cell. */
#define FIND_BAND \
    "   add   lr, r4, r2\n" \
    "   mov   lr, lr, lsr #5\n" \
    "   mla   r12, lr, r5, r5\n" \
    "   add   r12, r12, r6\n" \
    "   add   r5, r0, r12, lsl #2\n"

#define TILE_SEGMENT(cell, add_entry, segment) \
    "   ldr   r0, " cell "\n" \
    "   movs  r0, r0, lsl #2\n" \
    "   beq   1f\n" \
    "   add   r0, r0, r5\n" \
    add_entry \
    segment \
    "1:\n"

/* clang-format on */

#endif
