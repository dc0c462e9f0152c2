/* hitmask runtime: pixel-exact collision tests on shapes that the hitmask compiler made.
 *
 *     #include "hero_hit.h"                       // hitmask build hero.png --frame 32x32 -o hero_hit.h
 *     hmk_shape hero = hmk_flip(hmk_frame(&hero_hit, frame), facing_left ? HMK_FLIP_X : 0);
 *     if (hmk_overlap(hero, hero_x, hero_y, rock, rock_x, rock_y)) ...
 *
 * Build every .c file beside this one. C99, integers only, no heap, no global state, no libc.
 *
 * - Pixels are integers, y points down, and ranges are half-open. Shapes collide when they share a pixel.
 * - A shape's position is that of its origin: by default the untrimmed frame's top-left corner.
 * - Positions, sizes, radii and moves within +-2^29 never overflow.
 * - A shape points into its blob or memory, which must outlive it and stay where it is.
 *
 * Options, for when the runtime is compiled:
 *     HMK_HOT         a function attribute for hmk_overlap's fast paths, to put them in ITCM or IWRAM
 *     HMK_PORTABLE    plain C only: no assembly, vector code or compiler built-ins
 *     HMK_ASSERTIONS  check what each function relies on, with <assert.h>
 *
 * SPDX-License-Identifier: MIT */
#ifndef HITMASK_H
#define HITMASK_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#define HMK_VERSION_MAJOR 1
#define HMK_VERSION_MINOR 1
#define HMK_VERSION_PATCH 0
#define HMK_FORMAT_VERSION 1   /* the newest format that this runtime opens */
#define HMK_FORMAT_FEATURES 1u /* the format's feature bits that this runtime has */

/* Blobs arrive as arrays of any type, so their words are read through a type that may alias. */
#if defined(__GNUC__) || defined(__clang__)
typedef uint32_t __attribute__((__may_alias__)) hmk_word;
#else
typedef uint32_t hmk_word;
#endif

/* clang-format off */
typedef struct { int x, y; } hmk_point;
typedef struct { int x, y, w, h; } hmk_rect;
typedef struct { int begin, end; } hmk_span;

/* Handles, whose members are private. A zeroed set is empty. A zeroed pair is not valid, nor is a zeroed shape
 * except where a struct says so. */
typedef struct { const hmk_word *words; } hmk_set;
typedef struct { const hmk_word *view; } hmk_shape;
typedef struct { const hmk_word *table; } hmk_pair;
/* clang-format on */

typedef enum {
    HMK_OK = 0,
    HMK_ERROR_ALIGNMENT = 1, /* the pointer is NULL or not 4-byte aligned */
    HMK_ERROR_TRUNCATED = 2, /* the data ends early */
    HMK_ERROR_MAGIC = 3,     /* not a hitmask blob */
    HMK_ERROR_VERSION = 4,   /* a format version that this runtime does not know */
    HMK_ERROR_FEATURE = 5,   /* the blob requires a feature that this runtime lacks */
    HMK_ERROR_CHECKSUM = 6,  /* the blob was damaged */
    HMK_ERROR_CORRUPT = 7,   /* the blob breaks a rule of the format */
    HMK_ERROR_SCRATCH = 8,   /* too little memory was given, or the source shape is in it */
    HMK_ERROR_RANGE = 9      /* an argument, or the shape that it leads to, is past a limit */
} hmk_status;

/* The status's own name, such as "HMK_ERROR_VERSION". */
const char *hmk_status_name(hmk_status status);

/* ---- Sets ------------------------------------------------------------------------------------------ */

/* How a generated header makes its set from trusted words, with no call. */
/* clang-format off */
#define HMK_SET_INIT(words) {(words)}
/* clang-format on */

/* Checks all of a blob, without copying it; bytes after its end are ignored. On failure the set is empty. */
hmk_status hmk_open(hmk_set *set, const void *data, size_t size);
/* A bound on the work of one query: the pixels in the set's largest frame, with widths rounded up to 32, plus
 * a charge for each rectangle of a `rects` shape. Refuse other people's blobs above a weight that suits you.
 */
uint32_t hmk_weight(const hmk_set *set);

int hmk_frame_count(const hmk_set *set);
/* A frame's first layer, or any layer of it. Out of range: an empty shape. */
hmk_shape hmk_frame(const hmk_set *set, int frame);
hmk_shape hmk_layer(const hmk_set *set, int frame, int layer);

typedef enum { HMK_FRAMES = 0, HMK_LAYERS = 1, HMK_TAGS = 2, HMK_POINTS = 3, HMK_PAIRS = 4 } hmk_list;

int hmk_count(const hmk_set *set, hmk_list list);
/* An item's UTF-8 name; "" if it has none. */
const char *hmk_name(const hmk_set *set, hmk_list list, int index);
/* The first item of that name, or -1. It compares every name, so keep the result. */
int hmk_find(const hmk_set *set, hmk_list list, const char *name);

typedef enum {
    HMK_PLAY_FORWARD = 0,
    HMK_PLAY_REVERSE = 1,
    HMK_PLAY_PING_PONG = 2,
    HMK_PLAY_PING_PONG_REVERSE = 3
} hmk_playback;

/* A run of frames: an animation, or all the frames of one input. */
typedef struct {
    int first, count;
    hmk_playback playback;
} hmk_tag;

/* Out of range: a tag with no frames. */
hmk_tag hmk_get_tag(const hmk_set *set, int tag);
/* How long the sheet shows the frame, in milliseconds; 0 if it doesn't say. */
int hmk_get_duration(const hmk_set *set, int frame);
/* A named point's pixel, counted from the position and mirrored. False if the frame has none. */
bool hmk_get_point(const hmk_set *set, int frame, int point, unsigned flips, hmk_point *out);

/* ---- Shapes ---------------------------------------------------------------------------------------- */

#define HMK_FLIP_X 1u
#define HMK_FLIP_Y 2u

/* Mirrors within the untrimmed frame, like the DS's flip bits. Flipping twice undoes it. */
hmk_shape hmk_flip(hmk_shape s, unsigned flips);
/* The untrimmed frame's size, and its origin counted from its corner. */
int hmk_width(hmk_shape s);
int hmk_height(hmk_shape s);
hmk_point hmk_origin(hmk_shape s);
/* Add this to the position of hmk_flip(s, flips), and to its sprite's, to mirror it about its origin: pixels
 * from x = -10 to 32 then lie from -32 to 10. */
hmk_point hmk_mirror_offset(hmk_shape s, unsigned flips);
/* A box around the pixels, counted from the position. A compiled shape's is tight, or all 0. */
hmk_rect hmk_bounds(hmk_shape s);

/* The spans of row y from left to right, and rectangles whose union is the shape; all count from the
 * position. Both return how many there are, and write at most `capacity`. A `rects` shape gives those that it
 * stores. */
int hmk_get_spans(hmk_shape s, int y, hmk_span *spans, int capacity);
int hmk_get_rects(hmk_shape s, hmk_rect *rects, int capacity);

/* Private room for a shape that is made at run time. It must not move while the shape is used. */
typedef struct {
    uint32_t words[14];
} hmk_shape_storage;

hmk_shape hmk_empty(void);
/* A solid w by h frame. Empty unless both are from 1 to 16,384. */
hmk_shape hmk_box(hmk_shape_storage *storage, int w, int h);

/* ---- Yes or no ------------------------------------------------------------------------------------- */

/* hmk_overlap with a at (0, 0): its arguments fit in the ARM's four registers. */
bool hmk_overlap_offset(hmk_shape a, hmk_shape b, int dx, int dy);

/* Any two shapes, from any two files. */
static inline bool hmk_overlap(hmk_shape a, int ax, int ay, hmk_shape b, int bx, int by) {
    return hmk_overlap_offset(a, b, bx - ax, by - ay);
}

bool hmk_overlap_point(hmk_shape s, int x, int y, int px, int py);
/* A rectangle with no area hits nothing. */
bool hmk_overlap_rect(hmk_shape s, int x, int y, int rx, int ry, int rw, int rh);
/* True for a solid pixel with dx^2 + dy^2 <= r^2. A negative radius hits nothing. */
bool hmk_overlap_circle(hmk_shape s, int x, int y, int cx, int cy, int r);

/* Plain geometry, with no compiled data. Two circles meet when their centres are at most ar + br apart. */
bool hmk_rect_overlap_rect(int ax, int ay, int aw, int ah, int bx, int by, int bw, int bh);
bool hmk_circle_overlap_point(int cx, int cy, int r, int px, int py);
bool hmk_circle_overlap_rect(int cx, int cy, int r, int rx, int ry, int rw, int rh);
bool hmk_circle_overlap_circle(int ax, int ay, int ar, int bx, int by, int br);

/* The table of the nth --pair. Out of range: one that never hits. */
hmk_pair hmk_get_pair(const hmk_set *set, int pair);

/* hmk_overlap for the pair's two frames, unflipped and in its order, as one look-up. */
static inline bool hmk_pair_overlap(hmk_pair pair, int ax, int ay, int bx, int by) {
    const hmk_word *table = pair.table; /* left, top, width, height, then stripes of 32 columns */
    const uint32_t x = (uint32_t)(bx - ax) - table[0];
    const uint32_t y = (uint32_t)(by - ay) - table[1];
    return x < table[2] && y < table[3] && (table[4 + x / 32 * table[3] + y] >> x % 32 & 1);
}

/* ---- Contact --------------------------------------------------------------------------------------- */

/* The number of pixels that the shapes share. */
int hmk_overlap_area(hmk_shape a, int ax, int ay, hmk_shape b, int bx, int by);

typedef struct {
    int area;        /* the number of shared pixels */
    hmk_rect bounds; /* of the shared pixels */
    /* The shared pixel nearest to the bounds' middle pixel, (x + (w - 1) / 2, y + (h - 1) / 2) with each half
     * rounded down. On a tie it is the top one, then the left one. */
    hmk_point point;
    /* The way in which a's moving shrinks the area, about 256 long. Its x follows the area with a one pixel
     * to the left, less that with a one pixel to the right, and its y likewise; it is (0, 0) where both are
     * 0. It is only a slope: one step along it can still grow the area. hmk_separate gives a sure way out. */
    hmk_point normal;
} hmk_contact;

/* False, with the contact zeroed, if the shapes share no pixel. */
bool hmk_get_contact(hmk_shape a, int ax, int ay, hmk_shape b, int bx, int by, hmk_contact *contact);

/* The shortest move of a, at most `limit` long, that takes it off b: (0, 0) if it is off already, and on a
 * tie the top, then left one. False if there is none. A push of a pixel or two costs a few overlaps, and one
 * of 8 about a hundred. */
bool hmk_separate(hmk_shape a, int ax, int ay, hmk_shape b, int bx, int by, int limit, hmk_point *push);

/* ---- Motion ---------------------------------------------------------------------------------------- */

typedef struct {
    int x, y;
    hmk_point normal; /* the blocked one-pixel step, reversed; (0, 0) on a miss or a hit at the start */
} hmk_hit;

/* Moves a by (dx, dy), a pixel on one axis at a time, keeping closest to the straight line (x first on a
 * tie). True if b stops it. hit may be NULL; its x and y are where a ends up: its last free position, the
 * destination on a miss, the start if it overlaps there (which is true). */
bool hmk_sweep(hmk_shape a, int ax, int ay, int dx, int dy, hmk_shape b, int bx, int by, hmk_hit *hit);

/* Follows hmk_sweep's path from the pixel (px, py). hit may be NULL; its x and y are the first solid pixel,
 * or the end. */
bool hmk_raycast(int px, int py, int dx, int dy, hmk_shape s, int x, int y, hmk_hit *hit);

/* The surface's normal where hmk_sweep or hmk_raycast stopped, 256 long, for bounces. Give it that call's hit
 * and shapes. It follows the surface for up to 10 pixels each way, but not round a corner, and is exact on
 * flat and 45-degree ground. It is (0, 0) where the hit's own normal is. At a low step it may not
 * oppose the whole move; bounce off the hit's own normal then. */
hmk_point hmk_sweep_normal(const hmk_hit *hit, hmk_shape a, hmk_shape b, int bx, int by);
hmk_point hmk_raycast_normal(const hmk_hit *hit, hmk_shape s, int x, int y);

/* Sides of a shape, as a direction or as a set of bits. */
#define HMK_LEFT 1u
#define HMK_RIGHT 2u
#define HMK_UP 4u
#define HMK_DOWN 8u

/* How far a can go towards one side before b stops it, up to `limit`; -1 if it overlaps b already. Several
 * sides at once are no direction, and give 0. */
int hmk_probe(hmk_shape a, int ax, int ay, unsigned side, int limit, hmk_shape b, int bx, int by);

typedef struct {
    hmk_shape solid;   /* zeroed or empty for none */
    hmk_shape one_way; /* likewise; it stops only a shape's lowest row, from above */
    int x, y;          /* the position of both */
    int step_up;       /* the highest rise that a walker takes in one pixel's advance */
    int step_down;     /* the deepest drop that it follows without leaving the ground */
} hmk_terrain;

#define HMK_ON_ONE_WAY 16u /* with HMK_DOWN: only a one-way platform holds it */
#define HMK_STUCK 32u      /* it started inside the solid, and was not moved */

/* Moves s by dx and then by dy, sliding along whatever stops it. It walks, following slopes and steps, while
 * it stands on something and dy >= 0. A one-way ramp that it flies into from above lifts it. Returns the
 * sides that were stopped, with HMK_DOWN whenever it ends standing and dy >= 0. */
unsigned hmk_move(hmk_shape s, hmk_point *position, int dx, int dy, const hmk_terrain *terrain);

/* ---- Characters ------------------------------------------------------------------------------------ */

/* Fill these two by member name: zero is each member's default, and a zeroed shape is empty. */
typedef struct {
    hmk_shape shape;
    int x, y;     /* where it is now */
    int dx, dy;   /* how far it came in this frame; past 32,767 it counts as put there */
    bool one_way; /* it stops only an actor's lowest row, from above */
} hmk_solid;

typedef struct {
    hmk_shape shape;
    int x, y;      /* in whole pixels */
    int step_up;   /* the highest rise that it takes in one pixel's advance; it slides off steeper ground */
    int step_down; /* the deepest drop that it follows without leaving the ground */
    int corner;    /* how far it may be nudged round a corner, at a ceiling or into an opening */
    bool drop_through;  /* while this is set, one-way solids are not there */
    bool top_down;      /* there is no ground: all sides are alike, and it has no steps or one-way solids */
    hmk_point fraction; /* the 1/256 pixels that it has yet to move, from -255 to 255 */
    int ground;         /* after a step, the index of the solid that it stands on, or -1 */
    struct {
        hmk_shape shape;
        hmk_rect bounds;
        int effort;
        bool on_one_way;
    } last; /* private */
} hmk_actor;

#define HMK_CRUSHED 64u /* a moving solid left it no room, and may be in it */

/* One frame. An actor that starts a little way inside a solid is eased out, and the solids that moved carry
 * or push it. Then it follows the line of (vx, vy), in 1/256 pixels, sliding along whatever stops it, and
 * keeps the fractions. Returns the sides that were stopped, with HMK_DOWN whenever it ends standing and vy >=
 * 0. It never ends inside a solid unless the answer has HMK_STUCK or HMK_CRUSHED, and then its velocity is
 * not used. A solid should keep its index from frame to frame. solids may be NULL if count is 0.
 * docs/characters.md has all the rules. */
unsigned hmk_actor_step(hmk_actor *actor, int vx, int vy, const hmk_solid *solids, int count);

/* The index of the solid that keeps the actor from going one pixel towards a side, such as the block that it
 * bumped, or -1. A side of 0 asks which solid it is in, such as one that crushed it and has not gone through.
 * Of several it gives the first, and a one-way solid only if there is no other. */
int hmk_actor_blocker(const hmk_actor *actor, unsigned side, const hmk_solid *solids, int count);

/* The normal of the ground under the actor, 256 long: (0, -256) where it is flat, and (0, 0) in the air. It
 * takes the solids of the last step. */
hmk_point hmk_actor_ground_normal(const hmk_actor *actor, const hmk_solid *solids, int count);

/* ---- Rotation and scale ---------------------------------------------------------------------------- */

/* The DS's own values, in 8.8: they take a screen offset to a sprite offset. */
typedef struct {
    int16_t pa, pb, pc, pd;
    bool double_size;
} hmk_affine;

/* An anticlockwise angle of 32,768 to the turn, and scales in 8.8 (512 is twice the size; 0 counts as the
 * smallest). Give the same matrix to the hardware; with libnds, by hitmask_libnds.h. */
hmk_affine hmk_rotate_scale(int angle, int scale_x, int scale_y, bool double_size);

/* Bytes that are enough for a transform or a canvas of w by h pixels, for arrays of a fixed size. */
#define HMK_SCRATCH_SIZE(w, h)                                                                               \
    (68 + ((size_t)(w) + 31) / 32 * (4 * (size_t)(h) + 12 + ((size_t)(h) + 31) / 32 * 40))

/* The pixels that the DS draws for s's frame, taken as flipped, as an affine sprite; a circle's part outside
 * the frame is not drawn. It turns about the frame's middle, and keeps its position: with the identity, out
 * collides as s does. out's frame is the hardware's box. On failure out is empty; HMK_ERROR_RANGE where the
 * box is past 16,384 a side, or from the origin. */
size_t hmk_turn_size(hmk_shape s, const hmk_affine *m);
hmk_status hmk_turn(hmk_shape *out, hmk_shape s, const hmk_affine *m, void *scratch, size_t size);
/* hmk_overlap of what hmk_turn would give, without scratch memory, and for any origin. A NULL matrix leaves a
 * shape as it is. */
bool hmk_overlap_turned(hmk_shape a, int ax, int ay, const hmk_affine *am, hmk_shape b, int bx, int by,
                        const hmk_affine *bm);
/* The origin of what hmk_turn would give. The sprite's OAM position is the shape's position less this. */
hmk_point hmk_turned_origin(hmk_shape s, const hmk_affine *m);

/* hmk_turn for a game that keeps OAM positions: out's origin is (0, 0), whatever s's is. The size is 0 where
 * the box is past 16,384 a side. One size serves every matrix with the same double_size. */
size_t hmk_transform_size(hmk_shape s, const hmk_affine *m);
hmk_status hmk_transform(hmk_shape *out, hmk_shape s, const hmk_affine *m, void *scratch, size_t size);

/* hmk_overlap of what hmk_transform would give, which is empty past its limit, without scratch memory. A NULL
 * matrix leaves a shape as it is. A shape with a matrix is placed by its OAM position, and one without by its
 * origin. */
bool hmk_overlap_affine(hmk_shape a, int ax, int ay, const hmk_affine *am, hmk_shape b, int bx, int by,
                        const hmk_affine *bm);

/* For other renderers: turns s about the top-left corner of the pixel `pivot`, counted from its position,
 * sampling pixel centres, with no clipping or double_size. out's position is the pivot's. The size is 0, and
 * the status HMK_ERROR_RANGE, for a singular matrix or a result past 16,384 from the pivot or a side. */
size_t hmk_transform_about_size(hmk_shape s, const hmk_affine *m, hmk_point pivot);
hmk_status hmk_transform_about(hmk_shape *out, hmk_shape s, const hmk_affine *m, hmk_point pivot,
                               void *scratch, size_t size);

/* ---- Levels ---------------------------------------------------------------------------------------- */

/* Which layers of a frame at (x, y) hold a point or touch a shape: bit n for layer n. */
uint32_t hmk_layers_at(const hmk_set *set, int frame, int x, int y, int px, int py);
uint32_t hmk_layers_touching(const hmk_set *set, int frame, int x, int y, hmk_shape s, int sx, int sy);

typedef enum {
    HMK_MAP_ROWS = 0,  /* row after row */
    HMK_MAP_BLOCKS = 1 /* blocks of 32 by 32 entries, as in the DS's video memory */
} hmk_map_layout;

/* Private parts of hmk_tilemap. */
struct hmki_search;
struct hmki_computed {
    void (*read)(const void *owner, int x, int y, int count, hmk_word *rows);
    bool (*meets)(const hmk_word *a, const hmk_word *b, int dx, int dy);
    bool (*search)(const void *owner, struct hmki_search *search);
    bool (*holds)(const void *owner, int x, int y);
};
struct hmki_tile_axis {
    int size, origin; /* of a tile */
    int length;       /* of the map, in pixels */
    int reciprocal, shift;
};

/* A level made of a tileset's frames. It is private, and must not move while its shape is used. */
typedef struct {
    hmk_shape_storage storage;
    struct hmki_computed computed;
    hmk_set tiles;
    const void *entries;
    const hmk_word *frame_table, *records; /* the tileset's */
    int layer, layer_count, stride;
    int form, blocks_across;
    unsigned blank; /* an entry that is clear */
    struct hmki_tile_axis across, down;
    uint32_t used[32], full[32]; /* a bit for each frame: whether it has any pixel, and all */
} hmk_tilemap;

/* Entries are the DS's: a frame in bits 0 to 9, and flips in bits 10 and 11. They are read in place, so
 * changing one changes the level. HMK_ERROR_RANGE unless the tiles have one size and origin and stay inside
 * their frames, and the map is from 1 to 16,384 pixels a side. */
hmk_status hmk_tilemap_init(hmk_tilemap *map, const hmk_set *tiles, int layer, const uint16_t *entries,
                            int columns, int rows, hmk_map_layout layout);
/* For affine backgrounds, whose entries are one byte each, row after row. */
hmk_status hmk_tilemap_init8(hmk_tilemap *map, const hmk_set *tiles, int layer, const uint8_t *entries,
                             int columns, int rows);
hmk_shape hmk_tilemap_shape(const hmk_tilemap *map);

typedef struct {
    int column, row;
    int index; /* of its entry */
} hmk_tile;

/* The tiles whose pixels s touches, in reading order. Returns how many, and writes at most `capacity`. */
int hmk_tilemap_hits(const hmk_tilemap *map, int x, int y, hmk_shape s, int sx, int sy, hmk_tile *tiles,
                     int capacity);

/* hmk_layers_at and hmk_layers_touching for a map at (x, y): all the layers of its tileset, whichever one it
 * was made with. */
uint32_t hmk_tilemap_layers_at(const hmk_tilemap *map, int x, int y, int px, int py);
uint32_t hmk_tilemap_layers_touching(const hmk_tilemap *map, int x, int y, hmk_shape s, int sx, int sy);

/* A copy of a shape's frame in the caller's memory, which can be drawn into. Its member is private. */
typedef struct {
    hmk_word *words;
} hmk_canvas;

/* On failure the canvas is empty, and drawing into it does nothing. */
size_t hmk_canvas_size(hmk_shape s);
hmk_status hmk_canvas_init(hmk_canvas *canvas, hmk_shape s, void *scratch, size_t size);
hmk_shape hmk_canvas_shape(const hmk_canvas *canvas);
/* (x, y) is the brush's position counted from the canvas's. The brush may not be the canvas itself. */
void hmk_canvas_draw(hmk_canvas *canvas, hmk_shape brush, int x, int y);
void hmk_canvas_erase(hmk_canvas *canvas, hmk_shape brush, int x, int y);

/* ---- Crowds ---------------------------------------------------------------------------------------- */

typedef struct {
    hmk_shape shape;
    int x, y;
    uint16_t groups; /* the groups that it is in, a bit for each */
    uint16_t hits;   /* the groups that it collides with */
} hmk_body;

/* The indices, in order, of the bodies in any of `groups` that s touches. Returns how many, and writes at
 * most `capacity`. */
int hmk_overlap_bodies(hmk_shape s, int x, int y, unsigned groups, const hmk_body *bodies, int count,
                       int *indices, int capacity);

typedef struct {
    int a, b; /* indices, with a < b */
} hmk_collision;

/* Every two bodies that touch, where either one hits a group of the other, in an order that depends on the
 * bodies alone. Sets *found to how many, and writes at most `capacity`. It takes up to 65,535 bodies, and
 * skips those with no groups and no hits, such as zeroed ones. */
#define HMK_OVERLAP_ALL_SIZE(count) (32 * (size_t)(count) + 64)
hmk_status hmk_overlap_all(const hmk_body *bodies, int count, hmk_collision *collisions, int capacity,
                           int *found, void *scratch, size_t size);

#ifdef __cplusplus
}
#endif

#endif
