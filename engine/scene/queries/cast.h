/* Rays and shapes that travel in a straight line through a scene. */
#ifndef URTO_SCENE_QUERIES_CAST_H
#define URTO_SCENE_QUERIES_CAST_H

#include "engine/scene/queries/visitor.h"

/* What becomes of a collider that contains the start. */
typedef enum inside_rule {
    SKIP_CONTAINER,
    HIT_CONTAINER,
    HOLD_IN_CONTAINER, /* each of its pieces only keeps the visitor from going deeper */
} inside_rule;

typedef struct cast {
    const scene *s;
    sieve filter;
    inside_rule inside;
    visitor v;
    vec2 direction; /* a unit vector */
    float length;
    float graze; /* how deep a thick visitor may brush past something */
} cast;

static inline void cast_aim(cast *q, vec2 travel) {
    double x = (double)travel.x, y = (double)travel.y, length = sqrt(x * x + y * y);
    q->length = (float)length;
    q->direction = length > 0 ? (vec2){(float)(x / length), (float)(y / length)} : (vec2){1, 0};
}

/* `only_collider` is NONE for any. */
piece_hit urto_cast_closest(const cast *q, int only_collider);
bool urto_cast_any(const cast *q);

typedef void piece_hit_fn(void *context, const piece_hit *hit);
/* Where it would meet each piece if that were the first. */
void urto_cast_each(const cast *q, piece_hit_fn *found, void *context);

static inline urto_hit describe_cast_hit(const cast *q, const piece_hit *hit) {
    vec2 middle = vec2_add_scaled(q->v.frame.origin, q->direction, hit->distance);
    return urto_describe_hit(q->s, hit, is_point(&q->v) ? hit->point : middle);
}

#endif
