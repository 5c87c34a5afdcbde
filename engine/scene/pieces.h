/* Keeping pieces, their boxes and the trees in line with their colliders and bodies. */
#ifndef URTO_SCENE_PIECES_H
#define URTO_SCENE_PIECES_H

#include "engine/scene/scene.h"

/* Adds a piece at the front of a collider, in room already reserved. It is not yet in play. */
void urto_pieces_add(scene *s, int collider_index, const convex *shape, transform in_collider,
                     int part);
/* Frees a collider's pieces, and their pairs. */
void urto_pieces_remove(scene *s, int collider_index);

/* After a collider or its body was moved, reweighed, enabled or disabled. */
void urto_pieces_update(scene *s, int collider_index);
/* After a change of velocity alone. */
void urto_pieces_forecast(scene *s, const int *bodies, int count);
/* Has the next step look again at a collider's pairs. */
void urto_pieces_mark(scene *s, int collider_index, int edits);

/* Starves the scene, and has the next step find and measure the pairs that this one could not. */
void urto_pieces_postpone(scene *s);

static inline bool piece_in_play(const scene *s, int index) {
    return tree_has(&s->awake_tree, index) || tree_has(&s->resting_tree, index);
}

static inline const corner *scene_corners(const scene *s) { return (const void *)s->points.items; }

static inline convex piece_shape(const scene *s, int index) {
    const piece *self = piece_at(s, index);
    convex shape = {.kind = self->kind,
                    .half = piece_state_at(s, index)->half,
                    .radius = piece_state_at(s, index)->radius};
    if (self->kind == CONVEX_POLYGON) {
        shape.corners = scene_corners(s) + self->first_corner;
        shape.count = self->corner_count;
    }
    return shape;
}

#endif
