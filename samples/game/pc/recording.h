/* Recorded input, as text. A line is "FRAMES KEYS [X Y]": how long the input lasts, the keys held, and the
   stylus. Keys are Jump, Attack, View shapes, Start, Right, Left, Up, Down and Touch, or - for none. */
#ifndef RECORDING_H
#define RECORDING_H

#include "game.h"

#include <stdio.h>

typedef struct {
    FILE *file;
    game_input input;
    long frames; /* left to give, or not yet written */
    bool damaged;
} recording;

/* False at the end, and at a line that makes no sense, which sets `damaged`. */
bool recording_read(recording *r, game_input *input);
void recording_write(recording *r, game_input input);
void recording_flush(recording *r);

#endif
