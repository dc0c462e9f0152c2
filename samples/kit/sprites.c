#include "ds.h"

enum { TILE_STEP = 128, MAX_SPRITES = 128, MAX_MATRICES = 32 };
enum { AFFINE = 1 << 8, DOUBLE_SIZE = 1 << 9, HIDDEN = 1 << 9, COLOURS_256 = 1 << 13, PRIORITY_1 = 1 << 10 };

static size_t vram_used;

ds_sheet ds_load_sheet(const ds_art *art) {
    const ds_sheet sheet = {art, (int)(vram_used * 2 / TILE_STEP)};
    ds_copy(DS_MAIN_SPRITE_VRAM + vram_used, art->tiles, art->length);
    ds_copy(DS_SUB_SPRITE_VRAM + vram_used, art->tiles, art->length);
    vram_used += art->length;
    return sheet;
}

void ds_load_sprite_palette(const uint16_t *colours, size_t count) {
    ds_copy(DS_MAIN_SPRITE_PALETTE, colours, count);
    ds_copy(DS_SUB_SPRITE_PALETTE, colours, count);
}

static bool visible(int x, int y, int width, int height) {
    return x < 256 && y < 192 && x + width > 0 && y + height > 0;
}

static void add(ds_oam *oam, ds_sheet sheet, int piece, int x, int y, unsigned attr0, unsigned attr1) {
    if (oam->sprites == MAX_SPRITES) return;
    const int w = sheet.art->piece_width;
    const int h = sheet.art->piece_height;
    const int area = w * h;
    const unsigned shape = w == h ? 0 : w > h ? 1 : 2;
    const unsigned size = area <= 128 ? 0 : area == 256 ? 1 : area <= 1024 ? 2 : 3;
    uint16_t *entry = &oam->words[4 * oam->sprites++];
    entry[0] = (uint16_t)(((unsigned)y & 0xFF) | attr0 | COLOURS_256 | shape << 14);
    entry[1] = (uint16_t)(((unsigned)x & 0x1FF) | attr1 | size << 14);
    entry[2] = (uint16_t)((sheet.first_tile + piece * ((area + TILE_STEP - 1) / TILE_STEP)) | PRIORITY_1);
}

void ds_draw(ds_oam *oam, ds_sheet sheet, int frame, int x, int y, unsigned flips) {
    const ds_art *art = sheet.art;
    const int w = art->piece_width;
    const int h = art->piece_height;
    int piece = frame * (art->width * art->height / (w * h));
    for (int v = 0; v < art->height; v += h) {
        for (int u = 0; u < art->width; u += w, piece++) {
            const int left = x + (flips & DS_FLIP_X ? art->width - w - u : u);
            const int top = y + (flips & DS_FLIP_Y ? art->height - h - v : v);
            if (visible(left, top, w, h)) add(oam, sheet, piece, left, top, 0, flips << 12);
        }
    }
}

void ds_draw_affine(ds_oam *oam, ds_sheet sheet, int frame, int x, int y, const int16_t matrix[4],
                    bool double_size) {
    const int scale = double_size ? 2 : 1;
    if (oam->matrices == MAX_MATRICES) return;
    if (!visible(x, y, sheet.art->width * scale, sheet.art->height * scale)) return;
    /* A matrix lies in the spare words of four entries. */
    for (int i = 0; i < 4; i++)
        oam->words[16 * oam->matrices + 4 * i + 3] = (uint16_t)matrix[i];
    add(oam, sheet, frame, x, y, double_size ? AFFINE | DOUBLE_SIZE : AFFINE, (unsigned)oam->matrices++ << 9);
}

void ds_show_sprites(ds_oam *oam, volatile uint16_t *hardware) {
    for (int i = oam->sprites; i < MAX_SPRITES; i++)
        oam->words[4 * i] = HIDDEN;
    ds_copy(hardware, oam->words, 4 * (size_t)MAX_SPRITES);
    oam->sprites = oam->matrices = 0;
}
