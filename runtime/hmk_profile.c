/* A piece's profile: for each 4 columns, which rows hold a pixel there or further right, and further left. */
#include "hitmask_pieces.h"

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
