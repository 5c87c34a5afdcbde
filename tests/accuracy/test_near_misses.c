/* Whatever the two shapes and their speeds, a near miss gives no event and no push. */
#include "tests/accuracy/hold.h"
#include "tests/accuracy/target.h"

#define CLEARANCE 0.01
/* Of the passing speed. Anything above rounding is a push. */
#define MAX_CHANGE 1e-6

static double reach_of(const form *parts, double angle, vector direction) {
    double reach = 0;
    for (int i = 0; i < parts->count; i++) {
        shape turned = placed(parts->parts[i], (vector){0, 0}, angle);
        reach = fmax(reach, shape_reach(&turned, direction));
    }
    return reach;
}

/* Level half of the time, so that sides pass sides as well as corners. */
static double draw_angle(trial *run) {
    return random_below(&run->random, 2) ? random_between(&run->random, -PI, PI) : 0;
}

static void expect_nothing(trial *run, stage *scene, const body_state *starts, double speed) {
    double change = 0;
    for (int i = 0; i < 2; i++) {
        body_state end = state_of(scene, i);
        change = fmax(change, distance(end.velocity, starts[i].velocity));
        change = fmax(change, fabs(end.spin - starts[i].spin) * run->scale);
    }
    event_counts events = events_of(scene);
    record_fault(run, "gives an event", events.collision_enters + events.trigger_enters > 0);
    record(run, "change of velocity", change / speed, MAX_CHANGE, PERCENT);
    stage_close(scene);
}

static void pass(trial *run, form_kind kind, form_kind other_kind, body_type type,
                 bool is_trigger) {
    form passer = form_of(kind, 0.5 * run->scale);
    form other = form_of(other_kind, run->scale);
    double speed = 3 * pow(100, random_between(&run->random, 0, 1));
    double reach =
        passer.width + other.width + random_between(&run->random, 1, 2) * speed * run->dt;
    body_state starts[2] = {{.angle = draw_angle(run)}};
    starts[1].angle = draw_angle(run);
    starts[1].velocity.x = type == BODY_STATIC ? 0 : -speed * random_below(&run->random, 3) / 2;
    starts[0].velocity.x = starts[1].velocity.x + speed;
    starts[0].position =
        (vector){-reach, reach_of(&passer, starts[0].angle, (vector){0, -1}) +
                             reach_of(&other, starts[1].angle, (vector){0, 1}) + CLEARANCE};
    name_case(run, "%s at %g rad and %g m/s from %g m, past a %s %s at %g rad and %g m/s",
              form_name(kind), starts[0].angle, starts[0].velocity.x, reach, body_type_name(type),
              form_name(other_kind), starts[1].angle, starts[1].velocity.x);

    layout plan = empty_space(0.5 * random_below(&run->random, 3));
    plan.material.friction = 0.6;
    add_form(&plan, BODY_DYNAMIC, starts[0], &passer);
    plan.material.is_trigger = is_trigger;
    add_form(&plan, type, starts[1], &other);
    stage scene = stage_open(run, &plan);
    run_until(&scene, 2 * reach / speed);
    expect_nothing(run, &scene, starts, speed);
}

static void pass_every_pair(trial *run, body_type type, bool is_trigger) {
    for (int kind = 0; kind < FORM_KINDS; kind++) {
        for (int other_kind = 0; other_kind < FORM_KINDS; other_kind++) {
            pass(run, (form_kind)kind, (form_kind)other_kind, type, is_trigger);
        }
    }
}

static void of_a_static_body(trial *run) { pass_every_pair(run, BODY_STATIC, false); }
static void of_a_kinematic_body(trial *run) { pass_every_pair(run, BODY_KINEMATIC, false); }
static void of_a_dynamic_body(trial *run) { pass_every_pair(run, BODY_DYNAMIC, false); }
static void of_a_trigger(trial *run) { pass_every_pair(run, BODY_STATIC, true); }

/* The two paths cross inside one step, but the second body gets there too late. */
static void of_a_body_that_crosses_behind(trial *run) {
    double size = 0.2 * run->scale;
    double speed = 100 * run->speed;
    double flight = vary(run, 1.5, 1, 2) * run->dt;
    /* At equal speeds and right angles, the least distance is the lag over root two. */
    double lag = sqrt(2) * (size + CLEARANCE);
    name_case(run, "crossing after %g steps", flight / run->dt);
    const body_state starts[] = {{.position = {-speed * flight, 0}, .velocity = {speed, 0}},
                                 {.position = {0, -speed * flight - lag}, .velocity = {0, speed}}};
    layout plan = empty_space(1);
    for (int i = 0; i < 2; i++) {
        add_shaped_body(&plan, BODY_DYNAMIC, starts[i], circle(size));
    }
    stage scene = stage_open(run, &plan);
    run_until(&scene, 2 * (flight + lag / speed));
    expect_nothing(run, &scene, starts, speed);
}

static void of_a_peg_just_outside_a_spinning_bar(trial *run) {
    shape bar = box(2 * run->scale, 0.1 * run->scale);
    double peg_size = 0.2 * run->scale;
    double spin = 3 * pow(40, vary(run, 0.5, 0, 1));
    body_type type = vary_choice(run, 0, 2) ? BODY_DYNAMIC : BODY_STATIC;
    name_case(run, "%g rad/s, %s peg", spin, body_type_name(type));
    const body_state starts[] = {
        {.spin = spin}, {.position = {0, length(bar.points[0]) + CLEARANCE + peg_size / 2}}};
    layout plan = empty_space(0);
    add_shaped_body(&plan, BODY_DYNAMIC, starts[0], bar);
    add_shaped_body(&plan, type, starts[1], circle(peg_size));
    stage scene = stage_open(run, &plan);
    run_until(&scene, 4 * PI / spin);
    expect_nothing(run, &scene, starts, spin * run->scale);
}

int main(int count, char **arguments) {
    const rule rules[] = {
        RULE(of_a_static_body, 14),
        RULE(of_a_kinematic_body, 14),
        RULE(of_a_dynamic_body, 14),
        RULE(of_a_trigger, 14),
        RULE(of_a_body_that_crosses_behind, 42),
        RULE(of_a_peg_just_outside_a_spinning_bar, 42),
    };
    return hold_to(rules, COUNT_OF(rules), count, arguments);
}
