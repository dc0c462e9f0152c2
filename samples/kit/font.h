/* A font of 5x7 pixels: capitals, digits and punctuation. */
#ifndef KIT_FONT_H
#define KIT_FONT_H

#include <stdbool.h>

enum { FONT_GLYPHS = 59 };

int font_glyph(char c); /* small letters become capitals, and unknown characters spaces */
bool font_pixel(int glyph, int x, int y);

#endif
