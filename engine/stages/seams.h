/* Keeping bodies from catching on seams. A body that rests on one piece is sunk into it by a hair,
 * and so runs into the side of the next. Scenery hides the seams between all its colliders, and a
 * dynamic collider those between its own pieces. It is asked when a contact begins or turns. */
#ifndef URTO_STAGES_SEAMS_H
#define URTO_STAGES_SEAMS_H

#include "colliders/contact/manifold.h"
#include "engine/scene/cover.h"
#include "engine/scene/pieces.h"

/* A body deeper than this many times its graze_depth is not sliding by, but buried. */
#define BURIED_GRAZES 2.0f

typedef enum seam_kind {
    SEAM_NONE,    /* a real surface */
    SEAM_GUARDED, /* the neighbour's face should stop it, but it must not sink far here either */
    SEAM_OPEN,    /* it is buried, and passes here on its way out */
} seam_kind;

/* What an impact is on, for two pieces that are in `frames` and have the manifold `touch`. */
seam_kind urto_seam_at(const scene *s, const int pieces[2], const transform frames[2],
                       const manifold *touch);

/* Whether a pair's contact is at a seam, given the two fields of its manifold that a contact lacks.
 * A buried body is never at a seam: its contact, which the caller has marked, is turned to the way
 * out instead. */
bool urto_seams_review(const scene *s, int pair_index, bool at_corner, bool face_of_b);

/* Turns a contact so that it pushes the other piece by the shortest way out of whatever `solid`
 * probes. */
void urto_lead_out(const probe *solid, int visitor, int side, bool is_tip, contact *touch);

/* How deep two pieces' corners may brush. */
static inline float graze_depth(const scene *s, const int pieces[2]) {
    float thickness =
        min_float(piece_state_at(s, pieces[0])->thickness, piece_state_at(s, pieces[1])->thickness);
    return min_float(s->tolerance.contact, GRAZE_SHARE * thickness);
}

/* What urto_collide_favoring needs to prefer the scenery's faces. */
static inline float scenery_favor(const scene *s, const int pieces[2]) {
    float graze = graze_depth(s, pieces);
    return is_scenery(s, pieces[0]) ? -graze : graze;
}

#endif
