#include "tests/bench/speed/check.h"

#include <stddef.h>

const char *check_state(const speed_scene *scene, const layout *plan, const body_state *states) {
    for (int i = 0; i < plan->body_count; i++) {
        if (!state_is_finite(states[i])) {
            return "a body's state is not finite";
        }
    }
    for (int i = 0; i < plan->body_count; i++) {
        if (!scene->body_is_sound(plan, states, i)) {
            return scene->fault;
        }
    }
    return NULL;
}

const char *check_penetration(penetration measured, penetration allowed) {
    bool shallow = measured.mean <= allowed.mean + PENETRATION_RESOLUTION &&
                   measured.high <= allowed.high + PENETRATION_RESOLUTION;
    return shallow ? NULL : "bodies sank in too far";
}
