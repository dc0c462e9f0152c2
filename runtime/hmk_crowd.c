/* Many bodies at once. All pairs are found through a hashed grid whose cells are as large as nearly every
 * body, so that a body can only touch those whose corners are in the cells around its own. */
#include "hitmask_internal.h"

/* Whether one axis of a view at `position` shares a pixel with [begin, end). Its start is loaded alone, since
 * it settles half of all cases. */
HMKI_INLINE bool side_meets(const hmk_word *axis, int position, int begin, int end) {
    const int start = position + (int16_t) * (const hmki_half *)axis;
    return start < end && start + (int)(*axis >> HMKI_AXIS_LAST_SHIFT) >= begin;
}

/* The first body from here on that is in one of the groups and whose box overlaps this one; `end` if there is
 * none. Most are far away, so this loop has a function, and with it the registers, to itself. */
static HMKI_NOINLINE HMKI_ARM_CODE const hmk_body *next_near(const hmk_body *body, const hmk_body *end,
                                                             unsigned groups, const hmki_edges *box) {
    for (const hmki_edges near = *box; body != end; ++body)
        if ((body->groups & groups) != 0 &&
            side_meets(body->shape.view + HMKI_AT_X_AXIS, body->x, near.left, near.right) &&
            side_meets(body->shape.view + HMKI_AT_Y_AXIS, body->y, near.top, near.bottom))
            break;
    return body;
}

int hmk_overlap_bodies(hmk_shape s, int x, int y, unsigned groups, const hmk_body *bodies, int count,
                       int *indices, int capacity) {
    if (count <= 0) return 0;
    const hmki_edges box = hmki_box_at(s.view, x, y);
    const hmk_body *end = bodies + count;
    int found = 0;
    for (const hmk_body *body = bodies; (body = next_near(body, end, groups, &box)) != end; ++body) {
        if (!hmk_overlap(s, x, y, body->shape, body->x, body->y)) continue;
        if (found < capacity) indices[found] = (int)(body - bodies);
        ++found;
    }
    return found;
}

enum { CROWD_MAX_BODIES = 65535, CROWD_SIZE_CLASSES = 16 };

/* A body's words in the scratch memory. A cell's list falls into runs of bodies that cannot hit each other,
 * such as bullets, so that whoever cares for none of a run steps over it at once.
 *   KINDS  of the body and the rest of its run; 0 if it is in no list, and no longer to be tested
 *   LINKS  the next body in the low half, and the first after the run in the high one
 *
 * A link is an index plus one, so that 0 ends a list. Until a body is listed, LINKS holds its size class. */
enum { NODE_LEFT, NODE_TOP, NODE_RIGHT, NODE_BOTTOM, NODE_KINDS, NODE_LINKS, NODE_WORDS };

typedef struct {
    const hmk_body *bodies;
    int count;
    hmk_word *nodes;
    hmk_word *heads;    /* a list for each cell */
    uint32_t last_cell; /* a power of two, less one */
    uint32_t row_step;  /* odd, and under half of the cells, so that no two neighbours share a list */
    int cell_class;     /* a cell's side is 2 to this power */
    hmk_collision *collisions;
    int capacity;
    int found;
} crowd;

HMKI_INLINE uint32_t kinds_of(const hmk_body *body) {
    return body->groups | (uint32_t)body->hits << 16;
}

/* Whether one's hits have any of the other's groups. */
HMKI_INLINE bool can_collide(uint32_t kinds, uint32_t other_kinds) {
    return (hmki_rotate_right(kinds, 16) & other_kinds) != 0;
}

HMKI_INLINE hmki_edges node_box(const hmk_word *node) {
    const hmki_edges box = {(int)node[NODE_LEFT], (int)node[NODE_TOP], (int)node[NODE_RIGHT],
                            (int)node[NODE_BOTTOM]};
    return box;
}

HMKI_INLINE bool node_meets(const hmk_word *node, hmki_edges box) {
    return (int)node[NODE_LEFT] < box.right && (int)node[NODE_RIGHT] > box.left &&
           (int)node[NODE_TOP] < box.bottom && (int)node[NODE_BOTTOM] > box.top;
}

HMKI_INLINE uint32_t cell_of(const crowd *c, const hmk_word *node) {
    const uint32_t column = (uint32_t)((int)node[NODE_LEFT] >> c->cell_class);
    const uint32_t row = (uint32_t)((int)node[NODE_TOP] >> c->cell_class);
    return column + row * c->row_step;
}

HMKI_INLINE hmk_word *head_of(const crowd *c, uint32_t cell) {
    return c->heads + (cell & c->last_cell);
}

static HMKI_NOINLINE HMKI_ARM_CODE void test_bodies(crowd *c, int first, int second) {
    const hmk_body *a = &c->bodies[first];
    const hmk_body *b = &c->bodies[second];
    if (!can_collide(kinds_of(a), kinds_of(b))) return;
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

/* Stores each body's box, kinds and size class, and returns the class of the cells. */
static HMKI_NOINLINE HMKI_ARM_CODE int measure_bodies(const hmk_body *body, int count, hmk_word *node) {
    int in_class[CROWD_SIZE_CLASSES] = {0};
    int used = count;
    for (; count > 0; --count, ++body, node += NODE_WORDS) {
        node[NODE_KINDS] = kinds_of(body);
        if (kinds_of(body) == 0) {
            --used;
            continue;
        }
        const hmk_word *view = body->shape.view;
        const hmki_edges box = hmki_box_at(view, body->x, body->y);
        const uint32_t sides = (uint32_t)(hmki_last_column(view) | hmki_last_row(view));
        const int size_class = hmki_highest_bit(sides | 1) + 1;
        node[NODE_LEFT] = (uint32_t)box.left;
        node[NODE_TOP] = (uint32_t)box.top;
        node[NODE_RIGHT] = (uint32_t)box.right;
        node[NODE_BOTTOM] = (uint32_t)box.bottom;
        node[NODE_LINKS] = (uint32_t)size_class;
        ++in_class[size_class];
        if (sides == 0 && hmki_view_encoding(view) == HMKI_EMPTY) node[NODE_KINDS] = 0;
    }
    return cheapest_class(in_class, used);
}

/* Tests a giant against all that are still to be tested. */
static HMKI_NOINLINE HMKI_ARM_CODE void test_giant(crowd *c, int giant) {
    hmk_word *node = c->nodes + giant * NODE_WORDS;
    const hmki_edges box = node_box(node);
    const uint32_t kinds = node[NODE_KINDS];
    node[NODE_KINDS] = 0;
    const hmk_word *other = c->nodes;
    for (int i = 0; i < c->count; ++i, other += NODE_WORDS)
        if (can_collide(kinds, other[NODE_KINDS]) && node_meets(other, box)) test_bodies(c, giant, i);
}

/* Puts each body but the giants at the front of its cell's list. */
static HMKI_NOINLINE HMKI_ARM_CODE void fill_grid(crowd *c) {
    for (hmk_word *head = c->heads, *last = head + c->last_cell; head <= last; ++head)
        *head = 0;
    const crowd grid = *c; /* a copy that the stores below cannot change */
    hmk_word *node = grid.nodes;
    for (int i = 0; i < grid.count; ++i, node += NODE_WORDS) {
        if (node[NODE_KINDS] == 0) continue;
        if ((int)node[NODE_LINKS] > grid.cell_class) {
            test_giant(c, i);
            continue;
        }
        hmk_word *head = head_of(&grid, cell_of(&grid, node));
        const uint32_t next = *head;
        *head = (uint32_t)i + 1;
        node[NODE_LINKS] = next | next << 16;
        if (next == 0) continue;
        const hmk_word *run = grid.nodes + (next - 1) * NODE_WORDS;
        const uint32_t kinds = node[NODE_KINDS] | run[NODE_KINDS];
        if (can_collide(kinds, kinds)) continue;
        node[NODE_KINDS] = kinds;
        node[NODE_LINKS] = next | (run[NODE_LINKS] & 0xFFFF0000u);
    }
}

HMKI_INLINE void search_list(crowd *c, const hmk_word *nodes, uint32_t link, int body, hmki_edges box,
                             uint32_t kinds) {
    while (link != 0) {
        const hmk_word *other = nodes + (link - 1) * NODE_WORDS;
        if (can_collide(kinds, other[NODE_KINDS])) {
            if (node_meets(other, box)) test_bodies(c, body, (int)link - 1);
            link = other[NODE_LINKS] & 0xFFFF;
        } else {
            link = other[NODE_LINKS] >> 16;
        }
    }
}

/* A body looks at the rest of its cell and at four of the eight around it; the other four look at it. */
static HMKI_NOINLINE HMKI_ARM_CODE void search_grid(crowd *c) {
    const hmk_word *nodes = c->nodes;
    for (int i = 0; i < c->count; ++i) {
        const hmk_word *node = nodes + i * NODE_WORDS;
        if (node[NODE_KINDS] == 0) continue;
        const hmki_edges box = node_box(node);
        const uint32_t kinds = kinds_of(&c->bodies[i]);
        const uint32_t cell = cell_of(c, node);
        const uint32_t below = cell + c->row_step;
        search_list(c, nodes, node[NODE_LINKS] & 0xFFFF, i, box, kinds);
        search_list(c, nodes, *head_of(c, cell + 1), i, box, kinds);
        search_list(c, nodes, *head_of(c, below - 1), i, box, kinds);
        search_list(c, nodes, *head_of(c, below), i, box, kinds);
        search_list(c, nodes, *head_of(c, below + 1), i, box, kinds);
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
               measure_bodies(bodies, count, nodes),
               collisions,
               capacity,
               0};
    fill_grid(&c);
    search_grid(&c);
    *found = c.found;
    return HMK_OK;
}
