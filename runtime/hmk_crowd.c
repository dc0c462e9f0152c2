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
    CROWD_MAX_GIANTS = 8, /* bodies larger than a cell, which are tested against all */
    CROWD_SIZE_CLASSES = 16,
    CROWD_GIANT = -1
};

/* A body's words in the scratch memory. Links are indices plus one, so that 0 ends a list. */
enum { NODE_LEFT, NODE_TOP, NODE_RIGHT, NODE_BOTTOM, NODE_CELL, NODE_NEXT, NODE_WORDS };

typedef struct {
    const hmk_body *bodies;
    const hmk_word *nodes;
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

HMKI_INLINE void test_list(crowd *c, int body, hmki_edges box, uint32_t link) {
    while (link != 0) {
        const hmk_word *other = c->nodes + (link - 1) * NODE_WORDS;
        if ((int)other[NODE_LEFT] < box.right && (int)other[NODE_RIGHT] > box.left &&
            (int)other[NODE_TOP] < box.bottom && (int)other[NODE_BOTTOM] > box.top)
            test_bodies(c, body, (int)link - 1);
        link = other[NODE_NEXT];
    }
}

/* Stores each body's box and size class, and returns the class of the cells. */
static int measure_bodies(const hmk_body *bodies, int count, hmk_word *node) {
    int in_class[CROWD_SIZE_CLASSES] = {0};
    for (int i = 0; i < count; ++i, node += NODE_WORDS) {
        const hmk_word *view = bodies[i].shape.view;
        const hmki_edges box = hmki_box_at(view, bodies[i].x, bodies[i].y);
        const int size_class = hmki_highest_bit((view[0] | view[1]) >> 17 | 1) + 1;
        node[NODE_LEFT] = (uint32_t)box.left;
        node[NODE_TOP] = (uint32_t)box.top;
        node[NODE_RIGHT] = (uint32_t)box.right;
        node[NODE_BOTTOM] = (uint32_t)box.bottom;
        node[NODE_CELL] = (uint32_t)size_class;
        ++in_class[size_class];
    }
    int cell_class = CROWD_SIZE_CLASSES - 1;
    for (int giants = in_class[cell_class]; cell_class > 1 && giants <= CROWD_MAX_GIANTS;)
        giants += in_class[--cell_class];
    return cell_class;
}

hmk_status hmk_collide_all(const hmk_body *bodies, int count, hmk_collision *collisions, int capacity,
                           int *found, void *scratch, size_t size) {
    *found = 0;
    if (count < 0 || count > CROWD_MAX_BODIES) return HMK_ERROR_RANGE;
    const hmk_status status = hmki_check_scratch(scratch, size, HMK_COLLIDE_ALL_SIZE(count));
    if (status != HMK_OK) return status;

    hmk_word *nodes = (hmk_word *)scratch;
    hmk_word *heads = nodes + count * NODE_WORDS;
    const int cell_class = measure_bodies(bodies, count, nodes);
    const int hash_bits = hmki_highest_bit((uint32_t)hmki_max(count, 8)) + 1;
    const uint32_t last_cell = (1u << hash_bits) - 1;
    const uint32_t row_step = (1u << hash_bits / 2) + 1;
    for (uint32_t cell = 0; cell <= last_cell; ++cell)
        heads[cell] = 0;

    crowd c = {bodies, nodes, collisions, capacity, 0};
    for (int i = 0; i < count; ++i) {
        hmk_word *node = nodes + i * NODE_WORDS;
        if ((int)node[NODE_CELL] > cell_class) {
            node[NODE_CELL] = (uint32_t)CROWD_GIANT;
            for (int other = 0; other < count; ++other)
                if (other != i && nodes[other * NODE_WORDS + NODE_CELL] != (uint32_t)CROWD_GIANT)
                    test_bodies(&c, i, other);
            continue;
        }
        const uint32_t column = (uint32_t)((int)node[NODE_LEFT] >> cell_class);
        const uint32_t row = (uint32_t)((int)node[NODE_TOP] >> cell_class);
        const uint32_t cell = (column + row * row_step) & last_cell;
        node[NODE_CELL] = cell;
        node[NODE_NEXT] = heads[cell];
        heads[cell] = (uint32_t)i + 1;
    }

    /* Each body looks at the rest of its own cell and at four of the eight around it; the others look at it.
     */
    for (int i = 0; i < count; ++i) {
        const hmk_word *node = nodes + i * NODE_WORDS;
        const uint32_t cell = node[NODE_CELL];
        if (cell == (uint32_t)CROWD_GIANT) continue;
        const hmki_edges box = {(int)node[NODE_LEFT], (int)node[NODE_TOP], (int)node[NODE_RIGHT],
                                (int)node[NODE_BOTTOM]};
        test_list(&c, i, box, node[NODE_NEXT]);
        test_list(&c, i, box, heads[(cell + 1) & last_cell]);
        for (uint32_t below = cell + row_step - 1; below <= cell + row_step + 1; ++below)
            test_list(&c, i, box, heads[below & last_cell]);
    }
    *found = c.found;
    return HMK_OK;
}
