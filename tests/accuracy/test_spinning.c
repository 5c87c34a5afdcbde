/* A bar that spins on the spot, up to several radians a step, meets a small peg in its sweep. */
#include "tests/accuracy/hold.h"
#include "tests/accuracy/target.h"

/* Of the bar's speed at the peg. A contact tolerance turns the normal by about half of this. */
#define MAX_VELOCITY_ERROR 0.02
/* Of the bar's length: what that error of velocity and the same tolerance come to in a step. */
#define MAX_POSITION_ERROR 0.05

enum {
    BAR,
    PEG
};

/* The bar turns anticlockwise, and lies along x when its upper side reaches the peg. */
typedef struct swing {
    form bar;
    double spin, lever, peg_size, peg_mass;
    double flight; /* seconds until then */
} swing;

static swing wind_up(trial *run, form_kind kind) {
    swing ready = {.bar = stretched_form(kind, 4 * run->scale, 0.1 * run->scale),
                   .spin = 60 * run->speed,
                   .lever = 1.6 * run->scale,
                   .peg_size = 0.1 * run->scale};
    ready.peg_mass = vary(run, 2, 1, 10) * form_area(&ready.bar);
    double turn = vary(run, 1.4, 0.3, 2.5);
    ready.flight = turn / ready.spin;
    name_case(run, "%s at %g rad/s, %g rad short of a peg of %g kg", form_name(kind), ready.spin,
              turn, ready.peg_mass);
    return ready;
}

static vector peg_place(const swing *ready) {
    return (vector){ready->lever, (ready->bar.height + ready->peg_size) / 2};
}

static stage open_swing(trial *run, const swing *ready, body_type bar_type, body_type peg_type,
                        bool peg_is_trigger) {
    layout plan = empty_space(1);
    body_state start = {.angle = -ready->spin * ready->flight, .spin = ready->spin};
    add_form(&plan, bar_type, start, &ready->bar);
    plan.material.is_trigger = peg_is_trigger;
    plan.material.density = ready->peg_mass / (PI * ready->peg_size * ready->peg_size / 4);
    add_shaped_body(&plan, peg_type, (body_state){.position = peg_place(ready)},
                    circle(ready->peg_size));
    return stage_open(run, &plan);
}

/* One elastic impulse along y, after which the two never meet again. */
static void strike(trial *run, form_kind kind, body_type bar_type, body_type peg_type) {
    swing ready = wind_up(run, kind);
    stage scene = open_swing(run, &ready, bar_type, peg_type, false);
    run_until(&scene, ready.flight + 0.1 * run->dt);

    double bar_yield = bar_type == BODY_DYNAMIC ? 1 / form_area(&ready.bar) : 0;
    double turn_yield = bar_type == BODY_DYNAMIC ? ready.lever / form_inertia(&ready.bar) : 0;
    double peg_yield = peg_type == BODY_DYNAMIC ? 1 / ready.peg_mass : 0;
    double closing = ready.spin * ready.lever;
    double impulse = 2 * closing / (bar_yield + turn_yield * ready.lever + peg_yield);
    vector bar_velocity = {0, -impulse * bar_yield};
    vector peg_velocity = {0, impulse * peg_yield};
    double since = stage_time(&scene) - ready.flight;

    body_state bar = state_of(&scene, BAR);
    body_state peg = state_of(&scene, PEG);
    double error = fmax(distance(bar.velocity, bar_velocity), distance(peg.velocity, peg_velocity));
    error = fmax(error, fabs(bar.spin - (ready.spin - impulse * turn_yield)) * ready.lever);
    double astray =
        fmax(distance(bar.position, scaled(bar_velocity, since)),
             distance(peg.position, add(peg_place(&ready), scaled(peg_velocity, since))));
    record(run, "error of a velocity", error / closing, MAX_VELOCITY_ERROR, PERCENT);
    record(run, "error of a position", astray / ready.bar.width, MAX_POSITION_ERROR, PERCENT);
    record_fault(run, "is not one Enter", events_of(&scene).collision_enters != 1);
    stage_close(&scene);
}

static void strike_with_every_bar(trial *run, body_type bar_type, body_type peg_type) {
    for (int kind = 0; kind < FORM_BALL; kind++) {
        strike(run, (form_kind)kind, bar_type, peg_type);
    }
}

static void a_bar_rebounds_from_a_static_peg(trial *run) {
    strike_with_every_bar(run, BODY_DYNAMIC, BODY_STATIC);
}

static void a_bar_rebounds_from_a_kinematic_peg(trial *run) {
    strike_with_every_bar(run, BODY_DYNAMIC, BODY_KINEMATIC);
}

static void a_bar_shares_its_spin_with_a_ball(trial *run) {
    strike_with_every_bar(run, BODY_DYNAMIC, BODY_DYNAMIC);
}

static void a_kinematic_bar_bats_a_ball(trial *run) {
    strike_with_every_bar(run, BODY_KINEMATIC, BODY_DYNAMIC);
}

static void a_bar_trips_a_trigger_in_its_sweep(trial *run) {
    for (int kind = 0; kind < FORM_BALL; kind++) {
        swing ready = wind_up(run, (form_kind)kind);
        body_type bar_type = vary_choice(run, kind % 2, 2) ? BODY_KINEMATIC : BODY_DYNAMIC;
        stage scene = open_swing(run, &ready, bar_type, BODY_STATIC, true);
        run_until(&scene, ready.flight + 0.1 * run->dt);
        record_fault(run, "gives no Enter", events_of(&scene).trigger_enters == 0);
        record(run, "change of spin", fabs(state_of(&scene, BAR).spin / ready.spin - 1), 1e-6,
               PERCENT);
        stage_close(&scene);
    }
}

int main(int count, char **arguments) {
    const rule rules[] = {
        RULE(a_bar_rebounds_from_a_static_peg, 42),   RULE(a_bar_rebounds_from_a_kinematic_peg, 42),
        RULE(a_bar_shares_its_spin_with_a_ball, 42),  RULE(a_kinematic_bar_bats_a_ball, 42),
        RULE(a_bar_trips_a_trigger_in_its_sweep, 42),
    };
    return hold_to(rules, COUNT_OF(rules), count, arguments);
}
