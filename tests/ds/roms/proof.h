/* What the proof ROM leaves in memory for the host. Only 32-bit fields, so both lay it out alike. */
#ifndef PROOF_H
#define PROOF_H

#include <stdint.h>

enum { PROOF_PLAIN, PROOF_FLIPPED, PROOF_ROTATED, PROOF_SCALED, PROOF_DOUBLE_SIZE, PROOF_KINDS };
enum { PROOF_SCENES = 100 * PROOF_KINDS * PROOF_KINDS };

/* The backdrop's green changes with each page, and the screens' first pixel always shows it. */
#define PROOF_BACKDROP_GREEN(page) (3 + (page) % 2)

typedef struct {
    int32_t overlap; /* of the shapes that hmk_transform made */
    int32_t direct;  /* without scratch memory */
    int32_t area;
} proof_answer;

typedef struct {
    int32_t page;
    int32_t left, top, width, height; /* the part of the screen that this scene has to itself */
    int32_t kinds[2];
    int32_t pixels[2]; /* in each shape */
    proof_answer answer;
    proof_answer moved; /* with the second mask one pixel away from its sprite */
} proof_scene;

#endif
