/* What a scene needs of a physics engine. An adapter passes on what the layout says and leaves
 * every other setting at the engine's default. */
#ifndef BENCH_ENGINE_H
#define BENCH_ENGINE_H

#include "tests/bench/layout/layout.h"
#include "tests/bench/layout/rays.h"

#include <stddef.h>

#define SUBSTEPS 4

/* Since the world was made. They stay 0 unless the layout has count_events. */
typedef struct event_counts {
    int collision_enters, collision_exits;
    int trigger_enters, trigger_exits;
} event_counts;

typedef struct snapshot_calls {
    /* Over `snapshot`, or into a new one if that is NULL. Returns it. */
    void *(*save)(void *world, void *snapshot);
    void (*restore)(void *world, const void *snapshot);
    /* Those that `other`, which may be NULL, does not share. */
    size_t (*bytes)(const void *snapshot, const void *other);
    void (*destroy)(void *snapshot);
} snapshot_calls;

typedef struct engine {
    const char *name; /* as typed after --engine */
    const char *title;
    /* Its version, and anything else that a figure depends on. */
    void (*describe)(char *text, int capacity);

    /* The world keeps no pointer to the layout. Bodies keep their indices. */
    void *(*create)(const layout *plan, int threads);
    /* Adds the bodies, colliders and hinges that the layout has gained since. */
    void (*extend)(void *world, const layout *plan);
    void (*destroy)(void *world);
    void (*step)(void *world);
    body_state (*state)(void *world, int body_index);
    /* At the centre of mass, for the next step. */
    void (*add_force)(void *world, int body_index, vector force);
    event_counts (*events)(void *world);
    /* The closest hit of each, triggers aside, by one call to the engine a ray. */
    void (*cast_rays)(void *world, const ray *rays, int count, ray_hit *hits);
    const snapshot_calls *snapshots; /* NULL if it has none */
} engine;

extern const engine engine_urto;
/* Linked only where they are installed: see installed.h. */
extern const engine engine_box2d;
extern const engine engine_chipmunk;

/* The world behind one that engine_urto made. */
struct urto_world *engine_urto_world(void *world);

#endif
