/* A car on two wheel joints, over hills that are one edge. */
#include "viewer/scenes/catalogue.h"
#include "viewer/scenes/kit/kit.h"

#include <math.h>
#include <stdio.h>

enum {
    TOP_SPEED,
    SUSPENSION
};
enum {
    GROUND_POINTS = 281
};

#define END 140.0f
#define WHEEL_RADIUS 0.55f

typedef struct car_state {
    urto_body parts[3]; /* the chassis, then the wheels */
    urto_joint axles[2];
    bool has_driver, heading_back;
    int steps_stuck;
} car_state;

static float ground_at(float x) {
    float ease = fminf(fmaxf(fminf(x - 10, END - 10 - x) / 12, 0), 1);
    return ease * (1.6f * urto_sin(0.21f * x) + 0.5f * urto_sin(0.57f * x + 1));
}

static void add_ground(urto_world *world) {
    urto_vec2 points[GROUND_POINTS];
    for (int i = 0; i < GROUND_POINTS; i++) {
        float x = END * (float)i / (GROUND_POINTS - 1);
        points[i] = (urto_vec2){x, ground_at(x)};
    }
    points[0].y = points[GROUND_POINTS - 1].y = 15;
    urto_collider_def def = kit_surface(1, 0);
    def.radius = 0.1f;
    urto_add_edge(world, URTO_NO_BODY, &def, points, GROUND_POINTS);
    for (int i = 0; i < 12; i++) {
        int pile = i / 4;
        float x = 37 + 31 * (float)pile;
        kit_tint_body(
            world,
            kit_box(world, x, ground_at(x) + 0.45f + 0.6f * (float)(i % 4), 0.6f, 0.6f, NULL),
            KIT_YELLOW);
    }
}

static urto_vec2 part_offset(int part) {
    return part == 0 ? (urto_vec2){0, 0} : (urto_vec2){part == 1 ? -1.25f : 1.25f, -0.7f};
}

static bool build(viewer_scene *scene) {
    static const urto_vec2 shell[] = {{-2, -0.3f}, {2, -0.3f}, {2, 0.2f},  {0.9f, 0.4f},
                                      {0.3f, 1},   {-1.2f, 1}, {-2, 0.35f}};
    if (!viewer_scene_make_world(scene, NULL))
        return false;
    urto_world *world = scene->world;
    car_state *state = scene->state;
    add_ground(world);
    urto_vec2 start = {8, 1.5f};
    urto_body chassis = state->parts[0] = kit_body(world, URTO_DYNAMIC, start.x, start.y);
    kit_tint(world, urto_add_polygon(world, chassis, NULL, shell, KIT_COUNT(shell)), KIT_RED);
    urto_body_set_mass(world, chassis, 12);
    urto_body_set_local_center_of_mass(world, chassis, (urto_vec2){0, -0.3f});
    for (int i = 1; i <= 2; i++) {
        urto_vec2 hub = urto_vec2_add(start, part_offset(i));
        urto_collider_def tyre = kit_surface(1.5f, 0);
        tyre.density = 2;
        state->parts[i] =
            kit_tint_body(world, kit_ball(world, hub.x, hub.y, WHEEL_RADIUS, &tyre), KIT_WHITE);
        urto_wheel_def def = urto_wheel_defaults();
        def.limit = (urto_limit){true, -0.3f, 0.3f};
        def.spring.frequency = scene->controls[SUSPENSION];
        state->axles[i - 1] =
            urto_add_wheel(world, chassis, state->parts[i], hub, (urto_vec2){0, 1}, &def);
    }
    return true;
}

static void set_upright(urto_world *world, const car_state *state) {
    float x = fminf(fmaxf(urto_body_position(world, state->parts[0]).x, 4), END - 4);
    for (int i = 0; i < 3; i++) {
        urto_body_set_position(world, state->parts[i],
                               urto_vec2_add((urto_vec2){x, ground_at(x) + 3}, part_offset(i)));
        urto_body_set_angle(world, state->parts[i], 0);
        urto_body_set_velocity(world, state->parts[i], (urto_vec2){0, 0});
        urto_body_set_angular_velocity(world, state->parts[i], 0);
    }
}

static unsigned autopilot(const urto_world *world, car_state *state) {
    float x = urto_body_position(world, state->parts[0]).x;
    bool slow = urto_vec2_length(urto_body_velocity(world, state->parts[0])) < 0.3f;
    state->steps_stuck = slow ? state->steps_stuck + 1 : 0;
    state->heading_back = x > END - 15 || (state->heading_back && x > 15);
    return state->heading_back ? VIEWER_KEY_LEFT : VIEWER_KEY_RIGHT;
}

static void update(viewer_scene *scene, const viewer_input *input) {
    urto_world *world = scene->world;
    car_state *state = scene->state;
    state->has_driver = state->has_driver || input->held != 0;
    unsigned held = state->has_driver ? input->held : autopilot(world, state);
    float spin = scene->controls[TOP_SPEED] / WHEEL_RADIUS;
    urto_motor motor = {0, held & VIEWER_KEY_DOWN ? 80 : 1};
    if (held & (VIEWER_KEY_LEFT | VIEWER_KEY_RIGHT))
        motor = (urto_motor){held & VIEWER_KEY_LEFT ? spin : -spin, 30};
    for (int i = 0; i < 2; i++)
        urto_joint_set_motor(world, state->axles[i], motor);
    if (input->pressed & VIEWER_KEY_ACTION || state->steps_stuck > 90) {
        set_upright(world, state);
        state->steps_stuck = 0;
    }
}

static void draw_under(const viewer_scene *scene, viewer_sketch *sketch) {
    (void)scene;
    for (int i = 1; i < (int)END - 1; i++) {
        float x = (float)i;
        const urto_vec2 strip[] = {
            {x, -30}, {x + 1, -30}, {x + 1, ground_at(x + 1)}, {x, ground_at(x)}};
        urto_viewer_sketch_fill(sketch, strip, 4, kit_faint(KIT_GREEN, i / 4 % 2 ? 34 : 44));
    }
}

static bool follow(const viewer_scene *scene, viewer_region *region) {
    const car_state *state = scene->state;
    urto_vec2 at = urto_body_render_pose(scene->world, state->parts[0]).position;
    *region = (viewer_region){{at.x, 0.5f * at.y + 1}, {20, 12}};
    return true;
}

static void status(const viewer_scene *scene, char *text, size_t capacity) {
    const car_state *state = scene->state;
    snprintf(text, capacity, "Speed: %.1f m/s\nDriver: %s\n",
             (double)urto_vec2_length(urto_body_velocity(scene->world, state->parts[0])),
             state->has_driver ? "you" : "autopilot");
}

const viewer_scene_type viewer_car_scene = {
    .name = "car",
    .group = "Joints",
    .summary = "A car with suspension, on hills",
    .hint = "Left and Right drive, Down brakes, and X sets it on its wheels.",
    .view = {.center = {8, 1.75f}, .size = {20, 12}},
    .preview_steps = 265,
    .state_size = sizeof(car_state),
    .controls = {[TOP_SPEED] = {"Top speed", VIEWER_SLIDER, 9, 2, 25, 1, .rebuilds = false},
                 [SUSPENSION] = {"Suspension, Hz", VIEWER_SLIDER, 4, 2, 12, 0.5f,
                                 .rebuilds = true}},
    .build = build,
    .update = update,
    .color = kit_color,
    .draw_under = draw_under,
    .status = status,
    .follow = follow,
};
