/* The words that hmk_overlap's assembly is written in: its registers, its constants and its repeated steps.
 */
#ifndef HITMASK_ARM_H
#define HITMASK_ARM_H

#include "hitmask_internal.h"
#include "hitmask_pieces.h"

/* clang-format off */

/* ---- Registers ----
 *
 * A line is one register, with its names from the earliest stage to the latest. Writing to one name loses the
 * others on its line. A register that holds something for only a few instructions goes by its number.
 *
 * After the box test:
 *     a_view, b_view   the arguments
 *     a_x, a_y, a_link, b_x, b_y, b_link   the views' words, except that last_column has replaced a_x
 *     dx, dy           from a's box to b's box
 *     last_column      a's last column, counted from b's box
 *     last_row         b's last row, counted from a's box
 * In a walk:
 *     shift            dx & 31: how far b's pieces lie to the right of a's
 *     entry            shift & 28: the byte of the profile entry for that column
 *     a_piece          a's piece + entry
 *     b_piece          b's piece - entry, because b's entry is as far from the end of its profile
 *     last_column      the last column that both boxes hold, counted from a's piece
 *     cell             the word that points to a's piece, if a is in bands
 *     a_top, a_bottom, b_top, b_bottom   the rows of two extents, counted from a's piece
 * hitmask_arm_mirrored.h explains b_extent, y_step and b_columns. */
#define ARM_REGISTERS(NAME) \
    NAME(r0, a_view)       NAME(r0, a_piece)   NAME(r0, a_row) \
    NAME(r1, b_view)       NAME(r1, b_piece)   NAME(r1, b_extent)  NAME(r1, b_row) \
    NAME(r2, dx)           NAME(r2, shift) \
    NAME(r3, dy)           NAME(r3, rows_left) \
    NAME(r4, a_x)          NAME(r4, last_column)  NAME(r4, b_columns) \
    NAME(r5, a_y)          NAME(r5, band)      NAME(r5, cell) \
    NAME(r6, a_link)       NAME(r6, entry)     NAME(r6, y_step) \
    NAME(r7, b_x)          NAME(r7, a_top) \
    NAME(r8, b_y)          NAME(r8, a_bottom) \
    NAME(r9, b_link)       NAME(r9, b_top) \
    NAME(r12, last_row)    NAME(r12, b_bottom)
#define ARM_NAME_REGISTER(number, name) #name " .req " #number "\n"
#define ARM_FORGET_REGISTER(number, name) ".unreq " #name "\n"

/* ---- Constants ----
 *
 * The assembly writes one as %[name]. */
#define ARM_CONSTANTS \
    /* An axis, shifted right by this, is its box's last column or row. */ \
    [to_last]       "i"(HMKI_AXIS_LAST_SHIFT), \
    /* Pieces */ \
    [piece_bytes]   "i"(4 * HMKI_PIECE_WORDS), \
    [narrow_words]  "i"(HMKI_NARROW_ROWS), \
    [narrow_bytes]  "i"(4 * HMKI_NARROW_ROWS), \
    [profile]       "i"(ARM_PROFILE), \
    [last_entry]    "i"(ARM_LAST_ENTRY), \
    [other_side]    "i"(HMKI_RIGHTWARDS ^ HMKI_LEFTWARDS), \
    /* hmki_extent, counted from a_piece or b_piece */ \
    [a_rightwards]  "i"(ARM_PROFILE + HMKI_RIGHTWARDS), \
    [a_leftwards]   "i"(ARM_PROFILE + HMKI_LEFTWARDS), \
    [b_rightwards]  "i"(ARM_PROFILE + ARM_LAST_ENTRY + HMKI_RIGHTWARDS), \
    [b_leftwards]   "i"(ARM_PROFILE + ARM_LAST_ENTRY + HMKI_LEFTWARDS), \
    /* Bands. A sprite whose y axis is at most one_band always lies in one band. */ \
    [band_shift]    "i"(HMKI_BAND_SHIFT), \
    [row_in_band]   "i"((1 << HMKI_BAND_SHIFT) - 1), \
    [band_height]   "i"(HMKI_BAND_HEIGHT), \
    [band_step]     "i"(HMKI_BAND_HEIGHT >> HMKI_BAND_SHIFT), \
    [one_band]      "i"((HMKI_BAND_HEIGHT - (1 << HMKI_BAND_SHIFT)) << HMKI_AXIS_LAST_SHIFT), \
    /* Links sort as plain pieces, then mirrored bits, mirrored bands, and shapes with no pieces. */ \
    [mirrored]      "i"(ARM_MIRRORED_LINK(HMKI_ROUTE_NARROW)), \
    [mirrored_bands] "i"(ARM_MIRRORED_LINK(HMKI_ROUTE_BANDS)), \
    [no_pieces]     "i"(ARM_MIRRORED_LINK(HMKI_ROUTE_OTHER)), \
    /* The bits of a link that is not plain. If not_bits is set, not_bands tells the two remaining routes apart. */ \
    [plain_route]   "i"(3u << HMKI_LINK_PLAIN_ROUTE_SHIFT), \
    [not_bits]      "i"(2u << HMKI_LINK_PLAIN_ROUTE_SHIFT), \
    [not_bands]     "i"(1u << HMKI_LINK_PLAIN_ROUTE_SHIFT), \
    [flips]         "i"(3u << HMKI_LINK_FLIPS_SHIFT), \
    [not_offset]    "i"(0u - HMKI_MAX_WORDS), \
    /* As an operand, link-time optimisation sees that it is used. */ \
    [overlap_other] "i"(hmki_overlap_other)

enum { ARM_PROFILE = 4 * (HMKI_PIECE_WORDS - HMKI_PROFILE_ENTRIES), ARM_LAST_ENTRY = 4 * (HMKI_PROFILE_ENTRIES - 1) };
#define ARM_MIRRORED_LINK(route) \
    ((uint32_t)HMKI_ROUTE_OTHER << HMKI_LINK_ROUTE_SHIFT | (uint32_t)(route) << HMKI_LINK_PLAIN_ROUTE_SHIFT)

/* What the instructions themselves take for granted. If the format changes, the compiler names what broke. */
#define ARM_RELIES_ON(name, condition) typedef char arm_relies_on_##name[(condition) ? 1 : -1]
ARM_RELIES_ON(a_view_of_x_then_y_then_link, HMKI_AT_X_AXIS == 0 && HMKI_AT_Y_AXIS == 1 && HMKI_AT_LINK == 2);
ARM_RELIES_ON(an_axis_that_starts_in_its_low_half, HMKI_AXIS_FLIP_SHIFT == 16);
ARM_RELIES_ON(stripes_plus_stripes_times_8, HMKI_PIECE_WORDS == 9);
ARM_RELIES_ON(an_entry_for_each_4_columns, HMKI_PROFILE_ENTRIES == 8 && HMKI_RIGHTWARDS == 0 && HMKI_LEFTWARDS == 2);
ARM_RELIES_ON(scans_of_four_rows, HMKI_SPARE_ROWS >= 3);
ARM_RELIES_ON(the_order_of_the_jump_table,
              HMKI_ROUTE_NARROW == 0 && HMKI_ROUTE_WIDE == 1 && HMKI_ROUTE_BANDS == 2 && HMKI_ROUTE_OTHER == 3);
ARM_RELIES_ON(routes_at_the_top_of_a_link, HMKI_LINK_ROUTE_SHIFT == 30 && HMKI_LINK_PLAIN_ROUTE_SHIFT == 28);
ARM_RELIES_ON(flips_that_shift_into_c_and_n,
              HMKI_LINK_FLIPS_SHIFT == 26 && HMKI_MAX_WORDS == 1 << 26 && HMK_FLIP_X == 1 && HMK_FLIP_Y == 2);

/* ---- Entering and leaving ---- */

#define ARM_SAVE_CALLER "push {r4-r9, lr}\n"

/* Either jump may land in Thumb code, which the GBA's CPU enters only through bx. */
#if __ARM_ARCH >= 5
#define ARM_RETURN(value) "mov r0, #" value "\n pop {r4-r9, pc}\n"
#define ARM_JUMP_THROUGH(word) "ldr pc, " word "\n"
#else
#define ARM_RETURN(value) "mov r0, #" value "\n pop {r4-r9, lr}\n bx lr\n"
#define ARM_JUMP_THROUGH(word) "ldr r12, " word "\n bx r12\n"
#endif

/* A scan is a subroutine of a walk. A miss goes back to the walk, and a hit goes to .Lhmk_scan_hit. */
#define ARM_SAVE_WALK "push {r0-r6, lr}\n"
#define ARM_RESUME_WALK "pop {r0-r6, pc}\n"
#define ARM_DROP_WALK "add sp, sp, #8 * 4\n"

/* ---- Steps ---- */

/* hmki_run_meets, for four rows: Z is clear if a left one, shifted, shares a pixel with its right one. */
#define ARM_TEST_ROWS(left1, left2, left3, left4, right1, right2, right3, right4) \
    "   tst   " right1 ", " left1 ", lsr shift\n" \
    "   tsteq " right2 ", " left2 ", lsr shift\n" \
    "   tsteq " right3 ", " left3 ", lsr shift\n" \
    "   tsteq " right4 ", " left4 ", lsr shift\n"

/* Calls `scan` if the two extents have a row in common. */
#define ARM_SCAN_IF_ROWS_MEET(scan) \
    "   cmp   b_top, a_bottom\n" \
    "   cmplt a_top, b_bottom\n" \
    "   bllt  " scan "\n"

/* hmki_common_rows: a_top and a_bottom become the rows that both extents hold. */
#define ARM_COMMON_ROWS \
    "   cmp   a_top, b_top\n" \
    "   movlt a_top, b_top\n" \
    "   cmp   a_bottom, b_bottom\n" \
    "   movgt a_bottom, b_bottom\n"

/* cell = the payload + band * stripes, as in hmki_walk. A shift by 2 drops a plain link's route. */
#define ARM_FIND_BAND \
    "   add   lr, last_column, dx\n" \
    "   mov   lr, lr, lsr #5\n"           /* a's stripes, less one */ \
    "   mla   r12, lr, band, band\n" \
    "   add   r12, r12, a_link\n" \
    "   add   cell, a_view, r12, lsl #2\n"

/* hmki_cell_piece, then the segment. Where C takes a clear piece for an empty cell, this skips the segment. */
#define ARM_ON_CELL(address, add_entry, segment) \
    "   ldr   a_piece, " address "\n" \
    "   movs  a_piece, a_piece, lsl #2\n" \
    "   beq   1f\n" \
    "   add   a_piece, a_piece, cell\n" \
    add_entry \
    segment \
    "1:\n"
#define ARM_ON_THIS_CELL(add_entry, segment) ARM_ON_CELL("[cell]", add_entry, segment)
#define ARM_ON_NEXT_CELL(add_entry, segment) ARM_ON_CELL("[cell, #4]!", add_entry, segment)

/* clang-format on */

#endif
