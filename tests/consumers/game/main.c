/* Prints each asset's frame count and width, so that a test can tell a stale one. */
#include "enemy_hit.h"
#include "hero_hit.h"

#include <stdio.h>

bool collides(int hero_x, int hero_y);

static void describe(const char *name, const hmk_set *set) {
    printf("%s %dx%d, ", name, hmk_frame_count(set), hmk_width(hmk_frame(set, 0)));
}

int main(int argc, char **argv) {
    static uint32_t blob[16384];
    FILE *file = argc == 2 ? fopen(argv[1], "rb") : NULL;
    if (!file) return 1;
    const size_t size = fread(blob, 1, sizeof blob, file);
    fclose(file);
    hmk_set level;
    if (hmk_open(&level, blob, size) != HMK_OK) return 1;

    describe("hero", &hero_hit);
    describe("enemy", &enemy_hit);
    describe("level", &level);
    printf("hit %d, miss %d\n", collides(2, 6), collides(16, 6));
    return 0;
}
