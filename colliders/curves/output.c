#include "colliders/curves/output.h"

#include "colliders/curves/halving.h"
#include "colliders/figures/rounding.h"

/* As a share of the largest coordinate. */
#define FINEST_TOLERANCE 1e-6

void urto_sink_put(point_sink *sink, urto_vec3 point) {
    if (sink->count < sink->capacity) {
        if (sink->seen == IN_PLAN)
            ((vec2 *)sink->points)[sink->count] = plan_of(point);
        else
            ((urto_vec3 *)sink->points)[sink->count] = point;
    }
    sink->count++;
    sink->last = point;
}

void urto_put_box(extent3 box, axes seen, void *min, void *max) {
    point_sink low = sink_into(min, seen, 1), high = sink_into(max, seen, 1);
    urto_sink_put(&low, (urto_vec3){rounded_down(box.min.x), rounded_down(box.min.y),
                                    rounded_down(box.min.z)});
    urto_sink_put(&high,
                  (urto_vec3){rounded_up(box.max.x), rounded_up(box.max.y), rounded_up(box.max.z)});
}

/* No less than the curve strays from the segment between its ends. The distance to a segment is
 * convex, so it is at most that of the inner control points times the weight that they can have. */
static double most_straying(const bezier *curve) {
    dvec3 chord = dvec3_sub(curve->points[curve->count - 1], curve->points[0]);
    double chord_squared = dvec3_dot(chord, chord), farthest = 0, weight_of_ends = 1;
    for (int i = 1; i < curve->count - 1; i++) {
        dvec3 arm = dvec3_sub(curve->points[i], curve->points[0]);
        double along = chord_squared > 0 ? dvec3_dot(arm, chord) / chord_squared : 0;
        dvec3 gap = dvec3_add_scaled(arm, chord, -greater(0, lesser(along, 1)));
        farthest = greater(farthest, dvec3_dot(gap, gap));
        weight_of_ends /= 2;
    }
    return (1 - weight_of_ends) * sqrt(farthest);
}

/* What is left of the tolerance once the points have been rounded to floats. */
static double allowed_straying(const bezier *curve, float tolerance) {
    double largest = 0;
    for (int i = 0; i < curve->count; i++)
        largest = greater(largest, dvec3_reach(curve->points[i]));
    return greater((double)tolerance, FINEST_TOLERANCE * largest) - (double)FLT_EPSILON * largest;
}

static void put_unless_repeated(point_sink *sink, dvec3 point) {
    urto_vec3 rounded = dvec3_rounded(point);
    if (sink->count == 0 || !vec3_equal(rounded, sink->last))
        urto_sink_put(sink, rounded);
}

void urto_flatten_into(point_sink *sink, urto_curve curve, float tolerance) {
    bezier whole, part;
    urto_bezier_load(&whole, curve, sink->seen);
    double allowed = allowed_straying(&whole, tolerance);
    put_unless_repeated(sink, whole.points[0]);
    for (halving walk = halving_of(0, 1); !halving_is_done(&walk);) {
        urto_bezier_section(&part, &whole, halving_at(&walk, 0), halving_at(&walk, 1));
        if (most_straying(&part) > allowed && halving_split(&walk))
            continue;
        put_unless_repeated(sink, part.points[part.count - 1]);
        halving_advance(&walk);
    }
}
