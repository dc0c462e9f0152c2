/* Made by hitmask. Edits are lost when it runs again. */
#ifndef HITMASK_SET_tiles_hit
#define HITMASK_SET_tiles_hit

#include "hitmask.h"

#define TILES_HIT_NUM_FRAMES 4

#define TILES_HIT_NUM_LAYERS 1
#define TILES_HIT_LAYER_BODY 0

#ifdef __cplusplus
extern "C" {
#endif
extern const hmk_set tiles_hit;
#ifdef __cplusplus
}
#endif

#endif
