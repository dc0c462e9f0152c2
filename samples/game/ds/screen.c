#include "screen.h"

#include "art.h"
#include "game.h"

/* Background memory, in blocks of 16 KiB. The shapes have two bitmaps: one is drawn while the other shows. */
enum { LEVEL_MAP = 0, SKY_MAP = 2, SKY_TILES = 3, LEVEL_TILES = 6, BITMAPS = 10, BITMAP_BLOCKS = 3 };
enum { BLOCK_WORDS = 0x2000, FIRST_INK = 256 - INKS };
enum { COLOURS_256 = 1 << 7, SIZE_256 = 1 << 14, SIZE_1024 = 3 << 14, MODE_5 = 5 };

static ds_sheet sheets[ASSETS];
static ds_oam oam;
static int hidden_bitmap = BITMAPS;

static volatile uint16_t *block(int number) {
    return DS_MAIN_BG_VRAM + number * BLOCK_WORDS;
}

static void load_background(const ds_art *art, int tiles, int map) {
    ds_copy(block(tiles), art->tiles, art->length);
    ds_copy(block(map), art->map, (size_t)(art->width * art->height / 64));
}

void screen_init(void) {
    static const ds_art *const art[LEVEL] = {
        [HERO] = &hero_art,   [SLIME] = &slime_art, [BAT] = &bat_art,     [BOSS] = &boss_art,
        [ROTOR] = &rotor_art, [GEM] = &gem_art,     [SHIP] = &ship_art,   [BULLET] = &bullet_art,
        [BEAM] = &beam_art,   [LIFT] = &lift_art,   [BLOCK] = &block_art, [HEART] = &heart_art,
    };
    for (int i = 0; i < LEVEL; i++)
        sheets[i] = ds_load_sheet(art[i]);
    ds_load_sprite_palette(art_palette, ART_COLOURS);
    ds_copy(DS_MAIN_BG_PALETTE, art_palette, ART_COLOURS);
    ds_copy(DS_MAIN_BG_PALETTE + FIRST_INK, game_inks, INKS);

    load_background(&sky_art, SKY_TILES, SKY_MAP);
    DS_MAIN->bg_control[0] = 3 | SKY_TILES << 2 | COLOURS_256 | SKY_MAP * 8 << 8;
    /* Only an extended background is wide enough to hold the whole level. */
    load_background(&valley_art, LEVEL_TILES, LEVEL_MAP);
    DS_MAIN->bg_control[2] = 2 | LEVEL_TILES << 2 | LEVEL_MAP * 8 << 8 | SIZE_1024;
    for (int i = 0; i < 2; i++) {
        DS_MAIN->bg_affine[i].pa = 256;
        DS_MAIN->bg_affine[i].pd = 256;
    }
    DS_MAIN->blend_control = 0x3548; /* background 3 over all the rest */
    DS_MAIN->blend_weights = 11 | 5 << 8;
}

void screen_begin(bool with_shapes) {
    if (with_shapes) ds_fill(block(hidden_bitmap), 0, SCREEN_WIDTH * SCREEN_HEIGHT / 2);
}

void screen_show(hmk_point camera, bool with_shapes) {
    ds_show_sprites(&oam, DS_MAIN_OAM);
    DS_MAIN->bg_scroll[0].x = (uint16_t)(camera.x / 4);
    DS_MAIN->bg_affine[0].x = camera.x * 256;
    DS_MAIN->bg_affine[0].y = camera.y * 256;
    DS_MAIN->bg_control[3] = (uint16_t)(COLOURS_256 | hidden_bitmap << 8 | SIZE_256);
    hidden_bitmap = hidden_bitmap == BITMAPS ? BITMAPS + BITMAP_BLOCKS : BITMAPS;
    DS_MAIN->control = DS_DISPLAY_ON | MODE_5 | DS_SHOW_SPRITES | DS_SHOW_BG0 | DS_SHOW_BG2 |
                       (with_shapes ? DS_SHOW_BG3 : 0);
}

void platform_draw_sprite(int asset, int frame, int x, int y, unsigned flips, const hmk_affine *matrix) {
    if (matrix) {
        const int16_t values[] = {matrix->pa, matrix->pb, matrix->pc, matrix->pd};
        ds_draw_affine(&oam, sheets[asset], frame, x, y, values, matrix->double_size);
    } else {
        ds_draw(&oam, sheets[asset], frame, x, y, flips);
    }
}

/* Video memory is written two pixels at a time. */
void platform_draw_span(int begin, int end, int y, int ink) {
    volatile uint16_t *row = block(hidden_bitmap) + y * SCREEN_WIDTH / 2;
    const int colour = FIRST_INK + ink;
    if (begin % 2) row[begin / 2] = (uint16_t)((row[begin / 2] & 0x00FF) | colour << 8);
    if (end % 2) row[end / 2] = (uint16_t)((row[end / 2] & 0xFF00) | colour);
    ds_fill(row + (begin + 1) / 2, (uint16_t)(colour * 0x0101), (size_t)(end / 2 - (begin + 1) / 2));
}
