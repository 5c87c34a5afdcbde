#include "tests/accuracy/target.h"

layout empty_space(double bounciness) {
    layout plan = layout_create();
    plan.gravity = (vector){0, 0};
    plan.count_events = true;
    plan.material = (material){.density = 1, .bounciness = bounciness};
    return plan;
}

int add_target(layout *plan, target board, double time) {
    material before = plan->material;
    plan->material.is_trigger = board.is_trigger;
    int index = NO_BODY;
    if (board.size.y == 0) {
        add_chain(plan, (vector[]){{-board.size.x / 2, 0}, {board.size.x / 2, 0}}, 2);
    } else {
        if (board.type == BODY_DYNAMIC) {
            plan->material.density = board.mass / (board.size.x * board.size.y);
        }
        body_state start = {.position = {0, -board.size.y / 2 - board.speed * time},
                            .velocity = {0, board.speed}};
        index = add_shaped_body(plan, board.type, start, box(board.size.x, board.size.y));
    }
    plan->material = before;
    return index;
}

const char *body_type_name(body_type type) {
    static const char *const names[] = {
        [BODY_DYNAMIC] = "dynamic", [BODY_KINEMATIC] = "kinematic", [BODY_STATIC] = "static"};
    return names[type];
}
