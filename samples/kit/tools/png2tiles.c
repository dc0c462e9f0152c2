/* Turns PNGs into a header of DS tiles with one palette, which is grit's job in a real project:

       png2tiles hero.png:32x32 level.png:map > art.h

   gives art_palette, and the ds_art hero_art and level_art. It shares no code with hitmask. */
#define STB_IMAGE_IMPLEMENTATION
#define STBI_ONLY_PNG
#define STBI_NO_LINEAR
#include <stb_image.h>

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_COLOURS = 256, MAX_TILES = 1024, MAX_MAP = 128 * 128, TILE_WORDS = 32 };

typedef struct {
    const char *path;
    const uint8_t *rgba;
    int width, height;
} image;

static uint16_t palette[MAX_COLOURS];
static int colours = 1; /* 0 is clear */
static uint16_t tiles[MAX_TILES][TILE_WORDS];
static int tile_count;

static void fail(const char *path, const char *problem) {
    fprintf(stderr, "%s: %s\n", path, problem);
    exit(1);
}

static int colour_at(const image *in, int x, int y) {
    const uint8_t *p = in->rgba + 4 * (y * in->width + x);
    if (p[3] < 128) return 0;
    const uint16_t colour = (uint16_t)(p[0] >> 3 | p[1] >> 3 << 5 | p[2] >> 3 << 10);
    for (int i = 1; i < colours; i++)
        if (palette[i] == colour) return i;
    if (colours == MAX_COLOURS) fail(in->path, "the pictures have more than 255 colours between them");
    palette[colours] = colour;
    return colours++;
}

static void add_tile(const image *in, int left, int top) {
    if (tile_count == MAX_TILES) fail(in->path, "needs more than 1,024 tiles");
    for (int i = 0; i < TILE_WORDS; i++) {
        const int x = left + i % 4 * 2;
        const int low = colour_at(in, x, top + i / 4);
        tiles[tile_count][i] = (uint16_t)(low | colour_at(in, x + 1, top + i / 4) << 8);
    }
    tile_count++;
}

static void print_words(const char *name, const char *suffix, const void *words, int count) {
    printf("static const uint16_t %s_%s[] = {", name, suffix);
    for (int i = 0; i < count; i++)
        printf("%s0x%04X,", i % 16 ? "" : "\n", (unsigned)((const uint16_t *)words)[i]);
    puts("\n};");
}

static void convert_background(const image *in, const char *name) {
    static uint16_t map[MAX_MAP];
    const int columns = in->width / 8;
    const int entries = columns * (in->height / 8);
    if (in->width % 8 || in->height % 8 || entries > MAX_MAP)
        fail(in->path, "a background's sides must be multiples of 8, up to 1024x1024");
    for (int i = 0; i < entries; i++) {
        add_tile(in, i % columns * 8, i / columns * 8);
        int first = 0;
        while (memcmp(tiles[first], tiles[tile_count - 1], sizeof tiles[0]) != 0)
            first++;
        if (first < tile_count - 1) tile_count--;
        map[i] = (uint16_t)first;
    }
    print_words(name, "tiles", tiles, tile_count * TILE_WORDS);
    print_words(name, "map", map, entries);
    printf("static const ds_art %s_art = {%d, %d, 0, 0, %s_tiles, %d, %s_map};\n", name, in->width,
           in->height, name, tile_count * TILE_WORDS, name);
}

static void add_piece(const image *in, int left, int top, int width, int height) {
    for (int y = 0; y < height; y += 8)
        for (int x = 0; x < width; x += 8)
            add_tile(in, left + x, top + y);
    if (tile_count % 2) add_tile(in, left, top); /* sprites start at multiples of two tiles */
}

static int largest_piece(int side) {
    return side % 64 == 0 ? 64 : side % 32 == 0 ? 32 : side % 16 == 0 ? 16 : 8;
}

static void convert_sprites(const image *in, const char *name, const char *size) {
    char *end = NULL;
    const int w = (int)strtol(size, &end, 10);
    const int h = *end == 'x' ? (int)strtol(end + 1, NULL, 10) : 0;
    if (w <= 0 || h <= 0 || w % 8 || h % 8 || in->width % w || in->height % h)
        fail(in->path, "the frame size must be WxH, in multiples of 8 that divide the picture");
    int piece_w = largest_piece(w);
    int piece_h = largest_piece(h);
    if (piece_w == 64 && piece_h < 32) piece_w = 32;
    if (piece_h == 64 && piece_w < 32) piece_h = 32;

    const int columns = in->width / w;
    for (int frame = 0; frame < columns * (in->height / h); frame++)
        for (int y = 0; y < h; y += piece_h)
            for (int x = 0; x < w; x += piece_w)
                add_piece(in, frame % columns * w + x, frame / columns * h + y, piece_w, piece_h);
    print_words(name, "tiles", tiles, tile_count * TILE_WORDS);
    printf("static const ds_art %s_art = {%d, %d, %d, %d, %s_tiles, %d, NULL};\n", name, w, h, piece_w,
           piece_h, name, tile_count * TILE_WORDS);
}

static void convert(char *argument) {
    char *kind = strrchr(argument, ':');
    if (!kind) fail(argument, "expected FILE.png:WxH or FILE.png:map");
    *kind++ = '\0';

    image in = {argument, NULL, 0, 0};
    uint8_t *rgba = stbi_load(argument, &in.width, &in.height, NULL, 4);
    if (!rgba) fail(argument, stbi_failure_reason());
    in.rgba = rgba;

    const char *slash = strrchr(argument, '/');
    const char *stem = slash ? slash + 1 : argument;
    char name[64];
    snprintf(name, sizeof name, "%.*s", (int)strcspn(stem, "."), stem);
    tile_count = 0;
    if (strcmp(kind, "map") == 0)
        convert_background(&in, name);
    else
        convert_sprites(&in, name, kind);
    stbi_image_free(rgba);
}

int main(int argc, char **argv) {
    puts("/* Written by png2tiles. */\n#include \"ds.h\"");
    for (int i = 1; i < argc; i++)
        convert(argv[i]);
    print_words("art", "palette", palette, colours);
    printf("enum { ART_COLOURS = %d };\n", colours);
    if (fflush(stdout) != 0) fail("png2tiles", "can't write the header");
    return 0;
}
