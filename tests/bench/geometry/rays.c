/* Closest-hit rays against Box2D's. It has no batches, so its single rays stand against both. */
#include "tests/bench/clock.h"
#include "tests/bench/engines/urto.h"
#include "tests/bench/race.h"
#include "tests/bench/speed/scenes/level.h"

#include <stdio.h>
#include <stdlib.h>

#define LEAST_TIMES 2
#define RAYS 100000
#define CHECKED_RAYS 2000 /* of each run: the check is slow */
#define SHORT_RAY 2.0
#define LONG_RAY 100.0
#define FIELD_SHAPES 20000
#define FIELD_REACH 200.0

/* A layout, loaded into one engine. */
typedef struct range {
    const layout *plan;
    const engine *physics;
    void *world;
} range;

typedef struct ray_job {
    const range *targets;
    const ray *rays;
    int count;
    ray_hit *hits;
} ray_job;

typedef ray ray_fn(generator *random, double reach);

static vector field_point(generator *random) {
    double x = random_between(random, -FIELD_REACH, FIELD_REACH);
    return (vector){x, random_between(random, -FIELD_REACH, FIELD_REACH)};
}

static void build_field(layout *plan) {
    const shape shapes[] = {circle(1), capsule(1.5, 0.5), box(1.2, 0.7), regular_polygon(3, 1.4),
                            regular_polygon(8, 1.2)};
    generator random = {2};
    for (int i = 0; i < FIELD_SHAPES; i++) {
        vector place = field_point(&random);
        double angle = random_between(&random, -PI, PI);
        add_collider(plan, NO_BODY, placed(shapes[i % COUNT_OF(shapes)], place, angle));
    }
}

static ray field_ray(generator *random, double reach) {
    return ray_from(random, field_point(random), reach);
}

static bool hits_are_right(const ray_job *job) {
    const range *targets = job->targets;
    body_state *states = allocate(targets->plan->body_count, sizeof *states);
    for (int i = 0; i < targets->plan->body_count; i++) {
        states[i] = targets->physics->state(targets->world, i);
    }
    int count = job->count < CHECKED_RAYS ? job->count : CHECKED_RAYS;
    const char *fault = check_rays(targets->plan, states, job->rays, job->hits, count);
    free(states);
    return !fault;
}

static bool cast_singly(void *context, double laps[MAX_LAPS]) {
    const ray_job *job = context;
    double start = seconds_now();
    job->targets->physics->cast_rays(job->targets->world, job->rays, job->count, job->hits);
    laps[0] = (seconds_now() - start) / job->count;
    return hits_are_right(job);
}

/* A step's worth at a time, each converted to and from Urto's types, as single rays are. */
static bool cast_in_batches(void *context, double laps[MAX_LAPS]) {
    const ray_job *job = context;
    const urto_world *world = engine_urto_world(job->targets->world);
    urto_ray rays[RAYS_PER_STEP];
    urto_hit hits[RAYS_PER_STEP];
    double start = seconds_now();
    for (int first = 0; first < job->count; first += RAYS_PER_STEP) {
        int count = job->count - first < RAYS_PER_STEP ? job->count - first : RAYS_PER_STEP;
        for (int i = 0; i < count; i++) {
            rays[i] =
                (urto_ray){to_urto(job->rays[first + i].from), to_urto(job->rays[first + i].to)};
        }
        urto_raycast_batch(world, rays, count, NULL, hits);
        for (int i = 0; i < count; i++) {
            job->hits[first + i] = (ray_hit){hits[i].collider.id != 0, from_urto(hits[i].point)};
        }
    }
    laps[0] = (seconds_now() - start) / job->count;
    return hits_are_right(job);
}

static void measure_reach(report *table, const range *urto, const range *peer, ray_fn *draw,
                          double reach) {
    int count = RAYS / table->chosen->shrink / table->chosen->shrink;
    ray *rays = allocate(count, sizeof *rays);
    ray_hit *hits = allocate(count, sizeof *hits);
    generator random = {1};
    for (int i = 0; i < count; i++) {
        rays[i] = draw(&random, reach);
    }
    ray_job own = {urto, rays, count, hits};
    ray_job peers = {peer, rays, count, hits};
    entrant ways[] = {
        {cast_singly, &own, {0}}, {cast_in_batches, &own, {0}}, {cast_singly, &peers, {0}}};
    race(table->chosen, ways, peer->physics ? 3 : 2);
    report_lead(table, "one ray, against Box2D", ways[0].laps[0], ways[2].laps[0], LEAST_TIMES);
    report_lead(table, "the same in a batch", ways[1].laps[0], ways[2].laps[0], LEAST_TIMES);
    free(hits);
    free(rays);
}

/* With a step, in which an engine may put its trees in order. */
static range open_range(const layout *plan, const engine *physics) {
    range targets = {plan, physics, physics ? physics->create(plan, 1) : NULL};
    if (physics) {
        physics->step(targets.world);
    }
    return targets;
}

static void measure_world(report *table, const char *name, void (*build)(layout *plan),
                          ray_fn *draw) {
    static const double reaches[] = {SHORT_RAY, LONG_RAY};
    layout plan = layout_create();
    build(&plan);
    range urto = open_range(&plan, &engine_urto);
    range peer = open_range(&plan, reference_engine);
    for (int i = 0; i < COUNT_OF(reaches); i++) {
        name_subject(table, "%s, %g m rays", name, reaches[i]);
        measure_reach(table, &urto, &peer, draw, reaches[i]);
    }
    urto.physics->destroy(urto.world);
    if (peer.physics) {
        peer.physics->destroy(peer.world);
    }
    layout_destroy(&plan);
}

void measure_rays(report *table) {
    measure_world(table, "Level", level_scene.build, level_ray);
    measure_world(table, "Mixed shapes", build_field, field_ray);
}
