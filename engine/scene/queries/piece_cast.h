/* Where a cast meets one piece, with care for seams, corners and the surfaces at its start. */
#ifndef URTO_SCENE_QUERIES_PIECE_CAST_H
#define URTO_SCENE_QUERIES_PIECE_CAST_H

#include "engine/scene/queries/start.h"
#include "engine/scene/surfaces.h"

static inline bool holds_from(const scene *s, const piece_hit *hit) {
    return !urto_is_one_way(s, hit->piece) ||
           urto_one_way_faces(s, hit->piece, piece_state_at(s, hit->piece)->frame.axis,
                              hit->normal);
}

/* For a piece whose collider does not contain the start. A hit past `limit` may be left out. */
bool urto_meet_piece(const cast_start *start, piece_visit *at, separation apart, float limit,
                     piece_hit *hit);

#endif
