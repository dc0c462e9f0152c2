#include "assets.h"

#include <SDL.h>
#define STB_IMAGE_IMPLEMENTATION
#define STBI_ONLY_PNG
#define STBI_NO_LINEAR
#include <stb_image.h>

#include <stdio.h>
#include <stdlib.h>

picture pictures[PICTURES];

static void fail(const char *path, const char *problem) {
    fprintf(stderr, "%s: %s\n", path, problem);
    exit(1);
}

/* The set points into the file's bytes, so they are never freed. */
static void load_blob(hmk_set *set, const char *path) {
    size_t size = 0;
    const void *bytes = SDL_LoadFile(path, &size);
    if (!bytes) fail(path, SDL_GetError());
    const hmk_status status = hmk_open(set, bytes, size);
    if (status != HMK_OK) fail(path, hmk_status_name(status));
}

void load_assets(const char *art_folder, const char *blob_folder) {
    static const char *const names[PICTURES] = {
        [HERO] = "hero",   [SLIME] = "slime", [BAT] = "bat",       [BOSS] = "boss", [ROTOR] = "rotor",
        [GEM] = "gem",     [SHIP] = "ship",   [BULLET] = "bullet", [BEAM] = "beam", [LIFT] = "lift",
        [BLOCK] = "block", [HEART] = "heart", [LEVEL] = "valley",  [SKY] = "sky",
    };
    for (int i = 0; i < PICTURES; i++) {
        char path[4096];
        picture *p = &pictures[i];
        snprintf(path, sizeof path, "%s/%s.png", art_folder, names[i]);
        p->rgba = stbi_load(path, &p->width, &p->height, NULL, 4);
        if (!p->rgba) fail(path, stbi_failure_reason());
        p->frame_width = p->width;
        p->frame_height = p->height;
        if (i == HEART || i == SKY) continue; /* nothing collides with these */

        snprintf(path, sizeof path, "%s/%s_hit.hmk", blob_folder, names[i]);
        load_blob(&game_sets[i], path);
        p->frame_width = hmk_width(hmk_frame(&game_sets[i], 0));
        p->frame_height = hmk_height(hmk_frame(&game_sets[i], 0));
    }
}
