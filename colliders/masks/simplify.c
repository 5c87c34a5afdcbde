/* Between anchors, a stretch of outline becomes one chord or is split at its farthest corner
 * (Douglas and Peucker 1973). A chord is taken only if no other corner of the exact outlines, kept
 * or not, lies between it and its stretch. Then no two sides can cross and no ring can leave
 * another, whatever becomes of the other stretches, so each is decided by itself. */
#include "colliders/masks/contours.h"

#include <stdlib.h>

enum {
    /* The two corners of a saddle are told apart by nudging them this many times less than a
     * pixel. Along a chord of up to LONGEST_CHORD pixels, that changes no other comparison. */
    NUDGES_PER_PIXEL = 1 << 15,
    LONGEST_CHORD = 4000,
    /* A chord passes no corner by less than a pixel over this, which is more than rounding to
     * floats can take away at any size of pixel and any pivot. */
    CLEARANCES_PER_PIXEL = 16
};

typedef struct stretch {
    const contours *all;
    const contour *ring;
    int from, to; /* as for corner_of */
    pixel_corner start, end;
    /* Of the corners between: */
    int farthest;
    double stray;                  /* the square of its distance from the chord */
    int64_t least_side, most_side; /* see side_of */
    pixel_box box;                 /* with the ends, and including its own right and bottom */
} stretch;

/* Its distance to the left of the chord's line, times the chord's length. */
static int64_t side_of(const stretch *s, pixel_corner at) {
    return (int64_t)(s->end.x - s->start.x) * (at.y - s->start.y) -
           (int64_t)(s->end.y - s->start.y) * (at.x - s->start.x);
}

static int64_t square_distance(pixel_corner a, pixel_corner b) {
    return (int64_t)(a.x - b.x) * (a.x - b.x) + (int64_t)(a.y - b.y) * (a.y - b.y);
}

static double square_distance_to_chord(const stretch *s, pixel_corner at) {
    int64_t length = square_distance(s->start, s->end);
    int64_t from_start = square_distance(at, s->start), from_end = square_distance(at, s->end);
    if (from_end >= from_start + length)
        return (double)from_start;
    if (from_start >= from_end + length)
        return (double)from_end;
    double side = (double)side_of(s, at);
    return side * side / (double)length;
}

static stretch measure(const contours *all, const contour *ring, int from, int to) {
    pixel_corner start = *corner_of(all, ring, from);
    stretch s = {all, ring, from, to, start, *corner_of(all, ring, to), .farthest = from + 1};
    s.box = (pixel_box){start.x, start.y, start.x, start.y};
    for (int i = from + 1; i <= to; i++) {
        pixel_corner at = *corner_of(all, ring, i);
        double stray = square_distance_to_chord(&s, at);
        if (stray > s.stray) {
            s.stray = stray;
            s.farthest = i;
        }
        int64_t side = side_of(&s, at);
        s.least_side = side < s.least_side ? side : s.least_side;
        s.most_side = side > s.most_side ? side : s.most_side;
        s.box = (pixel_box){min_int(s.box.left, at.x), min_int(s.box.top, at.y),
                            max_int(s.box.right, at.x), max_int(s.box.bottom, at.y)};
    }
    return s;
}

static urto_pixel nudged_offset(pixel_corner from, pixel_corner to) {
    return (urto_pixel){(to.x - from.x) * NUDGES_PER_PIXEL + to.nudge_x - from.nudge_x,
                        (to.y - from.y) * NUDGES_PER_PIXEL + to.nudge_y - from.nudge_y};
}

/* Whether the stretch and its chord wind around a corner. */
static bool encloses(const stretch *s, pixel_corner at) {
    int winding = 0;
    urto_pixel a = nudged_offset(at, s->end);
    for (int i = s->from; i <= s->to; i++) {
        urto_pixel b = nudged_offset(at, *corner_of(s->all, s->ring, i));
        if ((a.y > 0) != (b.y > 0)) {
            int64_t turn = (int64_t)a.x * b.y - (int64_t)a.y * b.x;
            if (turn == 0)
                return true;
            winding += b.y > 0 ? turn > 0 : -(turn < 0);
        }
        a = b;
    }
    return winding != 0;
}

static bool is_in_the_way(const stretch *s, const scanned_corner *other) {
    int index = other->place - s->ring->first;
    bool is_own = index >= 0 && index < s->ring->count &&
                  (index - s->from + 2 * s->ring->count) % s->ring->count <= s->to - s->from;
    if (is_own || other->place == NONE)
        return false;
    const double least_gap = 1.0 / CLEARANCES_PER_PIXEL;
    bool crowds_chord = square_distance(other->at, s->start) > 0 &&
                        square_distance_to_chord(s, other->at) < least_gap * least_gap;
    return crowds_chord || encloses(s, other->at);
}

/* The first corner of line y that is not left of x. */
static int first_corner_from(const contours *all, int x, int y) {
    int low = all->line_starts.items[y], high = all->line_starts.items[y + 1];
    while (low < high) {
        int middle = low + (high - low) / 2;
        if (all->scanned.items[middle].at.x < x)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

/* Looks only in the band along the chord that holds the stretch. */
static bool has_clear_path(const stretch *s) {
    const contours *all = s->all;
    int margin = (abs(s->end.x - s->start.x) + abs(s->end.y - s->start.y)) / CLEARANCES_PER_PIXEL;
    for (int y = s->box.top; y <= s->box.bottom; y++) {
        int line_end = all->line_starts.items[y + 1];
        for (int i = first_corner_from(all, s->box.left, y);
             i < line_end && all->scanned.items[i].at.x <= s->box.right; i++) {
            const scanned_corner *other = &all->scanned.items[i];
            int64_t side = side_of(s, other->at);
            if (side >= s->least_side - margin && side <= s->most_side + margin &&
                is_in_the_way(s, other))
                return false;
        }
    }
    return true;
}

/* Two sides could lie on each other only by sharing both ends, which takes a saddle. So a chord
 * neither ends at a saddle nor is doubled back on by the next side. */
static bool can_be_chord(const stretch *s, double tolerance) {
    pixel_corner after = *corner_of(s->all, s->ring, (s->to + 1) % s->ring->count);
    return s->stray <= tolerance * tolerance && s->end.nudge_x == 0 &&
           square_distance(after, s->start) > 0 && s->box.right - s->box.left <= LONGEST_CHORD &&
           s->box.bottom - s->box.top <= LONGEST_CHORD && has_clear_path(s);
}

static int next_kept(const contours *all, const contour *ring, int index) {
    do
        index++;
    while (!corner_of(all, ring, index)->is_kept);
    return index;
}

static void split_each_stretch(const contours *all, const contour *ring, int start) {
    for (int from = start, to; from < start + ring->count; from = to) {
        to = next_kept(all, ring, from);
        corner_of(all, ring, measure(all, ring, from, to).farthest)->is_kept = true;
    }
}

static void simplify_ring(const contours *all, const contour *ring, double tolerance) {
    const int fewest_points = 3;
    int anchors = urto_contour_anchor(all, ring, tolerance), start = next_kept(all, ring, -1);
    for (; anchors < fewest_points; anchors *= 2)
        split_each_stretch(all, ring, start);
    for (int from = start; from < start + ring->count;) {
        int to = next_kept(all, ring, from);
        if (to > from + 1) {
            stretch s = measure(all, ring, from, to);
            if (!can_be_chord(&s, tolerance)) {
                corner_of(all, ring, s.farthest)->is_kept = true;
                continue;
            }
        }
        from = to;
    }
}

void urto_contours_simplify(const contours *all, double tolerance) {
    for (int i = 0; i < all->rings.count; i++) {
        const contour *ring = &all->rings.items[i];
        if (tolerance > 0 && ring->count > 0)
            simplify_ring(all, ring, tolerance);
        else
            for (int k = 0; k < ring->count; k++)
                corner_of(all, ring, k)->is_kept = true;
    }
}
