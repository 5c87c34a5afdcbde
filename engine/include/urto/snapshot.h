/* A world's whole state, in memory. A restored world replays bit for bit. */
#ifndef URTO_SNAPSHOT_H
#define URTO_SNAPSHOT_H

#include "urto/handle.h"

typedef struct urto_snapshot urto_snapshot;

/* Saves the world into a new snapshot, made with the world's allocator, which may outlive the
 * world. Returns NULL on failure. */
URTO_API urto_snapshot *urto_snapshot_create(const urto_world *world);
/* NULL is ignored. */
URTO_API void urto_snapshot_destroy(urto_snapshot *snapshot);

/* Saves over an existing snapshot, reusing its memory. */
URTO_API urto_status urto_world_save(const urto_world *world, urto_snapshot *snapshot);
/* Puts back the saved state, handles, settings, callbacks and user pointers, and fires no events.
 * The world keeps its own threads, lanes, allocator and on_error. Refused inside its callbacks. */
URTO_API urto_status urto_world_restore(urto_world *world, const urto_snapshot *snapshot);

#endif
