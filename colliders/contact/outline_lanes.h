/* Manifolds of small polygons, one pair in each lane. Outlines that are shorter than the longest
 * repeat their first corner, which closes them and changes no result. */
#ifndef URTO_COLLIDERS_CONTACT_OUTLINE_LANES_H
#define URTO_COLLIDERS_CONTACT_OUTLINE_LANES_H

#include "colliders/contact/manifold_lanes.h"
#include "colliders/shapes/convex.h"

typedef struct lane_outline {
    lane_vec2 vertices[MOST_LANE_CORNERS + 1], normals[MOST_LANE_CORNERS];
    int count; /* and vertices[count] is the first again */
} lane_outline;

typedef struct lane_edge {
    lane_vec2 start, end, normal;
    lane score;
} lane_edge;

typedef struct lane_span {
    lane low, high;
} lane_span;

ALWAYS_INLINE void outline_polygons(const corner *corners, const int *firsts, const int *counts,
                                    lane_outline *outline) {
    int count = 1;
    for (int i = 0; i < LANE_COUNT; i++)
        count = max_int(count, counts[i]);
    for (int k = 0; k < count; k++) {
        int picked[LANE_COUNT];
        for (int i = 0; i < LANE_COUNT; i++)
            picked[i] = firsts[i] + (k < counts[i] ? k : 0);
        lane_quad quad = GATHER(corners, vertex, picked);
        outline->vertices[k] = first_half(quad);
        outline->normals[k] = second_half(quad);
    }
    outline->vertices[count] = outline->vertices[0];
    outline->count = count;
}

ALWAYS_INLINE void outline_box(lane_vec2 half, lane_outline *outline) {
    lane left = negate(half.x), bottom = negate(half.y);
    outline->vertices[0] = outline->vertices[4] = (lane_vec2){left, bottom};
    outline->vertices[1] = (lane_vec2){half.x, bottom};
    outline->vertices[2] = half;
    outline->vertices[3] = (lane_vec2){left, half.y};
    outline->normals[0] = (lane_vec2){zero(), splat(-1.0f)};
    for (int k = 1; k < 4; k++)
        outline->normals[k] = perpendicular(outline->normals[k - 1]);
    outline->count = 4;
}

/* From one shape's frame into another's. */
ALWAYS_INLINE void carry_outline(const lane_box *from, const lane_box *to, lane_outline *outline) {
    lane_vec2 origin = unrotate(minus(from->center, to->center), to->axis),
              axis = unrotate(from->axis, to->axis);
    for (int k = 0; k < outline->count; k++) {
        outline->vertices[k] = plus(origin, rotate(outline->vertices[k], axis));
        outline->normals[k] = rotate(outline->normals[k], axis);
    }
    outline->vertices[outline->count] = outline->vertices[0];
}

ALWAYS_INLINE lane_span span_along(const lane_outline *outline, lane_vec2 direction) {
    lane first = dot(outline->vertices[0], direction);
    lane_span span = {first, first};
    for (int k = 1; k < outline->count; k++) {
        lane along = dot(outline->vertices[k], direction);
        span = (lane_span){lesser(along, span.low), greater(along, span.high)};
    }
    return span;
}

/* Negative where the two spans overlap. */
ALWAYS_INLINE lane gap_along(const lane_outline *a, const lane_outline *b, lane_vec2 direction) {
    lane_span first = span_along(a, direction), second = span_along(b, direction);
    return greater(sub(second.low, first.high), sub(first.low, second.high));
}

ALWAYS_INLINE lane_edge choose_edge(lane_mask mask, lane_edge if_set, lane_edge if_clear) {
    return (lane_edge){choose_vec2(mask, if_set.start, if_clear.start),
                       choose_vec2(mask, if_set.end, if_clear.end),
                       choose_vec2(mask, if_set.normal, if_clear.normal),
                       choose(mask, if_set.score, if_clear.score)};
}

ALWAYS_INLINE lane_edge edge_at(const lane_outline *outline, int k, lane score) {
    return (lane_edge){outline->vertices[k], outline->vertices[k + 1], outline->normals[k], score};
}

ALWAYS_INLINE lane_edge better_edge(lane_edge best, lane_edge candidate) {
    return choose_edge(is_more(candidate.score, best.score), candidate, best);
}

/* Scored by how far the other outline lies beyond it. */
ALWAYS_INLINE lane_edge separating_edge(const lane_outline *outline, const lane_outline *other) {
    lane_edge best = edge_at(outline, 0, splat(-FLT_MAX));
    for (int k = 0; k < outline->count; k++) {
        lane_vec2 normal = outline->normals[k];
        best = better_edge(
            best, edge_at(outline, k,
                          sub(span_along(other, normal).low, dot(normal, outline->vertices[k]))));
    }
    return best;
}

ALWAYS_INLINE lane_edge edge_towards(const lane_outline *outline, lane_vec2 direction) {
    lane_edge best = edge_at(outline, 0, dot(outline->normals[0], direction));
    for (int k = 1; k < outline->count; k++)
        best = better_edge(best, edge_at(outline, k, dot(outline->normals[k], direction)));
    return best;
}

/* Both outlines are in a's frame. See urto_collide_favoring. */
ALWAYS_INLINE lane_manifold collide_outlines(const lane_box *a, const lane_outline *outline_a,
                                             const lane_box *b, const lane_outline *outline_b,
                                             lane favor) {
    lane_edge of_a = separating_edge(outline_a, outline_b),
              of_b = separating_edge(outline_b, outline_a);
    favor =
        allowed_favor(favor, add(a->radius, b->radius), length_of(plus(of_a.normal, of_b.normal)));
    lane_mask has_faces = is_positive(add(b->half.x, b->half.y));
    lane_mask b_has_it = both(has_faces, is_more(add(of_b.score, favor), of_a.score));
    lane_edge face = choose_edge(b_has_it, of_b, of_a);
    lane_vec2 back = {negate(face.normal.x), negate(face.normal.y)},
              tangent = perpendicular(face.normal);
    lane_edge facing =
        choose_edge(b_has_it, edge_towards(outline_a, back), edge_towards(outline_b, back));

    lane_vec2 middle = times(plus(face.start, face.end), splat(0.5f));
    lane_vec2 low = minus(facing.end, middle), high = minus(facing.start, middle);
    return clip_to_face(&(lane_facing){
        .normal = rotate(face.normal, a->axis),
        .middle = plus(a->center, rotate(middle, a->axis)),
        .half_length = greater(dot(minus(face.end, middle), tangent), zero()),
        .low = {dot(low, tangent), dot(low, face.normal)},
        .high = {dot(high, tangent), dot(high, face.normal)},
        .shared_width = negate(gap_along(outline_a, outline_b, tangent)),
        .radius = choose(b_has_it, b->radius, a->radius),
        .other_radius = choose(b_has_it, a->radius, b->radius),
        .of_b = b_has_it,
    });
}

/* As passing_gap, with both outlines in a's frame. */
ALWAYS_INLINE lane outlines_passing_gap(const lane_box *a, const lane_outline *outline_a,
                                        const lane_box *b, const lane_outline *outline_b,
                                        lane_vec2 travel) {
    lane cores = gap_along(outline_a, outline_b, unrotate(perpendicular(travel), a->axis));
    return sub(divide(cores, greater(length_of(travel), splat(TINY))), add(a->radius, b->radius));
}

#endif
