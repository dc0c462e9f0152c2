/* Just enough of the DS for the samples, with no SDK. A real game would use libnds instead.
   main() starts with a text console on the top screen, and the main engine's sprites on the touch screen. */
#ifndef KIT_DS_H
#define KIT_DS_H

#include "registers.h"

#include <stdbool.h>
#include <stddef.h>

/* System */

enum {
    DS_KEY_A = 1 << 0,
    DS_KEY_B = 1 << 1,
    DS_KEY_SELECT = 1 << 2,
    DS_KEY_START = 1 << 3,
    DS_KEY_RIGHT = 1 << 4,
    DS_KEY_LEFT = 1 << 5,
    DS_KEY_UP = 1 << 6,
    DS_KEY_DOWN = 1 << 7
};

void ds_init(void); /* the start-up code calls it */
void ds_wait_vblank(void);
unsigned ds_keys(void);
bool ds_stylus(int *x, int *y); /* false, and (0, 0), while it is lifted */
uint32_t ds_ticks(void);        /* a tick is two ARM9 cycles */
void ds_copy(volatile uint16_t *to, const uint16_t *from, size_t count);
void ds_fill(volatile uint16_t *to, uint16_t value, size_t count);

/* The console: 32 columns and 24 rows of capitals */

typedef enum { DS_WHITE, DS_YELLOW, DS_GREY } ds_ink;

void ds_console_init(void);
void ds_print(int column, int row, ds_ink ink, const char *text);
void ds_print_number(int column, int row, int width, uint32_t number); /* right-aligned */

/* Pictures, as png2tiles writes them: tiles of 8x8 pixels, a byte a pixel, colour 0 clear */

typedef struct {
    int width, height;             /* of a frame */
    int piece_width, piece_height; /* of the hardware sprites that a frame is made of */
    const uint16_t *tiles;
    size_t length;       /* of tiles */
    const uint16_t *map; /* a background's tile numbers, row by row; NULL for sprites */
} ds_art;

/* Sprites: list a frame's with ds_draw, front to back, then ds_show_sprites in the vertical blank */

typedef struct {
    const ds_art *art;
    int first_tile;
} ds_sheet;

typedef struct {
    uint16_t words[128 * 4];
    int sprites, matrices;
} ds_oam;

enum { DS_FLIP_X = 1, DS_FLIP_Y = 2 };

ds_sheet ds_load_sheet(const ds_art *art); /* for both engines, which have room for 128 KiB */
void ds_load_sprite_palette(const uint16_t *colours, size_t count);
void ds_draw(ds_oam *oam, ds_sheet sheet, int frame, int x, int y, unsigned flips);
/* For frames that are one hardware sprite. The matrix is PA, PB, PC, PD. */
void ds_draw_affine(ds_oam *oam, ds_sheet sheet, int frame, int x, int y, const int16_t matrix[4],
                    bool double_size);
void ds_show_sprites(ds_oam *oam, volatile uint16_t *hardware); /* and empties the list */

#endif
