/* Runs every query of the runtime on the seeded scenes, and leaves the hashes of the answers in memory. */
#include "scene_data.h"
#include "scenes.h"

uint32_t rom_hashes[SCENE_COUNT];
volatile int32_t rom_done;

/* The DS shows them too; the GBA has no console. */
#if __ARM_ARCH != 4
#include "ds.h"

static void print_hashes(void) {
    for (int i = 0; i < SCENE_COUNT; i++) {
        ds_print(1, 1 + i, DS_GREY, scene_names[i]);
        ds_print_number(21, 1 + i, 10, rom_hashes[i]);
    }
}
#else
static void print_hashes(void) {}
#endif

int main(void) {
    scene_hashes(scene_words, sizeof scene_words, rom_hashes);
    print_hashes();
    rom_done = 1;
    return 0;
}
