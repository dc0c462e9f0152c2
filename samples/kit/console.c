#include "ds.h"
#include "font.h"

enum { COLUMNS = 32, MAP_BLOCK = 2, INK = 1, SHADOW = 2 };
#define MAP (DS_SUB_BG_VRAM + MAP_BLOCK * 1024)

void ds_console_init(void) {
    volatile uint16_t *tiles = DS_SUB_BG_VRAM;
    for (int glyph = 0; glyph < FONT_GLYPHS; glyph++) {
        for (int y = 0; y < 8; y++) {
            uint32_t row = 0;
            for (int x = 0; x < 8; x++) {
                const uint32_t colour = font_pixel(glyph, x - 1, y)       ? INK
                                        : font_pixel(glyph, x - 2, y - 1) ? SHADOW
                                                                          : 0;
                row |= colour << 4 * x;
            }
            *tiles++ = (uint16_t)row;
            *tiles++ = (uint16_t)(row >> 16);
        }
    }
    ds_fill(MAP, 0, (size_t)COLUMNS * COLUMNS);

    static const uint16_t inks[] = {DS_RGB(31, 31, 31), DS_RGB(31, 28, 11), DS_RGB(18, 20, 24)};
    DS_SUB_BG_PALETTE[0] = DS_RGB(4, 5, 11);
    for (int i = 0; i < 3; i++) {
        DS_SUB_BG_PALETTE[16 * i + INK] = inks[i];
        DS_SUB_BG_PALETTE[16 * i + SHADOW] = DS_RGB(1, 1, 3);
    }
    DS_SUB->bg_control[0] = MAP_BLOCK << 8;
    DS_SUB->control = DS_DISPLAY_ON | DS_SHOW_BG0;
}

void ds_print(int column, int row, ds_ink ink, const char *text) {
    for (; *text && column < COLUMNS; text++, column++)
        MAP[row * COLUMNS + column] = (uint16_t)(font_glyph(*text) | (int)ink << 12);
}

void ds_print_number(int column, int row, int width, uint32_t number) {
    for (int i = width - 1; i >= 0; i--, number /= 10) {
        const char digit[] = {(char)(number || i == width - 1 ? '0' + number % 10 : ' '), 0};
        ds_print(column + i, row, DS_WHITE, digit);
    }
}
