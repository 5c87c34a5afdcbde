/* Points are seen from the line of travel: x is along it, and y is to its left. */
#include "colliders/casts/arrival.h"

static void offer(arrival *found, float distance, vec2 normal) {
    if (distance < found->distance)
        *found = (arrival){distance, {normal}, .normal_count = 1};
}

/* A face that is turned to the visitor runs from its left to its right. */
static void try_face(const difference *d, const difference_edge *edge, vec2 direction,
                     arrival *found) {
    vec2 normal = vec2_unrotate(edge->normal, direction);
    vec2 from = vec2_add_scaled(vec2_unrotate(edge->from, direction), normal, d->radius),
         to = vec2_add_scaled(vec2_unrotate(edge->to, direction), normal, d->radius);
    if (normal.x >= 0 || from.y < 0 || to.y > 0)
        return;
    float distance = (vec2_dot(edge->normal, edge->from) + d->radius) / normal.x;
    offer(found, clamp_float(distance, min_float(from.x, to.x), max_float(from.x, to.x)),
          edge->normal);
}

static void try_round_corner(const difference *d, vec2 vertex, vec2 direction, arrival *found) {
    vec2 center = vec2_unrotate(vertex, direction);
    if (!(fabsf(center.y) < d->radius))
        return;
    float half_chord = sqrtf((d->radius - center.y) * (d->radius + center.y));
    vec2 normal = {-half_chord / d->radius, -center.y / d->radius};
    offer(found, center.x - half_chord, vec2_rotate(normal, direction));
}

/* Faces with length come before the ends of a flat shape, and then the squarer to the travel. */
static float likelihood(const difference_edge *edge, vec2 direction) {
    return -vec2_dot(edge->normal, direction) + (vec2_equal(edge->from, edge->to) ? 0 : 2.0f);
}

static void name_faces(const difference *d, vec2 vertex, vec2 direction, arrival *found) {
    const float least_slope = 8 * FLT_EPSILON;
    float ranks[2] = {0, 0};
    FOR_EDGES_OF(d, edge) {
        bool starts_there = vec2_equal(edge.from, vertex);
        if ((!starts_there && !vec2_equal(edge.to, vertex)) ||
            vec2_dot(edge.normal, direction) > -least_slope)
            continue;
        float rank = likelihood(&edge, direction);
        int place = rank > ranks[0] ? 0 : 1;
        if (rank <= ranks[place])
            continue;
        found->normals[1] = found->normals[0];
        ranks[1] = ranks[0];
        found->normals[place] = edge.normal;
        ranks[place] = rank;
        if (place == 0)
            found->lean = vec2_cross(edge.normal, direction) * (starts_there ? 1.0f : -1.0f);
    }
    found->normal_count = ranks[1] > 0 ? 2 : 1;
}

bool urto_first_arrival(const difference *d, vec2 direction, arrival *found) {
    bool is_round = d->radius > d->slack;
    float to_corner = FLT_MAX;
    vec2 nearest_corner = {0, 0};
    arrival on_arc = {.distance = FLT_MAX};
    found->distance = FLT_MAX;
    FOR_EDGES_OF(d, edge) {
        try_face(d, &edge, direction, found);
        vec2 seen = vec2_unrotate(edge.to, direction);
        if (is_round) {
            try_round_corner(d, edge.to, direction, &on_arc);
        } else if (fabsf(seen.y) <= d->slack + d->radius && seen.x < to_corner) {
            to_corner = seen.x;
            nearest_corner = edge.to;
        }
    }
    /* A face has the exact normal, so it keeps what is only rounding. */
    if (on_arc.distance < found->distance - d->slack)
        *found = on_arc;
    if (to_corner < FLT_MAX && to_corner - d->slack <= found->distance) {
        *found = (arrival){to_corner, {vec2_negate(direction)}, .at_corner = true};
        name_faces(d, nearest_corner, direction, found);
    }
    return found->distance < FLT_MAX;
}
