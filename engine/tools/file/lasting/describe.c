/* From a scene to the rows of the lasting part. */
#include "engine/base/sort.h"
#include "engine/scene/bodies.h"
#include "engine/tools/file/lasting/lasting.h"

static void describe_layers(saving *save, lasting_part *part) {
    const layer_table *layers = &save->s->layers;
    int count = URTO_MAX_LAYERS;
    while (count > layers->named_count && layers->collides[count - 1] == UINT64_MAX)
        count--;
    for (int layer = 0; layer < count; layer++) {
        layer_row row = {.collides = layers->collides[layer]};
        memcpy(row.name, layers->names[layer], sizeof row.name);
        ADD_ROW(save, part->layers, row);
    }
}

static urto_body_def definition_of(const scene *s, int index) {
    const body_record *self = body_at(s, index);
    const body_state *state = state_at(s, index);
    return (urto_body_def){
        .type = self->type,
        .position = urto_bodies_origin(s, index),
        .angle = state->angle,
        .velocity = state->velocity,
        .angular_velocity = state->spin,
        .mass = self->set_mass,
        .gravity_scale = self->gravity_scale,
        .linear_drag = self->linear_drag,
        .angular_drag = self->angular_drag,
        .freeze_x = self->freeze_x,
        .freeze_y = self->freeze_y,
        .freeze_rotation = self->freeze_rotation,
        .enabled = self->enabled,
        .awake = graph_is_awake(&s->links, index),
        .allow_sleep = s->links.nodes.items[index].allow_sleep,
        .max_speed = self->max_speed,
        .max_angular_speed = self->max_spin,
        .kinematic_contacts = self->kinematic_contacts,
        .user_id = self->user_id,
    };
}

static body_row describe_body(const scene *s, int index) {
    const body_record *self = body_at(s, index);
    const body_state *state = state_at(s, index);
    return (body_row){
        .handle = body_handle(s, index).id,
        .def = definition_of(s, index),
        .turns = state->turns,
        .inertia = self->set_inertia,
        .still_time = state->still_time,
        .center_is_set = self->center_is_set,
        .local_center = self->local_center,
        .force = state->force,
        .torque = state->torque,
        .has_target_position = self->has_target_position,
        .target_position = self->has_target_position ? self->target_position : (vec2){0, 0},
        .has_target_angle = self->has_target_angle,
        .target_angle = self->has_target_angle ? self->target_angle : 0,
        .drop_deadline = self->drop_deadline,
        .level = self->level,
        .substep_factor =
            graph_is_fixed(&s->links, index) ? 1 : graph_island_of(&s->links, index)->tier,
    };
}

static joint_row describe_joint(const scene *s, int index) {
    const joint_report *report = &s->links.joint_reports.items[index];
    return (joint_row){joint_handle(s, index).id,
                       body_handle(s, joint_bodies(s, index)[0]),
                       body_handle(s, joint_bodies(s, index)[1]),
                       *joint_at(s, index),
                       report->force,
                       report->torque,
                       report->motor_force};
}

static void describe_joints(saving *save, lasting_part *part) {
    const scene *s = save->s;
    for (int index = 0; index < s->joints.records.count; index++)
        if (is_live(joint_at(s, index)->generation))
            ADD_ROW(save, part->joints, describe_joint(s, index));
    const link_array *links = &s->links.joint_links;
    for (int index = 0; index < s->bodies.count; index++) {
        end_list ends = s->links.hubs.items[index].ends;
        for (int end = ends.count > 1 ? last_end(ends, links) : NONE; end != NONE;
             end = links->items[end].previous)
            ADD_ROW(save, part->joint_ends,
                    ((joint_end_row){joint_handle(s, end_thing(end)), end_side(end)}));
    }
}

static void describe_attachments(saving *save, lasting_part *part) {
    const scene *s = save->s;
    for (int i = 0; i < s->ignored.count; i++)
        ADD_ROW(save, part->ignores,
                ((ignore_row){collider_handle(s, key_high(s->ignored.items[i])),
                              collider_handle(s, key_low(s->ignored.items[i]))}));
    for (int i = 0; i < s->effectors.records.count; i++) {
        const effector_record *self = &s->effectors.records.items[i];
        ADD_ROW(
            save, part->effectors,
            ((effector_row){collider_handle(s, self->collider), self->kinds & AREA_EFFECTOR,
                            self->kinds & POINT_EFFECTOR, self->kinds & BUOYANCY_EFFECTOR, *self}));
    }
    for (int i = 0; i < s->movers.all.count; i++) {
        const mover_record *self = &s->movers.all.items[i];
        ADD_ROW(save, part->movers, ((mover_row){body_handle(s, self->body), *self}));
    }
}

static void describe_next_handles(saving *save, lasting_part *part) {
    const scene *s = save->s;
    const uint64_t next_generation = UINT64_C(1) << 32;
    for (int index = s->first_free_body; index != NONE; index = body_at(s, index)->first_collider)
        ADD_ROW(save, part->next_bodies, body_handle(s, index).id + next_generation);
    for (int index = s->first_free_collider; index != NONE; index = collider_at(s, index)->next)
        ADD_ROW(save, part->next_colliders, collider_handle(s, index).id + next_generation);
    for (int index = s->joints.first_free; index != NONE; index = joint_at(s, index)->next_free)
        ADD_ROW(save, part->next_joints, joint_handle(s, index).id + next_generation);
}

void urto_lasting_describe(saving *save, lasting_part *part) {
    const scene *s = save->s;
    ADD_ROW(save, part->world, ((world_row){s->settings, s->clock}));
    describe_layers(save, part);
    save->starved |= !RESERVE(s->allocator, part->bodies, s->body_count);
    for (int index = GROUND + 1; index < s->bodies.count; index++)
        if (is_live(body_at(s, index)->generation))
            ADD_ROW(save, part->bodies, describe_body(s, index));
    urto_lasting_describe_colliders(save, part);
    describe_joints(save, part);
    describe_attachments(save, part);
    urto_lasting_describe_contacts(save, part);
    describe_next_handles(save, part);
}
