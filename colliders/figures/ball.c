/* The method of Matousek, Sharir and Welzl (1996): keep the few balls that hold the answer in
 * place, and swap in the first that sticks out. Unlike Welzl's method for points, it is right for
 * balls of different sizes. Over a shuffled order its expected time is linear. */
#include "colliders/figures/ball.h"

#include "colliders/figures/rounding.h"
#include "engine/base/hash.h"
#include "engine/base/memory.h"

/* As a share of the radius: a ball this near the surface is on it. */
#define SURFACE_SHARE 1e-12
/* As a share of an arm's squared length: with less than this off the others' span, it is in it. */
#define FLAT_SHARE 1e-24

enum {
    MOST_SUPPORTS = 4
};

/* Centres are relative to the first ball's, so that a far-off set keeps its precision. */
typedef struct support {
    ball balls[MOST_SUPPORTS];
    int count;
    ball around;
} support;

bool urto_balls_open(call *c, ball_set *balls, int capacity) {
    urto_allocator allocator = call_context(c).allocator;
    *balls = (ball_set){urto_allocate(&allocator, (size_t)capacity * sizeof(ball)), 0, capacity};
    if (!balls->items)
        refuse_for_memory(c);
    return balls->items != NULL;
}

void urto_balls_close(const call *c, ball_set *balls) {
    urto_allocator allocator = call_context(c).allocator;
    urto_release(&allocator, balls->items, (size_t)balls->capacity * sizeof(ball));
}

static double reach_of(ball item, dvec3 from) {
    return dvec3_length(dvec3_sub(item.center, from)) + item.radius;
}

static double reach_of_all(const ball *balls, int count, dvec3 from) {
    double reach = 0;
    for (int i = 0; i < count; i++)
        reach = greater(reach, reach_of(balls[i], from));
    return reach;
}

/* A ball that touches the chosen ones from outside, and whose centre is `distance` from the
 * newcomer's, has it at the newcomer's + start + distance * drift. */
typedef struct locus {
    dvec3 start, drift;
} locus;

/* Each chosen ball fixes the centre along one more direction, square to those before. */
static bool find_locus(const support *held, ball newcomer, unsigned chosen, locus *place) {
    dvec3 directions[MOST_SUPPORTS];
    int count = 0;
    *place = (locus){{0, 0, 0}, {0, 0, 0}};
    for (int i = 0; i < held->count; i++) {
        if (!(chosen >> i & 1))
            continue;
        dvec3 arm = dvec3_sub(held->balls[i].center, newcomer.center), fresh = arm;
        for (int j = 0; j < count; j++)
            fresh = dvec3_add_scaled(fresh, directions[j], -dvec3_dot(fresh, directions[j]));
        double squared = dvec3_dot(fresh, fresh), extra = held->balls[i].radius - newcomer.radius;
        if (squared <= FLAT_SHARE * dvec3_dot(arm, arm))
            return false;
        double offset = (dvec3_dot(arm, arm) - extra * extra) / 2 - dvec3_dot(arm, place->start);
        double rate = extra - dvec3_dot(arm, place->drift);
        place->start = dvec3_add_scaled(place->start, fresh, offset / squared);
        place->drift = dvec3_add_scaled(place->drift, fresh, rate / squared);
        directions[count++] = dvec3_unit(fresh);
    }
    return true;
}

/* The best centre so far, judged by how far it must reach to hold every ball. */
typedef struct candidate {
    ball around;
    unsigned chosen;
} candidate;

static void try_center(candidate *best, const support *held, ball newcomer, unsigned chosen,
                       dvec3 center) {
    double radius =
        greater(reach_of(newcomer, center), reach_of_all(held->balls, held->count, center));
    if (radius < best->around.radius)
        *best = (candidate){{center, radius}, chosen};
}

/* Solves |start + distance * drift| = distance. */
static void try_subset(candidate *best, const support *held, ball newcomer, unsigned chosen) {
    locus place;
    if (bit_count(chosen) >= MOST_SUPPORTS || !find_locus(held, newcomer, chosen, &place))
        return;
    double square = 1 - dvec3_dot(place.drift, place.drift);
    double linear = dvec3_dot(place.start, place.drift);
    double constant = dvec3_dot(place.start, place.start);
    double root = sqrt(greater(linear * linear + square * constant, 0));
    double distance = 0;
    if (linear > 0 && square > 0)
        distance = (linear + root) / square;
    else if (linear <= 0 && root > linear)
        distance = constant / (root - linear);
    dvec3 offset = dvec3_add_scaled(place.start, place.drift, distance);
    try_center(best, held, newcomer, chosen, dvec3_add(newcomer.center, offset));
}

/* False if rounding leaves the ball no larger, which is what makes the search end. */
static bool take_in(support *held, ball newcomer) {
    candidate best = {{newcomer.center, HUGE_VAL}, 0};
    for (unsigned chosen = 0; chosen < 1u << held->count; chosen++)
        try_subset(&best, held, newcomer, chosen);
    if (best.around.radius <= held->around.radius)
        return false;
    /* Where several subsets give one ball, the winner's may not be the one that holds it. */
    unsigned touching = best.chosen;
    for (int i = 0; i < held->count; i++)
        if (reach_of(held->balls[i], best.around.center) > best.around.radius * (1 - SURFACE_SHARE))
            touching |= 1u << i;
    unsigned kept = bit_count(touching) < MOST_SUPPORTS ? touching : best.chosen;
    int count = 0;
    for (int i = 0; i < held->count; i++)
        if (kept >> i & 1)
            held->balls[count++] = held->balls[i];
    held->balls[count] = newcomer;
    held->count = count + 1;
    held->around = best.around;
    return true;
}

static void shuffle(ball_set *balls) {
    uint64_t state = 0;
    for (int i = 1; i < balls->count; i++) {
        mix(&state, (uint64_t)i);
        uint64_t place = (state >> 32) * (uint64_t)(i + 1) >> 32;
        ball moved = balls->items[place];
        balls->items[place] = balls->items[i];
        balls->items[i] = moved;
    }
}

static bool sticks_out(ball item, ball around) {
    dvec3 arm = dvec3_sub(item.center, around.center);
    double room = around.radius * (1 + SURFACE_SHARE) - item.radius;
    return room < 0 || dvec3_dot(arm, arm) > room * room;
}

urto_volume urto_smallest_ball(ball_set *balls) {
    shuffle(balls);
    dvec3 origin = balls->items[0].center;
    ball first = {{0, 0, 0}, balls->items[0].radius};
    support held = {{first}, 1, first};
    for (int next = 0; next < balls->count;) {
        ball item = {dvec3_sub(balls->items[next].center, origin), balls->items[next].radius};
        next = sticks_out(item, held.around) && take_in(&held, item) ? 0 : next + 1;
    }
    urto_vec3 center = dvec3_rounded(dvec3_add(origin, held.around.center));
    return urto_volume_sphere(
        center, rounded_up(reach_of_all(balls->items, balls->count, dvec3_of(center))));
}
