/* The ARM9's paths for mirrored bits and tiles, which go on from hmk_overlap_arm9.c in the same function.
 * hmki_walk_mirrored is their twin in C. The scene is first arranged so that only b is mirrored.
 *
 * A mirrored walk differs from a plain one in three registers:
 *     r1  the first byte of b's extent. Its bit 1 picks the side, and changes with each segment.
 *     r2  dx & 31, with the step to b's next piece above bit 8: negative if b is mirrored in x
 *     r6  1, or -1 if b is mirrored in y; then r3 is b's bottom instead of its top */
#ifndef HITMASK_ARM9_MIRRORED_H
#define HITMASK_ARM9_MIRRORED_H

#include "hitmask_arm9.h"

/* clang-format off */
#define MIRRORED_SEGMENT(a_extent, scan) \
    "   ldrb  r7, [r0, #" a_extent "]\n" \
    "   ldrb  r8, [r0, #" a_extent " + 1]\n" \
    "   ldrb  r9, [r1]\n" \
    "   ldrb  r12, [r1, r6]\n" \
    "   mla   r9, r6, r9, r3\n" \
    "   mla   r12, r6, r12, r3\n" \
    "   cmp   r9, r8\n" \
    "   cmplt r7, r12\n" \
    "   bllt  " scan "\n"
#define MIRRORED_A_LEFT MIRRORED_SEGMENT("4", ".Lhmk_mirrored_scan_a_left")
#define MIRRORED_B_LEFT MIRRORED_SEGMENT("6", ".Lhmk_mirrored_scan_b_left")
#define ADD_ENTRY "and lr, r2, #28\n add r0, r0, lr\n"

/* `a_left` and `b_left` are the segments, and `next_a` goes between them. Label 3 is the second entrance. */
#define MIRRORED_WALK(a_left, next_a, b_left) \
    "2:\n" \
    a_left \
    "   subs  r4, r4, #32\n" \
    "   bmi   .Lhmk_miss\n" \
    next_a \
    "3: eor   r1, r1, #2\n" \
    b_left \
    "   and   lr, r2, #31\n" \
    "   cmp   r4, lr\n" \
    "   eor   r1, r1, #2\n" \
    "   add   r1, r1, r2, asr #8\n" \
    "   bge   2b\n" \
    "   b     .Lhmk_miss\n"

/* It is entered from the loop over bands. */
#define MIRRORED_TILES \
    FIND_BAND \
    "   bl    .Lhmk_start_mirrored\n" \
    "   submi r5, r5, #4\n" \
    "   bmi   3f\n" \
    "   add   r5, r5, r7, lsl #2\n" \
    MIRRORED_WALK(TILE_SEGMENT("[r5]", ADD_ENTRY, MIRRORED_A_LEFT), "", \
                  TILE_SEGMENT("[r5, #4]!", ADD_ENTRY, MIRRORED_B_LEFT))

/* Bit 29 of a link says that a view is neither narrow nor wide, and bit 28 then that it is no tiles either. */
#define MIRRORED_BITS \
    ".Lhmk_narrow_other:\n" \
    "   tst   r9, #0x30000000\n" \
    "   beq   .Lhmk_mirrored_narrow\n" \
    ".Lhmk_wide_other:\n" \
    "   tst   r9, #0x20000000\n" \
    "   bne   .Lhmk_other_b\n" \
    "   add   r0, r0, r6, lsl #2\n" \
    "   bl    .Lhmk_start_mirrored\n" \
    "   add   r0, r0, r8\n" \
    "   bmi   3f\n" \
    "   add   r7, r7, r7, lsl #3\n" \
    "   add   r0, r0, r7, lsl #2\n" \
    MIRRORED_WALK(MIRRORED_A_LEFT, "add r0, r0, #36\n", MIRRORED_B_LEFT)

/* Sets r1 to r4 and r6. It leaves a's first stripe in r7 and its sign in N, and r2 & 28 in r8. Mirrored in x,
 * b starts with the unused columns of its last stripe. */
#define START_MIRRORED \
    ".Lhmk_start_mirrored:\n" \
    "   mov   r7, r7, lsr #17\n" \
    "   cmp   r4, r7\n" \
    "   movgt r4, r7\n" \
    "   add   r4, r4, r2\n" \
    "   movs  r9, r9, lsl #5\n" \
    "   mov   r9, r9, lsl #1\n" \
    "   add   r1, r1, r9, lsr #4\n" \
    "   mov   r6, #1\n" \
    "   mvncs r6, #0\n" \
    "   adccs r3, r3, r8, lsr #17\n" \
    "   adc   r1, r1, #4\n" \
    "   mov   r9, #36\n" \
    "   movmi r12, r7, lsr #5\n" \
    "   mlami r1, r12, r9, r1\n" \
    "   mvnmi r7, r7\n" \
    "   andmi r7, r7, #31\n" \
    "   submi r2, r2, r7\n" \
    "   rsbmi r9, r9, #0\n" \
    "   and   r8, r2, #28\n" \
    "   eorpl r12, r8, #30\n" \
    "   addpl r1, r1, r12\n" \
    "   addmi r1, r1, r8\n" \
    "   movs  r7, r2, asr #5\n" \
    "   subpl r4, r4, r7, lsl #5\n" \
    "   mvnmi r12, r7\n" \
    "   mlami r1, r12, r9, r1\n" \
    "   and   r2, r2, #31\n" \
    "   orr   r2, r2, r9, lsl #8\n" \
    "   bx    lr\n"

/* Two lone pieces are one segment. Its scan returns to the branch after the call. */
#define MIRRORED_NARROW \
    ".Lhmk_mirrored_narrow:\n" \
    "   cmp   r12, r5, lsr #17\n" \
    "   movgt r5, r5, lsr #17\n" \
    "   movle r5, r12\n" \
    "   bic   r4, r3, r3, asr #31\n" \
    "   add   r6, r6, #12\n" \
    "   add   r6, r6, r4\n" \
    "   add   r0, r0, r6, lsl #2\n" \
    "   movs  r9, r9, lsl #5\n" \
    "   subcc r12, r4, r3\n" \
    "   subcs r12, r12, r4\n" \
    "   add   r12, r12, #12\n" \
    "   mov   r9, r9, lsl #1\n" \
    "   add   r12, r12, r9, lsr #6\n" \
    "   add   r1, r1, r12, lsl #2\n" \
    "   sub   r3, r5, r4\n" \
    "   mvn   r4, #0\n" \
    "   movcc r6, #1\n" \
    "   movcs r6, r4\n" \
    "   addmi r2, r2, r7, lsr #17\n" \
    "   submi r2, r2, #31\n" \
    "   and   r7, r2, #31\n" \
    "   mov   r4, r4, lsr r7\n" \
    "   eor   r4, r4, r2, asr #31\n" \
    "   adr   lr, 1f\n" \
    "   push  {r0-r6, lr}\n" \
    "   bmi   .Lhmk_reversing_scan\n" \
    "   b     .Lhmk_backward_scan\n" \
    "1:" RETURN("", "0")

/* r4 becomes the columns of b's word that the segment holds, and r3 one less than the rows to scan. */
#define MIRRORED_SCAN \
    ".Lhmk_mirrored_scan_a_left:\n" \
    "   push  {r0-r6, lr}\n" \
    "   mvn   r4, #0\n" \
    "   mov   r4, r4, lsr r2\n" \
    "   b     1f\n" \
    ".Lhmk_mirrored_scan_b_left:\n" \
    "   push  {r0-r6, lr}\n" \
    "   mvn   r4, #0\n" \
    "   eor   r4, r4, r4, lsr r2\n" \
    "1: cmp   r7, r9\n" \
    "   movlt r7, r9\n" \
    "   cmp   r8, r12\n" \
    "   movgt r8, r12\n" \
    "   and   r5, r2, #28\n" \
    "   ldr   r9, [r0, -r5]!\n" \
    "   add   r9, r9, r7\n" \
    "   add   r0, r0, r9, lsl #2\n" \
    "   adds  r2, r2, #0\n" \
    "   rsbpl r5, r5, #28\n" \
    "   sub   r1, r1, r5\n" \
    "   bic   r1, r1, #3\n" \
    "   ldr   r12, [r1, #-4]!\n" \
    "   sub   r9, r7, r3\n" \
    "   eor   r9, r9, r6, asr #1\n" \
    "   add   r12, r12, r9\n" \
    "   add   r1, r1, r12, lsl #2\n" \
    "   sbc   r3, r8, r7\n" \
    "   bpl   .Lhmk_backward_scan\n"

/* See hmki_meets_reversed in hitmask_scan.h. */
#define REVERSING_ROW(a_row) \
    "   ldr   r8, [r1], r6, lsl #2\n" \
    "   and   r5, r4, " a_row ", ror r2\n" \
    "   umull r9, r12, r5, r8\n" \
    "   cmp   r9, #0\n" \
    "   orrsne r12, r12, r9, lsr #31\n" \
    "   blne  2f\n"

#define SWAP_BITS(distance) \
    "   and   r9, r12, r8, lsr #" distance "\n" \
    "   and   r8, r12, r8\n"

#define REVERSING_SCAN \
    ".Lhmk_reversing_scan:\n" \
    "   ldmia r0!, {r5, r7}\n" \
    REVERSING_ROW("r5") \
    REVERSING_ROW("r7") \
    "   subs  r3, r3, #2\n" \
    "   bpl   .Lhmk_reversing_scan\n" \
    "   pop   {r0-r6, pc}\n" \
    "2: eor   r9, r8, r8, ror #16\n" \
    "   bic   r9, r9, #0xFF0000\n" \
    "   mov   r8, r8, ror #8\n" \
    "   eor   r8, r8, r9, lsr #8\n" \
    "   ldr   r12, 3f\n" \
    SWAP_BITS("4") \
    "   orr   r8, r9, r8, lsl #4\n" \
    "   eor   r12, r12, r12, lsl #2\n" \
    SWAP_BITS("2") \
    "   orr   r8, r9, r8, lsl #2\n" \
    "   eor   r12, r12, r12, lsl #1\n" \
    SWAP_BITS("1") \
    "   tst   r5, r9\n" \
    "   tsteq r5, r8, lsl #1\n" \
    "   bxeq  lr\n" \
    "   b     .Lhmk_scan_hit\n" \
    "3: .word 0x0F0F0F0F\n"

#define BACKWARD_ROWS(test) \
    "1: ldmia r0!, {r4-r7}\n" \
    "   ldmda r1!, {r8, r9, r12, lr}\n" \
    test \
    "   bne   .Lhmk_scan_hit\n" \
    "   subs  r3, r3, #4\n" \
    "   bpl   1b\n" \
    "   pop   {r0-r6, pc}\n"

/* b is mirrored in y alone. */
#define BACKWARD_SCAN \
    ".Lhmk_backward_scan:\n" \
    "   and   r2, r2, #31\n" \
    "   tst   r4, #1\n" \
    "   beq   2f\n" \
    BACKWARD_ROWS(TEST_ROWS("r4", "r5", "r6", "r7", "lr", "r12", "r9", "r8")) \
    "2: rsb   r2, r2, #32\n" \
    BACKWARD_ROWS(TEST_ROWS("lr", "r12", "r9", "r8", "r4", "r5", "r6", "r7"))

/* Turns a link whose flips are clear into a plain one. */
#define MAKE_PLAIN(condition, link) \
    "   and" condition " lr, " link ", #0x30000000\n" \
    "   bic" condition " " link ", " link ", #0xFC000000\n" \
    "   orr" condition " " link ", " link ", lr, lsl #2\n"

/* Brings every other pair to one of the above, by exchanging the shapes or mirroring the whole scene. */
#define ARRANGE_MIRRORED \
    ".Lhmk_tiles_other:\n" \
    "   tst   r9, #0x20000000\n" \
    "   beq   .Lhmk_bands\n" \
    "   b     .Lhmk_no_path\n" \
    ".Lhmk_other_b:\n" \
    "   tst   r9, #0x10000000\n" \
    "   beq   .Lhmk_swap\n" \
    "   b     .Lhmk_no_path\n" \
    ".Lhmk_other_a:\n" \
    "   cmp   r6, #0xF0000000\n" \
    "   cmplo r9, #0xF0000000\n" \
    "   bhs   .Lhmk_no_path\n" \
    "   cmp   r6, #0xE0000000\n" \
    "   cmplo r9, #0xC0000000\n" \
    "   blo   .Lhmk_swap\n" \
    "   cmp   r9, #0xC0000000\n" \
    "   andlo lr, r9, #0xC0000000\n" \
    "   orrlo r9, r9, lr, lsr #2\n" \
    "   orrlo r9, r9, #0xC0000000\n" \
    "   tst   r9, #0x20000000\n" \
    "   beq   1f\n" \
    "   tst   r6, #0x20000000\n" \
    "   beq   .Lhmk_swap\n" \
    "   b     .Lhmk_no_path\n" \
    "1: movs  lr, r6, lsl #5\n" \
    "   addmi lr, r2, r7, lsr #17\n" \
    "   submi r2, r4, r7, lsr #17\n" \
    "   movmi r4, lr\n" \
    "   rsbcs r3, r12, r5, lsr #17\n" \
    "   addcs r12, r3, r8, lsr #17\n" \
    "   and   lr, r6, #0x0C000000\n" \
    "   eor   r9, r9, lr\n" \
    MAKE_PLAIN("", "r6") \
    "   tst   r9, #0x0C000000\n" \
    MAKE_PLAIN("eq", "r9") \
    "   b     .Lhmk_routes\n"

#define MIRRORED_PATHS \
    MIRRORED_TILES MIRRORED_BITS START_MIRRORED MIRRORED_NARROW MIRRORED_SCAN REVERSING_SCAN BACKWARD_SCAN \
    ARRANGE_MIRRORED
/* clang-format on */

#endif
