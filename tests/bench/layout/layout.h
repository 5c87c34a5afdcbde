/* A scene's starting state as plain data, which any engine can load. Units are SI. */
#ifndef BENCH_LAYOUT_H
#define BENCH_LAYOUT_H

#include "tests/bench/layout/shape.h"

#include <stdbool.h>

#define GRAVITY 9.81
#define DEFAULT_DT (1.0 / 60)
/* In place of a body's index: the collider is fixed in the world. */
#define NO_BODY (-1)

typedef enum body_type {
    BODY_DYNAMIC,
    BODY_KINEMATIC,
    BODY_STATIC,
} body_type;

typedef struct body_state {
    vector position; /* of the body's origin */
    double angle;    /* up to whole turns */
    vector velocity; /* of the centre of mass */
    double spin;
    bool asleep;
} body_state;

typedef struct body {
    body_type type;
    body_state start;
} body;

/* Engines combine two bouncinesses differently, so give both sides of a bounce the same. */
typedef struct material {
    double density, friction, bounciness;
    bool is_trigger;
    int group; /* colliders that share one above 0 never meet */
} material;

typedef struct collider {
    int body;
    shape shape; /* in the body's frame */
    material material;
} collider;

/* An edge chain fixed in the world. A closed one repeats its first point, runs clockwise and
 * holds things inside it, since not every engine's loops have two sides. */
typedef struct chain {
    vector *points;
    int count;
    material material;
} chain;

/* Only the first body may be NO_BODY. The two do not collide, which the check of depth knows only
 * if they share a group. */
typedef struct hinge {
    int first, second;
    vector anchor; /* in the world, at the start */
    bool is_limited;
    double lower,
        upper; /* the second's turn against the first since the start; under half a turn */
} hinge;

/* Things that enter the world late: those from these indices up to the next wave's. */
typedef struct wave {
    int step; /* the number of steps before it enters */
    int first_body, first_collider, first_hinge;
} wave;

typedef struct layout {
    vector gravity;
    double dt;
    bool allow_sleep;
    bool count_events;
    material material; /* of whatever is added next */

    body *bodies;
    collider *colliders;
    chain *chains;
    hinge *hinges;
    wave *waves;
    int body_count, collider_count, chain_count, hinge_count, wave_count;
} layout;

/* Empty, with gravity, sleep, 60 steps a second, density 1, friction 0.6 and no bounce. */
layout layout_create(void);
void layout_destroy(layout *plan);

/* These two return the body's index. */
int lay_out_body(layout *plan, body_type type, body_state start);
int add_shaped_body(layout *plan, body_type type, body_state start, shape local);
void add_collider(layout *plan, int body_index, shape local);
/* The points are copied. */
void add_chain(layout *plan, const vector *points, int count);
void add_hinge(layout *plan, hinge joint);

/* The bodies, colliders and hinges that are added next enter after this many steps. */
void begin_wave(layout *plan, int step);
/* What is in the world by the end of this many steps. It borrows the plan's arrays. */
layout layout_after(const layout *plan, int steps);

/* For NO_BODY these two give the world's frame. */
body_state state_among(const body_state *states, int body_index);
body_state start_of(const layout *plan, int body_index);
/* A point of the world, in the frame that the body starts with. */
vector point_on_body(const layout *plan, int body_index, vector point);

bool state_is_finite(body_state state);
bool chain_is_closed(const chain *edges);

#endif
