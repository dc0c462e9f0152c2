#include "recording.h"

#include <stdlib.h>
#include <string.h>

static const char letters[] = "JAVSRLUDT";

static bool parse(recording *r, char *text) {
    r->frames = strtol(text, &text, 10);
    r->input.keys = 0;
    for (text += strspn(text, " -"); *text && strchr(letters, *text); text++)
        r->input.keys |= 1U << (strchr(letters, *text) - letters);
    const long x = strtol(text, &text, 10);
    const long y = strtol(text, &text, 10);
    r->input.stylus = (hmk_point){(int)x, (int)y};
    return r->frames > 0 && x >= 0 && x < SCREEN_WIDTH && y >= 0 && y < SCREEN_HEIGHT &&
           text[strspn(text, " \r\n")] == '\0';
}

bool recording_read(recording *r, game_input *input) {
    if (r->frames == 0) {
        char line[80];
        if (!fgets(line, sizeof line, r->file)) return false;
        r->damaged = !parse(r, line);
    }
    if (r->damaged) return false;
    r->frames--;
    *input = r->input;
    return true;
}

void recording_write(recording *r, game_input input) {
    if (memcmp(&input, &r->input, sizeof input) != 0) recording_flush(r);
    r->input = input;
    r->frames++;
}

void recording_flush(recording *r) {
    if (r->frames == 0) return;
    fprintf(r->file, r->input.keys ? "%ld " : "%ld -", r->frames);
    for (int i = 0; letters[i]; i++)
        if (r->input.keys >> i & 1) fputc(letters[i], r->file);
    if (r->input.keys & KEY_STYLUS) fprintf(r->file, " %d %d", r->input.stylus.x, r->input.stylus.y);
    fputc('\n', r->file);
    r->frames = 0;
}
