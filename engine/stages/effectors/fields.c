/* Area and point effectors. */
#include "engine/stages/effectors/load.h"

transform urto_midway_frame(const scene *s, int body_index, int viewer) {
    const body_state *state = state_at(s, body_index);
    float half_step = scene_dt(s) / 2;
    vec2 center = vec2_sub(state->center, state_at(s, viewer)->center);
    vec2 travel = vec2_sub(state->velocity, state_at(s, viewer)->velocity);
    vec2 axis =
        state->spin == 0 ? state->axis : urto_axis_of(state->angle + state->spin * half_step);
    return (transform){vec2_add_scaled(center, travel, half_step), axis};
}

static transform midway_collider(const scene *s, int collider_index, int viewer) {
    const collider_record *self = collider_at(s, collider_index);
    transform on_body = {vec2_sub(self->offset, body_at(s, self->body)->local_center),
                         urto_axis_of(self->angle)};
    return transform_compose(urto_midway_frame(s, self->body, viewer), on_body);
}

static vec2 scale_of(const scene *s, int collider_index) {
    return shape_at(s, collider_index)->settings.scale;
}

void urto_load_area(load *sum, const scene *s, const effector_record *source) {
    const urto_area_effector *area = &source->area;
    const body_record *target = body_at(s, sum->body);
    vec2 force = area->force;
    if (area->is_local) {
        vec2 scale = scale_of(s, source->collider);
        force =
            vec2_rotate((vec2){scale.x < 0 ? -force.x : force.x, scale.y < 0 ? -force.y : force.y},
                        midway_collider(s, source->collider, sum->body).axis);
    }
    double factor = area->ignore_mass ? (double)target->mass : 1;
    sum->push.x += factor * (double)force.x;
    sum->push.y += factor * (double)force.y;
    sum->drag += (double)area->linear_drag * (double)target->mass;
    sum->spin_drag += (double)area->angular_drag * (double)target->inertia;
}

void urto_load_point(load *sum, const scene *s, const effector_record *source) {
    const urto_point_effector *pull = &source->point;
    vec2 scale = scale_of(s, source->collider);
    vec2 toward = transform_point(midway_collider(s, source->collider, sum->body),
                                  (vec2){pull->point.x * scale.x, pull->point.y * scale.y});
    double x = (double)toward.x, y = (double)toward.y, radius = (double)pull->radius;
    double distance = sqrt(x * x + y * y);
    double force =
        (double)pull->strength * (pull->ignore_mass ? (double)body_at(s, sum->body)->mass : 1);
    if (distance < radius) {
        distance = radius;
        sum->stiffness.x += force > 0 ? force / radius : 0;
        sum->stiffness.y += force > 0 ? force / radius : 0;
    }
    for (int power = URTO_FALLOFF_CONSTANT; power < (int)pull->falloff; power++)
        force *= radius / distance;
    sum->push.x += force * x / distance;
    sum->push.y += force * y / distance;
}
