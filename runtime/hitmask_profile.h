/* Keeps a piece's profile true while its rows change. */
#ifndef HITMASK_PROFILE_H
#define HITMASK_PROFILE_H

#include "hitmask_pieces.h"

/* Rows [top, bottom) have changed, in no columns but `changed`. The piece must store all of its rows. */
void hmki_mend_profile(hmk_word *piece, int top, int bottom, uint32_t changed);

#endif
