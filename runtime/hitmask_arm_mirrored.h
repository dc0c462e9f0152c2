/* The second half of hmk_overlap_arm.c's assembly, included where it goes: the paths for shapes that are read
 * mirrored. hmki_walk_mirrored is their twin in C. The scene is first arranged so that only b is mirrored.
 *
 * A mirrored walk differs from a plain one in these registers:
 *     b_extent   the byte of b's extent that is its top on the screen
 *     y_step     1, or -1 if b is mirrored in y. It leads to the extent's other byte, and to b's next row
 *     dy         b's top, or its bottom if it is mirrored in y
 *     shift      also holds, from bit 8 up, the bytes to b's next piece: negative if b is mirrored in x.
 *                A shift by a register takes only its low byte
 *     b_columns  in a scan, the columns of b's piece that lie on a's piece, as the screen shows them */

/* clang-format off */

/* Shifts b's flips out of its link: C says mirrored in y, and N mirrored in x. b_link becomes its offset << 6. */
#define ARM_TAKE_B_FLIPS \
    "   movs  b_link, b_link, lsl #5\n" \
    "   mov   b_link, b_link, lsl #1\n"

/* Half of hmki_straddle. b's rows become dy + y_step * row, as in hmki_common_rows. */
#define ARM_MIRRORED_SEGMENT(a_extent, scan) \
    "   ldrb  a_top, [a_piece, " a_extent "]\n" \
    "   ldrb  a_bottom, [a_piece, " a_extent " + 1]\n" \
    "   ldrb  b_top, [b_extent]\n" \
    "   ldrb  b_bottom, [b_extent, y_step]\n" \
    "   mla   b_top, y_step, b_top, dy\n" \
    "   mla   b_bottom, y_step, b_bottom, dy\n" \
    ARM_SCAN_IF_ROWS_MEET(scan)
#define ARM_MIRRORED_A_LEFT ARM_MIRRORED_SEGMENT("%[a_rightwards]", ".Lhmk_mirrored_scan_a_left")
#define ARM_MIRRORED_B_LEFT ARM_MIRRORED_SEGMENT("%[a_leftwards]", ".Lhmk_mirrored_scan_b_left")
/* y_step has taken entry's register. */
#define ARM_ADD_MIRRORED_ENTRY "and lr, shift, %[last_entry]\n add a_piece, a_piece, lr\n"

/* The loop of .Lhmk_wide and .Lhmk_along_band. A walk that starts with a "b left" enters at label 3. */
#define ARM_MIRRORED_WALK(a_left, next_piece_of_a, b_left) \
    "2:\n" \
    a_left \
    "   subs  last_column, last_column, #32\n" \
    "   bmi   .Lhmk_miss\n" \
    next_piece_of_a \
    "3: eor   b_extent, b_extent, %[other_side]\n" \
    b_left \
    "   and   lr, shift, #31\n" \
    "   cmp   last_column, lr\n" \
    "   eor   b_extent, b_extent, %[other_side]\n" \
    "   add   b_extent, b_extent, shift, asr #8\n" /* b's next piece */ \
    "   bge   2b\n" \
    "   b     .Lhmk_miss\n"

    /* ---- hmki_walk along one band, from the loop at .Lhmk_each_band ---- */
    ARM_FIND_BAND
    "   bl    .Lhmk_start_mirrored\n"
    "   submi cell, cell, #4\n"                 /* b starts left of a, so the next cell must be the first */
    "   bmi   3f\n"
    "   add   cell, cell, r7, lsl #2\n"
    ARM_MIRRORED_WALK(ARM_ON_THIS_CELL(ARM_ADD_MIRRORED_ENTRY, ARM_MIRRORED_A_LEFT), "",
                      ARM_ON_NEXT_CELL(ARM_ADD_MIRRORED_ENTRY, ARM_MIRRORED_B_LEFT))

    /* ---- hmki_walk, where a is plain bits ---- */
    ".Lhmk_narrow_other:\n"
    "   tst   b_link, %[plain_route]\n"
    "   beq   .Lhmk_mirrored_narrow\n"
    ".Lhmk_wide_other:\n"
    "   tst   b_link, %[not_bits]\n"
    "   bne   .Lhmk_other_b\n"
    "   add   a_piece, a_view, a_link, lsl #2\n"
    "   bl    .Lhmk_start_mirrored\n"
    "   add   a_piece, a_piece, r8\n"
    "   bmi   3f\n"
    "   add   r7, r7, r7, lsl #3\n"             /* skip a's pieces left of b */
    "   add   a_piece, a_piece, r7, lsl #2\n"
    ARM_MIRRORED_WALK(ARM_MIRRORED_A_LEFT, "add a_piece, a_piece, %[piece_bytes]\n", ARM_MIRRORED_B_LEFT)

    /* ---- The lines before hmki_walk's loops, as a subroutine ----
     * It sets b_extent, y_step, dy, shift and last_column. It leaves the entry in r8, and in r7 the stripe of a
     * in which b starts, with N set if that is left of a. */
    ".Lhmk_start_mirrored:\n"
    "   mov   r7, b_x, lsr %[to_last]\n"
    "   cmp   last_column, r7\n"
    "   movgt last_column, r7\n"
    "   add   last_column, last_column, dx\n"   /* counted from a's box, for now */
    ARM_TAKE_B_FLIPS
    "   add   b_extent, b_view, b_link, lsr #4\n" /* b's first piece */
    /* Mirrored in y, rows go up from b's bottom, and an extent's second byte is its top. */
    "   mov   y_step, #1\n"
    "   mvncs y_step, #0\n"
    "   adccs dy, dy, b_y, lsr %[to_last]\n"
    "   adc   b_extent, b_extent, %[profile]\n"
    /* Mirrored in x, the walk goes back from b's last piece, whose unused columns come first. */
    "   mov   r9, %[piece_bytes]\n"
    "   movmi r12, r7, lsr #5\n"
    "   mlami b_extent, r12, r9, b_extent\n"
    "   mvnmi r7, r7\n"
    "   andmi r7, r7, #31\n"
    "   submi dx, dx, r7\n"
    "   rsbmi r9, r9, #0\n"
    /* b_column and b_left_end in hmki_straddle: leftwards from 31 - shift, or mirrored, rightwards from shift. */
    "   and   r8, dx, %[last_entry]\n"
    "   eorpl r12, r8, %[last_entry] + %c[other_side]\n"
    "   addpl b_extent, b_extent, r12\n"
    "   addmi b_extent, b_extent, r8\n"
    /* Skip the pieces of whichever shape starts further left. */
    "   movs  r7, dx, asr #5\n"
    "   subpl last_column, last_column, r7, lsl #5\n"
    "   mvnmi r12, r7\n"
    "   mlami b_extent, r12, r9, b_extent\n"
    "   and   shift, dx, #31\n"
    "   orr   shift, shift, r9, lsl #8\n"
    "   bx    lr\n"

    /* ---- narrow_overlap, with b mirrored: one scan and no walk. C has no such shortcut. ---- */
    ".Lhmk_mirrored_narrow:\n"
    "   cmp   last_row, a_y, lsr %[to_last]\n"  /* r5 is the last row that both boxes hold... */
    "   movgt r5, a_y, lsr %[to_last]\n"
    "   movle r5, last_row\n"
    "   bic   r4, dy, dy, asr #31\n"            /* ...and r4 the first */
    "   add   a_link, a_link, %[narrow_words]\n"
    "   add   a_link, a_link, r4\n"
    "   add   a_row, a_view, a_link, lsl #2\n"
    ARM_TAKE_B_FLIPS
    "   subcc r12, r4, dy\n"                    /* the row of b that is shown there */
    "   subcs r12, last_row, r4\n"
    "   add   r12, r12, %[narrow_words]\n"
    "   add   r12, r12, b_link, lsr #6\n"
    "   add   b_row, b_view, r12, lsl #2\n"
    "   sub   rows_left, r5, r4\n"
    "   mvn   b_columns, #0\n"
    "   movcc y_step, #1\n"
    "   mvncs y_step, #0\n"
    "   addmi dx, dx, b_x, lsr %[to_last]\n"    /* mirrored in x, b's unused columns come first */
    "   submi dx, dx, #31\n"
    "   and   r7, dx, #31\n"
    "   mov   b_columns, b_columns, lsr r7\n"
    "   eor   b_columns, b_columns, dx, asr #31\n" /* the other end, if b is on the left */
    "   adr   lr, 1f\n"                         /* the "walk" that a miss resumes */
    ARM_SAVE_WALK
    "   bmi   .Lhmk_reversing_scan\n"
    "   b     .Lhmk_backward_scan\n"
    "1:" ARM_RETURN("0")

    /* ---- hmki_scan ----
     * It sets a_row, b_row and b_columns. In the two loops below, rows_left is one less than the rows to test. */
    ".Lhmk_mirrored_scan_a_left:\n"
    ARM_SAVE_WALK
    "   mvn   b_columns, #0\n"
    "   mov   b_columns, b_columns, lsr shift\n"
    "   b     1f\n"
    ".Lhmk_mirrored_scan_b_left:\n"
    ARM_SAVE_WALK
    "   mvn   b_columns, #0\n"
    "   eor   b_columns, b_columns, b_columns, lsr shift\n"
    "1:" ARM_COMMON_ROWS
    "   and   r5, shift, %[last_entry]\n"
    "   ldr   r9, [a_piece, -r5]!\n"            /* hmki_piece_row of a */
    "   add   r9, r9, a_top\n"
    "   add   a_row, a_piece, r9, lsl #2\n"
    "   adds  shift, shift, #0\n"               /* N says mirrored in x, and C is cleared for the sbc */
    "   rsbpl r5, r5, %[last_entry]\n"          /* back from b's extent to its piece */
    "   sub   b_extent, b_extent, r5\n"
    "   bic   b_extent, b_extent, #3\n"
    "   ldr   r12, [b_extent, #-%c[profile]]!\n"
    "   sub   r9, a_top, dy\n"                  /* b's row: top - dy, or mirrored in y, dy - 1 - top */
    "   eor   r9, r9, y_step, asr #1\n"
    "   add   r12, r12, r9\n"
    "   add   b_row, b_piece, r12, lsl #2\n"
    "   sbc   rows_left, a_bottom, a_top\n"
    "   bpl   .Lhmk_backward_scan\n"

/* The first half of hmki_meets_reversed: r5 is a's row, moved onto b's columns, and r8 is b's row. */
#define ARM_TEST_PRODUCT(row_of_a) \
    "   ldr   r8, [b_row], y_step, lsl #2\n" \
    "   and   r5, b_columns, " row_of_a ", ror shift\n" \
    "   umull r9, r12, r5, r8\n" \
    "   cmp   r9, #0\n" \
    "   orrsne r12, r12, r9, lsr #31\n" \
    "   blne  .Lhmk_test_reversed\n"

/* Parts r8 by the mask in r12: its high groups of bits go down into r9, and its low ones stay. */
#define ARM_PART_BITS(distance) \
    "   and   r9, r12, r8, lsr #" distance "\n" \
    "   and   r8, r12, r8\n"

    /* ---- hmki_run_meets, with b mirrored in x: two rows a step ---- */
    ".Lhmk_reversing_scan:\n"
    "   ldmia a_row!, {r5, r7}\n"
    ARM_TEST_PRODUCT("r5")
    ARM_TEST_PRODUCT("r7")
    "   subs  rows_left, rows_left, #2\n"
    "   bpl   .Lhmk_reversing_scan\n"
    ARM_RESUME_WALK

    /* The second half, r5 & hmki_reverse_bits(r8), as a subroutine that returns only on a miss. */
    ".Lhmk_test_reversed:\n"
    "   eor   r9, r8, r8, ror #16\n"            /* reverse the bytes... */
    "   bic   r9, r9, #0xFF0000\n"
    "   mov   r8, r8, ror #8\n"
    "   eor   r8, r8, r9, lsr #8\n"
    "   ldr   r12, 1f\n"                        /* ...then their halves... */
    ARM_PART_BITS("4")
    "   orr   r8, r9, r8, lsl #4\n"
    "   eor   r12, r12, r12, lsl #2\n"          /* ...their pairs, by 0x33333333... */
    ARM_PART_BITS("2")
    "   orr   r8, r9, r8, lsl #2\n"
    "   eor   r12, r12, r12, lsl #1\n"          /* ...and their bits, by 0x55555555, which need no joining */
    ARM_PART_BITS("1")
    "   tst   r5, r9\n"
    "   tsteq r5, r8, lsl #1\n"
    "   bxeq  lr\n"
    "   b     .Lhmk_scan_hit\n"
    "1: .word 0x0F0F0F0F\n"

/* b's rows are loaded backwards, so the first of the four is in lr. */
#define ARM_BACKWARD_LOOP(test_rows) \
    "1: ldmia a_row!, {r4-r7}\n" \
    "   ldmda b_row!, {r8, r9, r12, lr}\n" \
    test_rows \
    "   bne   .Lhmk_scan_hit\n" \
    "   subs  rows_left, rows_left, #4\n" \
    "   bpl   1b\n" \
    ARM_RESUME_WALK

    /* ---- hmki_run_meets, with b mirrored in y alone: four rows a step ---- */
    ".Lhmk_backward_scan:\n"
    "   and   shift, shift, #31\n"
    "   tst   b_columns, #1\n"                  /* b's first column lies on a only if a is on the left */
    "   beq   2f\n"
    ARM_BACKWARD_LOOP(ARM_TEST_ROWS("r4", "r5", "r6", "r7", "lr", "r12", "r9", "r8"))
    "2: rsb   shift, shift, #32\n"
    ARM_BACKWARD_LOOP(ARM_TEST_ROWS("lr", "r12", "r9", "r8", "r4", "r5", "r6", "r7"))

/* Gives a link its unmirrored route and no flips. */
#define ARM_MAKE_PLAIN(condition, link) \
    "   and" condition " lr, " link ", %[plain_route]\n" \
    "   bic" condition " " link ", " link ", %[not_offset]\n" \
    "   orr" condition " " link ", " link ", lr, lsl #2\n"

    /* ---- hmki_can_walk, both ways round ----
     * A walk needs pieces in a and bits in b. First, a is plain and b is not. */
    ".Lhmk_bands_other:\n"
    "   tst   b_link, %[not_bits]\n"
    "   beq   .Lhmk_each_band\n"
    "   b     .Lhmk_leave_to_c\n"
    ".Lhmk_other_b:\n"                          /* a is bits and b is not */
    "   tst   b_link, %[not_bands]\n"
    "   beq   .Lhmk_swap\n"
    "   b     .Lhmk_leave_to_c\n"

    /* Then, a is not plain. */
    ".Lhmk_other_a:\n"
    "   cmp   a_link, %[no_pieces]\n"
    "   cmplo b_link, %[no_pieces]\n"
    "   bhs   .Lhmk_leave_to_c\n"
    "   cmp   a_link, %[mirrored_bands]\n"      /* mirrored bits on a plain shape need only be exchanged */
    "   cmplo b_link, %[mirrored]\n"
    "   blo   .Lhmk_swap\n"
    "   cmp   b_link, %[mirrored]\n"            /* write a plain b as a mirrored one with no flips */
    "   andlo lr, b_link, %[mirrored]\n"
    "   orrlo b_link, b_link, lr, lsr #2\n"
    "   orrlo b_link, b_link, %[mirrored]\n"
    "   tst   b_link, %[not_bits]\n"
    "   beq   .Lhmk_mirror_scene\n"
    "   tst   a_link, %[not_bits]\n"
    "   beq   .Lhmk_swap\n"
    "   b     .Lhmk_leave_to_c\n"               /* bands on bands */

    /* ---- The start of hmki_walk_mirrored: mirror the whole scene, so that a is read as it is stored ---- */
    ".Lhmk_mirror_scene:\n"
    "   movs  lr, a_link, lsl #5\n"             /* C says that a is mirrored in y, and N in x */
    "   addmi lr, dx, b_x, lsr %[to_last]\n"
    "   submi dx, last_column, b_x, lsr %[to_last]\n"
    "   movmi last_column, lr\n"
    "   rsbcs dy, last_row, a_y, lsr %[to_last]\n"
    "   addcs last_row, dy, b_y, lsr %[to_last]\n"
    "   and   lr, a_link, %[flips]\n"           /* b takes on a's flips */
    "   eor   b_link, b_link, lr\n"
    ARM_MAKE_PLAIN("", "a_link")
    "   tst   b_link, %[flips]\n"
    ARM_MAKE_PLAIN("eq", "b_link")
    "   b     .Lhmk_routes\n"

    /* clang-format on */
