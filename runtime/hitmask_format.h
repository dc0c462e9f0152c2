/* The blob's layout, for the compiler and the runtime alike; docs/format.md explains it. Not a public API. */
#ifndef HITMASK_FORMAT_H
#define HITMASK_FORMAT_H

#include "hitmask_target.h"

#define HMKI_ID(a, b, c, d) ((uint32_t)(a) | (uint32_t)(b) << 8 | (uint32_t)(c) << 16 | (uint32_t)(d) << 24)
#define HMKI_MAGIC HMKI_ID('H', 'M', 'S', 'K')
#define HMKI_FEATURE_CELLS 1u /* a bit of HMK_FORMAT_FEATURES */

/* The header's words. The frame table follows them, and the section list follows that. */
enum {
    HMKI_AT_MAGIC,
    HMKI_AT_VERSION,
    HMKI_AT_BYTES,
    HMKI_AT_CHECKSUM,
    HMKI_AT_FEATURES,
    HMKI_AT_FRAME_COUNT,
    HMKI_AT_LAYER_COUNT,
    HMKI_AT_SECTION_COUNT,
    HMKI_AT_RECORD_COUNT,
    HMKI_AT_RECORDS,
    HMKI_HEADER_WORDS
};

enum {
    HMKI_MAX_SIDE = 16384, /* of a frame, and from an origin to a box's corner */
    HMKI_MAX_FRAMES = 65535,
    HMKI_MAX_LAYERS = 32,
    HMKI_MAX_POINTS = 255,
    HMKI_MAX_WORDS = 1 << 26
};

/* A section's entry is its id, its first word and its length in words. */
enum { HMKI_SECTION_WORDS = 3, HMKI_TAG_WORDS = 2, HMKI_PAIR_HEADER_WORDS = 4 };
#define HMKI_SECTION_NAMES(list) HMKI_ID('N', 'A', 'M', '0' + (int)(list))
#define HMKI_SECTION_TAGS HMKI_ID('T', 'A', 'G', 'S')
#define HMKI_SECTION_DURATIONS HMKI_ID('T', 'I', 'M', 'E')
#define HMKI_SECTION_POINTS HMKI_ID('P', 'N', 'T', 'S')
#define HMKI_SECTION_PAIRS HMKI_ID('P', 'A', 'I', 'R')
#define HMKI_NO_POINT 0x80008000u

/* A record is a view for each of the four flips, then the frame's size. A shape points at a view, so a flip
 * costs nothing until two boxes overlap. A view is an x axis, a y axis and a link to its payload. */
enum { HMKI_AT_X_AXIS, HMKI_AT_Y_AXIS, HMKI_AT_LINK, HMKI_VIEW_WORDS };
enum { HMKI_AT_FRAME_SIZE = 4 * HMKI_VIEW_WORDS, HMKI_RECORD_WORDS };

/* An axis is where the box starts, as a signed half; whether the view is flipped; and the length less one. */
enum { HMKI_AXIS_FLIP_SHIFT = 16, HMKI_AXIS_LAST_SHIFT = 17 };
/* A link is the payload's offset; how it is mirrored; its route if it were not; and its route. */
enum { HMKI_LINK_FLIPS_SHIFT = 26, HMKI_LINK_PLAIN_ROUTE_SHIFT = 28, HMKI_LINK_ROUTE_SHIFT = 30 };
/* The word before a payload is its length in words, and its encoding. */
enum { HMKI_ENCODING_SHIFT = 28 };

typedef enum {
    HMKI_EMPTY,
    HMKI_BOX,
    HMKI_CIRCLE,
    HMKI_ROWS,
    HMKI_SPANS,
    HMKI_RECTS,
    HMKI_BITS,  /* sprites: the fastest to test */
    HMKI_BANDS, /* levels: like bits, at any height, with empty and repeated parts free. Users see "tiles" */
    HMKI_CELLS, /* levels in little memory: squares in which equal rows are stored once */
    HMKI_COMPUTED /* never in a blob: a function gives the pixels */
} hmki_encoding;

/* Which of hmk_overlap's paths a view can take. It is stored so that choosing takes one jump. */
enum { HMKI_ROUTE_NARROW, HMKI_ROUTE_WIDE, HMKI_ROUTE_BANDS, HMKI_ROUTE_OTHER };

/* A piece is a stripe of 32 columns: the offset of its rows, then a profile entry for each 4 columns. */
enum {
    HMKI_PROFILE_ENTRIES = 8,
    HMKI_PIECE_WORDS = 1 + HMKI_PROFILE_ENTRIES,
    HMKI_SPARE_ROWS = 3, /* readable on each side of a piece's rows, so that scans can take four a step */
    HMKI_NARROW_ROWS = HMKI_PIECE_WORDS + HMKI_SPARE_ROWS, /* where the rows of a lone piece start */
    HMKI_BYTE_LIMIT = 255, /* the largest side whose coordinates are stored as bytes */
    HMKI_BAND_SHIFT = 5,   /* a band starts every 32 rows... */
    HMKI_BAND_HEIGHT = 64, /* ...and is twice as tall, so that a sprite of 32 rows always lies in one */
    HMKI_NO_ROWS = 0x00FF  /* an extent is top | bottom << 8; this one meets no other */
};

/* A cells payload starts with a grid of half words, each the word at which a cell starts. A cell is half a
 * word for each slab: its last row, and below that how many words before the cell its pixels are. */
enum {
    HMKI_CELL_SIDE = 32,
    HMKI_MAX_CELL_WORD = 0xFFFF,
    HMKI_SLAB_ROW_SHIFT = 11,
    HMKI_MAX_SLAB_DISTANCE = (1 << HMKI_SLAB_ROW_SHIFT) - 1
};

HMKI_INLINE uint32_t hmki_axis(int start, int length, unsigned flipped) {
    return ((uint32_t)start & 0xFFFFu) | (flipped ? 1u << HMKI_AXIS_FLIP_SHIFT : 0) |
           (uint32_t)(length - 1) << HMKI_AXIS_LAST_SHIFT;
}

HMKI_INLINE int hmki_signed16(uint32_t word) {
    return (int16_t)(word & 0xFFFFu);
}

HMKI_INLINE int hmki_length(uint32_t axis) {
    return (int)(axis >> HMKI_AXIS_LAST_SHIFT) + 1;
}

/* A view's box: its corner counted from the shape's position, and its size. */
HMKI_INLINE int hmki_left(const hmk_word *view) {
    return hmki_signed16(view[HMKI_AT_X_AXIS]);
}

HMKI_INLINE int hmki_top(const hmk_word *view) {
    return hmki_signed16(view[HMKI_AT_Y_AXIS]);
}

HMKI_INLINE int hmki_last_column(const hmk_word *view) {
    return (int)(view[HMKI_AT_X_AXIS] >> HMKI_AXIS_LAST_SHIFT);
}

HMKI_INLINE int hmki_last_row(const hmk_word *view) {
    return (int)(view[HMKI_AT_Y_AXIS] >> HMKI_AXIS_LAST_SHIFT);
}

HMKI_INLINE int hmki_box_width(const hmk_word *view) {
    return hmki_last_column(view) + 1;
}

HMKI_INLINE int hmki_box_height(const hmk_word *view) {
    return hmki_last_row(view) + 1;
}

/* Which of its record's four views this is. */
HMKI_INLINE unsigned hmki_view_flips(const hmk_word *view) {
    return (view[HMKI_AT_X_AXIS] >> HMKI_AXIS_FLIP_SHIFT & 1) |
           (view[HMKI_AT_Y_AXIS] >> HMKI_AXIS_FLIP_SHIFT & 1) << 1;
}

HMKI_INLINE int hmki_stripes(int width) {
    return (width + 31) >> 5;
}

HMKI_INLINE int hmki_bands(int height) {
    return ((height - 1) >> HMKI_BAND_SHIFT) + 1;
}

HMKI_INLINE int hmki_cell_count(int width, int height) {
    return hmki_stripes(width) * hmki_stripes(height);
}

HMKI_INLINE int hmki_slab_bottom(unsigned slab) {
    return (int)(slab >> HMKI_SLAB_ROW_SHIFT) + 1;
}

HMKI_INLINE unsigned hmki_slab_distance(unsigned slab) {
    return slab & HMKI_MAX_SLAB_DISTANCE;
}

/* `flips` says how the payload is mirrored as it is read, and `offset` counts words from the view to it.
 * A mirrored view's route is OTHER, and the two bits below that hold its unmirrored route. */
HMKI_INLINE uint32_t hmki_link(hmki_encoding encoding, int width, unsigned flips, uint32_t offset) {
    uint32_t route = encoding == HMKI_BANDS ? HMKI_ROUTE_BANDS : HMKI_ROUTE_OTHER;
    if (encoding == HMKI_BITS) route = width <= 32 ? HMKI_ROUTE_NARROW : HMKI_ROUTE_WIDE;
    const bool is_plain = flips == 0 && route != HMKI_ROUTE_OTHER;
    const uint32_t routes = is_plain ? route << 2 : HMKI_ROUTE_OTHER << 2 | route;
    return routes << HMKI_LINK_PLAIN_ROUTE_SHIFT | flips << HMKI_LINK_FLIPS_SHIFT | offset;
}

/* The word before a payload. */
HMKI_INLINE uint32_t hmki_payload_header(hmki_encoding encoding, uint32_t words) {
    return (uint32_t)encoding << HMKI_ENCODING_SHIFT | words;
}

HMKI_INLINE unsigned hmki_route(const hmk_word *view) {
    return view[HMKI_AT_LINK] >> HMKI_LINK_ROUTE_SHIFT;
}

HMKI_INLINE unsigned hmki_payload_flips(const hmk_word *view) {
    return view[HMKI_AT_LINK] >> HMKI_LINK_FLIPS_SHIFT & 3;
}

HMKI_INLINE uint32_t hmki_payload_offset(const hmk_word *view) {
    return view[HMKI_AT_LINK] & (HMKI_MAX_WORDS - 1);
}

HMKI_INLINE const hmk_word *hmki_payload(const hmk_word *view) {
    return view + hmki_payload_offset(view);
}

HMKI_INLINE hmki_encoding hmki_encoding_of(const hmk_word *payload) {
    return (hmki_encoding)(payload[-1] >> HMKI_ENCODING_SHIFT);
}

HMKI_INLINE hmki_encoding hmki_view_encoding(const hmk_word *view) {
    return hmki_encoding_of(hmki_payload(view));
}

HMKI_INLINE uint32_t hmki_payload_words(const hmk_word *payload) {
    return payload[-1] & ((1u << HMKI_ENCODING_SHIFT) - 1);
}

/* Every step is one-to-one, so a change in any single word changes the result. */
HMKI_INLINE uint32_t hmki_checksum(const hmk_word *words, size_t count) {
    uint32_t sum = 0;
    for (size_t i = HMKI_AT_CHECKSUM + 1; i < count; ++i)
        sum = ((sum << 13 | sum >> 19) ^ words[i]) * 0x9E3779B1u + 1;
    return sum;
}

#ifdef __cplusplus
extern "C" {
#endif

/* Writes a piece's eight profile entries for `count` rows, from 1 to 255. */
void hmki_profile(const hmk_word *rows, int count, hmk_word *entries);

/* The window that every query can read from every encoding: `count` rows, at most 32, of the 32 pixels from
 * (x, y), counted from the shape's position. Pixel x + i is bit i. */
void hmki_read(const hmk_word *view, int x, int y, int count, hmk_word *rows);

#ifdef __cplusplus
}
#endif

#endif
