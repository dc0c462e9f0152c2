/* A program written against what release 1.1 added. It must never change, nor what it prints.
 * Its arguments are blobs. */
#include "hero_hit.h"
#include "hill_hit.h"
#include "level_hit.h"
#include "slopes.h"

#include <stdio.h>

#define SHOW(what, ...) show(what, (long[]){__VA_ARGS__}, sizeof((long[]){__VA_ARGS__}) / sizeof(long))

static void show(const char *what, const long *values, size_t count) {
    printf("%s:", what);
    for (size_t i = 0; i < count; ++i)
        printf(" %ld", values[i]);
    printf("\n");
}

static uint32_t pixel_hash(hmk_shape s) {
    const hmk_rect box = hmk_bounds(s);
    uint32_t hash = 0;
    for (int y = box.y; y < box.y + box.h; ++y)
        for (int x = box.x; x < box.x + box.w; ++x)
            if (hmk_overlap_point(s, 0, 0, x, y)) hash = (hash * 31 + (uint32_t)x) * 31 + (uint32_t)y;
    return hash % 1000003;
}

static void describe(const hmk_set *set) {
    SHOW("weight", hmk_weight(set));
    for (int frame = 0; frame < hmk_frame_count(set); ++frame) {
        printf("frame '%s':", hmk_name(set, HMK_FRAMES, frame));
        for (int layer = 0; layer < hmk_count(set, HMK_LAYERS); ++layer)
            for (unsigned flips = 0; flips <= (HMK_FLIP_X | HMK_FLIP_Y); ++flips)
                printf(" %lu", (unsigned long)pixel_hash(hmk_flip(hmk_layer(set, frame, layer), flips)));
        hmk_point at;
        for (int point = 0; point < hmk_count(set, HMK_POINTS); ++point)
            if (hmk_get_point(set, frame, point, 0, &at))
                printf(" %s=%d,%d", hmk_name(set, HMK_POINTS, point), at.x, at.y);
        printf("\n");
    }
}

static void describe_file(const char *path) {
    static hmk_word words[4096];
    FILE *file = fopen(path, "rb");
    hmk_set set;
    puts(hmk_status_name(hmk_open(&set, words, file ? fread(words, 1, sizeof words, file) : 0)));
    if (file) fclose(file);
    describe(&set);
}

static void constants(void) {
    SHOW("constants", HMK_VERSION_MAJOR > 1 || HMK_VERSION_MINOR >= 1, HMK_FORMAT_FEATURES & 1, HMK_CRUSHED);
    SHOW("names", HERO_HIT_TAG_SWING_COUNT, HERO_HIT_LAYER_ATTACK, HERO_HIT_POINT_TIP, HILL_HIT_LAYER_SPIKES,
         HILL_HIT_POINT_SPAWN, HILL_HIT_POINT_SPAWN_COUNT, LEVEL_HIT_NUM_FRAMES, SLOPES_FRAME_SLOPE10,
         SLOPES_TAG_UP_COUNT);
}

static void polygons(void) {
    const hmk_plain_rect box = slopes_rects[slopes_frames[0].first];
    const hmk_plain_geometry core = slopes_core_geometry[1];
    const hmk_plain_ring outline = slopes_core_outlines[core.first_outline];
    const hmk_plain_ring piece = slopes_core_polygons[core.first_polygon];
    const hmk_plain_vertex *corners = slopes_core_vertices + piece.first;
    long twice_the_area = 0;
    for (uint32_t i = 0; i < piece.count; ++i) {
        const hmk_plain_vertex next = corners[(i + 1) % piece.count];
        twice_the_area += corners[i].x * next.y - next.x * corners[i].y;
    }
    SHOW("box", box.x, box.y, box.w, box.h);
    SHOW("slope", slopes_outlines[slopes_geometry[0].first_outline].count, (long)slopes_geometry[0].area);
    SHOW("core", core.outline_count, core.polygon_count, outline.count, outline.is_hole, twice_the_area,
         (long)core.area, (long)core.centroid_x, (long)core.centroid_y);
}

static unsigned play(hmk_actor *actor, int frames, int vx, int vy, const hmk_solid *solids, int count) {
    unsigned stopped = 0;
    for (int frame = 0; frame < frames; ++frame)
        stopped = hmk_actor_step(actor, vx, vy, solids, count);
    return stopped;
}

static void show_actor(const char *what, const hmk_actor *actor, unsigned stopped) {
    SHOW(what, stopped, actor->x, actor->y, actor->ground);
}

static void on_the_hill(hmk_shape body) {
    const hmk_solid solids[] = {
        {.shape = hmk_layer(&hill_hit, 0, HILL_HIT_LAYER_GROUND)},
        {.shape = hmk_layer(&hill_hit, 0, HILL_HIT_LAYER_PLATFORMS), .one_way = true},
    };
    hmk_actor actor = {.shape = body, .x = 4, .y = 70, .step_up = 2, .step_down = 2, .corner = 3};
    show_actor("lands", &actor, play(&actor, 5, 0, 1024, solids, 2));
    show_actor("climbs", &actor, play(&actor, 37, 384, 64, solids, 2));
    const hmk_point slope = hmk_actor_ground_normal(&actor, solids, 2);
    SHOW("on the slope", actor.fraction.x, slope.x, slope.y);

    actor = (hmk_actor){.shape = body, .x = 200, .y = 60};
    show_actor("jumps through", &actor, play(&actor, 10, 0, -1024, solids, 2));
    show_actor("lands on the plank", &actor, play(&actor, 10, 0, 1024, solids, 2));
    actor.drop_through = true;
    show_actor("drops through", &actor, play(&actor, 20, 0, 1024, solids, 2));
}

static void among_boxes(hmk_shape body) {
    hmk_shape_storage storage;
    const hmk_shape slab = hmk_box(&storage, 40, 4);
    hmk_solid solids[] = {{.shape = slab, .y = -10}, {.shape = slab, .y = 16}};
    hmk_actor actor = {.shape = body, .x = 10};
    play(&actor, 1, 0, 64, solids, 2);
    solids[1] = (hmk_solid){.shape = slab, .x = 3, .y = 12, .dx = 3, .dy = -4};
    show_actor("carried", &actor, play(&actor, 1, 0, 64, solids, 2));
    solids[1] = (hmk_solid){.shape = slab, .x = 3, .y = 8, .dy = -4};
    SHOW("crushed", play(&actor, 1, 0, 64, solids, 2) & HMK_CRUSHED);
    SHOW("between", hmk_actor_blocker(&actor, HMK_UP, solids, 2), hmk_actor_blocker(&actor, 0, solids, 2));

    actor = (hmk_actor){.shape = body, .x = 38, .corner = 3, .top_down = true};
    show_actor("round a corner", &actor, play(&actor, 10, 0, -256, solids, 1));
    show_actor("alone", &actor, play(&actor, 2, 128, 0, NULL, 0));
}

static void bounces(hmk_shape body) {
    const hmk_shape hill = hmk_frame(&hill_hit, 0);
    hmk_hit hit;
    hmk_sweep(body, 4, 0, 0, 200, hill, 0, 0, &hit);
    const hmk_point flat = hmk_sweep_normal(&hit, body, hill, 0, 0);
    hmk_raycast(64, 0, 0, 200, hill, 0, 0, &hit);
    const hmk_point slope = hmk_raycast_normal(&hit, hill, 0, 0);
    SHOW("normals", flat.x, flat.y, slope.x, slope.y);
}

static void turns(hmk_shape s) {
    static uint32_t scratch[HMK_SCRATCH_SIZE(64, 64) / 4];
    const hmk_affine m = hmk_rotate_scale(3000, 300, 256, true);
    hmk_shape turned;
    const hmk_status status = hmk_turn(&turned, s, &m, scratch, hmk_turn_size(s, &m));
    SHOW("turned", status, pixel_hash(turned), hmk_turned_origin(s, &m).x, hmk_turned_origin(s, &m).y,
         hmk_overlap_turned(s, 0, 0, &m, s, 2, 3, NULL), hmk_overlap_turned(s, 0, 0, &m, s, 40, 3, &m));
    SHOW("mirrored", hmk_mirror_offset(s, HMK_FLIP_X).x, hmk_mirror_offset(s, HMK_FLIP_Y).y);
}

static void tile_maps(hmk_shape body) {
    static const uint8_t entries[] = {3, 1, 7, 5, 2, 8};
    hmk_tilemap map;
    const hmk_status status = hmk_tilemap_init8(&map, &level_hit, LEVEL_HIT_LAYER_GROUND, entries, 3, 2);
    SHOW("tile map", status, pixel_hash(hmk_tilemap_shape(&map)), hmk_tilemap_layers_at(&map, 1, 1, 20, 12),
         hmk_tilemap_layers_touching(&map, 0, 0, body, 12, 0));
}

int main(int argc, char **argv) {
    hmk_shape_storage storage;
    const hmk_shape body = hmk_box(&storage, 8, 16);
    constants();
    polygons();
    on_the_hill(body);
    among_boxes(body);
    bounces(body);
    turns(hmk_frame(&hero_hit, 1));
    tile_maps(body);
    describe(&hero_hit);
    describe(&hill_hit);
    describe(&level_hit);
    for (int i = 1; i < argc; ++i)
        describe_file(argv[i]);
    return 0;
}
