#include "viewer/paint/font/ink.h"

#include <math.h>
#include <string.h>

#define FINE VIEWER_INK_ROWS
#define CURVE_STEPS 10
#define DOT_CORNERS 12

static void set_bits(const viewer_ink *ink, int row, int first, int end) {
    uint16_t *bits = ink->bits + (size_t)row * (size_t)ink->width;
    for (int x = first / FINE; x * FINE < end; x++) {
        int from = first > x * FINE ? first - x * FINE : 0;
        int to = end < (x + 1) * FINE ? end - x * FINE : FINE;
        bits[x] |= (uint16_t)((1U << to) - (1U << from));
    }
}

static int nearest_within(float place, int most) {
    return (int)(fminf(fmaxf(place, 0), (float)most) + 0.5f);
}

static void fill_convex(const viewer_ink *ink, urto_vec2 *corners, int count) {
    float top = INFINITY, bottom = -INFINITY;
    for (int i = 0; i < count; i++) {
        corners[i] = (urto_vec2){(ink->origin.x + corners[i].x) * FINE,
                                 (ink->origin.y - corners[i].y) * FINE};
        top = fminf(top, corners[i].y);
        bottom = fmaxf(bottom, corners[i].y);
    }
    int end_row = nearest_within(bottom, ink->height * FINE), columns = ink->width * FINE;
    for (int row = nearest_within(top, ink->height * FINE); row < end_row; row++) {
        float y = (float)row + 0.5f, left = INFINITY, right = -INFINITY;
        for (int i = 0, before = count - 1; i < count; before = i++) {
            urto_vec2 a = corners[before], b = corners[i];
            if ((a.y < y) == (b.y < y))
                continue;
            float x = a.x + (b.x - a.x) * (y - a.y) / (b.y - a.y);
            left = x < left ? x : left;
            right = x > right ? x : right;
        }
        if (left < right)
            set_bits(ink, row, nearest_within(left, columns), nearest_within(right, columns));
    }
}

static void fill_band(const viewer_ink *ink, urto_vec2 from, urto_vec2 from_side, urto_vec2 to,
                      urto_vec2 to_side) {
    urto_vec2 corners[] = {urto_vec2_add(from, from_side), urto_vec2_add(to, to_side),
                           urto_vec2_sub(to, to_side), urto_vec2_sub(from, from_side)};
    fill_convex(ink, corners, 4);
}

/* From the middle of a stroke to its edge. */
static urto_vec2 side_of(urto_vec2 direction, urto_vec2 pen) {
    urto_vec2 normal = urto_vec2_perpendicular(urto_vec2_normalize(direction));
    return urto_vec2_scale(normal, (normal.x * normal.x * pen.x + normal.y * normal.y * pen.y) / 2);
}

/* Its ends are cut level if it is steep and otherwise upright, half a pen past its points. */
static void draw_line(const viewer_ink *ink, urto_vec2 from, urto_vec2 to, urto_vec2 pen) {
    urto_vec2 along = urto_vec2_sub(to, from);
    bool steep = fabsf(along.y) > 0.8f * fabsf(along.x);
    urto_vec2 past = steep ? (urto_vec2){0, copysignf(pen.y / 2, along.y)}
                           : (urto_vec2){copysignf(pen.x / 2, along.x), 0};
    from = urto_vec2_sub(from, past);
    to = urto_vec2_add(to, past);
    along = urto_vec2_normalize(urto_vec2_sub(to, from));
    float half = urto_vec2_length(side_of(along, pen));
    urto_vec2 side = steep ? (urto_vec2){half / along.y, 0} : (urto_vec2){0, half / along.x};
    fill_band(ink, from, side, to, side);
}

static void draw_curve(const viewer_ink *ink, const urto_vec2 points[4], urto_vec2 pen) {
    urto_vec2 last = points[0], last_side = side_of(urto_vec2_sub(points[1], last), pen);
    for (int i = 1; i <= CURVE_STEPS; i++) {
        float t = (float)i / CURVE_STEPS;
        urto_vec2 middle = urto_vec2_lerp(points[1], points[2], t);
        urto_vec2 early = urto_vec2_lerp(urto_vec2_lerp(points[0], points[1], t), middle, t);
        urto_vec2 late = urto_vec2_lerp(middle, urto_vec2_lerp(points[2], points[3], t), t);
        urto_vec2 next = urto_vec2_lerp(early, late, t);
        urto_vec2 side = side_of(urto_vec2_sub(late, early), pen);
        fill_band(ink, last, last_side, next, side);
        last = next;
        last_side = side;
    }
}

/* A dot must be fatter than a stem to look as heavy. It grows upwards, or it would be a comma. */
static void draw_dot(const viewer_ink *ink, urto_vec2 center, urto_vec2 pen) {
    urto_vec2 corners[DOT_CORNERS], reach = {0.55f * pen.x + 0.22f, 0};
    center.y += reach.x - pen.y / 2;
    for (int i = 0; i < DOT_CORNERS; i++)
        corners[i] =
            urto_vec2_add(center, urto_vec2_rotate(reach, 2 * URTO_PI * (float)i / DOT_CORNERS));
    fill_convex(ink, corners, DOT_CORNERS);
}

void urto_viewer_ink_draw(const viewer_ink *ink, const viewer_strokes *glyph, urto_vec2 pen) {
    memset(ink->bits, 0, (size_t)ink->width * (size_t)ink->height * FINE * sizeof *ink->bits);
    for (int i = 0; i < glyph->count; i++) {
        const viewer_stroke *stroke = &glyph->strokes[i];
        if (stroke->kind == VIEWER_STROKE_LINE)
            draw_line(ink, stroke->points[0], stroke->points[3], pen);
        else if (stroke->kind == VIEWER_STROKE_CURVE)
            draw_curve(ink, stroke->points, pen);
        else
            draw_dot(ink, stroke->points[0], pen);
    }
}

static int count_bits(unsigned bits) {
    bits -= bits >> 1 & 0x5555;
    bits = (bits & 0x3333) + (bits >> 2 & 0x3333);
    bits = (bits + (bits >> 4)) & 0x0F0F;
    return (int)((bits + (bits >> 8)) & 0x1F);
}

int urto_viewer_ink_coverage(const viewer_ink *ink, int x, int y) {
    int count = 0;
    for (int row = y * FINE; row < (y + 1) * FINE; row++)
        count += count_bits(ink->bits[row * ink->width + x]);
    return count;
}
