/* The sprites, and the collision shapes over them. */
#include "world.h"

const uint16_t game_inks[INKS] = {
    [INK_GROUND] = 0x7D88, [INK_PLATFORM] = 0x7FFF, [INK_DANGER] = 0x301F,
    [INK_HERO] = 0x03E0,   [INK_WEAPON] = 0x03FF,   [INK_PRIZE] = 0x7C1C,
};

/* Reading the whole level takes a DS several frames, so it is done once. */
enum { MAX_RECTS = 256 };
static hmk_rect level_rects[VALLEY_HIT_NUM_LAYERS][MAX_RECTS];
static int level_rect_counts[VALLEY_HIT_NUM_LAYERS];

void game_prepare_drawing(void) {
    for (int i = 0; i < VALLEY_HIT_NUM_LAYERS; i++)
        level_rect_counts[i] = clamp(hmk_get_rects(level_layer(i), level_rects[i], MAX_RECTS), 0, MAX_RECTS);
}

static void draw_entity(const game_state *game, const entity *a) {
    if (!a->health && !a->hurt) return;
    const int x = a->at.x - game->camera.x;
    const int y = a->at.y - game->camera.y;
    if (a->asset == ROTOR) {
        const hmk_affine matrix = rotor_matrix(a);
        platform_draw_sprite(a->asset, a->frame, x, y, 0, &matrix);
    } else if (!a->health && a->hurt <= FADE_FRAMES && a->asset != BOSS) {
        const int scale = 256 * a->hurt / FADE_FRAMES;
        const hmk_affine shrinking = hmk_rotate_scale(a->hurt * (TURN / FADE_FRAMES), scale, scale, false);
        platform_draw_sprite(a->asset, a->frame, x, y, 0, &shrinking);
    } else if (a->hurt % 4 < 2) {
        platform_draw_sprite(a->asset, a->frame, x, y, a->flips, NULL);
    }
}

static void draw_health(const game_state *game, const entity *a) {
    if (a->asset != HERO && (a->asset != BOSS || a->at.x >= game->camera.x + SCREEN_WIDTH)) return;
    for (int i = 0; i < a->health; i++) {
        if (a->asset == HERO)
            platform_draw_sprite(HEART, 0, 4 + 9 * i, 4, 0, NULL);
        else
            platform_draw_sprite(BULLET, 1, SCREEN_WIDTH - 12 - 8 * i, 4, 0, NULL);
    }
}

static void draw_rect(const game_state *game, hmk_rect r, int ink) {
    const int x = r.x - game->camera.x;
    const int y = r.y - game->camera.y;
    const int begin = clamp(x, 0, SCREEN_WIDTH);
    const int end = clamp(x + r.w, 0, SCREEN_WIDTH);
    if (begin == end) return;
    for (int row = clamp(y, 0, SCREEN_HEIGHT); row < clamp(y + r.h, 0, SCREEN_HEIGHT); row++)
        platform_draw_span(begin, end, row, ink);
}

/* The spans come from the runtime, so this is what really collides. */
static void draw_shape(const game_state *game, hmk_shape shape, hmk_point at, int ink) {
    enum { MAX_SPANS = 32 };
    if (!hmk_overlap_rect(shape, at.x, at.y, game->camera.x, game->camera.y, SCREEN_WIDTH, SCREEN_HEIGHT))
        return;
    const hmk_rect box = hmk_bounds(shape);
    for (int row = box.y; row < box.y + box.h; row++) {
        hmk_span spans[MAX_SPANS];
        const int count = hmk_get_spans(shape, row, spans, MAX_SPANS);
        for (const hmk_span *s = spans; s < spans + clamp(count, 0, MAX_SPANS); s++)
            draw_rect(game, (hmk_rect){at.x + s->begin, at.y + row, s->end - s->begin, 1}, ink);
    }
}

static void draw_thing_shape(const game_state *game, const entity *thing) {
    hmk_shape shape = shape_of(thing);
    if (thing->asset == ROTOR) {
        static uint32_t scratch[256];
        const hmk_affine matrix = rotor_matrix(thing);
        if (hmk_transform(&shape, shape, &matrix, scratch, sizeof scratch) != HMK_OK) return;
    }
    const bool is_prize = thing->asset == GEM || thing->asset == SHIP;
    draw_shape(game, shape, thing->at, is_prize ? INK_PRIZE : is_solid(thing) ? INK_GROUND : INK_DANGER);
    if (thing->asset == BOSS) draw_shape(game, layer_of(thing, BOSS_HIT_LAYER_EYE), thing->at, INK_WEAPON);
}

static void draw_shapes(const game_state *game) {
    static const int inks[VALLEY_HIT_NUM_LAYERS] = {
        [VALLEY_HIT_LAYER_GROUND] = INK_GROUND,
        [VALLEY_HIT_LAYER_PLATFORMS] = INK_PLATFORM,
        [VALLEY_HIT_LAYER_SPIKES] = INK_DANGER,
    };
    for (int layer = 0; layer < VALLEY_HIT_NUM_LAYERS; layer++)
        for (int i = 0; i < level_rect_counts[layer]; i++)
            draw_rect(game, level_rects[layer][i], inks[layer]);
    for (const entity *thing = game->things; thing < game->things + MAX_THINGS; thing++)
        if (thing->health) draw_thing_shape(game, thing);
    for (const entity *bullet = game->bullets; bullet < game->bullets + MAX_BULLETS; bullet++)
        if (bullet->health) draw_thing_shape(game, bullet);
    if (game->phase != PLAYING) return;
    draw_shape(game, layer_of(&game->hero, HERO_HIT_LAYER_HURT), game->hero.at, INK_HERO);
    draw_shape(game, layer_of(&game->hero, HERO_HIT_LAYER_ATTACK), game->hero.at, INK_WEAPON);
    if (game->beam.health) draw_shape(game, shape_of(&game->beam), game->beam.at, INK_WEAPON);
}

void game_draw(const game_state *game) {
    draw_health(game, &game->hero);
    for (int i = 0; i < MAX_THINGS; i++)
        draw_health(game, &game->things[i]);
    for (int i = 0; i < MAX_BULLETS; i++)
        draw_entity(game, &game->bullets[i]);
    draw_entity(game, &game->beam);
    if (game->phase != WON) draw_entity(game, &game->hero);
    for (int i = 0; i < MAX_THINGS; i++)
        draw_entity(game, &game->things[i]);
    if (game->show_shapes) draw_shapes(game);
}
