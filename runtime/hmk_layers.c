/* A frame's layers as materials. */
#include "hitmask_internal.h"

uint32_t hmk_layers_at(const hmk_set *set, int frame, int x, int y, int px, int py) {
    uint32_t layers = 0;
    for (int layer = hmk_count(set, HMK_LAYERS) - 1; layer >= 0; --layer)
        layers = layers << 1 | hmk_overlap_point(hmk_layer(set, frame, layer), x, y, px, py);
    return layers;
}

uint32_t hmk_layers_touching(const hmk_set *set, int frame, int x, int y, hmk_shape s, int sx, int sy) {
    uint32_t layers = 0;
    for (int layer = hmk_count(set, HMK_LAYERS) - 1; layer >= 0; --layer)
        layers = layers << 1 | hmk_overlap(hmk_layer(set, frame, layer), x, y, s, sx, sy);
    return layers;
}
