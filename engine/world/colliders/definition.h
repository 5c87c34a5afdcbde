/* The ranges that a collider's definition and its setters share. */
#ifndef URTO_WORLD_COLLIDERS_DEFINITION_H
#define URTO_WORLD_COLLIDERS_DEFINITION_H

#include "engine/world/checks.h"

static inline bool check_density(call *c, float density) {
    return check_range(c, "density", density, 0, 1e12f);
}

static inline bool check_material(call *c, const urto_material *material) {
    return check_range(c, "material.friction", material->friction, 0, 1e6f) &&
           check_range(c, "material.bounciness", material->bounciness, 0, 1) &&
           urto_check_integer(c, "material.friction_combine", (int)material->friction_combine, 0,
                              URTO_COMBINE_MAXIMUM) &&
           urto_check_integer(c, "material.bounciness_combine", (int)material->bounciness_combine,
                              0, URTO_COMBINE_MAXIMUM);
}

#endif
