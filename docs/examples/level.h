/* A world for the viewer's examples to watch. A game has its own. */
#ifndef URTO_EXAMPLES_LEVEL_H
#define URTO_EXAMPLES_LEVEL_H

#include <urto/urto.h>

/* A leaning tower of crates, on a floor 20 m wide whose top is y = 0. */
static inline urto_world *make_level(void) {
    urto_world *world = urto_world_create(NULL);
    if (!world)
        return NULL;
    urto_collider_def floor = urto_collider_defaults();
    floor.offset.y = -0.5f;
    urto_add_box(world, URTO_NO_BODY, &floor, 20, 1);
    urto_body_def crate = urto_body_defaults();
    for (int i = 0; i < 8; i++) {
        crate.position = (urto_vec2){0.2f * (float)i, 1 + 1.1f * (float)i};
        urto_add_box(world, urto_body_create(world, &crate), NULL, 1, 1);
    }
    return world;
}

/* Given any argument, an example ends by itself after a few steps. */
static inline bool is_over(const urto_world *world, int argc) {
    return argc > 1 && urto_world_step_count(world) >= 10;
}

#endif
