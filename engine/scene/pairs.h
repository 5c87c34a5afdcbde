/* The life of a pair of pieces. */
#ifndef URTO_SCENE_PAIRS_H
#define URTO_SCENE_PAIRS_H

#include "engine/scene/scene.h"

/* In room already reserved. Does nothing if the two never meet. */
void urto_pairs_add(scene *s, int first_piece, int second_piece);
/* Wakes what it held. */
void urto_pairs_remove(scene *s, int index);
/* NONE when there is none. It walks the shorter of the two pieces' lists. */
int urto_pairs_find(const scene *s, int first_piece, int second_piece);

/* Acts on what the narrow phase found: PAIR_TOUCHING, PAIR_SOLVING and PAIR_SWEPT, as they are at
 * `time` into the step. */
void urto_pairs_set_state(scene *s, int index, int state, float time);
/* Takes it from the solver until it is next measured, and wakes what it held. */
void urto_pairs_release(scene *s, int index);
/* Brings its rules and material up to date, or removes it. */
void urto_pairs_review(scene *s, int index);
/* After one of its bodies woke or slept. */
void urto_pairs_follow_sleep(scene *s, int index);

/* The piece at the other end of a pair. */
static inline int far_piece(const scene *s, int end) {
    return pair_at(s, end_thing(end))->pieces[!end_side(end)];
}

#endif
