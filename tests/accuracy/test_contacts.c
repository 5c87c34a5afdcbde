/* Everyday contacts that 2D engines are known to get wrong. */
#include "tests/accuracy/ground.h"
#include "tests/accuracy/hold.h"
#include "tests/accuracy/target.h"

#define MAX_HOP 0.01 /* m/s */
#define MAX_SNAG 0.01
/* A walking pace. */
#define GENTLE_SPEED 3.0
#define TOUCHING_DEPTH 0.005

static void a_body_pushed_into_a_step_never_gets_under_the_chain(trial *run) {
    const double end = 400; /* further than the push can carry it */
    double rise = 0.3 * run->scale;
    form_kind kind = (form_kind)vary_choice(run, FORM_BOX, FORM_BALL);
    form runner = stretched_form(kind, 2 * run->scale, 0.4 * run->scale);
    double run_up = vary(run, 1, 0.2, 3) * run->scale;
    double force = 50 * run->speed * run->scale * run->scale;
    int way = vary_choice(run, 0, 2) ? -1 : 1;
    name_case(run, "%s from %g m, chain given %s", form_name(kind), run_up,
              way > 0 ? "forwards" : "backwards");

    layout plan = layout_create();
    const vector corners[] = {{-end, 0}, {0, 0}, {0, rise}, {end, rise}};
    vector points[4];
    for (int i = 0; i < 4; i++) {
        points[i] = corners[way > 0 ? i : 3 - i];
    }
    add_chain(&plan, points, 4);
    body_state start = {.position = {-run_up, runner.width / 2}, .angle = PI / 2};
    int index = add_form(&plan, BODY_DYNAMIC, start, &runner);

    stage scene = stage_open(run, &plan);
    bool under = false;
    do {
        vector center = state_of(&scene, index).position;
        under = under || center.y < (center.x < 0 ? 0 : rise);
        push(&scene, index, (vector){force, 0});
    } while (step_until(&scene, 2));
    record_fault(run, "gets under the chain", under);
    stage_close(&scene);
}

/* Follows a body that should run along the ground at `speed` + `acceleration` * time. */
static void follow(trial *run, stage *scene, int index, vector force, double speed,
                   double acceleration) {
    double hop = 0;
    double snag = 0;
    for (push(scene, index, force); step_until(scene, 2); push(scene, index, force)) {
        vector velocity = state_of(scene, index).velocity;
        hop = fmax(hop, velocity.y);
        snag = fmax(snag, fabs(velocity.x / (speed + acceleration * stage_time(scene)) - 1));
    }
    record(run, "hop", hop, MAX_HOP, METERS_A_SECOND);
    record(run, "error of the speed", snag, MAX_SNAG, PERCENT);
    stage_close(scene);
}

static void a_bouncy_ball_rolls_over_tiles_without_a_hop(trial *run) {
    ground_kind ground = (ground_kind)vary_choice(run, GROUND_BODIES, GROUND_KINDS);
    double radius = vary(run, 0.5, 0.1, 1) * run->scale;
    double speed = 5 * run->speed;
    name_case(run, "radius %g m on %s", radius, ground_name(ground));
    layout plan = layout_create();
    plan.material.bounciness = 0.8;
    add_ground(&plan, ground, run->scale, -2 * radius, 2.1 * speed + 2 * radius);
    body_state start = {.position = {0, radius}, .velocity = {speed, 0}, .spin = -speed / radius};
    int ball = add_shaped_body(&plan, BODY_DYNAMIC, start, circle(2 * radius));
    stage scene = stage_open(run, &plan);
    follow(run, &scene, ball, (vector){0, 0}, speed, 0);
}

/* The wall is the ground turned on end, so down is +x. */
static void a_body_pressed_to_a_tiled_wall_slides_down_it(trial *run) {
    ground_kind ground = (ground_kind)vary_choice(run, GROUND_BODIES, GROUND_KINDS);
    form_kind kind = vary_flat_form(run, FORM_BOX);
    form slider = form_of(kind, run->scale);
    double press = vary(run, 10, 2, 20); /* m/s^2 */
    double friction = 0.2;
    name_case(run, "%s on %s, pressed at %g m/s^2", form_name(kind), ground_name(ground), press);
    layout plan = layout_create();
    plan.gravity = (vector){GRAVITY, 0};
    plan.material.friction = friction;
    add_ground(&plan, ground, run->scale, -slider.width, 30 + slider.width);
    body_state start = {.position = {0, slider.height / 2}, .velocity = {run->speed, 0}};
    int index = add_form(&plan, BODY_DYNAMIC, start, &slider);
    stage scene = stage_open_turned(run, &plan, -PI / 2);
    follow(run, &scene, index, (vector){0, -press * form_area(&slider)}, run->speed,
           GRAVITY - friction * press);
}

static void a_glancing_elastic_bounce_is_a_reflection(trial *run) {
    form_kind kind = vary_form(run, FORM_BALL);
    form ball = form_of(kind, run->scale);
    vector velocity = scaled((vector){10, -0.3}, run->speed);
    double flight = vary(run, 0.41, 0.2, 0.6);
    name_case(run, "%s arriving after %g s", form_name(kind), flight);
    layout plan = empty_space(1);
    add_target(&plan, (target){.type = BODY_STATIC, .size = {60, 1}}, 0);
    body_state start = {.position =
                            subtract((vector){0, ball.height / 2}, scaled(velocity, flight)),
                        .velocity = velocity};
    int index = add_form(&plan, BODY_DYNAMIC, start, &ball);

    /* Turned so that the plain form is (0.3, 10) at an upright wall. */
    stage scene = stage_open_turned(run, &plan, PI / 2);
    run_until(&scene, flight + 0.2);
    double error = distance(state_of(&scene, index).velocity, (vector){velocity.x, -velocity.y});
    record(run, "error of the velocity", error / length(velocity), 1e-4, PERCENT);
    stage_close(&scene);
}

static void part_balls(trial *run, double apart) {
    name_case(run, "centres %g m apart", apart);
    layout plan = empty_space(1);
    vector places[] = {{0, 0}, {apart, 0}};
    for (int i = 0; i < 2; i++) {
        add_shaped_body(&plan, BODY_DYNAMIC, (body_state){.position = places[i]},
                        circle(run->scale));
    }
    stage scene = stage_open(run, &plan);
    double fastest = 0;
    /* At the same gentle speed, larger balls need longer. */
    while (step_until(&scene, 2 * fmax(1, run->scale))) {
        for (int i = 0; i < 2; i++) {
            /* An engine may move a body without giving it a velocity. */
            body_state now = state_of(&scene, i);
            double moved = distance(now.position, places[i]);
            fastest = fmax(fastest, fmax(length(now.velocity), moved / run->dt));
            places[i] = now.position;
        }
    }
    record(run, "overlap left", run->scale - distance(places[0], places[1]), TOUCHING_DEPTH,
           MILLIMETERS);
    record(run, "peak speed", fastest, GENTLE_SPEED, METERS_A_SECOND);
    stage_close(&scene);
}

static void bouncy_balls_made_overlapping_part_gently(trial *run) {
    part_balls(run, 0);
    part_balls(run, vary(run, 0.1, 0.001, 0.9) * run->scale);
}

int main(int count, char **arguments) {
    const rule rules[] = {
        RULE(a_body_pushed_into_a_step_never_gets_under_the_chain, 42),
        RULE(a_bouncy_ball_rolls_over_tiles_without_a_hop, 42),
        RULE(a_body_pressed_to_a_tiled_wall_slides_down_it, 42),
        RULE(a_glancing_elastic_bounce_is_a_reflection, 42),
        RULE(bouncy_balls_made_overlapping_part_gently, 21),
    };
    return hold_to(rules, COUNT_OF(rules), count, arguments);
}
