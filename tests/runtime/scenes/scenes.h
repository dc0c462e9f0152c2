/* Every query of the runtime on seeded scenes, boiled down to hashes that must be equal on every CPU. */
#ifndef SCENES_H
#define SCENES_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#define SCENE_COUNT 12

extern const char *const scene_names[SCENE_COUNT];

/* The data is scene_data.h's: blobs of sprites, of tiles cut by --frame and by --tileset, and of balanced
 * shapes. */
void scene_hashes(const void *blob, size_t size, uint32_t hashes[SCENE_COUNT]);

#ifdef __cplusplus
}
#endif

#endif
