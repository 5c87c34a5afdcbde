/* Colliders: the shapes of a body, or static shapes with no body at all. */
#ifndef URTO_COLLIDER_H
#define URTO_COLLIDER_H

#include "urto/handle.h"
#include "urto/material.h"
#include "urto/math.h"

typedef enum urto_shape {
    URTO_SHAPE_NONE = 0, /* what a failed getter returns */
    URTO_SHAPE_BOX,
    URTO_SHAPE_CIRCLE,
    URTO_SHAPE_CAPSULE,
    URTO_SHAPE_POLYGON,
    URTO_SHAPE_EDGE,
} urto_shape;

typedef struct urto_collider_def {
    urto_vec2 offset; /* from the body's origin; with URTO_NO_BODY, the place in the world */
    float angle;      /* likewise, in radians */
    float density;    /* kg per square metre, whatever your unit is; 0 to 1e12. Default 1 */
    urto_material material;
    bool is_trigger;         /* reports overlaps, pushes nothing and has no mass */
    int layer;               /* 0 to 63 */
    uint64_t include_layers; /* URTO_LAYER_BITs that it meets though the matrix says no */
    uint64_t exclude_layers; /* and that it never meets. Excluding wins */
    int group;               /* colliders that share a group other than 0 never meet */
    bool enabled;            /* Default true */
    void *user_data;
    uint64_t user_id; /* yours too, but safe to save and send, unlike a pointer */
} urto_collider_def;

URTO_API urto_collider_def urto_collider_defaults(void);

/* Each of these takes URTO_NO_BODY for a static collider and NULL for the default definition, and
 * returns URTO_NO_COLLIDER on failure. Sizes are full sizes, of at least a micrometre. */
URTO_API urto_collider urto_add_box(urto_world *world, urto_body body, const urto_collider_def *def,
                                    float width, float height);
URTO_API urto_collider urto_add_circle(urto_world *world, urto_body body,
                                       const urto_collider_def *def, float radius);
/* The capsule that fills a width x height box: it lies along the longer side. */
URTO_API urto_collider urto_add_capsule(urto_world *world, urto_body body,
                                        const urto_collider_def *def, float width, float height);
/* A convex outline of 3 to URTO_MAX_POINTS points, in either winding. Repeated and collinear
 * points are accepted. An outline that is concave, crosses itself or has no area is refused. */
URTO_API urto_collider urto_add_polygon(urto_world *world, urto_body body,
                                        const urto_collider_def *def, const urto_vec2 *points,
                                        int count);
/* A two-sided line through 2 to URTO_MAX_POINTS points, with no inside and no mass. It is closed
 * when the last point repeats the first. Part i is the stretch from point i to point i + 1. */
URTO_API urto_collider urto_add_edge(urto_world *world, urto_body body,
                                     const urto_collider_def *def, const urto_vec2 *points,
                                     int count);

/* Its Exits are delivered before this returns. */
URTO_API urto_status urto_collider_destroy(urto_world *world, urto_collider collider);
/* Never reports. */
URTO_API bool urto_collider_is_valid(const urto_world *world, urto_collider collider);
/* URTO_NO_BODY when it has none. */
URTO_API urto_body urto_collider_body(const urto_world *world, urto_collider collider);

/* Stops two colliders from meeting, from the next step, or lets them meet again. */
URTO_API urto_status urto_colliders_set_ignore(urto_world *world, urto_collider a, urto_collider b,
                                               bool ignore);
URTO_API bool urto_colliders_ignore(const urto_world *world, urto_collider a, urto_collider b);

/* ---- Shape: every collider is some points in its own frame, thickened by a radius. ---- */

URTO_API urto_shape urto_collider_shape(const urto_world *world, urto_collider collider);
/* A box's 4 corners, a circle's centre, the centres of a capsule's 2 ends, or the points that
 * were given for a polygon or an edge. */
URTO_API int urto_collider_points(const urto_world *world, urto_collider collider,
                                  urto_vec2 *points, int capacity);
/* 0 except for a circle or a capsule. */
URTO_API float urto_collider_radius(const urto_world *world, urto_collider collider);
/* The collider's own frame in the world: now, and interpolated for drawing. */
URTO_API urto_pose urto_collider_pose(const urto_world *world, urto_collider collider);
URTO_API urto_pose urto_collider_render_pose(const urto_world *world, urto_collider collider);

/* ---- The fields of urto_collider_def, with the ranges given there. ---- */

URTO_API urto_vec2 urto_collider_offset(const urto_world *world, urto_collider collider);
URTO_API urto_status urto_collider_set_offset(urto_world *world, urto_collider collider,
                                              urto_vec2 offset);
URTO_API float urto_collider_angle(const urto_world *world, urto_collider collider);
URTO_API urto_status urto_collider_set_angle(urto_world *world, urto_collider collider,
                                             float angle);
URTO_API float urto_collider_density(const urto_world *world, urto_collider collider);
URTO_API urto_status urto_collider_set_density(urto_world *world, urto_collider collider,
                                               float density);
URTO_API urto_material urto_collider_material(const urto_world *world, urto_collider collider);
URTO_API urto_status urto_collider_set_material(urto_world *world, urto_collider collider,
                                                urto_material material);
URTO_API float urto_collider_friction(const urto_world *world, urto_collider collider);
URTO_API urto_status urto_collider_set_friction(urto_world *world, urto_collider collider,
                                                float friction);
URTO_API float urto_collider_bounciness(const urto_world *world, urto_collider collider);
URTO_API urto_status urto_collider_set_bounciness(urto_world *world, urto_collider collider,
                                                  float bounciness);
URTO_API bool urto_collider_is_trigger(const urto_world *world, urto_collider collider);
URTO_API urto_status urto_collider_set_is_trigger(urto_world *world, urto_collider collider,
                                                  bool is_trigger);
URTO_API int urto_collider_layer(const urto_world *world, urto_collider collider);
URTO_API urto_status urto_collider_set_layer(urto_world *world, urto_collider collider, int layer);
URTO_API uint64_t urto_collider_include_layers(const urto_world *world, urto_collider collider);
URTO_API urto_status urto_collider_set_include_layers(urto_world *world, urto_collider collider,
                                                      uint64_t layers);
URTO_API uint64_t urto_collider_exclude_layers(const urto_world *world, urto_collider collider);
URTO_API urto_status urto_collider_set_exclude_layers(urto_world *world, urto_collider collider,
                                                      uint64_t layers);
URTO_API int urto_collider_group(const urto_world *world, urto_collider collider);
URTO_API urto_status urto_collider_set_group(urto_world *world, urto_collider collider, int group);
URTO_API bool urto_collider_enabled(const urto_world *world, urto_collider collider);
/* Disabling delivers the collider's Exits before it returns. */
URTO_API urto_status urto_collider_set_enabled(urto_world *world, urto_collider collider,
                                               bool enabled);
URTO_API void *urto_collider_user_data(const urto_world *world, urto_collider collider);
URTO_API urto_status urto_collider_set_user_data(urto_world *world, urto_collider collider,
                                                 void *user_data);
URTO_API uint64_t urto_collider_user_id(const urto_world *world, urto_collider collider);
URTO_API urto_status urto_collider_set_user_id(urto_world *world, urto_collider collider,
                                               uint64_t user_id);

#endif
