/* Frames, names, tags, points and pair tables of an opened blob. */
#include "hitmask_internal.h"

HMKI_INLINE bool in_range(int index, int count) {
    return (unsigned)index < (unsigned)count;
}

int hmk_frame_count(const hmk_set *set) {
    return set->words != NULL ? (int)set->words[HMKI_AT_FRAME_COUNT] : 0;
}

hmk_shape hmk_layer(const hmk_set *set, int frame, int layer) {
    const hmk_word *blob = set->words;
    if (!in_range(frame, hmk_frame_count(set))) return hmk_empty();
    const int layers = (int)blob[HMKI_AT_LAYER_COUNT];
    if (!in_range(layer, layers)) return hmk_empty();
    const hmk_shape shape = {
        hmki_view_at(hmki_records(blob), blob[HMKI_HEADER_WORDS + frame * layers + layer])};
    return shape;
}

hmk_shape hmk_frame(const hmk_set *set, int frame) {
    return hmk_layer(set, frame, 0);
}

const hmk_word *hmki_section(const hmk_word *blob, uint32_t id, uint32_t *count) {
    *count = 0;
    if (blob == NULL) return NULL;
    const hmk_word *entry = blob + HMKI_HEADER_WORDS + blob[HMKI_AT_FRAME_COUNT] * blob[HMKI_AT_LAYER_COUNT];
    for (uint32_t left = blob[HMKI_AT_SECTION_COUNT]; left > 0; --left, entry += HMKI_SECTION_WORDS) {
        if (entry[0] == id && entry[2] != 0) {
            *count = entry[2];
            return blob + entry[1];
        }
    }
    return NULL;
}

/* A section that starts with the number of its items, if it has the item `index`. */
static const hmk_word *section_with(const hmk_set *set, uint32_t id, int index) {
    uint32_t words;
    const hmk_word *section = hmki_section(set->words, id, &words);
    return section != NULL && (uint32_t)index < section[0] ? section : NULL;
}

static int items_in(const hmk_set *set, uint32_t id) {
    const hmk_word *section = section_with(set, id, 0);
    return section != NULL ? (int)section[0] : 0;
}

int hmk_count(const hmk_set *set, hmk_list list) {
    switch (list) {
    case HMK_FRAMES: return hmk_frame_count(set);
    case HMK_LAYERS: return set->words != NULL ? (int)set->words[HMKI_AT_LAYER_COUNT] : 0;
    case HMK_TAGS: return items_in(set, HMKI_SECTION_TAGS);
    case HMK_POINTS: return items_in(set, HMKI_SECTION_POINTS);
    case HMK_PAIRS: return items_in(set, HMKI_SECTION_PAIRS);
    default: return 0;
    }
}

static HMKI_COMPACT const hmk_word *names_with(const hmk_set *set, hmk_list list, int index) {
    return (unsigned)list <= HMK_PAIRS ? section_with(set, HMKI_SECTION_NAMES(list), index) : NULL;
}

HMKI_COMPACT const char *hmk_name(const hmk_set *set, hmk_list list, int index) {
    const hmk_word *names = names_with(set, list, index);
    return names != NULL ? (const char *)names + names[1 + index] : "";
}

HMKI_COMPACT int hmk_find(const hmk_set *set, hmk_list list, const char *name) {
    const hmk_word *names = names_with(set, list, 0);
    if (names == NULL || name == NULL || name[0] == '\0') return -1;
    for (int index = 0; index < (int)names[0]; ++index) {
        const char *stored = (const char *)names + names[1 + index];
        for (size_t i = 0; stored[i] == name[i]; ++i)
            if (name[i] == '\0') return index;
    }
    return -1;
}

hmk_tag hmk_get_tag(const hmk_set *set, int tag) {
    hmk_tag found = {0, 0, HMK_PLAY_FORWARD};
    const hmk_word *tags = section_with(set, HMKI_SECTION_TAGS, tag);
    if (tags != NULL) {
        const hmk_word *entry = tags + 1 + HMKI_TAG_WORDS * tag;
        found.first = (int)(entry[0] & 0xFFFF);
        found.count = (int)(entry[0] >> 16);
        found.playback = (hmk_playback)entry[1];
    }
    return found;
}

int hmk_get_duration(const hmk_set *set, int frame) {
    const hmk_word *durations = section_with(set, HMKI_SECTION_DURATIONS, frame);
    return durations != NULL ? (int)durations[1 + frame] : 0;
}

bool hmk_get_point(const hmk_set *set, int frame, int point, unsigned flips, hmk_point *out) {
    const hmk_word *points = section_with(set, HMKI_SECTION_POINTS, point);
    if (points == NULL || !in_range(frame, hmk_frame_count(set))) return false;
    const uint32_t stored = points[1 + frame * (int)points[0] + point];
    if (stored == HMKI_NO_POINT) return false;
    const hmk_shape shape = hmk_frame(set, frame);
    const hmk_point origin = hmk_origin(shape);
    const int x = hmki_signed16(stored);
    const int y = hmki_signed16(stored >> 16);
    out->x = (flips & HMK_FLIP_X ? hmk_width(shape) - 1 - x : x) - origin.x;
    out->y = (flips & HMK_FLIP_Y ? hmk_height(shape) - 1 - y : y) - origin.y;
    return true;
}

hmk_pair hmk_get_pair(const hmk_set *set, int pair) {
    static const uint32_t no_offsets[HMKI_PAIR_HEADER_WORDS] = {0, 0, 0, 0};
    const hmk_word *pairs = section_with(set, HMKI_SECTION_PAIRS, pair);
    const hmk_pair found = {pairs != NULL ? pairs + pairs[1 + pair] : no_offsets};
    return found;
}
