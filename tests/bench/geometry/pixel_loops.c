#include "tests/bench/geometry/pixel_loops.h"

#include <stdlib.h>

typedef struct window {
    const uint8_t *a, *b; /* its first pixel in each */
    int width, height;
} window;

static int corner(int side, int x, int y) { return (y > 0 ? y : 0) * side + (x > 0 ? x : 0); }

static window shared_window(const uint8_t *a, const uint8_t *b, int side, int dx, int dy) {
    return (window){a + corner(side, dx, dy), b + corner(side, -dx, -dy), side - abs(dx),
                    side - abs(dy)};
}

int any_shared_pixel(const uint8_t *a, const uint8_t *b, int side, int dx, int dy) {
    window shared = shared_window(a, b, side, dx, dy);
    for (int y = 0; y < shared.height; y++) {
        for (int i = y * side; i < y * side + shared.width; i++) {
            if (shared.a[i] && shared.b[i]) {
                return 1;
            }
        }
    }
    return 0;
}

int count_shared_pixels(const uint8_t *a, const uint8_t *b, int side, int dx, int dy) {
    window shared = shared_window(a, b, side, dx, dy);
    int count = 0;
    for (int y = 0; y < shared.height; y++) {
        for (int i = y * side; i < y * side + shared.width; i++) {
            count += shared.a[i] && shared.b[i];
        }
    }
    return count;
}

int sum_shared_pixels(const uint8_t *a, const uint8_t *b, int side, int dx, int dy) {
    window shared = shared_window(a, b, side, dx, dy);
    int count = 0;
    for (int y = 0; y < shared.height; y++) {
        for (int i = y * side; i < y * side + shared.width; i++) {
            count += shared.a[i] & shared.b[i];
        }
    }
    return count;
}
