/* Most rays plainly miss a shape, or plainly hit it, and need none of the care of an arrival. */
#ifndef URTO_COLLIDERS_CASTS_GLANCE_H
#define URTO_COLLIDERS_CASTS_GLANCE_H

#include "colliders/shapes/convex.h"
#include "engine/base/array.h"

typedef enum glance {
    PLAIN_MISS,
    PLAIN_HIT,
    UNCLEAR, /* it starts inside, or starts or passes within the margin of a corner or surface */
} glance;

/* A ray with no end, in the shape's frame. */
typedef struct glancing_ray {
    vec2 from, direction;
    float margin;
    float distance; /* this and the rest are of a plain hit */
    vec2 point, normal;
} glancing_ray;

static inline vec2 swapped(vec2 v) { return (vec2){v.y, v.x}; }

static inline bool misses_box(const glancing_ray *ray, vec2 half, float radius) {
    vec2 slant = {fabsf(ray->direction.x), fabsf(ray->direction.y)};
    float reach = radius + ray->margin;
    return fabsf(vec2_cross(ray->direction, ray->from)) > vec2_dot(swapped(slant), half) + reach ||
           vec2_dot(ray->direction, ray->from) > vec2_dot(slant, half) + reach;
}

/* For the face of a box that is across x. */
static inline bool crosses_face(glancing_ray *ray, vec2 from, vec2 direction, vec2 half,
                                float radius) {
    float side = from.x > 0 ? 1.0f : -1.0f;
    float gap = fabsf(from.x) - half.x - radius, closing = -side * direction.x;
    if (gap <= ray->margin || closing <= 0)
        return false;
    ray->distance = gap / closing;
    ray->point = (vec2){side * (half.x + radius), from.y + ray->distance * direction.y};
    ray->normal = (vec2){side, 0};
    return (half.y - fabsf(ray->point.y)) * closing > (radius > ray->margin ? 0 : ray->margin);
}

static inline glance glance_at_circle(glancing_ray *ray, vec2 center, float radius) {
    vec2 seen = vec2_unrotate(vec2_sub(center, ray->from), ray->direction);
    float reach = radius + ray->margin;
    if (vec2_dot(seen, seen) <= reach * reach)
        return UNCLEAR;
    if (fabsf(seen.y) > reach || seen.x < 0)
        return PLAIN_MISS;
    if (fabsf(seen.y) >= radius)
        return UNCLEAR;
    float half_chord = sqrtf((radius - seen.y) * (radius + seen.y));
    ray->distance = seen.x - half_chord;
    ray->normal = vec2_rotate(vec2_scale((vec2){half_chord, seen.y}, -1 / radius), ray->direction);
    ray->point = vec2_add_scaled(center, ray->normal, radius);
    return PLAIN_HIT;
}

/* A ray that crosses no face of a rounded box can only come in by one of these. */
static inline glance glance_at_round_corners(glancing_ray *ray, vec2 half, float radius) {
    vec2 outside = {max_float(fabsf(ray->from.x) - half.x, 0),
                    max_float(fabsf(ray->from.y) - half.y, 0)};
    if (radius <= ray->margin || vec2_length(outside) <= radius + ray->margin)
        return UNCLEAR;
    glancing_ray trial = *ray;
    glance found = PLAIN_MISS;
    for (int x = half.x > 0 ? -1 : 1; x <= 1; x += 2) {
        for (int y = half.y > 0 ? -1 : 1; y <= 1; y += 2) {
            glance seen =
                glance_at_circle(&trial, (vec2){(float)x * half.x, (float)y * half.y}, radius);
            if (seen == UNCLEAR)
                return UNCLEAR;
            if (seen == PLAIN_HIT && (found == PLAIN_MISS || trial.distance < ray->distance)) {
                *ray = trial;
                found = PLAIN_HIT;
            }
        }
    }
    return found;
}

static inline glance glance_at_box(glancing_ray *ray, vec2 half, float radius) {
    if (crosses_face(ray, ray->from, ray->direction, half, radius))
        return PLAIN_HIT;
    if (!crosses_face(ray, swapped(ray->from), swapped(ray->direction), swapped(half), radius))
        return glance_at_round_corners(ray, half, radius);
    ray->point = swapped(ray->point);
    ray->normal = swapped(ray->normal);
    return PLAIN_HIT;
}

/* It comes in by the face that runs from its left to its right. */
static inline glance glance_at_polygon(glancing_ray *ray, const convex *shape) {
    int face = NONE, before = shape->count - 1;
    float line = vec2_cross(ray->direction, ray->from), nearest = FLT_MAX;
    float last = vec2_cross(ray->direction, shape->corners[before].vertex) - line;
    for (int i = 0; i < shape->count; before = i++) {
        float left = vec2_cross(ray->direction, shape->corners[i].vertex) - line;
        face = last > 0 && left <= 0 ? before : face;
        nearest = min_float(nearest, fabsf(left));
        last = left;
    }
    if (nearest <= ray->margin + shape->radius)
        return UNCLEAR;
    if (face == NONE)
        return PLAIN_MISS;
    const corner *entry = &shape->corners[face];
    float gap = vec2_dot(entry->normal, vec2_sub(ray->from, entry->vertex)) - shape->radius;
    float closing = -vec2_dot(entry->normal, ray->direction);
    if (gap <= ray->margin || closing <= 0)
        return UNCLEAR;
    ray->distance = gap / closing;
    ray->normal = entry->normal;
    ray->point = vec2_add_scaled(ray->from, ray->direction, ray->distance);
    return PLAIN_HIT;
}

/* Whether a point is further than `depth` inside the shape. */
static inline bool lies_deep_in(const convex *shape, vec2 point, float depth) {
    vec2 beyond = {fabsf(point.x) - shape->half.x, fabsf(point.y) - shape->half.y};
    float gap = max_float(beyond.x, beyond.y);
    for (int i = 0; i < shape->count; i++)
        gap = max_float(
            gap, vec2_dot(shape->corners[i].normal, vec2_sub(point, shape->corners[i].vertex)));
    if (gap > 0 && shape->kind == CONVEX_POLYGON)
        return false;
    if (beyond.x > 0 && beyond.y > 0)
        gap = vec2_length(beyond);
    return gap - shape->radius < -depth;
}

/* For a ray that does not miss the shape's box. */
static inline glance glance_at(glancing_ray *ray, const convex *shape) {
    if (shape->kind == CONVEX_CIRCLE)
        return glance_at_circle(ray, (vec2){0, 0}, shape->radius);
    return shape->kind == CONVEX_POLYGON ? glance_at_polygon(ray, shape)
                                         : glance_at_box(ray, shape->half, shape->radius);
}

#endif
