/* Whether a visitor is inside something, or only sunk in its surface. A thick one that is inside is
 * deep in some piece. A thin one may be on a seam, and is inside if no small nudge frees it. */
#ifndef URTO_SCENE_QUERIES_INSIDE_H
#define URTO_SCENE_QUERIES_INSIDE_H

#include "engine/scene/queries/visitor.h"

static inline bool is_thin(const scene *s, const visitor *v) {
    return v->thickness <= s->tolerance.contact;
}

/* None of these counts one-way pieces. */
bool urto_collider_contains(const scene *s, int collider_index, const visitor *v);
/* Whether it is in the collider by more than rounding. */
bool urto_is_sunk_in(const scene *s, int collider_index, const visitor *v);
/* Moves a thin visitor clear of all that passes the filter, if one nudge can. */
bool urto_nudge_clear(const scene *s, const sieve *filter, visitor *v);

#endif
