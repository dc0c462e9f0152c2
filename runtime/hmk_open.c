/* Checks a blob once, so that no query has to. The work is linear in the blob's size. */
#include "hitmask_lists.h"
#include "hitmask_pieces.h"

/* Whether `count` words from `first` lie within `total`. */
static HMKI_COMPACT bool fits(uint32_t first, uint32_t count, uint32_t total) {
    return first <= total && count <= total - first;
}

/* ---- Payloads ---- */

typedef struct {
    const hmk_word *data;
    uint32_t words;
    int width, height;
    bool big;
} checked_payload;

static HMKI_COMPACT bool coordinates_fit(const checked_payload *p, uint32_t first_word, uint32_t pairs) {
    return fits(first_word, p->big ? pairs : pairs / 2 + pairs % 2, p->words);
}

/* Spans [first, last) of a list go from left to right inside the box. */
static HMKI_COMPACT bool spans_are_ordered(const checked_payload *p, const hmk_word *list, int first,
                                           int last) {
    int previous = 0;
    for (int i = first; i < last; ++i) {
        const hmk_span span = hmki_stored_span(list, i, p->big);
        if (span.begin < previous || span.end < span.begin) return false;
        previous = span.end;
    }
    return previous <= p->width;
}

static HMKI_COMPACT bool rows_are_valid(const checked_payload *p) {
    if (!coordinates_fit(p, 0, (uint32_t)p->height)) return false;
    for (int y = 0; y < p->height; ++y)
        if (!spans_are_ordered(p, p->data, y, y + 1)) return false;
    return true;
}

static HMKI_COMPACT bool spans_are_valid(const checked_payload *p) {
    const uint32_t index_words = (uint32_t)hmki_span_index_words(p->height, p->big);
    if (index_words > p->words) return false;
    for (int y = 0; y < p->height; ++y) {
        const uint32_t first = hmki_spans_before(p->data, y, p->big);
        const uint32_t last = hmki_spans_before(p->data, y + 1, p->big);
        if (first > last || !coordinates_fit(p, index_words, last) ||
            !spans_are_ordered(p, p->data + index_words, (int)first, (int)last))
            return false;
    }
    /* The box is tight, and hmk_overlap reads a row's first span before it knows that there is one. */
    return hmki_spans_before(p->data, p->height - 1, p->big) < hmki_spans_before(p->data, p->height, p->big);
}

static HMKI_COMPACT bool rects_are_valid(const checked_payload *p) {
    if (p->words == 0 || p->data[0] > (p->words - 1) >> p->big) return false;
    int previous_top = 0;
    for (int i = 0; i < (int)p->data[0]; ++i) {
        const hmki_edges rect = hmki_stored_rect(p->data, i, p->big);
        if (!hmki_has_area(rect) || rect.top < previous_top || rect.right > p->width ||
            rect.bottom > p->height)
            return false;
        previous_top = rect.top;
    }
    return true;
}

static HMKI_COMPACT bool piece_is_valid(const checked_payload *p, uint32_t at, int height) {
    if (!fits(at, HMKI_PIECE_WORDS, p->words)) return false;
    const hmk_word *piece = p->data + at;
    const hmk_span whole = hmki_stored_rows(piece);
    for (int i = 0; i < 2 * HMKI_PROFILE_ENTRIES; ++i) {
        const hmk_span extent =
            hmki_extent(piece, 4 * (i / 2), i % 2 == 0 ? HMKI_RIGHTWARDS : HMKI_LEFTWARDS);
        const int top = extent.begin;
        const int bottom = extent.end;
        if ((top | bottom << 8) == HMKI_NO_ROWS) continue;
        if (top >= bottom || top < whole.begin || bottom > whole.end || bottom > height ||
            !fits(at + piece[0] + (uint32_t)(top - HMKI_SPARE_ROWS),
                  (uint32_t)(bottom - top + 2 * HMKI_SPARE_ROWS), p->words))
            return false;
    }
    return true;
}

static HMKI_COMPACT bool bits_are_valid(const checked_payload *p) {
    if (p->height > HMKI_BYTE_LIMIT) return false;
    for (int stripe = 0; stripe < hmki_stripes(p->width); ++stripe)
        if (!piece_is_valid(p, (uint32_t)stripe * HMKI_PIECE_WORDS, p->height)) return false;
    /* A lone piece is scanned without its profile, so all of its rows must follow it. */
    return p->width > 32 || (p->data[0] == HMKI_NARROW_ROWS &&
                             fits(HMKI_NARROW_ROWS, (uint32_t)p->height + HMKI_SPARE_ROWS, p->words));
}

static HMKI_COMPACT bool bands_are_valid(const checked_payload *p) {
    const uint32_t cells = (uint32_t)(hmki_stripes(p->width) * hmki_bands(p->height));
    if (cells > p->words) return false;
    for (uint32_t cell = 0; cell < cells; ++cell)
        if (p->data[cell] != 0 &&
            (p->data[cell] > p->words || !piece_is_valid(p, cell + p->data[cell], HMKI_BAND_HEIGHT)))
            return false;
    return true;
}

/* The slabs go down to the cell's last row, and their pixels lie in the payload. */
static HMKI_COMPACT bool cell_is_valid(const checked_payload *p, uint32_t at) {
    const hmki_half *halves = (const hmki_half *)p->data;
    int top = 0;
    for (uint32_t i = 2 * at; top < HMKI_CELL_SIDE; ++i) {
        if (i >= 2 * p->words || hmki_slab_bottom(halves[i]) <= top || hmki_slab_distance(halves[i]) > at)
            return false;
        top = hmki_slab_bottom(halves[i]);
    }
    return true;
}

static HMKI_COMPACT bool cells_are_valid(const checked_payload *p) {
    const hmki_half *grid = (const hmki_half *)p->data;
    const uint32_t cells = (uint32_t)hmki_cell_count(p->width, p->height);
    if (cells > 2 * p->words) return false;
    for (uint32_t cell = 0; cell < cells; ++cell)
        if (grid[cell] != 0 && !cell_is_valid(p, grid[cell])) return false;
    return true;
}

static HMKI_COMPACT bool payload_is_valid(const hmk_word *view, uint32_t features) {
    const hmk_word *payload = hmki_payload(view);
    const int width = hmki_box_width(view);
    const int height = hmki_box_height(view);
    const checked_payload p = {payload, hmki_payload_words(payload), width, height, hmki_is_big(view)};
    switch (payload[-1] >> HMKI_ENCODING_SHIFT) {
    case HMKI_EMPTY:
    case HMKI_BOX: return true;
    case HMKI_CIRCLE: return p.words > 0;
    case HMKI_ROWS: return rows_are_valid(&p);
    case HMKI_SPANS: return spans_are_valid(&p);
    case HMKI_RECTS: return rects_are_valid(&p);
    case HMKI_BITS: return bits_are_valid(&p);
    case HMKI_BANDS: return bands_are_valid(&p);
    case HMKI_CELLS: return (features & HMKI_FEATURE_CELLS) != 0 && cells_are_valid(&p);
    default: return false;
    }
}

/* ---- Records ---- */

/* A view's x (0) or y (1) axis is that of view 0, or with a flip that of view 3. */
static HMKI_COMPACT bool axis_is_valid(const hmk_word *record, unsigned flips, unsigned axis,
                                       bool is_circle) {
    const uint32_t size = record[HMKI_AT_FRAME_SIZE];
    const int frame = (int)(size >> 16 * axis & 0xFFFF);
    const int length = hmki_length(record[axis]);
    const int plain = hmki_signed16(record[axis]);
    const int mirrored = hmki_signed16(record[3 * HMKI_VIEW_WORDS + axis]);
    const unsigned flipped = flips >> axis & 1;
    const int start = flipped ? mirrored : plain;
    /* The box and its mirror image lie in the frame. A circle's may leave it, but not by much. */
    const int room = frame + (is_circle ? (int)((size & 0xFFFF) + (size >> 16)) : 0);
    return frame <= HMKI_MAX_SIDE && hmki_abs(plain - mirrored) + length <= room && start >= -HMKI_MAX_SIDE &&
           start < HMKI_MAX_SIDE &&
           record[HMKI_VIEW_WORDS * flips + axis] == hmki_axis(start, length, flipped);
}

/* Whether a view uses the payload of an earlier one of its record, or of the record before. Payloads are
 * shared no further, so that each is checked once. */
static HMKI_COMPACT bool shares_payload(const hmk_word *view, const hmk_word *record, bool has_previous) {
    for (const hmk_word *start = record - (has_previous ? HMKI_RECORD_WORDS : 0); start <= record;
         start += HMKI_RECORD_WORDS) {
        for (const hmk_word *other = start; other < start + HMKI_AT_FRAME_SIZE && other < view;
             other += HMKI_VIEW_WORDS) {
            if (hmki_payload_offset(other) == hmki_payload_offset(view) + (uint32_t)(view - other))
                return hmki_box_width(other) == hmki_box_width(view) &&
                       hmki_box_height(other) == hmki_box_height(view);
        }
    }
    return false;
}

static HMKI_COMPACT bool records_are_valid(const hmk_word *blob, uint32_t total) {
    const uint32_t count = blob[HMKI_AT_RECORD_COUNT];
    if (count > total || !fits(blob[HMKI_AT_RECORDS], count * HMKI_RECORD_WORDS, total)) return false;
    const hmk_word *record = blob + blob[HMKI_AT_RECORDS];
    uint32_t next_payload = blob[HMKI_AT_RECORDS] + count * HMKI_RECORD_WORDS;
    for (uint32_t i = 0; i < count; ++i, record += HMKI_RECORD_WORDS) {
        for (unsigned flips = 0; flips < 4; ++flips) {
            const hmk_word *view = record + HMKI_VIEW_WORDS * flips;
            const uint32_t payload = (uint32_t)(view - blob) + hmki_payload_offset(view);
            if (payload == next_payload + 1) {
                if (payload > total || !fits(payload, hmki_payload_words(blob + payload), total) ||
                    !payload_is_valid(view, blob[HMKI_AT_FEATURES]))
                    return false;
                next_payload = payload + hmki_payload_words(blob + payload);
            } else if (!shares_payload(view, record, i > 0)) {
                return false;
            }
            const hmki_encoding encoding = hmki_encoding_of(blob + payload);
            if (!axis_is_valid(record, flips, 0, encoding == HMKI_CIRCLE) ||
                !axis_is_valid(record, flips, 1, encoding == HMKI_CIRCLE) ||
                view[HMKI_AT_LINK] != hmki_link(encoding, hmki_box_width(view), hmki_payload_flips(view),
                                                hmki_payload_offset(view)))
                return false;
        }
    }
    return true;
}

/* ---- The frame table and the sections ---- */

static HMKI_COMPACT bool tables_are_valid(const hmk_word *blob, uint32_t total) {
    const uint32_t layers = blob[HMKI_AT_LAYER_COUNT];
    const uint32_t sections = blob[HMKI_AT_SECTION_COUNT];
    if (blob[HMKI_AT_FRAME_COUNT] > HMKI_MAX_FRAMES || layers == 0 || layers > HMKI_MAX_LAYERS ||
        sections > total)
        return false;
    const uint32_t shapes = blob[HMKI_AT_FRAME_COUNT] * layers;
    if (!fits(HMKI_HEADER_WORDS, shapes + sections * HMKI_SECTION_WORDS, total)) return false;
    const hmk_word *entry = blob + HMKI_HEADER_WORDS;
    for (uint32_t i = 0; i < shapes; ++i, ++entry)
        if (*entry >> 2 >= blob[HMKI_AT_RECORD_COUNT]) return false;
    for (uint32_t i = 0; i < sections; ++i, entry += HMKI_SECTION_WORDS)
        if (!fits(entry[1], entry[2], total)) return false;
    return true;
}

static HMKI_COMPACT bool pair_is_valid(const hmk_word *section, uint32_t words, uint32_t at) {
    if (!fits(at, HMKI_PAIR_HEADER_WORDS, words)) return false;
    const uint32_t width = section[at + 2];
    const uint32_t height = section[at + 3];
    return (width | height) <= 0xFFFF &&
           fits(at + HMKI_PAIR_HEADER_WORDS, (uint32_t)hmki_stripes((int)width) * height, words);
}

/* Every known section is a count, then that many items. */
static HMKI_COMPACT bool section_is_valid(const hmk_word *blob, uint32_t id) {
    uint32_t words;
    const hmk_word *section = hmki_section(blob, id, &words);
    if (section == NULL) return true;
    const uint32_t frames = blob[HMKI_AT_FRAME_COUNT];
    const uint32_t count = section[0];
    if (id == HMKI_SECTION_POINTS) return count <= HMKI_MAX_POINTS && count * frames < words;
    if (count > (words - 1) >> (id == HMKI_SECTION_TAGS)) return false;
    for (uint32_t i = 0; i < count; ++i) {
        const uint32_t item = section[1 + i];
        bool valid;
        if (id == HMKI_SECTION_TAGS) {
            const hmk_word *tag = section + 1 + HMKI_TAG_WORDS * i;
            valid = fits(tag[0] & 0xFFFF, tag[0] >> 16, frames) && tag[1] <= HMK_PLAY_PING_PONG_REVERSE;
        } else if (id == HMKI_SECTION_DURATIONS) {
            valid = item <= INT32_MAX;
        } else if (id == HMKI_SECTION_PAIRS) {
            valid = pair_is_valid(section, words, item);
        } else { /* a name, which the section's last byte ends if nothing before it does */
            valid = item / 4 < words && section[words - 1] >> 24 == 0;
        }
        if (!valid) return false;
    }
    return true;
}

static HMKI_COMPACT bool sections_are_valid(const hmk_word *blob) {
    static const uint32_t known[] = {HMKI_SECTION_TAGS,
                                     HMKI_SECTION_DURATIONS,
                                     HMKI_SECTION_POINTS,
                                     HMKI_SECTION_PAIRS,
                                     HMKI_SECTION_NAMES(HMK_FRAMES),
                                     HMKI_SECTION_NAMES(HMK_LAYERS),
                                     HMKI_SECTION_NAMES(HMK_TAGS),
                                     HMKI_SECTION_NAMES(HMK_POINTS),
                                     HMKI_SECTION_NAMES(HMK_PAIRS)};
    for (size_t i = 0; i < sizeof known / sizeof known[0]; ++i)
        if (!section_is_valid(blob, known[i])) return false;
    return true;
}

HMKI_COMPACT hmk_status hmk_open(hmk_set *set, const void *data, size_t size) {
    const hmk_word *blob = (const hmk_word *)data;
    set->words = NULL;
    if (hmki_check_scratch(data, 0, 0) != HMK_OK) return HMK_ERROR_ALIGNMENT;
    if (size >= 4 && blob[HMKI_AT_MAGIC] != HMKI_MAGIC) return HMK_ERROR_MAGIC;
    if (size >= 8 && blob[HMKI_AT_VERSION] != HMK_FORMAT_VERSION) return HMK_ERROR_VERSION;
    if (size / 4 < HMKI_HEADER_WORDS || size < blob[HMKI_AT_BYTES]) return HMK_ERROR_TRUNCATED;
    if ((blob[HMKI_AT_FEATURES] & ~HMK_FORMAT_FEATURES) != 0) return HMK_ERROR_FEATURE;
    const uint32_t total = blob[HMKI_AT_BYTES] / 4;
    if (blob[HMKI_AT_BYTES] % 4 != 0 || total > HMKI_MAX_WORDS) return HMK_ERROR_CORRUPT;
    if (blob[HMKI_AT_CHECKSUM] != hmki_checksum(blob, total)) return HMK_ERROR_CHECKSUM;
    if (!tables_are_valid(blob, total) || !records_are_valid(blob, total) || !sections_are_valid(blob))
        return HMK_ERROR_CORRUPT;
    set->words = blob;
    return HMK_OK;
}

HMKI_COMPACT const char *hmk_status_name(hmk_status status) {
    switch (status) {
    case HMK_OK: return "HMK_OK";
    case HMK_ERROR_ALIGNMENT: return "HMK_ERROR_ALIGNMENT";
    case HMK_ERROR_TRUNCATED: return "HMK_ERROR_TRUNCATED";
    case HMK_ERROR_MAGIC: return "HMK_ERROR_MAGIC";
    case HMK_ERROR_VERSION: return "HMK_ERROR_VERSION";
    case HMK_ERROR_FEATURE: return "HMK_ERROR_FEATURE";
    case HMK_ERROR_CHECKSUM: return "HMK_ERROR_CHECKSUM";
    case HMK_ERROR_CORRUPT: return "HMK_ERROR_CORRUPT";
    case HMK_ERROR_SCRATCH: return "HMK_ERROR_SCRATCH";
    case HMK_ERROR_RANGE: return "HMK_ERROR_RANGE";
    default: return "an unknown status";
    }
}
