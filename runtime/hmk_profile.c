/* A piece's profile: for each 4 columns, which rows hold a pixel there or further right, and further left. */
#include "hitmask_profile.h"

/* Fills in one side, from the entry that holds all columns on. Each next extent can only shrink. */
static HMKI_NOINLINE void trace_side(const hmk_word *rows, int count, unsigned char *profile, int at,
                                     int step) {
    uint32_t columns = 0xFFFFFFFFu;
    const hmk_word *top = rows;
    const hmk_word *bottom = rows + count;
    for (; columns != 0; at += step, columns = step > 0 ? columns << 4 : columns >> 4) {
        while ((*top & columns) == 0)
            if (++top == bottom) return;
        while ((bottom[-1] & columns) == 0)
            --bottom;
        profile[at] = (unsigned char)(top - rows);
        profile[at + 1] = (unsigned char)(bottom - rows);
    }
}

void hmki_profile(const hmk_word *rows, int count, hmk_word *entries) {
    HMKI_ASSERT(count >= 1 && count <= HMKI_BYTE_LIMIT);
    for (int i = 0; i < HMKI_PROFILE_ENTRIES; ++i)
        entries[i] = HMKI_NO_ROWS | HMKI_NO_ROWS << 16;
    trace_side(rows, count, (unsigned char *)entries, HMKI_RIGHTWARDS, 4);
    trace_side(rows, count, (unsigned char *)entries, 28 + HMKI_LEFTWARDS, -4);
}

/* One side's entries, from the one that holds all columns on, as far as they hold a changed one. An extent's
 * top stays if it is above the change, and otherwise it is the first row from there on that has a pixel. */
HMKI_INLINE void mend_side(const hmk_word *rows, unsigned char *extent, int step, hmk_span change,
                           hmk_span stored, uint32_t changed) {
    int top = change.begin;
    int bottom = change.end;
    for (uint32_t columns = 0xFFFFFFFFu; (columns & changed) != 0;
         extent += step, columns = step > 0 ? columns << 4 : columns >> 4) {
        if (extent[0] >= change.begin) {
            while (top < stored.end && (rows[top] & columns) == 0)
                ++top;
            extent[0] = (unsigned char)(top < stored.end ? top : HMKI_NO_ROWS);
        }
        if (extent[1] <= change.end) {
            while (bottom > stored.begin && (rows[bottom - 1] & columns) == 0)
                --bottom;
            extent[1] = (unsigned char)(bottom > stored.begin ? bottom : 0);
        }
    }
}

HMKI_ARM_CODE void hmki_mend_profile(hmk_word *piece, int top, int bottom, uint32_t changed) {
    HMKI_ASSERT(top >= 0 && top < bottom && bottom <= HMKI_BYTE_LIMIT);
    const hmk_span change = {top, bottom};
    const hmk_span before = hmki_stored_rows(piece);
    const hmk_span stored = {hmki_min(before.begin, top), hmki_max(before.end, bottom)};
    const hmk_word *rows = hmki_piece_row(piece, 0);
    unsigned char *profile = (unsigned char *)(piece + 1);
    mend_side(rows, profile + HMKI_RIGHTWARDS, 4, change, stored, changed);
    mend_side(rows, profile + 28 + HMKI_LEFTWARDS, -4, change, stored, changed);
}
