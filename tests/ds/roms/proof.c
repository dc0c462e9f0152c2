/* Draws pages of pairs of hardware sprites, and notes what the runtime says of each pair. The host compares
   that with the screens. */
#include "proof.h"

#include "art.h"
#include "bat_hit.h"
#include "beam_hit.h"
#include "boss_hit.h"
#include "bullet_hit.h"
#include "hero_hit.h"
#include "random.h"
#include "rotor_hit.h"
#include "ship_hit.h"

enum { MODELS = 7, BLUE = 128, SCRATCH_WORDS = 1024, SCREEN_WIDTH = 256, SCREEN_HEIGHT = 192 };

/* The last is made of several hardware sprites, and so can't be rotated. */
static const struct {
    const ds_art *art;
    const hmk_set *set;
} models[MODELS] = {
    {&hero_art, &hero_hit}, {&bat_art, &bat_hit},     {&beam_art, &beam_hit}, {&bullet_art, &bullet_hit},
    {&ship_art, &ship_hit}, {&rotor_art, &rotor_hit}, {&boss_art, &boss_hit},
};

typedef struct {
    int model, frame, x, y;
    unsigned flips;
    bool affine;
    hmk_affine matrix;
    hmk_shape source, drawn;
    uint32_t scratch[SCRATCH_WORDS];
} sprite;

proof_scene proof_scenes[PROOF_SCENES];
int32_t proof_page_count;

static uint32_t seed = 7;
static ds_sheet sheets[2][MODELS];
static ds_oam top_screen, bottom_screen;

static int pick(int low, int high) {
    return random_between(&seed, low, high);
}

/* Every picture twice: in the palette's red half, and in its blue half. */
static void load_art(void) {
    static uint16_t palette[2 * BLUE];
    for (int i = 0; i < ART_COLOURS; i++) {
        const int light = art_palette[i] >> 5 & 31;
        palette[i] = DS_RGB(16 + light / 2, light * 3 / 4, light / 2);
        palette[BLUE + i] = DS_RGB(light / 2, 6 + light * 3 / 4, 16 + light / 2);
    }
    ds_load_sprite_palette(palette, sizeof palette / sizeof palette[0]);

    static uint16_t tiles[96 * 96];
    for (int m = 0; m < MODELS; m++) {
        ds_art blue = *models[m].art;
        for (size_t i = 0; i < blue.length; i++) {
            const int pair = blue.tiles[i];
            tiles[i] = (uint16_t)(pair | (pair & 0xFF ? BLUE : 0) | (pair >> 8 ? BLUE << 8 : 0));
        }
        blue.tiles = tiles;
        sheets[0][m] = ds_load_sheet(models[m].art);
        sheets[1][m] = ds_load_sheet(&blue);
        sheets[1][m].art = models[m].art;
    }
}

static int pick_scale(void) {
    const int scale = pick(110, 460);
    return pick(0, 3) ? scale : -scale;
}

static void choose(sprite *s, int kind) {
    s->affine = kind >= PROOF_ROTATED;
    s->model = pick(0, s->affine ? MODELS - 2 : MODELS - 1);
    s->frame = pick(0, hmk_frame_count(models[s->model].set) - 1);
    s->flips = kind == PROOF_FLIPPED ? (unsigned)pick(1, 3) : 0;
    s->x = s->y = 0;
    s->drawn = s->source = hmk_flip(hmk_frame(models[s->model].set, s->frame), s->flips);
    if (!s->affine) return;

    const int angle = kind == PROOF_SCALED ? 0 : pick(0, 32767);
    const int scale_x = kind == PROOF_ROTATED ? 256 : pick_scale();
    const int scale_y = kind == PROOF_ROTATED ? 256 : pick_scale();
    s->matrix = hmk_rotate_scale(angle, scale_x, scale_y, kind == PROOF_DOUBLE_SIZE);
    /* A failure leaves an empty shape, which the host would see. */
    hmk_transform(&s->drawn, s->source, &s->matrix, s->scratch, sizeof s->scratch);
}

/* Slides b towards a from a random side until they touch, then shakes it. Some go on, deep into a. */
static void bring_together(const sprite *a, sprite *b) {
    const hmk_affine way = hmk_rotate_scale(pick(0, 32767), 256, 256, false);
    const int x = (hmk_width(a->drawn) - hmk_width(b->drawn)) / 2;
    const int y = (hmk_height(a->drawn) - hmk_height(b->drawn)) / 2;
    int distance = 130;
    while (distance > 0 &&
           !hmk_overlap(a->drawn, 0, 0, b->drawn, x + way.pa * distance / 256, y + way.pb * distance / 256))
        distance--;
    distance = pick(0, 9) ? distance + pick(0, 1) : pick(0, distance + 8);
    b->x = x + way.pa * distance / 256 + pick(-1, 1);
    b->y = y + way.pb * distance / 256 + pick(-1, 1);
}

/* Finds the size of the two hardware boxes together, and counts the sprites from its corner. */
static void measure(proof_scene *scene, sprite pair[2]) {
    pair[0].x = pair[1].x < 0 ? -pair[1].x : 0;
    pair[0].y = pair[1].y < 0 ? -pair[1].y : 0;
    pair[1].x += pair[0].x;
    pair[1].y += pair[0].y;
    scene->width = scene->height = 0;
    for (const sprite *s = pair; s < pair + 2; s++) {
        const int scale = s->affine && s->matrix.double_size ? 2 : 1;
        const int right = s->x + models[s->model].art->width * scale;
        const int bottom = s->y + models[s->model].art->height * scale;
        if (right > scene->width) scene->width = right;
        if (bottom > scene->height) scene->height = bottom;
    }
}

static void show_page(void) {
    ds_wait_vblank();
    ds_show_sprites(&top_screen, DS_SUB_OAM);
    ds_show_sprites(&bottom_screen, DS_MAIN_OAM);
    DS_SUB_BG_PALETTE[0] = DS_MAIN_BG_PALETTE[0] = DS_RGB(3, PROOF_BACKDROP_GREEN(proof_page_count), 3);
    proof_page_count++;
}

/* Scenes go on shelves, from left to right. Column 0 stays free. */
static void find_room(proof_scene *scene) {
    static int x = 1, y, next_shelf;
    if (x + scene->width > SCREEN_WIDTH) {
        x = 1;
        y = next_shelf;
    }
    if (y + scene->height > SCREEN_HEIGHT) {
        show_page();
        x = 1;
        y = next_shelf = 0;
    }
    scene->page = proof_page_count;
    scene->left = x;
    scene->top = y;
    x += scene->width;
    if (y + scene->height > next_shelf) next_shelf = y + scene->height;
}

static void draw(ds_oam *oam, const sprite pair[2], int which) {
    const sprite *s = &pair[which];
    const int16_t matrix[] = {s->matrix.pa, s->matrix.pb, s->matrix.pc, s->matrix.pd};
    if (s->affine)
        ds_draw_affine(oam, sheets[which][s->model], s->frame, s->x, s->y, matrix, s->matrix.double_size);
    else
        ds_draw(oam, sheets[which][s->model], s->frame, s->x, s->y, s->flips);
}

static proof_answer ask(const sprite *a, const sprite *b, int dx, int dy) {
    const int x = b->x + dx;
    const int y = b->y + dy;
    return (proof_answer){
        .overlap = hmk_overlap(a->drawn, a->x, a->y, b->drawn, x, y),
        .direct = hmk_overlap_affine(a->source, a->x, a->y, a->affine ? &a->matrix : NULL, b->source, x, y,
                                     b->affine ? &b->matrix : NULL),
        .area = hmk_overlap_area(a->drawn, a->x, a->y, b->drawn, x, y),
    };
}

static void stage(proof_scene *scene, int number) {
    static sprite pair[2];
    scene->kinds[0] = number % PROOF_KINDS;
    scene->kinds[1] = number / PROOF_KINDS % PROOF_KINDS;
    do {
        choose(&pair[0], scene->kinds[0]);
        choose(&pair[1], scene->kinds[1]);
        bring_together(&pair[0], &pair[1]);
        measure(scene, pair);
    } while (scene->width >= SCREEN_WIDTH || scene->height > SCREEN_HEIGHT);

    find_room(scene);
    for (int i = 0; i < 2; i++) {
        pair[i].x += scene->left;
        pair[i].y += scene->top;
        scene->pixels[i] = hmk_overlap_area(pair[i].drawn, 0, 0, pair[i].drawn, 0, 0);
    }
    for (int i = 0; i < 2; i++) {
        draw(&top_screen, pair, i);
        draw(&bottom_screen, pair, 1 - i);
    }
    scene->answer = ask(&pair[0], &pair[1], 0, 0);
    const int step = pick(0, 1) ? 1 : -1;
    scene->moved = number % 2 ? ask(&pair[0], &pair[1], step, 0) : ask(&pair[0], &pair[1], 0, step);
}

int main(void) {
    load_art();
    ds_show_sprites(&top_screen, DS_SUB_OAM);
    DS_SUB->control = DS_DISPLAY_ON | DS_SHOW_SPRITES;
    for (int i = 0; i < PROOF_SCENES; i++)
        stage(&proof_scenes[i], i);
    show_page();
    return 0;
}
