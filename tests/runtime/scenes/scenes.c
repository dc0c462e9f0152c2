/* C leaves the order of a call's arguments open, so no expression here draws two random numbers. */
#include "scenes.h"

#include <hitmask.h>

enum { BODY_COUNT = 40, SCRATCH_WORDS = 900, SMALL = 40, ANY = 999, SET_COUNT = 4, BLOB_SIZE_WORD = 2 };

typedef struct {
    hmk_set set, tiles, tileset, balanced;
    uint32_t random;
    uint32_t hash;
    uint32_t scratch[SCRATCH_WORDS];
} scene;

/* b lies at (x, y) from a, somewhere around it. */
typedef struct {
    hmk_shape a, b;
    int x, y;
} encounter;

static int below(scene *s, int limit) {
    s->random = s->random * 1664525u + 1013904223u;
    return (int)((s->random >> 16) * (uint32_t)limit >> 16);
}

static void note(scene *s, int value) {
    s->hash = (s->hash ^ (uint32_t)value) * 16777619u;
    s->hash ^= s->hash >> 15;
}

static void note_point(scene *s, int x, int y) {
    note(s, x);
    note(s, y);
}

/* Half of them are `auto` and unflipped, which is what the fast paths take. */
static hmk_shape any_shape(scene *s, int max_side) {
    for (;;) {
        const bool plain = below(s, 2) == 0;
        const int frame = below(s, hmk_frame_count(&s->set));
        const hmk_shape shape =
            hmk_layer(&s->set, frame, plain ? 0 : below(s, hmk_count(&s->set, HMK_LAYERS)));
        if (hmk_width(shape) <= max_side && hmk_height(shape) <= max_side)
            return hmk_flip(shape, plain ? 0 : (unsigned)below(s, 4));
    }
}

static encounter meet(scene *s, hmk_shape a, int max_side) {
    encounter e;
    e.a = a;
    e.b = any_shape(s, max_side);
    e.x = below(s, hmk_width(e.a) + hmk_width(e.b)) - hmk_width(e.b);
    e.y = below(s, hmk_height(e.a) + hmk_height(e.b)) - hmk_height(e.b);
    return e;
}

static hmk_affine any_matrix(scene *s) {
    const int angle = below(s, 32768);
    const int scale = 128 + below(s, 384);
    return hmk_rotate_scale(angle, scale, 640 - scale, below(s, 2) == 0);
}

static void open_scene(scene *s) {
    for (int list = HMK_FRAMES; list <= HMK_PAIRS; ++list)
        for (int i = 0; i < hmk_count(&s->set, (hmk_list)list); ++i)
            note(s, hmk_find(&s->set, (hmk_list)list, hmk_name(&s->set, (hmk_list)list, i)));
    for (int frame = 0; frame < hmk_frame_count(&s->set); ++frame) {
        hmk_point point = {0, 0};
        hmk_rect rect = hmk_bounds(hmk_frame(&s->set, frame));
        hmk_span span = {0, 0};
        note(s, hmk_get_point(&s->set, frame, 0, (unsigned)frame & 3, &point));
        note_point(s, point.x + rect.w, point.y + rect.h);
        note_point(s, hmk_get_duration(&s->set, frame), hmk_get_tag(&s->set, frame).count);
        note(s, hmk_get_rects(any_shape(s, SMALL), &rect, 1));
        note(s, hmk_get_spans(any_shape(s, ANY), 5, &span, 1));
        note_point(s, rect.x + rect.h, span.end);
    }
}

static void overlap_scene(scene *s) {
    for (int i = 0; i < 2500; ++i) {
        const encounter e = meet(s, any_shape(s, ANY), i % 8 == 0 ? ANY : 2 * SMALL);
        note(s,
             i % 2 ? hmk_overlap(e.a, -5, 7, e.b, e.x - 5, e.y + 7) : hmk_overlap(e.b, e.x, e.y, e.a, 0, 0));
        note(s, hmk_pair_overlap(hmk_get_pair(&s->set, 0), 0, 0, e.x, e.y));
    }
}

static void region_scene(scene *s) {
    for (int i = 0; i < 400; ++i) {
        const encounter e = meet(s, any_shape(s, ANY), SMALL);
        const int size = below(s, 12);
        note(s, hmk_overlap_point(e.a, 0, 0, e.x, e.y));
        note(s, hmk_overlap_rect(e.a, 0, 0, e.x, e.y, size, 12 - size));
        note(s, hmk_overlap_circle(e.a, 0, 0, e.x, e.y, size));
        note(s, hmk_rect_overlap_rect(0, 0, 20, 20, e.x, e.y, size, 9));
        note(s, hmk_circle_overlap_rect(e.x * 65536, e.y * 65536, size << 18, 0, 0, 20, 20));
        note(s, hmk_circle_overlap_circle(0, 0, 20, e.x, e.y, size));
    }
}

static void contact_scene(scene *s) {
    for (int i = 0; i < 80; ++i) {
        const encounter e = meet(s, any_shape(s, ANY), SMALL);
        hmk_contact contact;
        hmk_point push;
        note(s, hmk_get_contact(e.a, 0, 0, e.b, e.x, e.y, &contact));
        note_point(s, contact.area, hmk_overlap_area(e.b, e.x, e.y, e.a, 1, 1));
        note_point(s, contact.bounds.x + contact.bounds.w, contact.bounds.y + contact.bounds.h);
        note_point(s, contact.point.x, contact.point.y);
        note_point(s, contact.normal.x, contact.normal.y);
        note(s, hmk_separate(e.a, 0, 0, e.b, e.x, e.y, 3, &push));
        note_point(s, push.x, push.y);
    }
}

static void sweep_scene(scene *s) {
    for (int i = 0; i < 100; ++i) {
        const encounter e = meet(s, any_shape(s, ANY), SMALL);
        const int dx = (below(s, 41) - 20) * (i % 4 == 0 ? 1 << 22 : 2);
        const int dy = (below(s, 41) - 20) * (i % 8 == 0 ? 1 << 22 : 2);
        hmk_hit hit;
        note(s, hmk_sweep(e.b, e.x - dx, e.y - dy, dx, dy, e.a, 0, 0, &hit));
        note_point(s, hit.x + hit.normal.x, hit.y + hit.normal.y);
        note(s, hmk_sweep_normal(&hit, e.b, e.a, 0, 0).x);
        note(s, hmk_raycast(e.x - dx, e.y - dy, 2 * dx, 2 * dy, e.a, 0, 0, &hit));
        note_point(s, hit.x, hit.y);
        note(s, hmk_raycast_normal(&hit, e.a, 0, 0).y);
        note(s, hmk_probe(e.b, e.x, e.y, 1u << i % 4, 12, e.a, 0, 0));
    }
}

static void move_scene(scene *s) {
    for (int i = 0; i < 25; ++i) {
        const encounter e = meet(s, any_shape(s, ANY), SMALL / 2);
        const hmk_terrain terrain = {e.a, any_shape(s, ANY), 0, 0, 2, 3};
        hmk_point at = {e.x, e.y};
        for (int step = 0; step < 6; ++step) {
            note(s, (int)hmk_move(e.b, &at, below(s, 9) - 4, step == 4 ? -5 : 6, &terrain));
            note_point(s, at.x, at.y);
        }
    }
}

/* A character in a bowl, with a lift, a one-way platform and a wall that closes in. */
static void actor_scene(scene *s) {
    enum { BOWL_FRAME = 8 };
    hmk_shape_storage boxes[3];
    for (int round = 0; round < 8; ++round) {
        hmk_solid solids[] = {{.shape = hmk_layer(&s->set, BOWL_FRAME, round % 2 * 4)},
                              {.shape = hmk_box(&boxes[0], 14, 2), .x = 20, .y = 45, .one_way = round & 2},
                              {.shape = hmk_frame(&s->set, 2), .x = 36, .y = 30, .one_way = true},
                              {.shape = hmk_box(&boxes[1], 2, 60), .x = 64}};
        hmk_actor actor = {.x = 24, .y = 24, .step_up = round % 3, .step_down = 2, .corner = round / 2};
        actor.top_down = round >= 6;
        for (int frame = 0; frame < 24; ++frame) {
            const int vx = below(s, 1400) - 700;
            actor.shape = round == 5 ? hmk_frame(&s->set, 0) : hmk_box(&boxes[2], 5 + frame / 6, 9);
            solids[1].x += solids[1].dx = below(s, 5) - 2;
            solids[1].y += solids[1].dy = below(s, 5) - 3;
            solids[3].x += solids[3].dx = -2;
            note(s, (int)hmk_actor_step(&actor, vx, below(s, 2000) - 500, solids, 4));
            note_point(s, actor.x * 256 + actor.fraction.x, actor.y * 256 + actor.fraction.y);
            note_point(s, actor.ground, hmk_actor_ground_normal(&actor, solids, 4).x);
            note(s, hmk_actor_blocker(&actor, vx < 0 ? HMK_LEFT : HMK_RIGHT, solids, 4));
        }
    }
}

static void transform_scene(scene *s) {
    for (int i = 0; i < 40; ++i) {
        const encounter e = meet(s, any_shape(s, SMALL), SMALL);
        const hmk_affine m = any_matrix(s);
        const hmk_affine other = any_matrix(s);
        const hmk_point pivot = {e.x / 2, e.y / 2};
        hmk_shape turned;
        note(s, (int)hmk_transform(&turned, e.a, &m, s->scratch, sizeof s->scratch));
        note_point(s, hmk_overlap_area(turned, 0, 0, turned, 1, 0), hmk_overlap(turned, 0, 0, e.b, e.x, e.y));
        note(s, (int)hmk_transform_about(&turned, e.a, &m, pivot, s->scratch, sizeof s->scratch));
        note_point(s, hmk_overlap_area(turned, 0, 0, turned, 0, 1), hmk_bounds(turned).x);
        note(s, hmk_overlap_affine(e.a, 0, 0, &m, e.b, e.x, e.y, i % 2 ? &other : NULL));
        note(s, hmk_overlap_turned(e.a, 0, 0, &m, e.b, e.x, e.y, i % 2 ? NULL : &other));
        note(s, (int)hmk_turn(&turned, e.a, &m, s->scratch, sizeof s->scratch));
        note_point(s, hmk_bounds(turned).x, hmk_turned_origin(e.a, &m).y);
        note(s, hmk_mirror_offset(e.a, (unsigned)i & 3).x);
    }
}

static void level_scene(scene *s) {
    uint16_t entries[6 * 5];
    hmk_tilemap map;
    hmk_canvas canvas;
    for (int i = 0; i < 6 * 5; ++i) {
        entries[i] = (uint16_t)below(s, 5);
        entries[i] |= (uint16_t)(below(s, 4) << 10);
    }
    note(s, (int)hmk_tilemap_init(&map, &s->tiles, 0, entries, 6, 5, HMK_MAP_ROWS));
    note(s, (int)hmk_canvas_init(&canvas, hmk_tilemap_shape(&map), s->scratch, sizeof s->scratch));
    for (int i = 0; i < 60; ++i) {
        const encounter e = meet(s, hmk_tilemap_shape(&map), SMALL);
        const int frame = below(s, hmk_frame_count(&s->set));
        hmk_tile tile = {0, 0, 0};
        note(s, hmk_overlap(e.a, 0, 0, e.b, e.x, e.y));
        note(s, hmk_tilemap_hits(&map, 0, 0, e.b, e.x, e.y, &tile, 1));
        note_point(s, tile.index, hmk_overlap_area(hmk_canvas_shape(&canvas), 0, 0, e.b, e.x, e.y));
        (i % 3 ? hmk_canvas_erase : hmk_canvas_draw)(&canvas, e.b, e.x, e.y);
        note(s, (int)hmk_layers_at(&s->set, frame, 0, 0, e.x / 4, e.y / 4));
        note(s, (int)hmk_layers_touching(&s->set, frame, 0, 0, e.b, e.x / 2, e.y / 2));
    }
}

/* What a game asks of its level, at one place. */
static void note_level(scene *s, encounter e) {
    const int dx = below(s, 61) - 30;
    const int dy = below(s, 61) - 30;
    const hmk_terrain terrain = {.solid = e.a, .step_up = 2, .step_down = 2};
    const hmk_solid solid = {.shape = e.a};
    hmk_point at = {e.x, e.y};
    hmk_hit hit;
    note_point(s, hmk_overlap(e.a, 0, 0, e.b, e.x, e.y), hmk_overlap_area(e.a, 0, 0, e.b, e.x, e.y));
    note_point(s, hmk_overlap_point(e.a, 0, 0, e.x, e.y), hmk_overlap_rect(e.a, 0, 0, e.x, e.y, 9, 5));
    note(s, hmk_overlap_circle(e.a, 0, 0, e.x, e.y, 6));
    note(s, hmk_probe(e.b, e.x, e.y, 1u << below(s, 4), 20, e.a, 0, 0));
    note(s, hmk_raycast(e.x, e.y, dx, dy, e.a, 0, 0, &hit));
    note_point(s, hit.x, hmk_raycast_normal(&hit, e.a, 0, 0).x);
    if (hmk_move(e.b, &at, dx / 8, 30, &terrain) == HMK_STUCK) return;
    hmk_actor actor = {.shape = e.b, .x = at.x, .y = at.y, .step_up = 2, .step_down = 2};
    note(s, (int)hmk_actor_step(&actor, 30 * dx, 30 * dy, &solid, 1));
    note_point(s, actor.x, actor.y);
}

static void tileset_scene(scene *s) {
    uint16_t entries[6 * 5];
    uint8_t bytes[6 * 5];
    hmk_tilemap maps[2];
    for (int i = 0; i < 6 * 5; ++i) {
        bytes[i] = (uint8_t)(below(s, 2) == 0 ? 1 : below(s, 5));
        entries[i] = (uint16_t)(bytes[i] | below(s, 4) << 10);
    }
    note(s, (int)hmk_tilemap_init(&maps[0], &s->tileset, 0, entries, 6, 5, HMK_MAP_ROWS));
    note(s, (int)hmk_tilemap_init8(&maps[1], &s->tileset, 0, bytes, 6, 5));
    for (int i = 0; i < 50; ++i) {
        const hmk_tilemap *map = &maps[i % 2];
        const encounter e = meet(s, hmk_tilemap_shape(map), SMALL / 2);
        note_level(s, e);
        note(s, (int)hmk_tilemap_layers_at(map, 0, 0, e.x, e.y));
        note(s, (int)hmk_tilemap_layers_touching(map, 0, 0, e.b, e.x, e.y));
    }
}

static void balanced_scene(scene *s) {
    note_point(s, (int)hmk_weight(&s->balanced), (int)hmk_weight(&s->set));
    for (int i = 0; i < 70; ++i) {
        const hmk_shape shape = hmk_frame(&s->balanced, i % hmk_frame_count(&s->balanced));
        const encounter e = meet(s, hmk_flip(shape, (unsigned)below(s, 4)), SMALL);
        note_level(s, e);
        note(s, hmk_overlap(e.a, 0, 0, hmk_frame(&s->balanced, i / 5), e.x, e.y));
    }
}

static void crowd_scene(scene *s) {
    hmk_body bodies[BODY_COUNT];
    hmk_collision collisions[16];
    for (int round = 0; round < 4; ++round) {
        int found;
        for (int i = 0; i < BODY_COUNT; ++i) {
            bodies[i].shape = any_shape(s, i == 0 ? ANY : SMALL);
            bodies[i].x = below(s, 256) - 100;
            bodies[i].y = below(s, 192) - 100;
            bodies[i].groups = (uint16_t)below(s, 4);
            bodies[i].hits = (uint16_t)below(s, 4);
        }
        note(s,
             (int)hmk_overlap_all(bodies, BODY_COUNT, collisions, 16, &found, s->scratch, sizeof s->scratch));
        for (int i = 0; i < found && i < 16; ++i)
            note_point(s, collisions[i].a, collisions[i].b);
        note_point(s, found, hmk_overlap_bodies(bodies[0].shape, 0, 0, 3, bodies, BODY_COUNT, NULL, 0));
    }
}

const char *const scene_names[SCENE_COUNT] = {"open",  "overlap", "region",    "contact",
                                              "sweep", "move",    "transform", "level",
                                              "crowd", "actor",   "tileset",   "balanced"};

void scene_hashes(const void *blob, size_t size, uint32_t hashes[SCENE_COUNT]) {
    static void (*const run[SCENE_COUNT])(scene *) = {
        open_scene,      overlap_scene, region_scene, contact_scene, sweep_scene,   move_scene,
        transform_scene, level_scene,   crowd_scene,  actor_scene,   tileset_scene, balanced_scene};
    static scene s;
    hmk_set *const sets[SET_COUNT] = {&s.set, &s.tiles, &s.tileset, &s.balanced};
    hmk_status status = HMK_OK;
    for (size_t i = 0, start = 0; i < SET_COUNT && status == HMK_OK; ++i) {
        const uint32_t *words = (const uint32_t *)blob + start / 4;
        status = hmk_open(sets[i], words, size - start);
        start += words[BLOB_SIZE_WORD];
    }
    for (int i = 0; i < SCENE_COUNT; ++i) {
        s.random = (uint32_t)i + 1;
        s.hash = (uint32_t)status;
        if (status == HMK_OK) run[i](&s);
        hashes[i] = s.hash;
    }
}
