#include "tests/bench/accuracy/stage.h"

static vector to_world(const stage *scene, vector point) {
    return add(scene->run->offset, rotated(point, scene->angle));
}

static void carry_to_world(const stage *scene, layout *plan) {
    plan->gravity = rotated(plan->gravity, scene->angle);
    for (int i = 0; i < plan->body_count; i++) {
        body_state *start = &plan->bodies[i].start;
        start->position = to_world(scene, start->position);
        start->velocity = rotated(start->velocity, scene->angle);
        start->angle += scene->angle;
    }
    for (int i = 0; i < plan->collider_count; i++) {
        collider *part = &plan->colliders[i];
        if (part->body == NO_BODY) {
            part->shape = placed(part->shape, scene->run->offset, scene->angle);
        }
    }
    for (int i = 0; i < plan->hinge_count; i++) {
        plan->hinges[i].anchor = to_world(scene, plan->hinges[i].anchor);
    }
    for (int i = 0; i < plan->chain_count; i++) {
        for (int j = 0; j < plan->chains[i].count; j++) {
            plan->chains[i].points[j] = to_world(scene, plan->chains[i].points[j]);
        }
    }
}

stage stage_open_turned(trial *run, layout *plan, double angle) {
    stage scene = {.run = run, .angle = run->angle + angle};
    plan->dt = run->dt;
    carry_to_world(&scene, plan);
    if (run->preview) {
        run->preview(run, plan);
    }
    scene.world = run->physics->create(plan, 1);
    layout_destroy(plan);
    return scene;
}

stage stage_open(trial *run, layout *plan) { return stage_open_turned(run, plan, 0); }

void stage_close(stage *scene) { scene->run->physics->destroy(scene->world); }

double stage_time(const stage *scene) { return scene->steps * scene->run->dt; }

bool step_until(stage *scene, double seconds) {
    /* The margin keeps rounding from adding a step to a whole number of them. */
    if (scene->run->preview || stage_time(scene) >= seconds - 1e-6 * scene->run->dt) {
        return false;
    }
    scene->run->physics->step(scene->world);
    scene->steps++;
    return true;
}

void run_until(stage *scene, double seconds) {
    while (step_until(scene, seconds)) {
    }
}

body_state state_of(const stage *scene, int body_index) {
    body_state state = scene->run->physics->state(scene->world, body_index);
    if (!state_is_finite(state)) {
        record_fault(scene->run, "a state was not finite", true);
    }
    state.position = rotated(subtract(state.position, scene->run->offset), -scene->angle);
    state.velocity = rotated(state.velocity, -scene->angle);
    state.angle -= scene->angle;
    return state;
}

event_counts events_of(const stage *scene) { return scene->run->physics->events(scene->world); }

void push(const stage *scene, int body_index, vector force) {
    scene->run->physics->add_force(scene->world, body_index, rotated(force, scene->angle));
}
