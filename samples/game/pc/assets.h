/* Pictures and collision maps, loaded from files. */
#ifndef ASSETS_H
#define ASSETS_H

#include "game.h"

typedef struct {
    const uint8_t *rgba;
    int width, height;
    int frame_width, frame_height;
} picture;

enum { SKY = ASSETS, PICTURES };
extern picture pictures[PICTURES];

/* Fills pictures and game_sets, or says why not and exits. */
void load_assets(const char *art_folder, const char *blob_folder);

#endif
