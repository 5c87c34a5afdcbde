/* The second look that one-way surfaces and the contact filter give a contact. It runs on the
 * calling thread, after the narrow phase has judged a pair or when a sweep's impact is due. */
#ifndef URTO_STAGES_SCREENING_SCREEN_H
#define URTO_STAGES_SCREENING_SCREEN_H

#include "colliders/contact/manifold.h"
#include "engine/scene/surfaces.h"

/* Two solid pieces at one moment. */
typedef struct encounter {
    const int *pieces;
    const transform *frames;
    const manifold *touch;
    float approach_speed;
} encounter;

static inline bool urto_needs_screening(const scene *s, const int pieces[2]) {
    return urto_is_one_way(s, pieces[0]) || urto_is_one_way(s, pieces[1]) ||
           (s->settings.contact_filter && pieces_are_filtered(s, pieces));
}

/* The state that a pair is to have instead of the narrow phase's. */
int urto_screen_pair(scene *s, int pair_index, int state);
/* For pieces that need screening: whether they meet. The filter may change `mix`. */
bool urto_screen_touch(scene *s, const encounter *moment, surface_mix *mix);

/* ---- The two screens ---- */

typedef enum passage {
    PASSAGE_HELD,
    PASSAGE_FREE,
    PASSAGE_DROPPED,
} passage;

/* `flags` are those of the two pieces' pair, or 0 if they have none. */
passage urto_one_way_passage(const scene *s, const encounter *moment, int flags);
/* Has the platforms under a body let it go. */
void urto_drop_through(scene *s, int body_index);

/* False if the filter switches the contact off. */
bool urto_ask_filter(scene *s, const encounter *moment, surface_mix *mix);

#endif
