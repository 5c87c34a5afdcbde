/* Where two convex shapes are nearest, one pair in each lane. Separations are exact at any
 * distance, since they decide what touches and steer sweeps. */
#ifndef URTO_COLLIDERS_CONTACT_MANIFOLD_LANES_H
#define URTO_COLLIDERS_CONTACT_MANIFOLD_LANES_H

#include "engine/base/lanes/vectors.h"
#include "engine/base/tolerances.h"

/* In radians. */
#define NEARLY_FLAT 0.03f

typedef struct lane_box {
    lane_vec2 center, axis, half;
    lane radius;
} lane_box;

/* The fields of `manifold`. */
typedef struct lane_manifold {
    lane_vec2 normal, point;
    lane width, separation[2], shared_width;
    lane_mask at_corner, face_of_b;
} lane_manifold;

/* A face of one core, and the edge of the other core that looks most nearly at it. The edge's ends
 * are measured from the face's middle: x along perpendicular(normal), y along the normal. */
typedef struct lane_facing {
    lane_vec2 normal, middle;
    lane half_length;
    lane_vec2 low, high; /* low.x <= high.x */
    lane shared_width;   /* of the two cores, along the face */
    lane radius, other_radius;
    lane_mask of_b;
} lane_facing;

ALWAYS_INLINE lane least_separation(const lane_manifold *m) {
    return lesser(m->separation[0], m->separation[1]);
}

/* Coincident points have no direction between them, so they take `fallback`. */
ALWAYS_INLINE lane_vec2 direction_of(lane_vec2 offset, lane distance, lane_vec2 fallback) {
    lane_vec2 direction = times(offset, divide(splat(1.0f), greater(distance, splat(TINY))));
    return choose_vec2(is_more(distance, splat(TINY)), direction, fallback);
}

ALWAYS_INLINE lane_manifold collide_circles(const lane_box *a, const lane_box *b) {
    lane_vec2 offset = minus(b->center, a->center);
    lane distance = length_of(offset), radii = add(a->radius, b->radius);
    lane_vec2 normal = direction_of(offset, distance, (lane_vec2){zero(), splat(1.0f)});
    return (lane_manifold){
        .normal = normal,
        .point = plus(a->center, times(normal, a->radius)),
        .width = zero(),
        .separation = {sub(distance, radii), splat(FAR_APART)},
        .shared_width = radii,
        .at_corner = opposite(no_lanes()),
        .face_of_b = no_lanes(),
    };
}

ALWAYS_INLINE lane_manifold collide_box_circle(const lane_box *a, const lane_box *b) {
    lane_vec2 local = unrotate(minus(b->center, a->center), a->axis);
    lane_vec2 beyond = minus(magnitudes(local), a->half);
    lane_mask past_x = is_more(beyond.x, beyond.y);
    lane_mask at_corner = is_more(lesser(beyond.x, beyond.y), splat(TINY));

    lane_vec2 face = {only_if(past_x, splat(1.0f)), choose(past_x, zero(), splat(1.0f))};
    lane corner_distance = length_of(beyond);
    lane distance = choose(at_corner, corner_distance, greater(beyond.x, beyond.y));
    lane_vec2 outward = choose_vec2(at_corner, direction_of(beyond, corner_distance, face), face);
    lane_vec2 normal = rotate((lane_vec2){negate_if(is_negative(local.x), outward.x),
                                          negate_if(is_negative(local.y), outward.y)},
                              a->axis);
    lane radii = add(a->radius, b->radius);
    return (lane_manifold){
        .normal = normal,
        .point = minus(b->center, times(normal, sub(distance, a->radius))),
        .width = zero(),
        .separation = {sub(distance, radii), splat(FAR_APART)},
        .shared_width = radii,
        .at_corner = at_corner,
        .face_of_b = no_lanes(),
    };
}

/* Clips the edge to the face. Where the nearest features are two corners, it gives those. */
ALWAYS_INLINE lane_manifold clip_to_face(const lane_facing *f) {
    lane_vec2 edge = minus(f->high, f->low);
    lane slope = divide(edge.y, greater(edge.x, splat(TINY)));
    lane from = clamp(f->low.x, f->half_length), to = clamp(f->high.x, f->half_length);
    lane lowest = lesser(f->low.y, f->high.y);
    lane_mask spans = is_less(from, to);
    lane from_height = choose(spans, add(f->low.y, mul(sub(from, f->low.x), slope)), lowest);
    lane to_height = sub(f->high.y, mul(sub(f->high.x, to), slope));

    lane lowest_place = choose(is_negative(edge.y), f->high.x, f->low.x);
    lane foot = clamp(lowest_place, f->half_length);
    lane_mask wholly_past =
        either(is_less(f->high.x, negate(f->half_length)), is_more(f->low.x, f->half_length));
    /* An edge that lies all but flat along the face keeps both its points. */
    lane_mask flat = both(spans, is_at_most(magnitude(edge.y), scaled(edge.x, NEARLY_FLAT)));
    lane_mask at_corner =
        but_not(both(is_positive(lowest), is_more(magnitude(lowest_place), f->half_length)), flat);

    lane_vec2 tangent = perpendicular(f->normal), normal = f->normal;
    if (any(at_corner)) {
        lane_vec2 to_low = {sub(f->low.x, foot), f->low.y};
        lane along = divide(negate(dot(to_low, edge)), greater(dot(edge, edge), splat(TINY)));
        lane_vec2 gap = plus(to_low, times(edge, lesser(greater(along, zero()), splat(1.0f))));
        lane distance = length_of(gap);
        lane_vec2 between = plus(times(tangent, gap.x), times(f->normal, gap.y));
        normal = choose_vec2(at_corner, direction_of(between, distance, normal), normal);
        from_height = choose(at_corner, distance, from_height);
        from = choose(at_corner, foot, from);
        spans = but_not(spans, at_corner);
    }

    /* Seen from the other shape the tangent runs the other way, so the two points change places. */
    lane radii = add(f->radius, f->other_radius);
    lane_mask swapped = both(f->of_b, spans);
    lane first = sub(choose(swapped, to_height, from_height), radii);
    lane second =
        choose(spans, sub(choose(swapped, from_height, to_height), radii), splat(FAR_APART));
    lane rise = add(f->radius, only_if(f->of_b, lesser(first, second)));
    return (lane_manifold){
        .normal = reverse_if(f->of_b, normal),
        .point =
            plus(f->middle, plus(times(tangent, choose(swapped, to, from)), times(normal, rise))),
        .width = only_if(spans, sub(to, from)),
        .separation = {first, second},
        .shared_width = add(radii, greater(zero(), choose(either(wholly_past, at_corner),
                                                          negate(lowest), f->shared_width))),
        .at_corner = at_corner,
        .face_of_b = f->of_b,
    };
}

/* How far the other core lies beyond each pair of this one's faces. */
ALWAYS_INLINE lane_vec2 face_separations(lane_vec2 offset, lane_vec2 half, lane_vec2 other_half,
                                         lane_vec2 relative_axis) {
    return minus(minus(magnitudes(offset), half), rotated_extent(other_half, relative_axis));
}

/* A radius turns any tilt between the two candidate faces into an error of distance. */
ALWAYS_INLINE lane allowed_favor(lane favor, lane radii, lane tilt) {
    return only_if(either(is_at_most(radii, zero()), is_less(tilt, splat(NEARLY_FLAT))), favor);
}

/* See urto_collide_favoring. */
ALWAYS_INLINE lane_manifold collide_boxes(const lane_box *a, const lane_box *b, lane favor) {
    lane_vec2 offset = minus(b->center, a->center), relative_axis = unrotate(b->axis, a->axis);
    lane_vec2 past_a = face_separations(unrotate(offset, a->axis), a->half, b->half, relative_axis);
    lane_vec2 past_b = face_separations(unrotate(offset, b->axis), b->half, a->half, relative_axis);
    favor = allowed_favor(favor, add(a->radius, b->radius),
                          lesser(magnitude(relative_axis.x), magnitude(relative_axis.y)));
    lane_mask of_b = is_more(add(greater(past_b.x, past_b.y), favor), greater(past_a.x, past_a.y));

    lane_vec2 past = choose_vec2(of_b, past_b, past_a), half = choose_vec2(of_b, b->half, a->half);
    lane_vec2 axis = choose_vec2(of_b, b->axis, a->axis), toward = reverse_if(of_b, offset);
    lane_mask along_x = is_more(past.x, past.y);
    lane_vec2 normal = choose_vec2(along_x, axis, perpendicular(axis));
    normal = reverse_if(is_negative(dot(normal, toward)), normal);
    lane depth = choose(along_x, half.x, half.y);

    /* The other box, in the face's frame. Its edge is the one that lies more along the face. */
    lane_vec2 other_axis = choose_vec2(of_b, a->axis, b->axis);
    lane_vec2 other_half = choose_vec2(of_b, a->half, b->half);
    lane_vec2 x_axis = {cross(normal, other_axis), dot(normal, other_axis)};
    lane_mask edge_is_x = is_more(magnitude(x_axis.x), magnitude(x_axis.y));
    lane_vec2 along = choose_vec2(edge_is_x, x_axis, perpendicular(x_axis));
    along = reverse_if(is_negative(along.x), along);
    lane_vec2 center = {cross(normal, toward), sub(dot(normal, toward), depth)};
    lane_vec2 middle =
        minus(center, times(perpendicular(along), choose(edge_is_x, other_half.y, other_half.x)));
    lane_vec2 half_edge = times(along, choose(edge_is_x, other_half.x, other_half.y));

    return clip_to_face(&(lane_facing){
        .normal = normal,
        .middle = plus(choose_vec2(of_b, b->center, a->center), times(normal, depth)),
        .half_length = choose(along_x, half.y, half.x),
        .low = minus(middle, half_edge),
        .high = plus(middle, half_edge),
        .shared_width = negate(lesser(past.x, past.y)),
        .radius = choose(of_b, b->radius, a->radius),
        .other_radius = choose(of_b, a->radius, b->radius),
        .of_b = of_b,
    });
}

/* The gap that the shapes keep if b moves along `travel` for ever; negative if they would meet. */
ALWAYS_INLINE lane passing_gap(const lane_box *a, const lane_box *b, lane_vec2 travel) {
    lane_vec2 across = perpendicular(travel);
    lane reach = add(dot(a->half, magnitudes(unrotate(across, a->axis))),
                     dot(b->half, magnitudes(unrotate(across, b->axis))));
    lane cores = sub(magnitude(dot(across, minus(b->center, a->center))), reach);
    return sub(divide(cores, greater(length_of(travel), splat(TINY))), add(a->radius, b->radius));
}

#endif
