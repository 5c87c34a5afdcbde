#include "engine/scene/bodies.h"

#include "engine/scene/colliders.h"
#include "engine/scene/component.h"
#include "engine/scene/elevations/elevations.h"
#include "engine/scene/listeners.h"
#include "engine/scene/pairs.h"
#include "engine/scene/pieces.h"
#include "engine/scene/sleep.h"

static int take_body(scene *s) {
    int index = s->first_free_body;
    if (index != NONE) {
        s->first_free_body = body_at(s, index)->first_collider;
        return index;
    }
    if (!urto_scene_reserve_bodies(s, s->bodies.count + 1))
        return NONE;
    *edit_body(s, s->bodies.count++) = (body_record){0};
    s->links.states.count = s->links.nodes.count = s->links.hubs.count = s->bodies.count;
    return s->bodies.count - 1;
}

static void enter_graph(scene *s, int index, bool awake) {
    const body_record *self = body_at(s, index);
    if (self->enabled && self->type != URTO_STATIC)
        urto_graph_add_body(&s->links, index,
                            self->type == URTO_DYNAMIC ? ROLE_DYNAMIC : ROLE_KINEMATIC, awake);
}

/* Drops all that was to happen to the body in the next step. */
static void leave_graph(scene *s, int index) {
    if (!graph_is_fixed(&s->links, index))
        urto_graph_remove_body(&s->links, index);
    set_remove(&s->nudged, index);
    set_remove(&s->steered, index);
    edit_body(s, index)->has_target_position = edit_body(s, index)->has_target_angle = false;
    body_state *state = edit_state(s, index);
    state->force = (vec2){0, 0};
    state->torque = 0;
    state_forget_path(state);
}

int urto_bodies_add(scene *s, const urto_body_def *def) {
    int index = take_body(s);
    if (index == NONE)
        return NONE;
    bool awake = def->awake || !def->allow_sleep || !s->settings.allow_sleep;
    *edit_body(s, index) = (body_record){
        .generation = body_at(s, index)->generation + 1,
        .type = def->type,
        .enabled = def->enabled,
        .kinematic_contacts = def->kinematic_contacts,
        .freeze_x = def->freeze_x,
        .freeze_y = def->freeze_y,
        .freeze_rotation = def->freeze_rotation,
        .listener = NONE,
        .first_collider = NONE,
        .last_collider = NONE,
        .user_data = def->user_data,
        .user_id = def->user_id,
        .placed_origin = def->position,
        .set_mass = def->mass,
        .gravity_scale = def->gravity_scale,
        .linear_drag = def->linear_drag,
        .angular_drag = def->angular_drag,
        .max_speed = def->max_speed,
        .max_spin = def->max_angular_speed,
        .laid_to_rest = awake ? 0 : s->clock.steps + 1,
    };
    *EDIT(s->links.nodes, index) = (body_node){.island = NONE, .allow_sleep = def->allow_sleep};
    *EDIT(s->links.hubs, index) = (joint_hub){.ends = EMPTY_LIST};
    body_state *state = edit_state(s, index);
    *state = (body_state){.center = def->position};
    state_set_angle(state, (double)def->angle);
    state_forget_path(state);
    s->body_count++;

    enter_graph(s, index, awake);
    urto_bodies_apply_settings(s, index);
    urto_bodies_update_mass(s, index);
    if (awake && def->type != URTO_STATIC)
        urto_bodies_set_velocity(s, index, def->velocity, def->angular_velocity);
    urto_floors_land(s, index);
    return index;
}

void urto_bodies_remove(scene *s, int index) {
    body_record *self = edit_body(s, index);
    TELL_COMPONENTS(forget_body, s, index);
    while (self->first_collider != NONE)
        urto_colliders_remove(s, self->first_collider);
    urto_listeners_set_on_body(s, index, NULL);
    leave_graph(s, index);
    self->generation++;
    self->first_collider = s->first_free_body;
    s->first_free_body = index;
    s->body_count--;
}

void urto_bodies_take_back(scene *s, int index) {
    for (int last; (last = body_at(s, index)->last_collider) != NONE;) {
        urto_colliders_remove(s, last);
        edit_collider(s, last)->generation -= 2;
    }
    urto_bodies_remove(s, index);
    edit_body(s, index)->generation -= 2;
}

void urto_bodies_set_enabled(scene *s, int index, bool enabled) {
    body_record *self = edit_body(s, index);
    if (self->enabled == enabled)
        return;
    urto_joints_release(s, index);
    self->enabled = enabled;
    enter_graph(s, index, true);
    FOR_COLLIDERS_OF(s, index, collider_index)
        urto_pieces_update(s, collider_index);
    if (enabled)
        urto_joints_engage(s, index);
    else
        leave_graph(s, index);
}

void urto_bodies_set_type(scene *s, int index, urto_body_type type) {
    body_record *self = edit_body(s, index);
    if (self->type == type)
        return;
    /* Colours depend on bodies' types, so contacts and joints must leave the solver first. */
    urto_wake(s, index);
    urto_joints_release(s, index);
    FOR_PAIR_ENDS_OF_BODY(s, index, end)
        urto_pairs_release(s, end_thing(end));

    leave_graph(s, index);
    self->type = type;
    enter_graph(s, index, true);
    urto_follow_sleep_state(s, index);
    urto_bodies_apply_settings(s, index);

    body_state *state = edit_state(s, index);
    bool moves = type != URTO_STATIC;
    urto_bodies_set_velocity(s, index, moves ? state->velocity : (vec2){0, 0},
                             moves ? state->spin : 0);
    urto_bodies_update_mass(s, index);
    FOR_COLLIDERS_OF(s, index, collider_index)
        urto_pieces_mark(s, collider_index, EDIT_BOUNDS | EDIT_RULES);
    urto_floors_land(s, index);
    urto_joints_engage(s, index);
}

void urto_bodies_teleport(scene *s, int index, vec2 origin) {
    body_state *state = edit_state(s, index);
    urto_wake(s, index);

    place_origin(s, index, origin);
    state_forget_path(state);
    urto_joints_follow_teleport(s, index);
    FOR_COLLIDERS_OF(s, index, collider_index) {
        urto_wake_around(s, collider_index);
        urto_pieces_update(s, collider_index);
    }
    urto_floors_land(s, index);
}

void urto_bodies_set_velocity(scene *s, int index, vec2 velocity, float spin) {
    const body_record *self = body_at(s, index);
    body_state *state = edit_state(s, index);
    if (self->type == URTO_DYNAMIC) {
        velocity = (vec2){self->freeze_x ? 0 : velocity.x, self->freeze_y ? 0 : velocity.y};
        spin = self->freeze_rotation ? 0 : spin;
    }
    if (!vec2_is_zero(velocity) || spin != 0)
        urto_wake(s, index);
    vec2 old_velocity = state->velocity;
    float old_spin = state->spin;
    state_set_velocity(state, velocity, spin);
    if (graph_is_awake(&s->links, index) &&
        (!vec2_equal(state->velocity, old_velocity) || state->spin != old_spin))
        set_add(&s->nudged, index);
}

void urto_bodies_apply_settings(scene *s, int index) {
    const body_record *self = body_at(s, index);
    body_state *state = edit_state(s, index);
    bool dynamic = self->type == URTO_DYNAMIC;
    state->gravity_scale = self->gravity_scale;
    state->linear_drag = dynamic ? self->linear_drag : 0;
    state->angular_drag = dynamic ? self->angular_drag : 0;
    state->max_speed = dynamic ? self->max_speed : 2 * URTO_MAX_LENGTH;
    state->max_spin = dynamic ? self->max_spin : URTO_MAX_LENGTH;
}

vec2 urto_bodies_origin(const scene *s, int index) {
    const body_record *self = body_at(s, index);
    const body_state *state = state_at(s, index);
    vec2 arm = vec2_rotate(self->local_center, state->axis);
    return vec2_equal(vec2_add(self->placed_origin, arm), state->center)
               ? self->placed_origin
               : vec2_sub(state->center, arm);
}

urto_pose urto_bodies_pose(const scene *s, int index) {
    return (urto_pose){urto_bodies_origin(s, index), (float)state_angle(state_at(s, index))};
}

urto_pose urto_bodies_render_pose(const scene *s, int index) {
    const body_state *state = state_at(s, index);
    float behind = 1 - s->clock.interpolation;
    if (behind == 0 || (state->turned == 0 && vec2_equal(state->center, state->start_center)))
        return urto_bodies_pose(s, index);
    vec2 center = urto_vec2_lerp(state->center, state->start_center, behind);
    vec2 axis = urto_axis_of(state->angle - behind * state->turned);
    return (urto_pose){vec2_sub(center, vec2_rotate(body_at(s, index)->local_center, axis)),
                       (float)(state_angle(state) - (double)(behind * state->turned))};
}
