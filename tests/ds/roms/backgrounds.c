/* Draws backgrounds from the tiles and maps that real grit wrote, and notes what the runtime says of the
   entries in video memory. The host compares that with the screen, and holds A for the next one. */
#include "backgrounds.h"

#include "ds.h"
#include "map1_hit.h"
#include "map2_hit.h"
#include "map5_hit.h"

/* The assembler finds the files on its include path. */
#define EMBED(name, file)                                                                                    \
    __asm__(".pushsection .rodata\n.balign 4\n" #name ": .incbin \"" file "\"\n" #name                       \
            "_end:\n.popsection");                                                                           \
    extern const uint16_t name[], name##_end[]

EMBED(wide_tiles, "map1.img.bin");
EMBED(wide_map, "map1.map.bin");
EMBED(banked_tiles, "map2.img.bin");
EMBED(banked_map, "map2.map.bin");
EMBED(affine_tiles, "map5.img.bin");
EMBED(affine_map, "map5.map.bin");

/* Bits of a background's control register. Maps start at the first byte of video memory. */
enum { TILES_AT_16K = 1 << 2, COLORS_256 = 1 << 7, TWO_BLOCKS_WIDE = 1 << 14 };
enum { MODE_WITH_AFFINE_BG2 = 2, TILE_HALVES = 16 * 1024 / 2 };

background_answers background;
volatile int32_t background_page; /* counts from 1; set when the answers are ready */

static void load(const uint16_t *tiles, const uint16_t *tiles_end, const uint16_t *map,
                 const uint16_t *map_end) {
    ds_copy(DS_MAIN_BG_VRAM + TILE_HALVES, tiles, (size_t)(tiles_end - tiles));
    ds_copy(DS_MAIN_BG_VRAM, map, (size_t)(map_end - map));
}

/* A map that could not be made is empty, which the host would see. */
static void answer(const hmk_tilemap *map, int scroll_x, int scroll_y) {
    hmk_shape_storage storage;
    const hmk_shape box = hmk_box(&storage, BACKGROUND_BOX, BACKGROUND_BOX);
    const hmk_shape level = hmk_tilemap_shape(map);
    for (int y = 0; y < BACKGROUND_HEIGHT; y++)
        for (int x = 0; x < BACKGROUND_WIDTH; x++)
            background.pixels[y][x] =
                (hmk_overlap_point(level, -scroll_x, -scroll_y, x, y) ? BACKGROUND_SOLID : 0) |
                (hmk_overlap(level, -scroll_x, -scroll_y, box, x, y) ? BACKGROUND_TOUCHED : 0);
    while (ds_keys() & DS_KEY_A)
        ds_wait_vblank();
    background_page++;
    while (!(ds_keys() & DS_KEY_A))
        ds_wait_vblank();
}

static void show_regular(const hmk_set *tiles, int columns, int control, int scroll_x, int scroll_y) {
    hmk_tilemap map;
    hmk_tilemap_init(&map, tiles, 0, (const uint16_t *)DS_MAIN_BG_VRAM, columns, 32, HMK_MAP_BLOCKS);
    DS_MAIN->bg_control[0] = (uint16_t)(control | TILES_AT_16K);
    DS_MAIN->bg_scroll[0].x = (uint16_t)scroll_x;
    DS_MAIN->bg_scroll[0].y = (uint16_t)scroll_y;
    DS_MAIN->control = DS_DISPLAY_ON | DS_SHOW_BG0;
    answer(&map, scroll_x, scroll_y);
}

static void show_affine(const hmk_set *tiles, int scroll_x, int scroll_y) {
    hmk_tilemap map;
    hmk_tilemap_init8(&map, tiles, 0, (const uint8_t *)DS_MAIN_BG_VRAM, 16, 16);
    DS_MAIN->bg_control[2] = COLORS_256 | TILES_AT_16K;
    DS_MAIN->bg_affine[0].pa = DS_MAIN->bg_affine[0].pd = 256;
    DS_MAIN->bg_affine[0].x = scroll_x * 256;
    DS_MAIN->bg_affine[0].y = scroll_y * 256;
    DS_MAIN->control = DS_DISPLAY_ON | DS_SHOW_BG2 | MODE_WITH_AFFINE_BG2;
    answer(&map, scroll_x, scroll_y);
}

int main(void) {
    ds_fill(DS_MAIN_BG_PALETTE, DS_RGB(31, 31, 31), 256);
    DS_MAIN_BG_PALETTE[0] = DS_RGB(0, 0, 0);
    load(wide_tiles, wide_tiles_end, wide_map, wide_map_end);
    show_regular(&map1_hit, 64, COLORS_256 | TWO_BLOCKS_WIDE, 131, 45);
    load(banked_tiles, banked_tiles_end, banked_map, banked_map_end);
    show_regular(&map2_hit, 32, 0, 0, 61);
    load(affine_tiles, affine_tiles_end, affine_map, affine_map_end);
    show_affine(&map5_hit, -37, -21);
    return 0;
}
