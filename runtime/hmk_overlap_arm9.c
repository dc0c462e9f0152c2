/* hmk_overlap's fast paths for the DS's ARM9. hmk_overlap.c and hitmask_walk.h are their twins in C: read
 * those first. GCC neither loads several words at once nor chains conditions, and takes about twice the
 * instructions. */
#include "hitmask_internal.h"

#if HMKI_ARM9

typedef char arm9_code_matches_the_format[HMKI_PIECE_WORDS == 9 && HMKI_BAND_SHIFT == 5 &&
                                                  HMKI_TILE_HEIGHT == 64 && HMKI_SPARE_ROWS == 3
                                              ? 1
                                              : -1];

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

#define TILE_SEGMENT(cell, segment) \
    "   ldr   r0, " cell "\n" \
    "   movs  r0, r0, lsl #2\n" \
    "   beq   1f\n" \
    "   add   r0, r0, r5\n" \
    "   add   r0, r0, r6\n" \
    segment \
    "1:\n"

#define IGNORED __attribute__((unused))

HMK_HOT HMKI_ARM_CODE __attribute__((naked, noinline))
bool hmk_overlap_offset(IGNORED hmk_shape a, IGNORED hmk_shape b, IGNORED int dx, IGNORED int dy) {
    __asm__(
    "   .syntax unified\n"
    /* The boxes. This leaves r2 and r3 as the offset between them, r4 as a's last column counted from b's box,
     * r12 as b's last row counted from a's box, and the rest of the two views in r5, r6 and r7 to r9. */
    "   push  {r4-r9, lr}\n"
    "   ldmia r0, {r4-r6}\n"
    "   ldmia r1, {r7-r9}\n"
    "   sub   r12, r7, r4\n"
    "   mov   r12, r12, lsl #16\n"
    "   add   r2, r2, r12, asr #16\n"
    "   rsbs  r4, r2, r4, lsr #17\n"
    "   cmnpl r2, r7, lsr #17\n"
    "   bmi   .Lhmk_miss\n"
    "   sub   r12, r8, r5\n"
    "   mov   r12, r12, lsl #16\n"
    "   add   r3, r3, r12, asr #16\n"
    "   rsbs  r12, r3, r5, lsr #17\n"
    "   addspl r12, r3, r8, lsr #17\n"
    "   bmi   .Lhmk_miss\n"

    /* One jump on the two routes. */
    "   orr   lr, r6, r9, lsr #2\n"
    "   mov   lr, lr, lsr #28\n"
    "   ldr   pc, [pc, lr, lsl #2]\n"
    "   nop\n"
    "   .word .Lhmk_narrow, .Lhmk_wide,  .Lhmk_swap,  .Lhmk_other\n"
    "   .word .Lhmk_wide,   .Lhmk_wide,  .Lhmk_swap,  .Lhmk_other\n"
    "   .word .Lhmk_tiles,  .Lhmk_tiles, .Lhmk_other, .Lhmk_other\n"
    "   .word .Lhmk_other,  .Lhmk_other, .Lhmk_other, .Lhmk_other\n"

    ".Lhmk_other:\n"
    "   pop   {r4-r9, lr}\n"
    "   ldr   pc, [pc, #-4]\n"
    "   .word hmki_overlap_mirrored\n"

    ".Lhmk_narrow:\n"
    "   cmp   r12, r5, lsr #17\n"
    "   movgt r12, r5, lsr #17\n"
    "   cmp   r3, #0\n"
    "   addgt r6, r6, r3\n"
    "   subgt r12, r12, r3\n"
    "   sublt r9, r9, r3\n"
    "   add   r0, r0, r6, lsl #2\n"
    "   add   r1, r1, r9, lsl #2\n"
    "   add   r0, r0, #36\n"
    "   add   r1, r1, #36\n"
    "   cmp   r2, #0\n"
    "   blt   2f\n"
    NARROW_SCAN("r0", "r1")
    "2: rsb   r2, r2, #0\n"
    NARROW_SCAN("r1", "r0")

    ".Lhmk_wide:\n"
    "   add   r0, r0, r6, lsl #2\n"
    START_WALK
    "   add   r0, r0, r6\n"
    "   movs  r5, r2, asr #5\n"
    "   add   r5, r5, r5, lsl #3\n"
    "   bmi   .Lhmk_b_starts_left\n"
    "   add   r0, r0, r5, lsl #2\n"
    "   and   r2, r2, #31\n"
    "   add   r4, r4, r2\n"
    ".Lhmk_wide_a_left:\n"
    A_LEFT_SEGMENT
    "   subs  r4, r4, #32\n"
    "   bmi   .Lhmk_miss\n"
    "   add   r0, r0, #36\n"
    ".Lhmk_wide_b_left:\n"
    B_LEFT_SEGMENT
    "   cmp   r4, r2\n"
    "   addge r1, r1, #36\n"
    "   bge   .Lhmk_wide_a_left\n"
    ".Lhmk_miss:\n"
    RETURN("", "0")
    ".Lhmk_b_starts_left:\n"
    "   sub   r1, r1, r5, lsl #2\n"
    "   sub   r1, r1, #36\n"
    "   add   r4, r4, r2\n"
    "   and   r2, r2, #31\n"
    "   b     .Lhmk_wide_b_left\n"

    ".Lhmk_scan_a_left:\n"
    SCAN("", "r0", "r1")
    ".Lhmk_scan_b_left:\n"
    SCAN("rsb r2, r2, #32\n", "r1", "r0")
    ".Lhmk_scan_hit:\n"
    "   add   sp, sp, #32\n"
    RETURN("", "1")

    ".Lhmk_swap:\n" /* so that the level is a */
    "   add   r4, r2, r7, lsr #17\n"
    "   rsb   r2, r2, #0\n"
    "   rsb   r3, r3, #0\n"
    "   mov   r6, r9\n"
    "   mov   lr, r0\n"
    "   mov   r0, r1\n"
    "   mov   r1, lr\n"
    "   ldmia r1, {r7-r9}\n"
    ".Lhmk_tiles:\n"
    "   rsbs  lr, r8, #32 << 17\n"
    "   orrspl lr, r2, r3\n"
    "   bmi   .Lhmk_several_bands\n"
    "   mov   r5, r3, lsr #5\n"
    "   and   r3, r3, #31\n"
    ".Lhmk_band:\n" /* r5 is the band, and r3 counts from it */
    "   add   lr, r4, r2\n"
    "   mov   lr, lr, lsr #5\n"
    "   mla   r12, lr, r5, r5\n"
    "   add   r12, r12, r2, lsr #5\n"
    "   add   r12, r12, r6\n"
    "   add   r5, r0, r12, lsl #2\n"
    START_WALK
    "   and   r2, r2, #31\n"
    "   add   r4, r4, r2\n"
    ".Lhmk_tiles_a_left:\n"
    TILE_SEGMENT("[r5]", A_LEFT_SEGMENT)
    "   subs  r4, r4, #32\n"
    "   bmi   .Lhmk_miss\n"
    TILE_SEGMENT("[r5, #4]!", B_LEFT_SEGMENT)
    "   cmp   r4, r2\n"
    "   addge r1, r1, #36\n"
    "   bge   .Lhmk_tiles_a_left\n"
    RETURN("", "0")

    /* A tall sprite: each band is walked as a query of its own, which keeps r4 to r9. */
    ".Lhmk_several_bands:\n"
    "   cmp   r2, #0\n"
    "   blt   .Lhmk_other\n"
    "   ldr   r5, [r0, #4]\n"
    "   add   r12, r3, r8, lsr #17\n"
    "   cmp   r12, r5, lsr #17\n"
    "   movgt r12, r5, lsr #17\n"
    "   bic   r5, r3, r3, asr #31\n"
    "   mov   r5, r5, lsr #5\n"
    "   sub   r3, r3, r5, lsl #5\n"
    "   sub   r12, r12, r5, lsl #5\n"
    "2: subs  r12, r12, #64\n"
    "   bmi   .Lhmk_band\n"
    "   push  {r0-r3, r12}\n"
    "   adr   lr, 3f\n"
    "   push  {r4-r9, lr}\n"
    "   b     .Lhmk_band\n"
    "3: cmp   r0, #0\n"
    "   pop   {r0-r3, r12}\n"
    RETURN("ne", "1")
    "   add   r5, r5, #2\n"
    "   sub   r3, r3, #64\n"
    "   b     2b\n");
}
/* clang-format on */

#endif
