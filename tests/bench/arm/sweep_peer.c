/* A sweep as it is done with a plain bitmask: a test at every step of the longer axis. */
#include <stdbool.h>

bool probe_bitmask(const void *a, const void *b, int dx, int dy);

bool bitmask_sweep(const void *still, const void *moving, int x, int y, int dx, int dy) {
    const int across = dx < 0 ? -dx : dx;
    const int down = dy < 0 ? -dy : dy;
    const int steps = across > down ? across : down;
    for (int left = steps, x_error = steps / 2, y_error = steps / 2; !probe_bitmask(still, moving, x, y);
         --left) {
        if (left == 0) return false;
        if ((x_error -= across) < 0) {
            x += dx < 0 ? -1 : 1;
            x_error += steps;
        }
        if ((y_error -= down) < 0) {
            y += dy < 0 ? -1 : 1;
            y_error += steps;
        }
    }
    return true;
}
