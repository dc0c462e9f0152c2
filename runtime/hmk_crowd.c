/* Many bodies at once. All pairs are found through a hashed grid whose cells are as large as nearly every
 * body, so that a body can only touch those whose corners are in the cells around its own. */
#include "hitmask_internal.h"

int hmk_overlap_bodies(hmk_shape s, int x, int y, unsigned groups, const hmk_body *bodies, int count,
                       int *indices, int capacity) {
    int found = 0;
    for (int i = 0; i < count; ++i) {
        const hmk_body *body = &bodies[i];
        if ((body->groups & groups) == 0 || !hmk_overlap(s, x, y, body->shape, body->x, body->y)) continue;
        if (found < capacity) indices[found] = i;
        ++found;
    }
    return found;
}

enum {
    CROWD_MAX_BODIES = 65535,
    CROWD_SIZE_CLASSES = 16,
    CROWD_OUTSIDE = INT32_MAX /* in place of a cell: a body that is unused, or has been tested against all */
};

/* A body's words in the scratch memory. Links are indices plus one, so that 0 ends a list. */
enum { NODE_LEFT, NODE_TOP, NODE_RIGHT, NODE_BOTTOM, NODE_CELL, NODE_NEXT, NODE_WORDS };

typedef struct {
    const hmk_body *bodies;
    int count;
    hmk_word *nodes;
    hmk_word *heads;    /* a list for each cell */
    uint32_t last_cell; /* a power of two, less one */
    uint32_t row_step;  /* odd, and under half of the cells, so that no two neighbours share a list */
    hmk_collision *collisions;
    int capacity;
    int found;
} crowd;

static HMKI_NOINLINE void test_bodies(crowd *c, int first, int second) {
    const hmk_body *a = &c->bodies[first];
    const hmk_body *b = &c->bodies[second];
    if (((a->hits & b->groups) | (b->hits & a->groups)) == 0) return;
    if (!hmk_overlap(a->shape, a->x, a->y, b->shape, b->x, b->y)) return;
    const hmk_collision collision = {hmki_min(first, second), hmki_max(first, second)};
    if (c->found < c->capacity) c->collisions[c->found] = collision;
    ++c->found;
}

/* A giant, a body larger than a cell, costs each other body one test. Cells start at the size of the middle
 * body, and each doubling costs about four times the tests. */
HMKI_INLINE int cheapest_class(const int *in_class, int count) {
    int size_class = CROWD_SIZE_CLASSES - 1;
    int giants = 0;
    for (; size_class > 1 && 2 * (giants + in_class[size_class]) < count; --size_class)
        giants += in_class[size_class];
    int best = size_class;
    for (int least = giants + 1, tests = 4; giants > 0 && tests < least; tests *= 4) {
        giants -= in_class[++size_class];
        if (giants + tests < least) best = size_class;
        least = hmki_min(least, giants + tests);
    }
    return best;
}

/* Stores each body's box and size class, and returns the class of the cells. */
static HMKI_NOINLINE int measure_bodies(const hmk_body *bodies, int count, hmk_word *node) {
    int in_class[CROWD_SIZE_CLASSES] = {0};
    int used = count;
    for (int i = 0; i < count; ++i, node += NODE_WORDS) {
        if (bodies[i].groups == 0 && bodies[i].hits == 0) {
            node[NODE_CELL] = CROWD_OUTSIDE;
            --used;
            continue;
        }
        const hmk_word *view = bodies[i].shape.view;
        const hmki_edges box = hmki_box_at(view, bodies[i].x, bodies[i].y);
        const int size_class =
            hmki_highest_bit((uint32_t)(hmki_last_column(view) | hmki_last_row(view)) | 1) + 1;
        node[NODE_LEFT] = (uint32_t)box.left;
        node[NODE_TOP] = (uint32_t)box.top;
        node[NODE_RIGHT] = (uint32_t)box.right;
        node[NODE_BOTTOM] = (uint32_t)box.bottom;
        node[NODE_CELL] = (uint32_t)size_class;
        ++in_class[size_class];
    }
    return cheapest_class(in_class, used);
}

/* Puts each body in the list of its cell; a giant is instead tested against all not yet marked so. */
static HMKI_NOINLINE void fill_grid(crowd *c, int cell_class) {
    for (hmk_word *head = c->heads, *last = head + c->last_cell; head <= last; ++head)
        *head = 0;
    for (int i = 0; i < c->count; ++i) {
        hmk_word *node = c->nodes + i * NODE_WORDS;
        if ((int)node[NODE_CELL] > cell_class) {
            if (node[NODE_CELL] == CROWD_OUTSIDE) continue;
            node[NODE_CELL] = CROWD_OUTSIDE;
            for (int other = 0; other < c->count; ++other)
                if (c->nodes[other * NODE_WORDS + NODE_CELL] != CROWD_OUTSIDE) test_bodies(c, i, other);
            continue;
        }
        const uint32_t column = (uint32_t)((int)node[NODE_LEFT] >> cell_class);
        const uint32_t row = (uint32_t)((int)node[NODE_TOP] >> cell_class);
        const uint32_t cell = (column + row * c->row_step) & c->last_cell;
        node[NODE_CELL] = cell;
        node[NODE_NEXT] = c->heads[cell];
        c->heads[cell] = (uint32_t)i + 1;
    }
}

/* A body looks at the rest of its cell and at four of the eight around it; the other four look at it. */
static HMKI_NOINLINE void search_grid(crowd *c) {
    const hmk_word *nodes = c->nodes;
    for (int i = 0; i < c->count; ++i) {
        const hmk_word *node = nodes + i * NODE_WORDS;
        if (node[NODE_CELL] == CROWD_OUTSIDE) continue;
        const hmki_edges box = {(int)node[NODE_LEFT], (int)node[NODE_TOP], (int)node[NODE_RIGHT],
                                (int)node[NODE_BOTTOM]};
        const uint32_t below = node[NODE_CELL] + c->row_step;
        const uint32_t lists[] = {node[NODE_NEXT], c->heads[(node[NODE_CELL] + 1) & c->last_cell],
                                  c->heads[(below - 1) & c->last_cell], c->heads[below & c->last_cell],
                                  c->heads[(below + 1) & c->last_cell]};
        for (const uint32_t *list = lists; list != lists + 5; ++list) {
            for (uint32_t link = *list; link != 0;) {
                const hmk_word *other = nodes + (link - 1) * NODE_WORDS;
                if ((int)other[NODE_LEFT] < box.right && (int)other[NODE_RIGHT] > box.left &&
                    (int)other[NODE_TOP] < box.bottom && (int)other[NODE_BOTTOM] > box.top)
                    test_bodies(c, i, (int)link - 1);
                link = other[NODE_NEXT];
            }
        }
    }
}

hmk_status hmk_overlap_all(const hmk_body *bodies, int count, hmk_collision *collisions, int capacity,
                           int *found, void *scratch, size_t size) {
    *found = 0;
    if (count < 0 || count > CROWD_MAX_BODIES) return HMK_ERROR_RANGE;
    const hmk_status status = hmki_check_scratch(scratch, size, HMK_OVERLAP_ALL_SIZE(count));
    if (status != HMK_OK) return status;
    int hash_bits = 4;
    while (1 << hash_bits <= count)
        ++hash_bits;
    hmk_word *nodes = (hmk_word *)scratch;
    crowd c = {bodies,
               count,
               nodes,
               nodes + count * NODE_WORDS,
               (1u << hash_bits) - 1,
               (1u << hash_bits / 2) + 1,
               collisions,
               capacity,
               0};
    fill_grid(&c, measure_bodies(bodies, count, nodes));
    search_grid(&c);
    *found = c.found;
    return HMK_OK;
}
