/* The touch screen: hardware sprites between two tiled backgrounds and a bitmap of the collision shapes. */
#ifndef SCREEN_H
#define SCREEN_H

#include "hitmask.h"

void screen_init(void);
void screen_begin(bool with_shapes);                  /* before game_draw */
void screen_show(hmk_point camera, bool with_shapes); /* in the vertical blank */

#endif
