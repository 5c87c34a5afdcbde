/* Every pairing of the basic shapes, stirred against an edge chain. */
#include "tests/bench/layout/support.h"
#include "tests/bench/speed/scene.h"

#define LOOP_POINTS 360
#define LOOP_RADIUS 20.0
#define BODIES 6000
#define PITCH 0.4
#define PADDLE_LENGTH 16.0
#define PADDLE_WIDTH 0.5
#define PADDLE_ROOM 1.0 /* left clear around it at the start */
#define PADDLE_Y (-10.0)
#define PADDLE_SPIN (45 * DEGREE)

static void add_loop(layout *plan) {
    vector points[LOOP_POINTS + 1];
    for (int i = 0; i <= LOOP_POINTS; i++) {
        points[i] = scaled(heading(-2 * PI * (i % LOOP_POINTS) / LOOP_POINTS), LOOP_RADIUS);
    }
    add_chain(plan, points, COUNT_OF(points));
}

static bool is_free(vector place) {
    bool on_paddle = fabs(place.x) < PADDLE_LENGTH / 2 + PADDLE_ROOM &&
                     fabs(place.y - PADDLE_Y) < PADDLE_WIDTH / 2 + PADDLE_ROOM;
    return !on_paddle && length(place) < LOOP_RADIUS - PITCH;
}

static void build(layout *plan) {
    add_loop(plan);
    add_shaped_body(plan, BODY_KINEMATIC,
                    (body_state){.position = {0, PADDLE_Y}, .spin = PADDLE_SPIN},
                    box(PADDLE_LENGTH, PADDLE_WIDTH));

    const shape shapes[] = {capsule(0.36, 0.18), circle(0.3), box(0.27, 0.27)};
    int columns = (int)lround(2 * LOOP_RADIUS / PITCH);
    for (int cell = 0, count = 0; count < BODIES; cell++) {
        int row = cell / columns;
        vector place = {(cell % columns) * PITCH - LOOP_RADIUS, row * PITCH - LOOP_RADIUS};
        if (is_free(place)) {
            add_shaped_body(plan, BODY_DYNAMIC, (body_state){.position = place},
                            shapes[count++ % COUNT_OF(shapes)]);
        }
    }
}

static bool is_inside(const layout *plan, const body_state *states, int body_index) {
    (void)plan;
    return length(states[body_index].position) < LOOP_RADIUS;
}

const speed_scene mixer_scene = {
    .name = "mixer",
    .contents = "6,000 small capsules, circles and boxes in a 360-point edge loop, with a paddle",
    .steps = 500,
    .build = build,
    .body_is_sound = is_inside,
    .fault = "a body left the loop",
    .bound.depth = {.mean = 0.035, .high = 0.14},
};
