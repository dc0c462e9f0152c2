/* Gem Knight. The logic knows nothing of the machine: a platform fills game_sets, then calls game_update and
   game_draw sixty times a second. */
#ifndef GAME_H
#define GAME_H

#include "hitmask.h"

enum { SCREEN_WIDTH = 256, SCREEN_HEIGHT = 192, MAX_THINGS = 32, MAX_BULLETS = 64 };

/* Each has a picture in ../art and a collision map. */
enum { HERO, SLIME, BAT, BOSS, ROTOR, GEM, SHIP, BULLET, BEAM, LIFT, BLOCK, HEART, LEVEL, ASSETS };
extern hmk_set game_sets[ASSETS];

/* The low eight are the DS's own bits. */
enum {
    KEY_JUMP = 1 << 0,
    KEY_ATTACK = 1 << 1,
    KEY_SHAPES = 1 << 2,
    KEY_START = 1 << 3,
    KEY_RIGHT = 1 << 4,
    KEY_LEFT = 1 << 5,
    KEY_DOWN = 1 << 7,
    KEY_STYLUS = 1 << 8
};

typedef struct {
    unsigned keys;
    hmk_point stylus; /* on the screen */
} game_input;

typedef struct {
    int asset, frame;
    unsigned flips;
    hmk_point at;    /* the sprite's top-left corner in the level, and so its shape's position */
    hmk_point speed; /* in 256ths of a pixel a frame */
    hmk_point home;  /* where it started */
    int health;      /* 0: gone, or going */
    int hurt;        /* frames left of blinking, or of fading away */
    int age;
} entity;

enum { PLAYING, LOST, WON };

/* All that changes. */
typedef struct {
    int clock; /* updates since the program began */
    int phase, time;
    int gems, all_gems, foes;
    int show_shapes;
    unsigned keys, pressed;
    hmk_point camera;
    entity hero;
    int swing;   /* frames since the sword was raised; 0 at rest */
    int footing; /* frames left in which a jump is allowed */
    entity beam;
    entity things[MAX_THINGS];
    entity bullets[MAX_BULLETS];
    hmk_actor hero_walker;
    hmk_actor walkers[MAX_THINGS]; /* for the things that walk */
} game_state;

/* Up to the end of the bullets there is nothing but ints, so those bytes are the same on a DS and on a PC. */
#define GAME_PORTABLE_BYTES (offsetof(game_state, bullets) + MAX_BULLETS * sizeof(entity))

void game_start(game_state *game);
void game_update(game_state *game, game_input input);
void game_prepare_drawing(void); /* once, after game_sets is filled */
void game_draw(const game_state *game);
const char *game_message(const game_state *game); /* at most 30 characters */

/* What game_draw needs from the platform. Positions are on the screen. */

/* Sprites come front to back. With a matrix, the sprite is drawn as the DS draws an affine one. */
void platform_draw_sprite(int asset, int frame, int x, int y, unsigned flips, const hmk_affine *matrix);

/* A piece of a collision shape, in a translucent colour. It is already clipped. */
enum { INK_GROUND = 1, INK_PLATFORM, INK_DANGER, INK_HERO, INK_WEAPON, INK_PRIZE, INKS };
extern const uint16_t game_inks[INKS]; /* five bits each of red, green and blue, from the lowest */
void platform_draw_span(int begin, int end, int y, int ink);

#endif
