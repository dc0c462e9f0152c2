/* The texels of a turned shape, a window at a time. */
#include "hitmask_sampler.h"

void hmki_clip_to_frame(hmki_sampler *s) {
    if (hmki_view_encoding(s->view) != HMKI_CIRCLE) return;
    const hmk_point middle = hmki_twice_middle(s->view);
    const hmk_point size = hmki_frame_size(s->view);
    const int left = ((middle.x - size.x) >> 1) - s->corner.x;
    const int top = ((middle.y - size.y) >> 1) - s->corner.y;
    const hmki_edges inside =
        hmki_common(hmki_edges_of(0, 0, s->width, s->height), hmki_edges_of(left, top, size.x, size.y));
    s->u -= (uint32_t)inside.left << HMKI_TEXEL_SHIFT;
    s->v -= (uint32_t)inside.top << HMKI_TEXEL_SHIFT;
    s->corner.x += inside.left;
    s->corner.y += inside.top;
    s->width = hmki_max(inside.right - inside.left, 0);
    s->height = hmki_max(inside.bottom - inside.top, 0);
}

/* The texels along one side of the source, from `first` at an area's corner, and its changes to two others.
 */
HMKI_INLINE hmk_span texels_along(uint32_t first, int across, int down, int length) {
    const int least = (int)first + hmki_min(across, 0) + hmki_min(down, 0);
    const int most = (int)first + hmki_max(across, 0) + hmki_max(down, 0);
    const hmk_span span = {hmki_max(least >> HMKI_TEXEL_SHIFT, 0),
                           hmki_min((most >> HMKI_TEXEL_SHIFT) + 1, length)};
    return span;
}

hmki_edges hmki_texels_shown(const hmki_sampler *s, const hmki_edges *area) {
    const int across = area->right - 1 - area->left;
    const int down = area->bottom - 1 - area->top;
    HMKI_ASSERT(across >= 0 && across < 32 && down >= 0 && down < 32);
    const hmk_span u =
        texels_along(hmki_u_at(s, area->left, area->top), s->pa * across, s->pb * down, s->width);
    const hmk_span v =
        texels_along(hmki_v_at(s, area->left, area->top), s->pc * across, s->pd * down, s->height);
    const hmki_edges texels = {u.begin, v.begin, u.end, v.end};
    return texels;
}

bool hmki_open_window(hmki_sampler *window, const hmki_sampler *s, const hmki_edges *texels,
                      hmk_word *buffer) {
    if (!hmki_has_area(*texels)) return false;
    const hmk_word *rows = buffer;
    int count = texels->bottom - texels->top;
    int top = texels->top;
    *window = *s;
    if (s->rows != NULL) {
        rows = s->rows + top;
    } else {
        HMKI_ASSERT(texels->right - texels->left <= 32 && count <= HMKI_WINDOW_ROWS);
        hmki_read(s->view, s->corner.x + texels->left, s->corner.y + top, count, buffer);
        window->u -= (uint32_t)texels->left << HMKI_TEXEL_SHIFT;
        window->width = texels->right - texels->left;
    }
    const uint32_t columns = hmki_bit_range(0, window->width);
    for (; (*rows & columns) == 0; ++rows, ++top)
        if (--count == 0) return false;
    while ((rows[count - 1] & columns) == 0)
        --count;
    window->rows = rows;
    window->v -= (uint32_t)top << HMKI_TEXEL_SHIFT;
    window->height = count;
    return true;
}

int hmki_block_side(const hmki_sampler *s) {
    int side = 32;
    while (s->rows == NULL && hmki_reach(s) * (side - 1) > (HMKI_WINDOW_ROWS - 1) * HMKI_TEXEL)
        side /= 2;
    return side;
}
