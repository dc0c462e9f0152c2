/* For libnds, from devkitPro or BlocksDS: one matrix for a sprite on the screen and for its shape.
 *
 *     const hmk_affine spin = hmk_rotate_scale(angle, 256, 256, false);
 *     hmk_oam_set_affine(&oamMain, 0, &spin);
 *     oamSet(&oamMain, id, x, y, ..., 0, spin.double_size, ...);
 *     if (hmk_overlap_affine(blade, x, y, &spin, hero, hero_x, hero_y, NULL)) ...
 *
 * libnds's own calls don't give the same matrix: oamAffineTransformation takes pb and pc the other way round,
 * and oamRotateScale takes the inverse of each scale and rounds differently.
 *
 * SPDX-License-Identifier: MIT */
#ifndef HITMASK_LIBNDS_H
#define HITMASK_LIBNDS_H

#include "hitmask.h"

#include <nds.h>

/* Makes m the matrix of that index, from 0 to 31, from the next oamUpdate. double_size goes to oamSet. */
static inline void hmk_oam_set_affine(OamState *oam, int index, const hmk_affine *m) {
    SpriteRotation *rotation = &oam->oamRotationMemory[index];
    rotation->hdx = m->pa;
    rotation->vdx = m->pb;
    rotation->hdy = m->pc;
    rotation->vdy = m->pd;
}

/* The matrix of that index, however it was set: by oamRotateScale, for one. double_size is oamSet's. */
static inline hmk_affine hmk_oam_get_affine(const OamState *oam, int index, bool double_size) {
    const SpriteRotation *rotation = &oam->oamRotationMemory[index];
    const hmk_affine m = {rotation->hdx, rotation->vdx, rotation->hdy, rotation->vdy, double_size};
    return m;
}

#endif
