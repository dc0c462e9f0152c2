/* Move the knight with the pad. The screen turns red while he touches the spinning bat. */
#include <nds.h>

#include "hitmask_libnds.h"
#include "sprites.h"     /* from grit */
#include "sprites_hit.h" /* from hitmask */

enum { KNIGHT, BAT, FRAME_BYTES = 32 * 32, BAT_X = 124, BAT_Y = 54, BAT_MATRIX = 0 };

static u16 *load_frame(int frame) {
    u16 *tiles = oamAllocateGfx(&oamMain, SpriteSize_32x32, SpriteColorFormat_256Color);
    dmaCopy((const u8 *)spritesTiles + frame * FRAME_BYTES, tiles, FRAME_BYTES);
    return tiles;
}

static void place(int id, const u16 *tiles, int x, int y, bool flip_x) {
    oamSet(&oamMain, id, x, y, 0, 0, SpriteSize_32x32, SpriteColorFormat_256Color, tiles, -1, false, false,
           flip_x, false, false);
}

/* The hardware gets the very matrix that the collision test does. */
static void place_turned(int id, const u16 *tiles, int x, int y, int matrix_index, const hmk_affine *matrix) {
    hmk_oam_set_affine(&oamMain, matrix_index, matrix);
    oamSet(&oamMain, id, x, y, 0, 0, SpriteSize_32x32, SpriteColorFormat_256Color, tiles, matrix_index,
           matrix->double_size, false, false, false, false);
}

int main(void) {
    videoSetMode(MODE_0_2D);
    vramSetBankA(VRAM_A_MAIN_SPRITE);
    oamInit(&oamMain, SpriteMapping_1D_128, false);
    dmaCopy(spritesPal, SPRITE_PALETTE, spritesPalLen);
    const u16 *knight_tiles = load_frame(KNIGHT);
    const u16 *bat_tiles = load_frame(BAT);

    int x = 60;
    int y = 80;
    bool facing_left = false;
    for (int angle = 0;; angle = (angle + 128) % DEGREES_IN_CIRCLE) {
        scanKeys();
        const u32 keys = keysHeld();
        if (keys & KEY_START) return 0;
        x += !!(keys & KEY_RIGHT) - !!(keys & KEY_LEFT);
        y += !!(keys & KEY_DOWN) - !!(keys & KEY_UP);
        if (keys & (KEY_LEFT | KEY_RIGHT)) facing_left = keys & KEY_LEFT;

        const hmk_shape knight = hmk_flip(hmk_frame(&sprites_hit, KNIGHT), facing_left ? HMK_FLIP_X : 0);
        const hmk_shape bat = hmk_frame(&sprites_hit, BAT);
        const hmk_affine spin = hmk_rotate_scale(angle, 384, 384, true); /* 1.5 times, in a doubled box */
        const bool hit = hmk_overlap_affine(knight, x, y, NULL, bat, BAT_X, BAT_Y, &spin);

        place(0, knight_tiles, x, y, facing_left);
        place_turned(1, bat_tiles, BAT_X, BAT_Y, BAT_MATRIX, &spin);
        swiWaitForVBlank();
        oamUpdate(&oamMain);
        setBackdropColor(hit ? RGB15(28, 8, 8) : RGB15(14, 22, 30));
    }
}
