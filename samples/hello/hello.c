/* Collisions in a terminal. The headers come from
       hitmask build hero.png --frame 32x32 -o hero_hit.h
       hitmask build slime.png --frame 16x16 -o slime_hit.h */
#include "hero_hit.h"
#include "slime_hit.h"

#include <stdio.h>

enum { COLUMNS = 78, ROWS = 32 };

/* The hero stands at (0, 0). */
static void show(hmk_shape hero, hmk_shape slime, int x, int y) {
    for (int row = 0; row < ROWS; row++) {
        char line[COLUMNS];
        int length = 0;
        for (int i = 0; i < COLUMNS; i++) { /* two characters make a square pixel */
            const bool in_hero = hmk_overlap_point(hero, 0, 0, i / 2, row);
            const bool in_slime = hmk_overlap_point(slime, x, y, i / 2, row);
            line[i] = " .o#"[in_hero + 2 * in_slime];
            if (in_hero || in_slime) length = i + 1;
        }
        if (length) printf("%.*s\n", length, line);
    }
}

static void report(const char *title, hmk_shape hero, hmk_shape slime, int x, int y) {
    const hmk_rect a = hmk_bounds(hero);
    const hmk_rect b = hmk_bounds(slime);
    const bool boxes = hmk_rect_overlap_rect(a.x, a.y, a.w, a.h, x + b.x, y + b.y, b.w, b.h);
    printf("\n%s\n\n", title);
    show(hero, slime, x, y);
    printf("\nboxes: %s   hmk_overlap: %s   shared pixels (#): %d\n", boxes ? "hit" : "miss",
           hmk_overlap(hero, 0, 0, slime, x, y) ? "hit" : "miss", hmk_overlap_area(hero, 0, 0, slime, x, y));
}

int main(void) {
    const hmk_shape slime = hmk_frame(&slime_hit, 0);
    report("A slime (o) leaps at the hero (.)", hmk_frame(&hero_hit, 2), slime, 23, -1);
    report("He swings his sword", hmk_frame(&hero_hit, 9), slime, 23, -1);

    hmk_hit hit;
    const hmk_shape turned = hmk_flip(hmk_frame(&hero_hit, 0), HMK_FLIP_X);
    if (hmk_sweep(slime, 500, 12, -1000, 0, turned, 0, 0, &hit))
        printf("\nHe turns his back. A slime that flies 1,000 px in one step is stopped at x = %d.\n", hit.x);
    return 0;
}
