/* A program written against the 1.0 API and generated names. It must never change, nor what it prints.
 * Its arguments are blobs. */
#include "plain_rects.h"
#include "plain_spans.h"
#include "robot_hit.h"
#include "tiles_hit.h"

#include <stdio.h>

#define SHOW(...) show(#__VA_ARGS__, (long[]){__VA_ARGS__}, sizeof((long[]){__VA_ARGS__}) / sizeof(long))

static void show(const char *what, const long *values, size_t count) {
    printf("%.28s:", what);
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
    const hmk_list lists[] = {HMK_FRAMES, HMK_LAYERS, HMK_TAGS, HMK_POINTS, HMK_PAIRS};
    for (int list = 0; list < 5; ++list)
        for (int i = 0; i < hmk_count(set, lists[list]); ++i)
            printf("%d '%s' ", hmk_find(set, lists[list], hmk_name(set, lists[list], i)),
                   hmk_name(set, lists[list], i));
    const hmk_tag tag = hmk_get_tag(set, 0);
    printf("\ntag %d %d %d, pair", tag.first, tag.count, (int)tag.playback);
    const hmk_pair pair = hmk_get_pair(set, 0);
    for (int x = -20; x < 20; ++x)
        putchar(hmk_pair_overlap(pair, 0, 0, x, 3) ? '#' : '.');
    for (int frame = 0; frame < hmk_frame_count(set); ++frame) {
        const hmk_shape s = hmk_frame(set, frame);
        hmk_point point = {0, 0};
        (void)hmk_get_point(set, frame, 0, HMK_FLIP_X, &point);
        printf("\n%dx%d from %d,%d, %d ms, point %d,%d:", hmk_width(s), hmk_height(s), hmk_origin(s).x,
               hmk_origin(s).y, hmk_get_duration(set, frame), point.x, point.y);
        for (int layer = 0; layer < hmk_count(set, HMK_LAYERS); ++layer)
            for (unsigned flips = 0; flips <= (HMK_FLIP_X | HMK_FLIP_Y); ++flips)
                printf(" %lu", (unsigned long)pixel_hash(hmk_flip(hmk_layer(set, frame, layer), flips)));
    }
    printf("\n");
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
    SHOW(HMK_VERSION_MAJOR >= 1, HMK_VERSION_MINOR >= 0, HMK_VERSION_PATCH >= 0, HMK_FORMAT_VERSION >= 1);
    SHOW(HMK_OK, HMK_ERROR_ALIGNMENT, HMK_ERROR_TRUNCATED, HMK_ERROR_MAGIC, HMK_ERROR_VERSION,
         HMK_ERROR_FEATURE, HMK_ERROR_CHECKSUM, HMK_ERROR_CORRUPT, HMK_ERROR_SCRATCH, HMK_ERROR_RANGE);
    const hmk_playback last = HMK_PLAY_PING_PONG_REVERSE;
    SHOW(HMK_PLAY_FORWARD, HMK_PLAY_REVERSE, HMK_PLAY_PING_PONG, last);
    SHOW(HMK_LEFT, HMK_RIGHT, HMK_UP, HMK_DOWN, HMK_ON_ONE_WAY, HMK_STUCK, HMK_MAP_ROWS, HMK_MAP_BLOCKS);
    SHOW(ROBOT_HIT_NUM_FRAMES, ROBOT_HIT_NUM_TAGS, ROBOT_HIT_NUM_LAYERS, ROBOT_HIT_NUM_POINTS,
         ROBOT_HIT_NUM_PAIRS, ROBOT_HIT_FRAME_TURN, ROBOT_HIT_TAG_FIGHT, ROBOT_HIT_TAG_FIGHT_FIRST,
         ROBOT_HIT_TAG_FIGHT_COUNT, ROBOT_HIT_LAYER_FIST, ROBOT_HIT_POINT_TIP, ROBOT_HIT_PAIR_STAND_PUNCH);

    const hmk_plain_frame frame = plain_spans_frames[1];
    const hmk_plain_span span = plain_spans_spans[frame.first];
    const hmk_plain_rect rect = plain_rects_rects[plain_rects_frames[2].first];
    const hmk_plain_point eye = plain_spans_points[1][PLAIN_SPANS_POINT_EYE];
    SHOW(frame.count, frame.width, frame.height, frame.origin_x, frame.origin_y);
    SHOW(span.y, span.begin, span.end, rect.x, rect.y, rect.w, rect.h, eye.x, eye.y, eye.present);
}

static void contacts(hmk_shape a, hmk_shape b) {
    SHOW(hmk_overlap(a, 0, 0, b, 5, 1), hmk_overlap_offset(a, b, 9, 0), hmk_overlap_area(a, 0, 0, b, 5, 1));
    SHOW(hmk_overlap_rect(a, 0, 0, -2, -2, 1, 1), hmk_overlap_circle(a, 0, 0, 5, -9, 4));
    SHOW(hmk_rect_overlap_rect(0, 0, 2, 2, 2, 0, 2, 2), hmk_circle_overlap_point(0, 0, 5, 3, 4),
         hmk_circle_overlap_rect(0, 0, 5, 4, 4, 2, 2), hmk_circle_overlap_circle(0, 0, 2, 3, 4, 3));
    hmk_span span = {0, 0};
    hmk_rect rect = {0, 0, 0, 0};
    const int counts[] = {hmk_get_spans(a, -4, &span, 1), hmk_get_rects(a, &rect, 1)};
    SHOW(counts[0], span.begin, span.end, counts[1], rect.x, rect.y, rect.w, rect.h);

    hmk_contact c;
    hmk_point push;
    hmk_hit hit;
    if (hmk_get_contact(a, 0, 0, b, 5, 1, &c))
        SHOW(c.area, c.bounds.x, c.bounds.h, c.point.x, c.point.y, c.normal.x, c.normal.y);
    if (hmk_separate(a, 0, 0, b, 5, 1, 8, &push)) SHOW(push.x, push.y);
    if (hmk_sweep(a, -50, -9, 100, 20, b, 0, 0, &hit)) SHOW(hit.x, hit.y, hit.normal.x, hit.normal.y);
    if (hmk_raycast(0, -30, -3, 60, b, 0, 0, &hit)) SHOW(hit.x, hit.y, hit.normal.x, hit.normal.y);
    SHOW(hmk_probe(a, 1, -30, HMK_DOWN, 99, b, 0, 0));
}

static void transforms(hmk_shape s) {
    static uint32_t scratch[HMK_SCRATCH_SIZE(64, 64) / 4];
    const hmk_affine m = hmk_rotate_scale(3000, 300, 256, true);
    const hmk_affine in_order = {m.pa, m.pb, m.pc, m.pd, m.double_size};
    const hmk_point pivot = {1, -2};
    hmk_shape out;
    hmk_status status = hmk_transform(&out, s, &in_order, scratch, hmk_transform_size(s, &m));
    SHOW(m.pa, m.pb, m.pc, m.pd, status, pixel_hash(out), hmk_overlap_affine(s, 0, 0, &m, s, 9, 12, NULL));
    status = hmk_transform_about(&out, s, &m, pivot, scratch, hmk_transform_about_size(s, &m, pivot));
    SHOW(status, pixel_hash(out));

    hmk_canvas canvas;
    status = hmk_canvas_init(&canvas, s, scratch, hmk_canvas_size(s));
    hmk_canvas_draw(&canvas, s, 3, 0);
    hmk_canvas_erase(&canvas, s, 0, 4);
    SHOW(status, pixel_hash(hmk_canvas_shape(&canvas)));
}

static void levels(hmk_shape s) {
    SHOW(hmk_layers_at(&robot_hit, 1, 0, 0, 5, -5), hmk_layers_touching(&robot_hit, 1, 0, 0, s, -4, 0));
    static const uint16_t entries[] = {3, 3, 1 | 1 << 10, 0, 2 | 1 << 11, 3};
    const hmk_map_layout layout = HMK_MAP_ROWS;
    hmk_tilemap map;
    hmk_tile tile;
    if (hmk_tilemap_init(&map, &tiles_hit, TILES_HIT_LAYER_BODY, entries, 3, 2, layout) == HMK_OK &&
        hmk_tilemap_hits(&map, 0, 0, s, 20, 20, &tile, 1) > 0)
        SHOW(tile.column, tile.row, tile.index, pixel_hash(hmk_tilemap_shape(&map)));

    hmk_shape_storage storage;
    const hmk_terrain terrain = {.solid = hmk_box(&storage, 99, 4),
                                 .one_way = hmk_empty(),
                                 .x = -9,
                                 .y = 7,
                                 .step_up = 1,
                                 .step_down = 1};
    hmk_point at = {0, 0};
    const unsigned stopped = hmk_move(s, &at, 4, 20, &terrain);
    SHOW(stopped, at.x, at.y);

    const hmk_body bodies[] = {
        {s, 0, 0, 1, 2}, {s, 50, 0, 2, 0}, {.shape = s, .x = 1, .y = 1, .groups = 2, .hits = 0}};
    uint32_t scratch[HMK_OVERLAP_ALL_SIZE(3) / 4];
    hmk_collision collision;
    int found;
    if (hmk_overlap_all(bodies, 3, &collision, 1, &found, scratch, sizeof scratch) == HMK_OK)
        SHOW(found, collision.a, collision.b);
    if (hmk_overlap_bodies(s, 49, 0, 2, bodies, 3, &found, 1) == 1) SHOW(found);
}

int main(int argc, char **argv) {
    const hmk_shape stand = hmk_frame(&robot_hit, ROBOT_HIT_FRAME_STAND);
    constants();
    contacts(stand, hmk_frame(&robot_hit, ROBOT_HIT_FRAME_PUNCH));
    transforms(stand);
    levels(stand);
    describe(&robot_hit);
    describe(&tiles_hit);
    for (int i = 1; i < argc; ++i)
        describe_file(argv[i]);
    return 0;
}
