/* Which face of a piece a visitor is on, where the nearest may be a seam. */
#ifndef URTO_SCENE_QUERIES_FACES_H
#define URTO_SCENE_QUERIES_FACES_H

#include "engine/scene/queries/start.h"

typedef enum touch_kind {
    NOT_TOUCHING,
    TOUCHING_SEAMS,       /* of its own collider, and nothing else */
    TOUCHING_HIDDEN_FACE, /* which another collider covers */
    TOUCHING_OPEN_FACE,
} touch_kind;

/* `apart` is their separation, and `face` is in the piece's frame too. */
touch_kind urto_find_touched_face(const cast_start *start, const piece_visit *at, separation apart,
                                  separation *face);
/* The least deep face that no neighbour covers. */
bool urto_find_open_face(const cast *q, const piece_visit *at, separation apart, float most_depth,
                         separation *face);

#endif
