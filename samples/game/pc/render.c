#include "render.h"

#include "assets.h"
#include "font.h"

#include <stdio.h>
#include <string.h>

#define OPAQUE 0xFF000000U

static uint32_t window[WINDOW_HEIGHT][SCREEN_WIDTH];
static uint8_t inks[SCREEN_HEIGHT][SCREEN_WIDTH];

/* Things are drawn front to back, so a pixel keeps the first colour that it gets. */
static void plot(int x, int y, const picture *p, int u, int v) {
    if (x < 0 || x >= SCREEN_WIDTH || y < 0 || y >= SCREEN_HEIGHT || window[y][x] || v >= p->height) return;
    const uint8_t *rgba = p->rgba + 4 * (v * p->width + u % p->width);
    if (rgba[3] >= 128) window[y][x] = OPAQUE | (uint32_t)(rgba[0] << 16 | rgba[1] << 8 | rgba[2]);
}

void platform_draw_sprite(int asset, int frame, int x, int y, unsigned flips, const hmk_affine *matrix) {
    const picture *p = &pictures[asset];
    const int w = p->frame_width;
    const int h = p->frame_height;
    const int columns = p->width / w;
    const hmk_affine m = matrix ? *matrix : (hmk_affine){256, 0, 0, 256, false};
    const int scale = m.double_size ? 2 : 1;
    for (int j = 0; j < h * scale; j++) {
        for (int i = 0; i < w * scale; i++) {
            const int dx = i - w * scale / 2;
            const int dy = j - h * scale / 2;
            const int u = ((m.pa * dx + m.pb * dy) >> 8) + w / 2;
            const int v = ((m.pc * dx + m.pd * dy) >> 8) + h / 2;
            if (u < 0 || u >= w || v < 0 || v >= h) continue;
            plot(x + i, y + j, p, frame % columns * w + (flips & HMK_FLIP_X ? w - 1 - u : u),
                 frame / columns * h + (flips & HMK_FLIP_Y ? h - 1 - v : v));
        }
    }
}

void platform_draw_span(int begin, int end, int y, int ink) {
    memset(&inks[y][begin], ink, (size_t)(end - begin));
}

static uint32_t tint(uint32_t pixel, unsigned ink) {
    const uint32_t colour = (ink & 31) << 19 | (ink >> 5 & 31) << 11 | (ink >> 10 & 31) << 3;
    return (colour >> 2) * 3 + (pixel >> 2 & 0x3F3F3F);
}

static void print(int y, const char *text) {
    for (int x = 4; *text && x + 6 <= SCREEN_WIDTH; text++, x += 6)
        for (int i = 0; i < 5 * 7; i++)
            if (font_pixel(font_glyph(*text), i % 5, i / 5)) window[y + i / 5][x + i % 5] = 0xFFFFFF;
}

const uint32_t *render(const game_state *game) {
    memset(window, 0, sizeof window);
    memset(inks, 0, sizeof inks);
    game_draw(game);
    for (int y = 0; y < SCREEN_HEIGHT; y++) {
        for (int x = 0; x < SCREEN_WIDTH; x++) {
            plot(x, y, &pictures[LEVEL], game->camera.x + x, game->camera.y + y);
            plot(x, y, &pictures[SKY], game->camera.x / 4 + x, y);
            if (inks[y][x]) window[y][x] = tint(window[y][x], game_inks[inks[y][x]]);
        }
    }
    char status[64];
    snprintf(status, sizeof status, "Gems %d/%d   Foes %d   Time %d", game->gems, game->all_gems, game->foes,
             game->time / 60);
    print(SCREEN_HEIGHT + 3, game_message(game));
    print(SCREEN_HEIGHT + 13, status);
    return window[0];
}
