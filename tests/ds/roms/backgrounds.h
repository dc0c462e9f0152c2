/* What the backgrounds ROM leaves in memory for the host. */
#ifndef BACKGROUNDS_H
#define BACKGROUNDS_H

#include <stdint.h>

enum { BACKGROUND_PAGES = 3, BACKGROUND_WIDTH = 256, BACKGROUND_HEIGHT = 192 };

/* What the runtime says of each pixel of the screen. */
enum {
    BACKGROUND_SOLID = 1,  /* that it is solid */
    BACKGROUND_TOUCHED = 2 /* that a box of BACKGROUND_BOX pixels a side touches the map from there */
};
enum { BACKGROUND_BOX = 3 };

typedef struct {
    uint8_t pixels[BACKGROUND_HEIGHT][BACKGROUND_WIDTH];
} background_answers;

#endif
