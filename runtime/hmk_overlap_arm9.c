/* hmk_overlap's fast paths for the DS's ARM9. hmk_overlap.c and hitmask_walk.h are their twins in C: read
 * those first. GCC neither loads several words at once nor chains conditions, and takes about twice the
 * instructions. */
#include "hitmask_arm9.h"
#include "hitmask_arm9_mirrored.h"

#if HMKI_ARM9

typedef char arm9_code_matches_the_format[HMKI_PIECE_WORDS == 9 && HMKI_BAND_SHIFT == 5 &&
                                                  HMKI_TILE_HEIGHT == 64 && HMKI_SPARE_ROWS == 3
                                              ? 1
                                              : -1];

/* clang-format off */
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

    /* One jump on the two routes: a row for each of a's, and a column for each of b's. */
    ".Lhmk_routes:\n"
    "   orr   lr, r6, r9, lsr #2\n"
    "   mov   lr, lr, lsr #28\n"
    "   ldr   pc, [pc, lr, lsl #2]\n"
    "   nop\n"
    "   .word .Lhmk_narrow,   .Lhmk_wide,     .Lhmk_swap,     .Lhmk_narrow_other\n"
    "   .word .Lhmk_wide,     .Lhmk_wide,     .Lhmk_swap,     .Lhmk_wide_other\n"
    "   .word .Lhmk_tiles,    .Lhmk_tiles,    .Lhmk_no_path,  .Lhmk_tiles_other\n"
    "   .word .Lhmk_other_a,  .Lhmk_other_a,  .Lhmk_other_a,  .Lhmk_other_a\n"

    ".Lhmk_no_path:\n"
    "   pop   {r4-r9, lr}\n"
    "   ldr   pc, [pc, #-4]\n"
    "   .word hmki_overlap_other\n"

    ".Lhmk_swap:\n"
    SWAP_SHAPES
    "   b     .Lhmk_routes\n"

    ".Lhmk_narrow:\n"
    "   cmp   r12, r5, lsr #17\n"
    "   movgt r12, r5, lsr #17\n"
    "   cmp   r3, #0\n"
    "   addgt r6, r6, r3\n"
    "   subgt r12, r12, r3\n"
    "   sublt r9, r9, r3\n"
    "   add   r0, r0, r6, lsl #2\n"
    "   add   r1, r1, r9, lsl #2\n"
    "   add   r0, r0, #48\n"
    "   add   r1, r1, #48\n"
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
    "   bmi   .Lhmk_wide_from_left\n"
    "   add   r5, r5, r5, lsl #3\n"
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
    ".Lhmk_wide_from_left:\n"
    START_LEFT_OF_A("r5")
    "   b     .Lhmk_wide_b_left\n"

    ".Lhmk_scan_a_left:\n"
    SCAN("", "r0", "r1")
    ".Lhmk_scan_b_left:\n"
    SCAN("rsb r2, r2, #32\n", "r1", "r0")
    ".Lhmk_scan_hit:\n"
    "   add   sp, sp, #32\n"
    RETURN("", "1")

    /* A sprite of up to 32 rows lies in one band. */
    ".Lhmk_tiles:\n"
    "   rsbs  lr, r8, #32 << 17\n"
    "   movspl r5, r3, asr #5\n"
    "   bmi   .Lhmk_bands\n"
    "   and   r3, r3, #31\n"
    ".Lhmk_band:\n" /* r5 is the band, and r3 counts from it */
    FIND_BAND
    START_WALK
    "   movs  r0, r2, asr #5\n"
    "   bmi   .Lhmk_tiles_from_left\n"
    "   add   r5, r5, r0, lsl #2\n"
    "   and   r2, r2, #31\n"
    "   add   r4, r4, r2\n"
    ".Lhmk_tiles_a_left:\n"
    TILE_SEGMENT("[r5]", "add r0, r0, r6\n", A_LEFT_SEGMENT)
    "   subs  r4, r4, #32\n"
    "   bmi   .Lhmk_miss\n"
    ".Lhmk_tiles_b_left:\n"
    TILE_SEGMENT("[r5, #4]!", "add r0, r0, r6\n", B_LEFT_SEGMENT)
    "   cmp   r4, r2\n"
    "   addge r1, r1, #36\n"
    "   bge   .Lhmk_tiles_a_left\n"
    RETURN("", "0")
    ".Lhmk_tiles_from_left:\n"
    START_LEFT_OF_A("r0")
    "   sub   r5, r5, #4\n"
    "   b     .Lhmk_tiles_b_left\n"

    /* Any sprite: each band but the last is walked as a query of its own, which keeps r4 to r9. */
    ".Lhmk_bands:\n"
    "   ldr   r5, [r0, #4]\n"
    "   cmp   r12, r5, lsr #17\n"
    "   movgt r12, r5, lsr #17\n"
    "   bic   r5, r3, r3, asr #31\n"
    "   mov   r5, r5, lsr #5\n"
    "   sub   r3, r3, r5, lsl #5\n"
    "   sub   r12, r12, r5, lsl #5\n"
    "   b     3f\n"
    "2: cmp   r0, #0\n"
    "   pop   {r0-r3, r12}\n"
    RETURN("ne", "1")
    "   add   r5, r5, #2\n"
    "   sub   r3, r3, #64\n"
    "3: subs  r12, r12, #64\n"
    "   pushpl {r0-r3, r12}\n"
    "   adrpl lr, 2b\n"
    "   pushpl {r4-r9, lr}\n"
    "   cmp   r9, #0xC0000000\n"
    "   blo   .Lhmk_band\n"
    MIRRORED_PATHS);
}
/* clang-format on */

#endif
