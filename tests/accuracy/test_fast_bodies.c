/* A body that crosses many times its own size in a step meets what is in its way, and keeps both
 * its bounce and the rest of the step's travel. */
#include "tests/accuracy/hold.h"
#include "tests/accuracy/target.h"

#define MAX_VELOCITY_ERROR 0.001 /* of the closing speed */
/* An impact may come a contact tolerance early or late, and a bounce doubles that. */
#define MAX_POSITION_ERROR 0.01
#define MAX_ENERGY_ERROR 0.01

/* A form that flies down onto a target, which may be rising to meet it. */
typedef struct shot {
    form_kind kind;
    form bullet;
    target board;
    vector velocity;
    double flight; /* seconds until its underside, were it level, reaches y = 0 */
} shot;

static shot aim(trial *run, form_kind kind, body_type type) {
    shot aimed = {.kind = kind, .bullet = form_of(kind, 0.1 * run->scale)};
    aimed.board = (target){.type = type, .size = scaled((vector){8, 0.02}, run->scale)};
    aimed.board.mass = vary(run, 3, 0.5, 100) * form_area(&aimed.bullet);
    double closing = 150 * run->speed;
    /* Either of the two may be the fast one, or both. */
    double target_share = type == BODY_STATIC ? 0 : vary_choice(run, 1, 3) / 2.0;
    aimed.board.speed = target_share * closing;
    aimed.velocity.y = aimed.board.speed - closing;
    if (type != BODY_DYNAMIC) {
        aimed.velocity.x = vary(run, 0.3, -1, 1) * closing;
    }
    if (type == BODY_STATIC && vary_choice(run, 0, 2)) {
        aimed.board.size.y = 0;
    }
    aimed.flight = vary(run, 1.3, 1, 2) * run->dt;
    return aimed;
}

static vector arrival_of(const shot *aimed) { return (vector){0, aimed->bullet.height / 2}; }

static int fire(trial *run, layout *plan, const shot *aimed, double angle, double spin) {
    name_case(run,
              "%s at (%g, %g) m/s, angle %g, spin %g, after %g steps; target %g m thick, %g kg, "
              "%g m/s; bounciness %g, friction %g",
              form_name(aimed->kind), aimed->velocity.x, aimed->velocity.y, angle, spin,
              aimed->flight / run->dt, aimed->board.size.y, aimed->board.mass, aimed->board.speed,
              plan->material.bounciness, plan->material.friction);
    body_state start = {.position =
                            subtract(arrival_of(aimed), scaled(aimed->velocity, aimed->flight)),
                        .angle = angle,
                        .velocity = aimed->velocity,
                        .spin = spin};
    return add_form(plan, BODY_DYNAMIC, start, &aimed->bullet);
}

/* It lands level on the target's middle, so neither turns, and Newton's rule is the answer. */
static void bounce(trial *run, form_kind kind, body_type type, double bounciness) {
    shot aimed = aim(run, kind, type);
    layout plan = empty_space(bounciness);
    int bullet = fire(run, &plan, &aimed, 0, 0);
    int board = add_target(&plan, aimed.board, aimed.flight);
    stage scene = stage_open(run, &plan);
    run_until(&scene, aimed.flight + run->dt);

    double closing = aimed.board.speed - aimed.velocity.y;
    double mass_ratio = type == BODY_DYNAMIC ? form_area(&aimed.bullet) / aimed.board.mass : 0;
    double kick = (1 + bounciness) * closing / (1 + mass_ratio);
    vector velocity = add(aimed.velocity, (vector){0, kick});
    double since = stage_time(&scene) - aimed.flight;
    body_state end = state_of(&scene, bullet);
    double velocity_error = distance(end.velocity, velocity);
    if (type == BODY_DYNAMIC) {
        vector recoil = {0, aimed.board.speed - kick * mass_ratio};
        velocity_error = fmax(velocity_error, distance(state_of(&scene, board).velocity, recoil));
    }
    /* What the allowed error of velocity explains is not held against the position. */
    double position_error =
        distance(end.position, add(arrival_of(&aimed), scaled(velocity, since)));
    position_error -= MAX_VELOCITY_ERROR * closing * since;
    record(run, "error of the velocity", velocity_error / closing, MAX_VELOCITY_ERROR, PERCENT);
    record(run, "error of the position", position_error, MAX_POSITION_ERROR, MILLIMETERS);
    event_counts events = events_of(&scene);
    int feet = kind == FORM_COMPOUND ? 2 : 1;
    record_fault(run, "is not one Enter and one Exit for each collider that landed",
                 events.collision_enters != feet || events.collision_exits != feet);
    stage_close(&scene);
}

static void bounce_every_form(trial *run, body_type type) {
    for (int kind = 0; kind < FORM_KINDS; kind++) {
        bounce(run, (form_kind)kind, type, 1);
        bounce(run, (form_kind)kind, type, vary(run, 0.5, 0.2, 1));
    }
}

/* In the target's frame of motion, as it was before the impact. */
static double energy_of(const shot *aimed, body_state state) {
    vector relative = subtract(state.velocity, (vector){0, aimed->board.speed});
    return (form_area(&aimed->bullet) * dot(relative, relative) +
            form_inertia(&aimed->bullet) * state.spin * state.spin) /
           2;
}

/* A tumbling impact has no simple answer, but it stays on its side and gains no energy. */
static void tumble(trial *run, form_kind kind, body_type type, bool elastic) {
    shot aimed = aim(run, kind, type);
    /* Too long to slide off, and too heavy to be knocked aside. */
    aimed.board.size.x = 100;
    aimed.board.mass *= 100;
    layout plan = empty_space(elastic ? 1 : vary(run, 0, 0, 0.8));
    plan.material.friction = elastic ? 0 : vary(run, 0.6, 0, 1);
    double angle = random_between(&run->random, -PI, PI);
    double spin = random_between(&run->random, -300, 300);
    int bullet = fire(run, &plan, &aimed, angle, spin);
    double energy = energy_of(&aimed, plan.bodies[bullet].start);
    int board = add_target(&plan, aimed.board, aimed.flight);

    stage scene = stage_open(run, &plan);
    bool behind = false;
    while (step_until(&scene, aimed.flight + 0.05)) {
        body_state frame = board == NO_BODY ? (body_state){.angle = 0} : state_of(&scene, board);
        vector from_board = subtract(state_of(&scene, bullet).position, frame.position);
        behind = behind || rotated(from_board, -frame.angle).y < 0;
    }
    double gain = energy_of(&aimed, state_of(&scene, bullet)) / energy - 1;
    record_fault(run, "tunnels", behind);
    record_fault(run, "gives no Enter", events_of(&scene).collision_enters == 0);
    record(run, "gain of energy", gain, MAX_ENERGY_ERROR, PERCENT);
    if (elastic && type != BODY_DYNAMIC) {
        record(run, "loss of energy", -gain, MAX_ENERGY_ERROR, PERCENT);
    }
    stage_close(&scene);
}

static void tumble_every_form(trial *run, body_type type) {
    for (int kind = 0; kind < FORM_KINDS; kind++) {
        tumble(run, (form_kind)kind, type, true);
        tumble(run, (form_kind)kind, type, false);
    }
}

static void cross_trigger(trial *run, form_kind kind, body_type type, double spin) {
    shot aimed = aim(run, kind, type);
    layout plan = empty_space(0);
    /* Either side may be the trigger. */
    plan.material.is_trigger = vary_choice(run, 0, 3) == 1;
    aimed.board.is_trigger = !plan.material.is_trigger;
    int bullet = fire(run, &plan, &aimed, random_between(&run->random, -PI, PI), spin);
    add_target(&plan, aimed.board, aimed.flight);
    stage scene = stage_open(run, &plan);
    run_until(&scene, aimed.flight + 0.05);

    event_counts events = events_of(&scene);
    double change = distance(state_of(&scene, bullet).velocity, aimed.velocity);
    record_fault(run, "is not one Enter and one Exit for each collider",
                 events.trigger_enters != aimed.bullet.count ||
                     events.trigger_exits != aimed.bullet.count);
    record_fault(run, "collides", events.collision_enters > 0);
    record(run, "change of velocity", change, 1e-3, METERS_A_SECOND);
    stage_close(&scene);
}

static void cross_with_every_form(trial *run, body_type type) {
    for (int kind = 0; kind < FORM_KINDS; kind++) {
        cross_trigger(run, (form_kind)kind, type, 0);
        /* Slow enough that no corner moves backwards, which would be a second Enter. */
        cross_trigger(run, (form_kind)kind, type, vary(run, 100, -150, 150));
    }
}

static void bounces_exactly_off_a_static_wall(trial *run) { bounce_every_form(run, BODY_STATIC); }
static void bounces_exactly_off_a_kinematic_wall(trial *run) {
    bounce_every_form(run, BODY_KINEMATIC);
}
static void bounces_exactly_off_a_dynamic_plank(trial *run) {
    bounce_every_form(run, BODY_DYNAMIC);
}
static void tumbles_off_a_static_wall(trial *run) { tumble_every_form(run, BODY_STATIC); }
static void tumbles_off_a_kinematic_wall(trial *run) { tumble_every_form(run, BODY_KINEMATIC); }
static void tumbles_off_a_dynamic_plank(trial *run) { tumble_every_form(run, BODY_DYNAMIC); }
static void trips_a_static_trigger(trial *run) { cross_with_every_form(run, BODY_STATIC); }
static void trips_a_kinematic_trigger(trial *run) { cross_with_every_form(run, BODY_KINEMATIC); }
static void trips_a_dynamic_trigger(trial *run) { cross_with_every_form(run, BODY_DYNAMIC); }

int main(int count, char **arguments) {
    const rule rules[] = {
        RULE(bounces_exactly_off_a_static_wall, 42),
        RULE(bounces_exactly_off_a_kinematic_wall, 42),
        RULE(bounces_exactly_off_a_dynamic_plank, 42),
        RULE(tumbles_off_a_static_wall, 42),
        RULE(tumbles_off_a_kinematic_wall, 42),
        RULE(tumbles_off_a_dynamic_plank, 42),
        RULE(trips_a_static_trigger, 42),
        RULE(trips_a_kinematic_trigger, 42),
        RULE(trips_a_dynamic_trigger, 42),
    };
    return hold_to(rules, COUNT_OF(rules), count, arguments);
}
