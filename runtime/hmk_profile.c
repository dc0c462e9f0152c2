/* A piece's profile: for each 4 columns, which rows hold a pixel there or further right, and further left. */
#include "hitmask_internal.h"

/* Goes through the rows from one end, and notes for each entry the first that reaches it. `edge` is 0 to go
 * down and write tops, and 1 to go up and write bottoms. */
static void trace_edge(const hmk_word *rows, int count, int edge, unsigned char *profile) {
    int right = 0;                       /* the next entry whose rightward part has been empty so far */
    int left = HMKI_PROFILE_ENTRIES - 1; /* and whose leftward part has */
    uint32_t unreached = 0xFFFFFFFFu;
    for (int i = 0; i < count && unreached != 0; ++i) {
        const int y = edge ? count - 1 - i : i;
        const uint32_t row = rows[y];
        if ((row & unreached) == 0) continue;
        for (; right < HMKI_PROFILE_ENTRIES && row >> 4 * right != 0; ++right)
            profile[4 * right + HMKI_RIGHTWARDS + edge] = (unsigned char)(y + edge);
        for (; left >= 0 && row << (28 - 4 * left) != 0; --left)
            profile[4 * left + HMKI_LEFTWARDS + edge] = (unsigned char)(y + edge);
        unreached = ~hmki_bit_range(4 * left + 4, 4 * right);
    }
}

void hmki_profile(const hmk_word *rows, int count, hmk_word *entries) {
    for (int i = 0; i < HMKI_PROFILE_ENTRIES; ++i)
        entries[i] = HMKI_NO_ROWS | HMKI_NO_ROWS << 16;
    trace_edge(rows, count, 0, (unsigned char *)entries);
    trace_edge(rows, count, 1, (unsigned char *)entries);
}
