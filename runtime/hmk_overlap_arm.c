/* hmk_overlap's fast paths in ARM assembly, for the DS and the GBA. hmk_overlap.c and hitmask_walk.h are
 * their twins in C: read those first, and then the registers' names in hitmask_arm.h. GCC neither loads
 * several words at once nor chains conditions, so in every workload of the benchmark the twins take about
 * twice the instructions, and up to four times for mirrored shapes. Nothing else is worth writing in
 * assembly.
 *
 * hmki_straddle tests a piece of b against the two pieces of a that it lies on. Here each of those two tests
 * is a segment, and a walk takes the two kinds in turn, from the first column that the boxes share to the
 * last:
 *
 *     a's pieces   |       0       |       1       |
 *     b's pieces   <-shift->|       0       |       1       |
 *     segments              |a left|b left  |a left|           "a left": a's piece starts left of b's
 */
#include "hitmask_internal.h"
#include "hitmask_pieces.h"

#if HMKI_ARM_ASSEMBLY
#include "hitmask_arm.h"

#ifdef __clang__
#pragma clang diagnostic ignored "-Woverlength-strings" /* C99's limit, which no assembler has */
#endif

/* clang-format off */

/* Four rows a step of two lone pieces, with last_row + 1 to test. The spare rows make up the last step. */
#define ARM_NARROW_SCAN(left, right) \
    "1: ldmia " left "!, {r3-r6}\n" \
    "   ldmia " right "!, {r7-r9, lr}\n" \
    ARM_TEST_ROWS("r3", "r4", "r5", "r6", "r7", "r8", "r9", "lr") \
    "   bne   .Lhmk_hit\n" \
    "   subs  last_row, last_row, #4\n" \
    "   bpl   1b\n" \
    ARM_RETURN("0")

/* Half of hmki_straddle: the extents of the two ends that face each other. */
#define ARM_SEGMENT(a_extent, b_extent, scan) \
    "   ldrb  a_top, [a_piece, " a_extent "]\n" \
    "   ldrb  a_bottom, [a_piece, " a_extent " + 1]\n" \
    "   ldrb  b_top, [b_piece, " b_extent "]\n" \
    "   ldrb  b_bottom, [b_piece, " b_extent " + 1]\n" \
    "   add   b_top, b_top, dy\n" \
    "   add   b_bottom, b_bottom, dy\n" \
    ARM_SCAN_IF_ROWS_MEET(scan)
#define ARM_A_LEFT ARM_SEGMENT("%[a_rightwards]", "%[b_leftwards]", ".Lhmk_scan_a_left")
#define ARM_B_LEFT ARM_SEGMENT("%[a_leftwards]", "%[b_rightwards]", ".Lhmk_scan_b_left")
#define ARM_ADD_ENTRY "add a_piece, a_piece, entry\n"

/* hmki_scan. `set_shift` makes shift the distance from the left piece to the right one. */
#define ARM_SCAN(set_shift, left, right) \
    ARM_SAVE_WALK \
    ARM_COMMON_ROWS \
    "   ldr   r9, [a_piece, -entry]!\n"         /* hmki_piece_row of a... */ \
    "   ldr   r12, [b_piece, entry]!\n" \
    "   add   r9, r9, a_top\n" \
    "   add   a_row, a_piece, r9, lsl #2\n" \
    "   add   r12, r12, a_top\n"                /* ...and of b, whose rows count from dy */ \
    "   sub   r12, r12, dy\n" \
    "   add   b_row, b_piece, r12, lsl #2\n" \
    "   sub   rows_left, a_bottom, a_top\n" \
    set_shift \
    "1: ldmia " left "!, {r4-r7}\n" \
    "   ldmia " right "!, {r8, r9, r12, lr}\n" \
    ARM_TEST_ROWS("r4", "r5", "r6", "r7", "r8", "r9", "r12", "lr") \
    "   bne   .Lhmk_scan_hit\n" \
    "   subs  rows_left, rows_left, #4\n" \
    "   bgt   1b\n" \
    ARM_RESUME_WALK

/* Sets entry and b_piece, and cuts last_column to b's box. It still counts from there. */
#define ARM_START_WALK \
    "   cmp   last_column, b_x, lsr %[to_last]\n" \
    "   movgt last_column, b_x, lsr %[to_last]\n" \
    "   add   b_piece, b_view, b_link, lsl #2\n" \
    "   and   entry, dx, %[last_entry]\n" \
    "   sub   b_piece, b_piece, entry\n"

/* b starts left of a, in a's `stripe`, which is negative. Like `first` in hmki_walk, this skips -1 - stripe
 * pieces of b. The next one lies on the left end of a's first, so the walk starts with a "b left". */
#define ARM_START_LEFT_OF_A(stripe) \
    "   add   " stripe ", " stripe ", " stripe ", lsl #3\n" \
    "   sub   b_piece, b_piece, " stripe ", lsl #2\n" \
    "   sub   b_piece, b_piece, %[piece_bytes]\n" \
    "   add   last_column, last_column, dx\n" \
    "   and   shift, dx, #31\n"

/* `naked` alone is not enough. Under some flags the compiler still puts a stack guard or a profiler's code
 * in front of the assembly, which then finds its arguments gone. GCC before 11 says it in another way. */
#if __has_attribute(no_stack_protector)
#define ARM_NO_GUARD no_stack_protector
#else
#define ARM_NO_GUARD optimize("no-stack-protector")
#endif
#if __has_attribute(no_sanitize_coverage)
#define ARM_NO_TRACING no_sanitize_coverage
#else
#define ARM_NO_TRACING
#endif
#define ARM_UNUSED __attribute__((unused))

HMK_HOT __attribute__((naked, noinline, target("arm")))
__attribute__((ARM_NO_GUARD, ARM_NO_TRACING, no_instrument_function, no_profile_instrument_function))
bool hmk_overlap_offset(ARM_UNUSED hmk_shape a, ARM_UNUSED hmk_shape b, ARM_UNUSED int dx, ARM_UNUSED int dy) {
    __asm__(
    "   .syntax unified\n"
    ARM_REGISTERS(ARM_NAME_REGISTER)
    ARM_SAVE_CALLER

    /* ---- hmki_boxes_overlap ---- */
    "   ldmia a_view, {a_x, a_y, a_link}\n"
    "   ldmia b_view, {b_x, b_y, b_link}\n"
    "   sub   r12, b_x, a_x\n"                  /* the low halves are where the boxes start */
    "   mov   r12, r12, lsl #16\n"
    "   add   dx, dx, r12, asr #16\n"
    "   rsbs  last_column, dx, a_x, lsr %[to_last]\n"
    "   cmnpl dx, b_x, lsr %[to_last]\n"
    "   bmi   .Lhmk_miss\n"                     /* one ends before the other starts */
    "   sub   r12, b_y, a_y\n"                  /* the same in y */
    "   mov   r12, r12, lsl #16\n"
    "   add   dy, dy, r12, asr #16\n"
    "   rsbs  r12, dy, a_y, lsr %[to_last]\n"
    "   addspl last_row, dy, b_y, lsr %[to_last]\n"
    "   bmi   .Lhmk_miss\n"

    /* ---- The chain of ifs in hmk_overlap_offset, as one jump ----
     * The table has a row for each route of a, and a column for each of b. In the last row, a's unmirrored
     * route spoils the column. */
    ".Lhmk_routes:\n"
    "   orr   lr, a_link, b_link, lsr #2\n"
    "   mov   lr, lr, lsr #28\n"
    "   ldr   pc, [pc, lr, lsl #2]\n"
    "   nop\n"                                  /* pc reads as two instructions on */
    /*        b: narrow      wide           bands             other */
    "   .word .Lhmk_narrow,  .Lhmk_wide,    .Lhmk_swap,       .Lhmk_narrow_other\n"
    "   .word .Lhmk_wide,    .Lhmk_wide,    .Lhmk_swap,       .Lhmk_wide_other\n"
    "   .word .Lhmk_bands,   .Lhmk_bands,   .Lhmk_leave_to_c, .Lhmk_bands_other\n"
    "   .word .Lhmk_other_a, .Lhmk_other_a, .Lhmk_other_a,    .Lhmk_other_a\n"

    /* return hmki_overlap_other(a_view, b_view, dx, dy), which may be far away. */
    ".Lhmk_leave_to_c:\n"
    "   pop   {r4-r9, lr}\n"
    ARM_JUMP_THROUGH("1f")
    "1: .word %c[overlap_other]\n"

    /* Exchanges a and b, as if the box test had been given them that way round. */
    ".Lhmk_swap:\n"
    "   add   last_column, dx, b_x, lsr %[to_last]\n"
    "   rsb   last_row, dy, a_y, lsr %[to_last]\n"
    "   rsb   dx, dx, #0\n"
    "   rsb   dy, dy, #0\n"
    "   mov   a_y, b_y\n"
    "   mov   a_link, b_link\n"
    "   mov   lr, a_view\n"
    "   mov   a_view, b_view\n"
    "   mov   b_view, lr\n"
    "   ldmia b_view, {b_x, b_y, b_link}\n"
    "   b     .Lhmk_routes\n"

    /* ---- narrow_overlap ---- */
    ".Lhmk_narrow:\n"
    "   cmp   last_row, a_y, lsr %[to_last]\n"  /* end with the box that ends first */
    "   movgt last_row, a_y, lsr %[to_last]\n"
    "   cmp   dy, #0\n"                         /* skip the upper shape's rows above the other's top */
    "   addgt a_link, a_link, dy\n"
    "   subgt last_row, last_row, dy\n"
    "   sublt b_link, b_link, dy\n"
    "   add   a_row, a_view, a_link, lsl #2\n"
    "   add   b_row, b_view, b_link, lsl #2\n"
    "   add   a_row, a_row, %[narrow_bytes]\n"
    "   add   b_row, b_row, %[narrow_bytes]\n"
    "   cmp   dx, #0\n"
    "   blt   2f\n"
    ARM_NARROW_SCAN("a_row", "b_row")
    "2: rsb   shift, dx, #0\n"
    ARM_NARROW_SCAN("b_row", "a_row")

    /* ---- wide_overlap: hmki_walk, where a is bits ---- */
    ".Lhmk_wide:\n"
    "   add   a_piece, a_view, a_link, lsl #2\n"
    ARM_START_WALK
    ARM_ADD_ENTRY
    "   movs  r5, dx, asr #5\n"                 /* the stripe of a in which b starts */
    "   bmi   .Lhmk_wide_from_left\n"
    "   add   r5, r5, r5, lsl #3\n"             /* skip that many pieces */
    "   add   a_piece, a_piece, r5, lsl #2\n"
    "   and   shift, dx, #31\n"
    "   add   last_column, last_column, shift\n"
    ".Lhmk_wide_a_left:\n"
    ARM_A_LEFT
    "   subs  last_column, last_column, #32\n"  /* on to a's next piece, if the shared columns reach it */
    "   bmi   .Lhmk_miss\n"
    "   add   a_piece, a_piece, %[piece_bytes]\n"
    ".Lhmk_wide_b_left:\n"
    ARM_B_LEFT
    "   cmp   last_column, shift\n"             /* on to b's next piece, likewise */
    "   addge b_piece, b_piece, %[piece_bytes]\n"
    "   bge   .Lhmk_wide_a_left\n"
    ".Lhmk_miss:\n"
    ARM_RETURN("0")
    ".Lhmk_wide_from_left:\n"
    ARM_START_LEFT_OF_A("r5")
    "   b     .Lhmk_wide_b_left\n"

    /* ---- hmki_scan ---- */
    ".Lhmk_scan_a_left:\n"
    ARM_SCAN("", "a_row", "b_row")
    ".Lhmk_scan_b_left:\n"
    ARM_SCAN("rsb shift, shift, #32\n", "b_row", "a_row")
    ".Lhmk_scan_hit:\n"
    ARM_DROP_WALK
    ".Lhmk_hit:\n"
    ARM_RETURN("1")

    /* ---- sprite_on_bands: a short sprite needs no loop over the bands ---- */
    ".Lhmk_bands:\n"
    "   rsbs  lr, b_y, %[one_band]\n"
    "   movspl band, dy, asr %[band_shift]\n"
    "   bmi   .Lhmk_each_band\n"                    /* it is tall, or it starts above the level */
    "   and   dy, dy, %[row_in_band]\n"

    /* ---- hmki_walk along one band, from which dy counts. It is .Lhmk_wide, with cells for a's pieces. ---- */
    ".Lhmk_along_band:\n"
    ARM_FIND_BAND
    ARM_START_WALK
    "   movs  r0, dx, asr #5\n"                 /* the stripe of a in which b starts */
    "   bmi   .Lhmk_band_from_left\n"
    "   add   cell, cell, r0, lsl #2\n"
    "   and   shift, dx, #31\n"
    "   add   last_column, last_column, shift\n"
    ".Lhmk_band_a_left:\n"
    ARM_ON_THIS_CELL(ARM_ADD_ENTRY, ARM_A_LEFT)
    "   subs  last_column, last_column, #32\n"
    "   bmi   .Lhmk_miss\n"
    ".Lhmk_band_b_left:\n"
    ARM_ON_NEXT_CELL(ARM_ADD_ENTRY, ARM_B_LEFT)
    "   cmp   last_column, shift\n"
    "   addge b_piece, b_piece, %[piece_bytes]\n"
    "   bge   .Lhmk_band_a_left\n"
    ARM_RETURN("0")
    ".Lhmk_band_from_left:\n"
    ARM_START_LEFT_OF_A("r0")
    "   sub   cell, cell, #4\n"                 /* so that the next cell is the first */
    "   b     .Lhmk_band_b_left\n"

    /* ---- bands_overlap: hmki_walk's outer loop ----
     * A band's walk ends by returning from the whole query. So each band but the last is given a caller, this
     * loop, which that return brings back with r4 to r9 as they were. */
    ".Lhmk_each_band:\n"
    "   ldr   a_y, [a_view, #4]\n"              /* .Lhmk_bands may have put a band there */
    "   cmp   last_row, a_y, lsr %[to_last]\n"
    "   movgt last_row, a_y, lsr %[to_last]\n"
    "   bic   band, dy, dy, asr #31\n"          /* max(dy, 0) */
    "   mov   band, band, lsr %[band_shift]\n"
    "   sub   dy, dy, band, lsl %[band_shift]\n"
    "   sub   last_row, last_row, band, lsl %[band_shift]\n"
    "   b     3f\n"
    "2: cmp   r0, #0\n"                         /* that band's answer */
    "   pop   {r0-r3, r12}\n"
    "   bne   .Lhmk_hit\n"
    "   add   band, band, %[band_step]\n"
    "   sub   dy, dy, %[band_height]\n"
    "3: subs  last_row, last_row, %[band_height]\n"
    "   pushpl {r0-r3, r12}\n"                  /* if there are rows below this band, come back to 2 */
    "   adrpl lr, 2b\n"
    "   pushpl {r4-r9, lr}\n"                   /* as ARM_SAVE_CALLER does */
    "   cmp   b_link, %[mirrored]\n"
    "   blo   .Lhmk_along_band\n"

    /* A mirrored b runs on into the start of this. */
#include "hitmask_arm_mirrored.h"

    ARM_REGISTERS(ARM_FORGET_REGISTER)
    : : ARM_CONSTANTS);
}
/* clang-format on */

#endif
