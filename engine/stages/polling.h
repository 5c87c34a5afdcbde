/* The arrays of events and of moved bodies, for games that poll. */
#ifndef URTO_STAGES_POLLING_H
#define URTO_STAGES_POLLING_H

#include "engine/scene/scene.h"

/* Drops what the user has had the chance to read. Exits caused since then stay, and lead. */
void urto_polling_begin(scene *s);
static inline void polling_publish(scene *s) { s->published_events = s->events.count; }

/* Adds the bodies that the step has just moved, if they are wanted. */
void urto_polling_note_moved(scene *s);
void urto_polling_clear_moved(scene *s);

#endif
