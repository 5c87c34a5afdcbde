/* Nothing catches on a seam: every form, on every kind of ground, moves as on one smooth plane. */
#include "tests/accuracy/ground.h"
#include "tests/accuracy/hold.h"

#define MAX_SPEED_ERROR 0.001
#define MAX_RISE 0.001
/* How far from a seam the awkward cases begin, in metres: a few contact tolerances. */
#define NEAR_SEAM 0.02

/* One form on one kind of ground, which it travels in +x. */
typedef struct course {
    form_kind kind;
    form slider;
    ground_kind ground;
    double friction; /* 0 for a ball, which would otherwise roll */
    double bounciness;
} course;

typedef void course_fn(trial *run, const course *track);

static void on_every_course(trial *run, course_fn *ride) {
    for (int kind = 0; kind < FORM_KINDS; kind++) {
        for (int ground = 0; ground < GROUND_KINDS; ground++) {
            course track = {.kind = (form_kind)kind, .ground = (ground_kind)ground};
            /* Sized so as not to keep in step with the tiles. */
            track.slider = form_of(track.kind, vary(run, 0.8, 0.3, 2) * run->scale);
            track.friction = kind == FORM_BALL ? 0 : 0.2 * vary_choice(run, ground % 2, 2);
            ride(run, &track);
        }
    }
}

static void name_course(trial *run, const course *track, const char *what, double value) {
    name_case(run, "%s %g m high on %s, friction %g, %s %g", form_name(track->kind),
              track->slider.height, ground_name(track->ground), track->friction, what, value);
}

/* A layout whose ground reaches `before` and `after` the origin, with room for the form. */
static layout lay_ground(const trial *run, const course *track, double before, double after) {
    layout plan = layout_create();
    plan.material.friction = track->friction;
    plan.material.bounciness = track->bounciness;
    double room = track->slider.width + run->scale;
    add_ground(&plan, track->ground, run->scale, -before - room, after + room);
    return plan;
}

/* Runs on for `duration` under `force`, against a constant acceleration from the present speed.
 * The error is a share of the greatest speed that it should reach. */
static void ride_out(trial *run, stage *scene, const course *track, int index, vector force,
                     double acceleration, double duration) {
    double start = stage_time(scene);
    double speed = state_of(scene, index).velocity.x;
    double error = 0;
    double rise = 0;
    for (push(scene, index, force); step_until(scene, start + duration);
         push(scene, index, force)) {
        body_state now = state_of(scene, index);
        double exact = speed + acceleration * (stage_time(scene) - start);
        error = fmax(error, fabs(now.velocity.x - exact));
        rise = fmax(rise, now.position.y - track->slider.height / 2);
    }
    record(run, "error of the speed", error / fmax(speed, speed + acceleration * duration),
           MAX_SPEED_ERROR, PERCENT);
    record(run, "rise", rise, MAX_RISE, MILLIMETERS);
    stage_close(scene);
}

/* `press` is an acceleration into the ground, besides gravity's. */
static void slide(trial *run, const course *track, double incline, double press) {
    const double duration = 1;
    double speed = vary(run, 5, 2.5, 20);
    name_course(run, track, "speed", speed);
    layout plan = lay_ground(run, track, 0, 1.1 * duration * (speed + GRAVITY * duration));
    plan.gravity = rotated(plan.gravity, incline);
    double acceleration = plan.gravity.x - track->friction * (press - plan.gravity.y);
    body_state start = {.position = {0, track->slider.height / 2}, .velocity = {speed, 0}};
    int index = add_form(&plan, BODY_DYNAMIC, start, &track->slider);
    stage scene = stage_open_turned(run, &plan, -incline);
    vector force = {0, -press * form_area(&track->slider)};
    ride_out(run, &scene, track, index, force, acceleration, duration);
}

static void along_a_floor(trial *run, const course *track) { slide(run, track, 0, 0); }
static void down_a_slope(trial *run, const course *track) { slide(run, track, 30 * DEGREE, 0); }
static void down_a_wall(trial *run, const course *track) { slide(run, track, PI / 2, GRAVITY); }

/* Where its centre is when the front of its underside is `past` the seam at the origin. */
static vector at_the_seam(const course *track, double past) {
    return (vector){past - track->slider.flat / 2, track->slider.height / 2};
}

/* With no friction, a landing leaves the speed along the ground alone, bounce or no bounce. */
static void land(trial *run, const course *track, double past) {
    vector arrival = {vary(run, 4, 1, 12), 0};
    arrival.y = -vary(run, 6, 2, 25);
    double flight = vary(run, 0.11, 0.05, 0.15);
    double bounciness = 0.5 * vary_choice(run, 0, 2);
    name_case(run, "%s %g m high on %s, %g m past a seam at (%g, %g) m/s, bounciness %g",
              form_name(track->kind), track->slider.height, ground_name(track->ground), past,
              arrival.x, arrival.y, bounciness);

    course smooth = *track;
    smooth.friction = 0;
    smooth.bounciness = bounciness;
    layout plan = lay_ground(run, &smooth, arrival.x * flight, arrival.x * 0.3);
    vector velocity = subtract(arrival, scaled(plan.gravity, flight));
    vector travel = scaled(add(velocity, arrival), flight / 2);
    body_state start = {.position = subtract(at_the_seam(track, past), travel),
                        .velocity = velocity};
    int index = add_form(&plan, BODY_DYNAMIC, start, &track->slider);

    stage scene = stage_open(run, &plan);
    run_until(&scene, flight + 0.15);
    body_state end = state_of(&scene, index);
    record(run, "change of the speed along the ground", fabs(end.velocity.x / arrival.x - 1),
           MAX_SPEED_ERROR, PERCENT);
    record_fault(run, "falls through", end.position.y < 0);
    if (bounciness == 0) {
        record(run, "rise", end.position.y - track->slider.height / 2, MAX_RISE, MILLIMETERS);
    }
    stage_close(&scene);
}

static void land_by_a_seam(trial *run, const course *track) {
    for (int i = 0; i < 5; i++) {
        land(run, track, spread(run, i, 5, -NEAR_SEAM, NEAR_SEAM));
    }
}

static void start_from_rest(trial *run, const course *track, double past) {
    const double duration = 0.5;
    double thrust = 8 * run->speed; /* m/s^2 */
    name_course(run, track, "metres past a seam", past);
    layout plan = lay_ground(run, track, 0, thrust * duration * duration);
    body_state start = {.position = at_the_seam(track, past)};
    int index = add_form(&plan, BODY_DYNAMIC, start, &track->slider);
    stage scene = stage_open(run, &plan);
    /* Long enough to settle in and, in some variations, to fall asleep. */
    run_until(&scene, vary(run, 0.3, 0.2, 0.8));
    vector force = {thrust * form_area(&track->slider), 0};
    ride_out(run, &scene, track, index, force, thrust - track->friction * GRAVITY, duration);
}

static void start_by_a_seam(trial *run, const course *track) {
    start_from_rest(run, track, 0);
    start_from_rest(run, track, vary(run, -0.002, -NEAR_SEAM, NEAR_SEAM / 4));
}

static void a_floor_does_not_catch(trial *run) { on_every_course(run, along_a_floor); }
static void a_slope_does_not_catch(trial *run) { on_every_course(run, down_a_slope); }
static void a_wall_does_not_catch(trial *run) { on_every_course(run, down_a_wall); }
static void a_landing_by_a_seam_does_not_catch(trial *run) { on_every_course(run, land_by_a_seam); }
static void a_push_from_rest_at_a_seam_does_not_catch(trial *run) {
    on_every_course(run, start_by_a_seam);
}

int main(int count, char **arguments) {
    const rule rules[] = {
        RULE(a_floor_does_not_catch, 7),
        RULE(a_slope_does_not_catch, 7),
        RULE(a_wall_does_not_catch, 7),
        RULE(a_landing_by_a_seam_does_not_catch, 7),
        RULE(a_push_from_rest_at_a_seam_does_not_catch, 7),
    };
    return hold_to(rules, COUNT_OF(rules), count, arguments);
}
