/* libnds's names for the halves of OAM that hold a matrix. */
#ifndef NDS_H
#define NDS_H

#include <stdint.h>

typedef struct {
    int16_t first_sprite[3], hdx, second_sprite[3], vdx, third_sprite[3], hdy, fourth_sprite[3], vdy;
} SpriteRotation;

typedef struct {
    SpriteRotation *oamRotationMemory;
} OamState;

#endif
