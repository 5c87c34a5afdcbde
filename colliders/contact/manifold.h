/* Where two convex shapes are nearest, one pair at a time. */
#ifndef URTO_COLLIDERS_CONTACT_MANIFOLD_H
#define URTO_COLLIDERS_CONTACT_MANIFOLD_H

#include "colliders/shapes/convex.h"

/* One point, or two that share a normal. */
typedef struct manifold {
    vec2 normal;         /* from a towards b */
    vec2 point;          /* the first, on a's surface */
    float width;         /* the second lies this far along vec2_perpendicular(normal) */
    float separation[2]; /* negative for overlap; the second is FAR_APART when there is only one */
    float shared_width;  /* how far they overlap across the normal, counting their radii */
    bool at_corner;      /* the normal joins two corners, so it swings as they slide */
    bool face_of_b;      /* otherwise it belongs to a face, of b or of a */
} manifold;

/* A face of b gives the normal unless one of a separates the shapes by `favor` more; a negative
 * `favor` favours a.  */
manifold urto_collide_favoring(const convex *a, transform frame_a, const convex *b,
                               transform frame_b, float favor);

static inline manifold collide(const convex *a, transform frame_a, const convex *b,
                               transform frame_b) {
    return urto_collide_favoring(a, frame_a, b, frame_b, 0);
}

/* The gap that the shapes keep if b moves along `travel` for ever; negative if they would meet. */
float urto_passing_gap(const convex *a, transform frame_a, const convex *b, transform frame_b,
                       vec2 travel);

static inline float manifold_gap(const manifold *m) {
    return min_float(m->separation[0], m->separation[1]);
}

/* The index of the point with that gap. */
static inline int manifold_nearer(const manifold *m) { return m->separation[1] < m->separation[0]; }

static inline vec2 manifold_point(const manifold *m, int index) {
    return vec2_add_scaled(m->point, vec2_perpendicular(m->normal), index ? m->width : 0);
}

/* The same point exactly on the surface of a, or of b. Both lie on a line across the normal, which
 * is a's face, or else passes through the nearer of them. */
static inline vec2 manifold_point_on(const manifold *m, int index, int side) {
    float on_a = m->face_of_b ? manifold_gap(m) - m->separation[index] : 0;
    return vec2_add_scaled(manifold_point(m, index), m->normal,
                           on_a + (side ? m->separation[index] : 0));
}

#endif
