#include "tests/bench/speed/check.h"

#include "tests/bench/layout/hinge_error.h"
#include "tests/bench/speed/penetration.h"

#include <stdlib.h>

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

const char *check_events(const speed_scene *scene, event_counts events, int steps) {
    bool sound = !scene->events_are_sound || scene->events_are_sound(events, steps);
    return sound ? NULL : "events were lost or made up";
}

static error_summary measure_joints(const layout *plan, const body_state *states) {
    double *errors = allocate(plan->hinge_count, sizeof *errors);
    for (int i = 0; i < plan->hinge_count; i++) {
        errors[i] = hinge_error(plan, &plan->hinges[i], states);
    }
    error_summary result = summarize(errors, plan->hinge_count);
    free(errors);
    return result;
}

run_errors measure_errors(const layout *plan, const body_state *states) {
    return (run_errors){measure_penetration(plan, states), measure_joints(plan, states)};
}

static bool is_within(error_summary measured, error_summary allowed) {
    return measured.mean <= allowed.mean + ERROR_RESOLUTION &&
           measured.high <= allowed.high + ERROR_RESOLUTION;
}

const char *check_errors(run_errors measured, run_errors allowed) {
    if (!is_within(measured.depth, allowed.depth)) {
        return "bodies sank in too far";
    }
    return is_within(measured.joints, allowed.joints) ? NULL : "joints gave too far";
}
