/* The shortest push that parts two shapes. Short pushes are simply tried. For longer ones, most are ruled out
 * without a test: a pixel of one shape collides wherever the other is solid, so one window of the other
 * shape rules out up to 32 by 32 pushes. The pixels that rule out the most are the outermost shared ones. */
#include "hitmask_strips.h"

enum {
    PUSH_PLAIN_RINGS = 2, /* how far pushes are simply tried */
    PUSH_BLOCK = 32,      /* the side of a block of pushes that are sifted together */
    PUSH_WITNESSES = 8
};

/* The smaller shape is moved. Where that is the caller's b, a's push is the opposite of its move. */
typedef struct {
    hmki_pairing pairing; /* a is the mover */
    int sign;             /* from a move to the caller's push */
    bool found;
    hmk_point push;
    uint32_t least; /* the squared length of that push, or of the limit */
    /* The shared pixel furthest in each direction, and how far that is. */
    hmk_point witnesses[PUSH_WITNESSES];
    int reach[PUSH_WITNESSES];
} push_search;

HMKI_INLINE uint32_t squared_length(int x, int y) {
    return (uint32_t)(x * x) + (uint32_t)(y * y);
}

/* Takes the move if it beats the best so far, and frees the mover. */
static HMKI_ARM_CODE void try_move(push_search *search, int x, int y) {
    const uint32_t length = squared_length(x, y);
    const hmk_point push = {search->sign * x, search->sign * y};
    const bool comes_first = push.y < search->push.y || (push.y == search->push.y && push.x < search->push.x);
    HMKI_ASSERT(length <= search->least);
    if (length == search->least && search->found && !comes_first) return;
    const hmk_shape mover = {search->pairing.a};
    const hmk_shape other = {search->pairing.b};
    if (hmk_overlap(other, search->pairing.bx, search->pairing.by, mover, x, y)) return;
    search->found = true;
    search->push = push;
    search->least = length;
}

/* The four pushes that are a quarter turn apart. */
static void try_turns(push_search *search, int x, int y) {
    x *= search->sign;
    y *= search->sign;
    try_move(search, x, y);
    try_move(search, y, -x);
    try_move(search, -y, x);
    try_move(search, -x, -y);
}

HMKI_INLINE void note_witness(push_search *search, int direction, int reach, int x, int y) {
    if (reach <= search->reach[direction]) return;
    search->reach[direction] = reach;
    search->witnesses[direction].x = x;
    search->witnesses[direction].y = y;
}

static HMKI_ARM_CODE void find_witnesses(hmki_pairing *pairing, const hmki_strip *a, const hmki_strip *b) {
    push_search *search = (push_search *)(void *)pairing;
    const hmki_shared shared = hmki_shared_of(a, b);
    for (int i = 0; i < shared.count; ++i) {
        const uint32_t row = shared.left[i] >> shared.shift & shared.right[i];
        if (row == 0) continue;
        const int left = shared.x + hmki_lowest_bit(row);
        const int right = shared.x + hmki_highest_bit(row);
        const int y = shared.y + i;
        note_witness(search, 0, y, left, y);
        note_witness(search, 1, -y, right, y);
        note_witness(search, 2, -left, left, y);
        note_witness(search, 3, right, right, y);
        note_witness(search, 4, y - left, left, y);
        note_witness(search, 5, right - y, right, y);
        note_witness(search, 6, y + right, right, y);
        note_witness(search, 7, -y - left, left, y);
    }
}

/* How far from 0 the nearest of [begin, end) is. */
HMKI_INLINE int gap_to(int begin, int end) {
    return hmki_max(hmki_max(begin, 1 - end), 0);
}

/* Tries a row of moves, whose bit 0 is (x, y), from the shortest until one is too long. */
static HMKI_ARM_CODE void try_row(push_search *search, uint32_t moves, int x, int y) {
    while (moves != 0) {
        const int bit = hmki_nearest_bit(moves, -x);
        if (squared_length(x + bit, y) > search->least) return;
        try_move(search, x + bit, y);
        moves ^= 1u << bit;
    }
}

/* Sifts the block of moves from (x, y), and tries those that are left. */
static HMKI_NOINLINE HMKI_ARM_CODE void search_block(push_search *search, int x, int y) {
    const int gap = gap_to(x, x + PUSH_BLOCK);
    int end = y + PUSH_BLOCK;
    if (squared_length(gap, gap_to(y, end)) > search->least) return;
    while (squared_length(gap, y) > search->least)
        ++y;
    while (squared_length(gap, end - 1) > search->least)
        --end;

    hmk_word open[PUSH_BLOCK];
    for (int i = 0; i < end - y; ++i)
        open[i] = 0xFFFFFFFFu;
    int first = 0;
    int count = end - y;
    for (const hmk_point *w = search->witnesses; w < search->witnesses + PUSH_WITNESSES; ++w) {
        hmk_word solid[PUSH_BLOCK];
        hmki_read(search->pairing.b, w->x + x - search->pairing.bx, w->y + y + first - search->pairing.by,
                  count, solid);
        for (int i = 0; i < count; ++i)
            open[first + i] &= ~solid[i];
        while (count > 0 && open[first + count - 1] == 0)
            --count;
        if (count == 0) return;
        for (; open[first] == 0; --count)
            ++first;
    }
    /* From the row nearest to 0 outwards, so that a short move is found first. */
    const int middle = hmki_min(hmki_max(-y, first), first + count - 1);
    for (int up = middle, down = middle + 1; up >= first || down < first + count; --up, ++down) {
        if (up >= first) try_row(search, open[up], x, y + up);
        if (down < first + count) try_row(search, open[down], x, y + down);
    }
}

/* Square rings of blocks around the one whose middle is 0, until a ring is too far out. */
static HMKI_NOINLINE void search_blocks(push_search *search) {
    for (int i = 0; i < PUSH_WITNESSES; ++i) {
        search->reach[i] = INT32_MIN;
        search->witnesses[i].x = search->witnesses[i].y = 0;
    }
    const hmki_edges common = hmki_common_box(&search->pairing);
    hmki_pair_strips(&search->pairing, &common);
    for (int ring = 0; squared_length(hmki_max(ring - PUSH_BLOCK / 2, 0), 0) <= search->least;
         ring += PUSH_BLOCK)
        for (int y = -ring; y <= ring; y += PUSH_BLOCK)
            for (int x = -ring; x <= ring; x += hmki_abs(y) == ring ? PUSH_BLOCK : 2 * ring)
                search_block(search, x - PUSH_BLOCK / 2, y - PUSH_BLOCK / 2);
}

bool hmk_separate(hmk_shape a, int ax, int ay, hmk_shape b, int bx, int by, int limit, hmk_point *push) {
    push->x = push->y = 0;
    if (!hmk_overlap(a, ax, ay, b, bx, by)) return true;
    push_search search;
    const bool moves_b = hmki_is_smaller(b.view, a.view);
    search.sign = moves_b ? -1 : 1;
    const hmki_pairing pairing = {moves_b ? b.view : a.view,
                                  moves_b ? a.view : b.view,
                                  search.sign * (bx - ax),
                                  search.sign * (by - ay),
                                  find_witnesses,
                                  0};
    search.pairing = pairing;
    search.found = false;
    search.push = *push;
    search.least = squared_length(hmki_min(hmki_max(limit, 0), INT16_MAX + 1), 0); /* no box is wider */

    for (int ring = 1; ring <= PUSH_PLAIN_RINGS && squared_length(ring, 0) <= search.least; ++ring) {
        try_turns(&search, 0, -ring);
        for (int aside = 1; aside <= ring && squared_length(ring, aside) <= search.least; ++aside) {
            try_turns(&search, -aside, -ring);
            if (aside < ring) try_turns(&search, aside, -ring);
        }
    }
    if (squared_length(PUSH_PLAIN_RINGS + 1, 0) <= search.least) search_blocks(&search);
    *push = search.push;
    return search.found;
}
