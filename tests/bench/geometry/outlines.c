/* How long a large outline takes to become a static collider, its first step included. */
#include "tests/bench/clock.h"
#include "tests/bench/engines/urto.h"
#include "tests/bench/race.h"

#include <stdio.h>
#include <stdlib.h>

#define POINTS 10000
#define MOST_SECONDS 0.05
#define GROWTH 10
#define MOST_TIMES 15
#define STAR_RADIUS 1000.0
#define TERRAIN_SPACING 0.1
#define HOLE_POINTS 10
#define PROBES 500
/* A probe nearer than this to an edge might be on it, as far as a float can tell. */
#define PROBE_CLEARANCE 0.01

typedef struct outline_job {
    urto_vec2 *points;
    int *ring_sizes;
    int count, ring_count;
    vector reach; /* of the part around the origin that is worth probing */
    vector probes[PROBES];
    bool is_inside[PROBES];
} outline_job;

/* Each point is from `least` to 1 times the radius from the centre. */
static void add_star(outline_job *job, generator *random, int count, vector center, double radius,
                     double least) {
    job->ring_sizes[job->ring_count++] = count;
    for (int i = 0; i < count; i++) {
        double out = radius * random_between(random, least, 1);
        job->points[job->count++] = to_urto(add(center, scaled(heading(2 * PI * i / count), out)));
    }
}

static void draw_star(outline_job *job, generator *random, int count) {
    add_star(job, random, count, (vector){0, 0}, STAR_RADIUS, 0.5);
    job->reach = (vector){STAR_RADIUS, STAR_RADIUS};
}

static void draw_terrain(outline_job *job, generator *random, int count) {
    job->reach = (vector){TERRAIN_SPACING * (count - 3) / 2, 20};
    job->ring_sizes[job->ring_count++] = count;
    job->points[job->count++] = to_urto((vector){job->reach.x, -job->reach.y});
    job->points[job->count++] = to_urto(scaled(job->reach, -1));
    for (int i = 0; job->count < count; i++) {
        double x = i * TERRAIN_SPACING - job->reach.x;
        double hills = 10 * sin(x / 37) + 3 * sin(x / 7) + sin(x / 1.3);
        job->points[job->count++] = to_urto((vector){x, hills + random_between(random, 0, 0.1)});
    }
}

static void draw_holes(outline_job *job, generator *random, int count) {
    int holes = count / HOLE_POINTS - 1;
    int side = (int)ceil(sqrt(holes));
    job->reach = (vector){side / 2.0, side / 2.0};
    add_star(job, random, HOLE_POINTS, (vector){0, 0}, side, 0.9);
    for (int i = 0; i < holes; i++) {
        int row = i / side;
        vector center = subtract((vector){i % side + 0.5, row + 0.5}, job->reach);
        add_star(job, random, HOLE_POINTS, center, 0.45, 0.5);
    }
}

static double distance_to_edge(vector point, vector from, vector to) {
    vector along = subtract(to, from);
    double share = dot(subtract(point, from), along) / dot(along, along);
    return distance(point, add(from, scaled(along, fmax(0, fmin(1, share)))));
}

/* By counting the edges to its right. False if it is too near one to say. */
static bool locate(const outline_job *job, vector probe, bool *is_inside) {
    *is_inside = false;
    const urto_vec2 *ring = job->points;
    for (int index = 0; index < job->ring_count; ring += job->ring_sizes[index++]) {
        vector from = from_urto(ring[job->ring_sizes[index] - 1]);
        for (int i = 0; i < job->ring_sizes[index]; i++) {
            vector to = from_urto(ring[i]);
            if (distance_to_edge(probe, from, to) < PROBE_CLEARANCE) {
                return false;
            }
            bool is_on_left = cross(subtract(to, from), subtract(probe, from)) > 0;
            if ((from.y > probe.y) != (to.y > probe.y) && is_on_left == (to.y > from.y)) {
                *is_inside = !*is_inside;
            }
            from = to;
        }
    }
    return true;
}

typedef void outline_fn(outline_job *job, generator *random, int count);

static outline_job prepare(outline_fn *draw, int count) {
    generator random = {1};
    outline_job job = {.points = allocate(count, sizeof(urto_vec2)),
                       .ring_sizes = allocate(count, sizeof(int))};
    draw(&job, &random, count);
    for (int i = 0; i < PROBES; i++) {
        do {
            job.probes[i].x = random_between(&random, -job.reach.x, job.reach.x);
            job.probes[i].y = random_between(&random, -job.reach.y, job.reach.y);
        } while (!locate(&job, job.probes[i], &job.is_inside[i]));
    }
    return job;
}

static bool build(void *context, double laps[MAX_LAPS]) {
    const outline_job *job = context;
    urto_world *world = create_empty_world();
    double start = seconds_now();
    urto_add_outline(world, URTO_NO_BODY, NULL, job->points, job->ring_sizes, job->ring_count);
    urto_world_step(world);
    laps[0] = seconds_now() - start;
    bool is_right = true;
    for (int i = 0; i < PROBES; i++) {
        is_right = is_right && is_solid_at(world, job->probes[i]) == job->is_inside[i];
    }
    urto_world_destroy(world);
    return is_right;
}

static void measure_outline(report *table, const char *name, outline_fn *draw) {
    int count = POINTS / table->chosen->shrink;
    outline_job jobs[] = {prepare(draw, count), prepare(draw, GROWTH * count)};
    entrant sizes[] = {{build, &jobs[0], {0}}, {build, &jobs[1], {0}}};
    race(table->chosen, sizes, COUNT_OF(sizes));
    name_subject(table, "%s, %d points", name, count);
    report_time(table, "becomes a collider", sizes[0].laps[0], MOST_SECONDS);
    report_growth(table, "with ten times the points", sizes[1].laps[0], sizes[0].laps[0],
                  MOST_TIMES);
    for (int i = 0; i < COUNT_OF(jobs); i++) {
        free(jobs[i].points);
        free(jobs[i].ring_sizes);
    }
}

void measure_outlines(report *table) {
    measure_outline(table, "Noisy star", draw_star);
    measure_outline(table, "Terrain", draw_terrain);
    measure_outline(table, "Many holes", draw_holes);
}
