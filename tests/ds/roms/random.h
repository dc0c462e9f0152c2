/* Seeded random numbers for the ROMs. */
#ifndef RANDOM_H
#define RANDOM_H

#include <stdint.h>

/* From low to high, both included, which are less than 65,536 apart. */
static inline int random_between(uint32_t *state, int low, int high) {
    *state = *state * 1664525U + 1013904223U;
    return low + (int)((*state >> 16) * (uint32_t)(high - low + 1) >> 16);
}

#endif
