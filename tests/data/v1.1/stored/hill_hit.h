/* Made by hitmask. Edits are lost when it runs again. */
#ifndef HITMASK_SET_hill_hit
#define HITMASK_SET_hill_hit

#include "hitmask.h"

#if !defined(HMK_FORMAT_FEATURES) || (HMK_FORMAT_FEATURES & 1u) != 1u
#error "--optimize balanced needs a newer hitmask runtime: copy in that of release 1.1 or later"
#endif

#define HILL_HIT_NUM_FRAMES 1

#define HILL_HIT_NUM_LAYERS 3
#define HILL_HIT_LAYER_GROUND 0
#define HILL_HIT_LAYER_PLATFORMS 1
#define HILL_HIT_LAYER_SPIKES 2

#define HILL_HIT_NUM_POINTS 1
#define HILL_HIT_POINT_SPAWN 0
#define HILL_HIT_POINT_SPAWN_COUNT 1

#ifdef __cplusplus
extern "C" {
#endif
extern const hmk_set hill_hit;
#ifdef __cplusplus
}
#endif

#endif
