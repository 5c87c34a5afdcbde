/* From a blueprint to the convex pieces that it calls for. Planning changes nothing in a scene. */
#ifndef URTO_SCENE_SHAPES_PLANS_H
#define URTO_SCENE_SHAPES_PLANS_H

#include "engine/scene/shapes/tables.h"

typedef struct piece_plan {
    piece_source source;
    vec2 half;
    float radius, thickness;
    int first_corner, corner_count; /* in the list's corners */
    int material;                   /* as in a piece */
    uint8_t kind, traits, first_edge;
} piece_plan;

typedef struct plan_list {
    const scene *s;
    ARRAY_OF(piece_plan) plans;
    ARRAY_OF(corner) corners;
    ARRAY_OF(vec2) ring;
} plan_list;

/* False for lack of memory, as are the others. */
bool urto_plan_shape(plan_list *list, const blueprint *shape);
bool urto_plan_tile_map(plan_list *list, const blueprint *map);
/* Adds the pieces of one block of a tile map. */
bool urto_plan_tile_block(plan_list *list, const blueprint *map, int block);

/* The corners of a tile map's piece, in the collider's frame. Returns how many. */
int urto_tile_corners(const blueprint *map, const piece_source *source,
                      vec2 corners[URTO_MAX_TILE_POINTS]);

/* All about a piece but its shape. */
typedef struct piece_request {
    transform frame;
    int part, span;
    int material;
    const urto_material *own_material; /* NULL when `material` is NONE */
    vec2 solid_side;                   /* in the collider's frame, once scaled; or zero */
    uint8_t traits;
} piece_request;

bool urto_plan_piece(plan_list *list, const convex *core, const piece_request *request);
/* The same for the convex polygon in `list->ring`, whose points are in the request's frame. */
bool urto_plan_ring(plan_list *list, float radius, piece_request request);

/* A direction goes with a mirror, but is not stretched. */
static inline vec2 mirrored(vec2 direction, vec2 scale) {
    return (vec2){scale.x < 0 ? -direction.x : direction.x,
                  scale.y < 0 ? -direction.y : direction.y};
}

/* A box, circle or capsule. */
convex urto_simple_core(const shape_settings *settings, vec2 scale);

#endif
