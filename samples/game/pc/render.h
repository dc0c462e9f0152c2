/* Draws the game in software, as the DS's hardware would. */
#ifndef RENDER_H
#define RENDER_H

#include "game.h"

enum { STATUS_HEIGHT = 22, WINDOW_HEIGHT = SCREEN_HEIGHT + STATUS_HEIGHT };

/* Rows of SCREEN_WIDTH pixels as 0xRRGGBB: the game, and two lines of text below it. */
const uint32_t *render(const game_state *game);

#endif
