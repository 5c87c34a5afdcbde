/* Anchors are corners that are kept whatever the tolerance. Whether a corner is one depends only on
 * the outline near it, so carving in one place moves no point in another. They also keep the
 * stretches between them short, which bounds the work for each corner. */
#include "colliders/masks/contours.h"
#include "engine/base/hash.h"

#include <stdlib.h>

/* Lengths along the outline, in pixels. */
enum {
    ANCHOR_REACH = 96, /* an anchor outranks every corner this near */
    BEND_REACH = 8     /* a corner's sharpness is taken over this much on each side */
};

#define TOP_RANK UINT32_MAX

typedef struct walker {
    const pixel_corner *corners;
    int count, index;
    int direction; /* 1 or -1 */
} walker;

/* Goes to the next corner, and returns how far that was. */
static int walk(walker *w) {
    pixel_corner from = w->corners[w->index];
    w->index += w->direction;
    if (w->index < 0 || w->index == w->count)
        w->index -= w->direction * w->count;
    return abs(w->corners[w->index].x - from.x) + abs(w->corners[w->index].y - from.y);
}

static walker turned(walker w) { return (walker){w.corners, w.count, w.index, -w.direction}; }

/* A long side keeps both its ends, so that what happens at one cannot reach the other. One end
 * serves for two such sides with only a small step between them. */
static bool ends_long_side(walker forwards, double tolerance) {
    walker backwards = turned(forwards);
    int behind = walk(&backwards);
    if (behind >= ANCHOR_REACH)
        return true;
    return walk(&forwards) >= ANCHOR_REACH &&
           (behind > tolerance || walk(&backwards) < ANCHOR_REACH);
}

static urto_pixel offset_along(walker w, int length) {
    urto_pixel offset = {0, 0};
    while (length > 0) {
        pixel_corner from = w.corners[w.index];
        int side = walk(&w), taken = min_int(side, length);
        pixel_corner to = w.corners[w.index];
        offset.x += ((to.x > from.x) - (to.x < from.x)) * taken;
        offset.y += ((to.y > from.y) - (to.y < from.y)) * taken;
        length -= taken;
    }
    return offset;
}

/* Sharp corners come first, since they would be kept anyway. A hash of the place parts equals. */
static uint32_t rank_of(walker forwards, double tolerance) {
    if (ends_long_side(forwards, tolerance))
        return TOP_RANK;
    urto_pixel ahead = offset_along(forwards, BEND_REACH);
    urto_pixel behind = offset_along(turned(forwards), BEND_REACH);
    int x = ahead.x + behind.x, y = ahead.y + behind.y;
    uint64_t hash = 0;
    mix_integers(&hash, forwards.corners[forwards.index].x, forwards.corners[forwards.index].y);
    mix(&hash, 0);
    return (uint32_t)(x * x + y * y) << 22 | (uint32_t)(hash >> 42);
}

static bool outranks_neighbours(walker w, const uint32_t *ranks) {
    int own = w.index;
    for (int length = walk(&w); length < ANCHOR_REACH && w.index != own; length += walk(&w))
        if (ranks[w.index] > ranks[own])
            return false;
    return true;
}

int urto_contour_anchor(const contours *all, const contour *ring, double tolerance) {
    pixel_corner *corners = corner_of(all, ring, 0);
    uint32_t *ranks = all->ranks.items + ring->first;
    for (int i = 0; i < ring->count; i++)
        ranks[i] = rank_of((walker){corners, ring->count, i, 1}, tolerance);
    int anchors = 0;
    for (int i = 0; i < ring->count; i++) {
        walker forwards = {corners, ring->count, i, 1};
        corners[i].is_kept =
            outranks_neighbours(forwards, ranks) && outranks_neighbours(turned(forwards), ranks);
        anchors += corners[i].is_kept;
    }
    return anchors;
}
