/* The game on a PC, with SDL2. */
#include "assets.h"
#include "recording.h"
#include "render.h"

#include <SDL.h>

#include <stdlib.h>
#include <string.h>

static const char usage[] =
    "usage: gem_knight [OPTION VALUE]...\n"
    "  --art FOLDER     the PNGs\n"
    "  --blobs FOLDER   their collision maps\n"
    "  --record FILE    save the input\n"
    "  --replay FILE    play saved input, and stop at its end\n"
    "  --trace FILE     write the game's state after each frame, at full speed\n"
    "Arrows run, X or Space jumps, Z swings, a click pops foes, Tab shows what collides, Enter is START.\n";

typedef struct {
    const char *art, *blobs;
    recording record, replay;
    FILE *trace;
} options;

static void fail(const char *what, const char *why) {
    fprintf(stderr, "%s: %s\n", what, why);
    exit(1);
}

static FILE *open_file(const char *path, const char *mode) {
    FILE *file = fopen(path, mode);
    if (!file) fail(path, "can't be opened");
    return file;
}

static bool set_option(options *o, const char *name, const char *value) {
    if (strcmp(name, "--art") == 0)
        o->art = value;
    else if (strcmp(name, "--blobs") == 0)
        o->blobs = value;
    else if (strcmp(name, "--record") == 0)
        o->record.file = open_file(value, "w");
    else if (strcmp(name, "--replay") == 0)
        o->replay.file = open_file(value, "r");
    else if (strcmp(name, "--trace") == 0)
        o->trace = open_file(value, "wb");
    else
        return false;
    return true;
}

/* False when the player quits. */
static bool read_devices(game_input *input) {
    static const unsigned bindings[][2] = {
        {SDL_SCANCODE_X, KEY_JUMP},     {SDL_SCANCODE_SPACE, KEY_JUMP},   {SDL_SCANCODE_Z, KEY_ATTACK},
        {SDL_SCANCODE_TAB, KEY_SHAPES}, {SDL_SCANCODE_RETURN, KEY_START}, {SDL_SCANCODE_RIGHT, KEY_RIGHT},
        {SDL_SCANCODE_LEFT, KEY_LEFT},  {SDL_SCANCODE_DOWN, KEY_DOWN},
    };
    *input = (game_input){0, {0, 0}};
    for (SDL_Event event; SDL_PollEvent(&event);) {
        if (event.type == SDL_QUIT) return false;
        if (event.type != SDL_MOUSEBUTTONDOWN) continue;
        const hmk_point click = {event.button.x, event.button.y};
        if (hmk_rect_overlap_rect(click.x, click.y, 1, 1, 0, 0, SCREEN_WIDTH, SCREEN_HEIGHT))
            *input = (game_input){KEY_STYLUS, click};
    }
    const Uint8 *held = SDL_GetKeyboardState(NULL);
    for (size_t i = 0; i < SDL_arraysize(bindings); i++)
        if (held[bindings[i][0]]) input->keys |= bindings[i][1];
    return !held[SDL_SCANCODE_ESCAPE];
}

static void wait_for_next_frame(void) {
    static double due;
    const double now = SDL_GetTicks();
    due = (due < now - 100 ? now : due) + 1000.0 / 60; /* after a pause, don't rush to catch up */
    if (due > now) SDL_Delay((Uint32)(due - now));
}

static void play(options *o, SDL_Renderer *renderer, SDL_Texture *texture) {
    static game_state game;
    game_prepare_drawing();
    game_start(&game);
    for (game_input input; read_devices(&input);) {
        if (o->replay.file && !recording_read(&o->replay, &input)) return;
        if (o->record.file) recording_write(&o->record, input);
        game_update(&game, input);

        if (o->trace) {
            if (fwrite(&game, GAME_PORTABLE_BYTES, 1, o->trace) != 1) fail("--trace", "can't be written");
            if (game.clock % 30) continue;
        }
        SDL_UpdateTexture(texture, NULL, render(&game), SCREEN_WIDTH * sizeof(uint32_t));
        SDL_RenderClear(renderer);
        SDL_RenderCopy(renderer, texture, NULL, NULL);
        SDL_RenderPresent(renderer);
        if (!o->trace) wait_for_next_frame();
    }
}

int main(int argc, char **argv) {
    options o = {.art = ART_FOLDER, .blobs = BLOB_FOLDER};
    for (int i = 1; i < argc; i += 2) {
        if (i + 1 < argc && set_option(&o, argv[i], argv[i + 1])) continue;
        fputs(usage, stderr);
        return 2;
    }
    load_assets(o.art, o.blobs);

    SDL_Window *window = NULL;
    SDL_Renderer *renderer = NULL;
    if (SDL_Init(SDL_INIT_VIDEO) != 0 ||
        SDL_CreateWindowAndRenderer(4 * SCREEN_WIDTH, 4 * WINDOW_HEIGHT, SDL_WINDOW_RESIZABLE, &window,
                                    &renderer) != 0)
        fail("SDL", SDL_GetError());
    SDL_SetWindowTitle(window, "Gem Knight: arrows, X jumps, Z swings, Tab shows shapes, Enter is START");
    SDL_RenderSetLogicalSize(renderer, SCREEN_WIDTH, WINDOW_HEIGHT);
    SDL_Texture *texture = SDL_CreateTexture(renderer, SDL_PIXELFORMAT_RGB888, SDL_TEXTUREACCESS_STREAMING,
                                             SCREEN_WIDTH, WINDOW_HEIGHT);
    if (!texture) fail("SDL", SDL_GetError());
    play(&o, renderer, texture);
    SDL_DestroyRenderer(renderer);
    SDL_DestroyWindow(window);
    SDL_Quit();

    if (o.replay.damaged) fail("--replay", "a line is not FRAMES KEYS [X Y]");
    if (o.record.file) recording_flush(&o.record);
    return fflush(NULL) == 0 ? 0 : 1;
}
