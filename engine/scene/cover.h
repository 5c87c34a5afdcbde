/* Telling a real surface from the faces and corners where pieces abut: the inner seams of an
 * outline or a tile map, or two colliders side by side. Nothing is stored, so it follows every
 * edit. */
#ifndef URTO_SCENE_COVER_H
#define URTO_SCENE_COVER_H

#include "colliders/broad/search.h"
#include "engine/scene/scene.h"

typedef struct probe probe;

/* Whether the piece `other` is solid to whatever is asking, and moves with the probed piece. */
typedef bool fellow_fn(const probe *p, int other);

/* A place on a piece's surface, where its piece_state now has it. */
struct probe {
    const scene *s;
    int piece;
    vec2 point, normal; /* the normal faces out */
    fellow_fn *is_fellow;
    const void *context;
};

/* Visits the pieces in `box` that could abut the probed one. */
void urto_visit_beside(const probe *p, bounds box, item_fn *visit, void *context);

/* Whether a fellow lies just outside the point. */
bool urto_point_is_covered(const probe *p);
/* The same for a face, looking `reach` to each side of the point and keeping clear of its ends. */
bool urto_face_is_covered(const probe *p, float reach);
/* Whether a fellow that meets the point goes on further along the normal. */
bool urto_corner_is_covered(const probe *p);

/* Whether the probed piece or a fellow holds some other point. */
bool urto_solid_holds(const probe *p, vec2 point);

/* Negative inside. */
float urto_distance_to_piece(const scene *s, int piece_index, vec2 point);
/* How far a piece reaches past `point` along a unit direction. */
float urto_piece_height(const scene *s, int piece_index, vec2 point, vec2 direction);

#endif
