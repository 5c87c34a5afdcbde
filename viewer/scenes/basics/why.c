/* A pair of colliders for each reason why two do not collide. A is the box, and B the ball. */
#include "viewer/scenes/catalogue.h"
#include "viewer/scenes/kit/kit.h"

#include <stdio.h>

enum {
    COLUMNS = 5,
    STEPS_A_PAIR = 180
};

static const struct {
    urto_reason reason;
    const char *name;
} cases[] = {
    {URTO_REASON_COLLIDING, "colliding"},   {URTO_REASON_NOT_TOUCHING, "not touching"},
    {URTO_REASON_LAYERS, "layers"},         {URTO_REASON_GROUP, "one group"},
    {URTO_REASON_IGNORED, "ignored"},       {URTO_REASON_TRIGGER, "a trigger"},
    {URTO_REASON_DISABLED, "disabled"},     {URTO_REASON_SAME_BODY, "one body"},
    {URTO_REASON_JOINT, "a joint"},         {URTO_REASON_BOTH_STATIC, "both static"},
    {URTO_REASON_NOT_DYNAMIC, "kinematic"}, {URTO_REASON_ONE_WAY, "one way"},
    {URTO_REASON_FILTER, "contact filter"}, {URTO_REASON_ELEVATION, "elevation"},
};

typedef struct why_state {
    urto_collider a[KIT_COUNT(cases)], b[KIT_COUNT(cases)];
    int shown;
} why_state;

static urto_vec2 place_of(int index) {
    int row = index / COLUMNS;
    return (urto_vec2){5 * (float)(index % COLUMNS) - 10, 11 - 4.6f * (float)row};
}

/* Where the ball is held, from the box's centre. */
static urto_vec2 ball_offset(urto_reason reason, float sway) {

    if (reason == URTO_REASON_NOT_TOUCHING)
        return (urto_vec2){0.8f * sway, 1.5f};
    return (urto_vec2){0.8f * sway, reason == URTO_REASON_COLLIDING ? 1.05f : 0.45f};
}

static void refuse(const urto_world *world, urto_contact_proposal *contact, void *context) {
    (void)world, (void)context;
    contact->enabled = false;
}

static void keep_apart(urto_world *world, urto_reason reason, urto_collider a, urto_collider b) {
    urto_body box = urto_collider_body(world, a), ball = urto_collider_body(world, b);
    urto_vec2 at = urto_body_position(world, box);
    urto_distance_joint_def rope = urto_distance_joint_defaults();
    switch (reason) {
    case URTO_REASON_LAYERS:
        urto_collider_set_layer(world, a, urto_layer_add(world, "Walls"));
        urto_collider_set_layer(world, b, urto_layer_add(world, "Ghosts"));
        urto_layers_set_collide(world, 1, 2, false);
        break;
    case URTO_REASON_GROUP:
        urto_collider_set_group(world, a, 7);
        urto_collider_set_group(world, b, 7);
        break;
    case URTO_REASON_IGNORED:
        urto_colliders_set_ignore(world, a, b, true);
        break;
    case URTO_REASON_TRIGGER:
        urto_collider_set_is_trigger(world, a, true);
        break;
    case URTO_REASON_DISABLED:
        urto_collider_set_enabled(world, a, false);
        break;
    case URTO_REASON_JOINT:
        rope.is_rope = true;
        rope.length = 2;
        urto_add_distance_joint(world, box, ball, at, urto_body_position(world, ball), &rope);
        break;
    case URTO_REASON_BOTH_STATIC:
    case URTO_REASON_NOT_DYNAMIC:
        urto_body_set_type(world, ball,
                           reason == URTO_REASON_BOTH_STATIC ? URTO_STATIC : URTO_KINEMATIC);
        break;
    case URTO_REASON_ONE_WAY:
        urto_collider_set_one_way(world, a, (urto_vec2){0, -1});
        break;
    case URTO_REASON_FILTER:
        urto_collider_set_filter_contacts(world, a, true);
        urto_world_set_contact_filter(world, refuse, NULL);
        break;

    case URTO_REASON_ELEVATION:
        urto_collider_set_elevation_range(world, a, (urto_elevation_range){0, 1});
        urto_collider_set_elevation_range(world, b, (urto_elevation_range){3, 4});
        break;
    default:
        break;
    }
}

static void add_pair(viewer_scene *scene, int index) {
    urto_world *world = scene->world;
    why_state *state = scene->state;
    urto_reason reason = cases[index].reason;
    urto_vec2 at = place_of(index), ball_at = urto_vec2_add(at, ball_offset(reason, 0));
    urto_body box = kit_body(world, URTO_STATIC, at.x, at.y);
    state->a[index] = urto_add_box(world, box, NULL, 2.2f, 1.1f);
    if (reason == URTO_REASON_SAME_BODY) {
        urto_body_set_type(world, box, URTO_DYNAMIC);
        urto_body_set_angular_velocity(world, box, 1);
        state->b[index] = urto_add_circle(world, box, NULL, 0.5f);
        urto_collider_set_offset(world, state->b[index], (urto_vec2){0.4f, 0.45f});
    } else {
        state->b[index] = kit_collider(world, kit_ball(world, ball_at.x, ball_at.y, 0.5f, NULL));
    }
    keep_apart(world, reason, state->a[index], state->b[index]);
    kit_caption(scene, at.x, at.y - 1.3f, cases[index].name);
}

static bool build(viewer_scene *scene) {
    urto_world_def def = urto_world_defaults();
    def.gravity.y = 0;
    if (!viewer_scene_make_world(scene, &def))
        return false;
    for (int i = 0; i < KIT_COUNT(cases); i++)
        add_pair(scene, i);
    return true;
}

/* Each ball is drawn to its place, so that it comes back after a drag. */
static void hover(viewer_scene *scene, const viewer_input *input) {
    why_state *state = scene->state;
    state->shown = kit_now(scene->world) / STEPS_A_PAIR % KIT_COUNT(cases);
    for (int i = 0; i < KIT_COUNT(cases); i++)
        if (input->has_pointer && urto_vec2_distance(input->pointer, place_of(i)) < 2.5f)
            state->shown = i;
}

static void update(viewer_scene *scene, const viewer_input *input) {
    (void)input;
    urto_world *world = scene->world;
    const why_state *state = scene->state;
    for (int i = 0; i < KIT_COUNT(cases); i++) {
        urto_body ball = urto_collider_body(world, state->b[i]);
        if (cases[i].reason == URTO_REASON_SAME_BODY ||
            urto_body_type_of(world, ball) == URTO_STATIC)
            continue;
        urto_vec2 goal =
            urto_vec2_add(place_of(i), ball_offset(cases[i].reason, kit_wave(world, 4)));
        goal.y -= 0.1f;
        urto_body_set_velocity(
            world, ball, urto_vec2_scale(urto_vec2_sub(goal, urto_body_position(world, ball)), 4));
    }
}

static void draw_under(const viewer_scene *scene, viewer_sketch *sketch) {
    const why_state *state = scene->state;
    kit_draw_figure(sketch, urto_figure_box(place_of(state->shown), 4.8f, 4.2f, 0),
                    kit_faint(KIT_BLUE, 160), 24);
    for (int i = 0; i < KIT_COUNT(cases); i++)
        if (!urto_collider_enabled(scene->world, state->a[i]))
            urto_viewer_sketch_collider(sketch, scene->world, state->a[i], kit_faint(KIT_GREY, 60));
}

static void status(const viewer_scene *scene, char *text, size_t capacity) {
    const why_state *state = scene->state;
    urto_explanation why =
        urto_colliders_explain(scene->world, state->a[state->shown], state->b[state->shown]);
    snprintf(text, capacity, "%s\n", why.sentence);
}

const viewer_scene_type viewer_why_scene = {
    .name = "why",
    .group = "Basics",
    .summary = "Each reason why two do not collide",
    .hint = "Point at a pair for the engine's answer. A is the box, and B the ball.",
    .view = {KIT_VIEW},
    .preview_steps = 400,
    .state_size = sizeof(why_state),
    .build = build,
    .hover = hover,
    .update = update,
    .draw_under = draw_under,
    .draw_over = kit_draw_captions,
    .status = status,
};
