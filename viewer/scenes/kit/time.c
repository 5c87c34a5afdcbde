#include "viewer/scenes/kit/kit.h"

#define MOST_REAPED 1024 /* bodies looked at in a step */
#define FALLEN (-4.0f)

int kit_now(const urto_world *world) { return (int)(urto_world_step_count(world) & INT32_MAX); }

float kit_seconds(const urto_world *world) { return (float)urto_world_time(world); }

bool kit_every(const urto_world *world, int steps) { return kit_now(world) % steps == 0; }

float kit_wave(const urto_world *world, float period) {
    return urto_sin(2 * URTO_PI * kit_seconds(world) / period);
}

float kit_random(const urto_world *world, int salt, float least, float most) {
    uint32_t bits = (uint32_t)kit_now(world) * 7919U + (uint32_t)salt + 1;
    for (int round = 0; round < 3; round++)
        bits = (bits ^ bits >> 15) * 0x9E3779B1U;
    return least + (most - least) * (float)(bits >> 8) / 0x1p24f;
}

urto_vec2 kit_probe(const urto_world *world, const viewer_input *input, viewer_region region) {
    if (input->has_pointer)
        return input->pointer;
    return (urto_vec2){region.center.x + region.size.x / 2 * kit_wave(world, 17),
                       region.center.y + region.size.y / 2 * kit_wave(world, 7)};
}

urto_body kit_mortal(urto_world *world, urto_body body, int steps) {
    urto_body_set_user_id(world, body, urto_world_step_count(world) + (uint64_t)steps);
    return body;
}

void kit_reap(urto_world *world) {
    urto_body bodies[MOST_REAPED];
    int count = urto_world_bodies(world, bodies, MOST_REAPED);
    for (int i = 0; i < count && i < MOST_REAPED; i++) {
        uint64_t end = urto_body_user_id(world, bodies[i]);
        if (end != 0 && (end <= urto_world_step_count(world) ||
                         urto_body_center_of_mass(world, bodies[i]).y < FALLEN))
            urto_body_destroy(world, bodies[i]);
    }
}

void kit_begin_loop(viewer_scene *scene, int period) {
    const urto_world *world = scene->world;
    kit_loop *loop = scene->state;
    urto_body bodies[KIT_COUNT(loop->starts)];
    int count = urto_world_bodies(world, bodies, KIT_COUNT(bodies));
    loop->period = period;
    for (int i = 0; i < count && i < KIT_COUNT(bodies); i++) {
        if (urto_body_type_of(world, bodies[i]) != URTO_DYNAMIC)
            continue;
        loop->starts[loop->count].body = bodies[i];
        loop->starts[loop->count].pose = urto_body_pose(world, bodies[i]);
        loop->starts[loop->count].velocity = urto_body_velocity(world, bodies[i]);
        loop->starts[loop->count++].spin = urto_body_angular_velocity(world, bodies[i]);
    }
}

void kit_update_loop(viewer_scene *scene, const viewer_input *input) {
    (void)input;
    urto_world *world = scene->world;
    const kit_loop *loop = scene->state;
    if (kit_now(world) == 0 || !kit_every(world, loop->period))
        return;
    for (int i = 0; i < loop->count; i++) {
        urto_body body = loop->starts[i].body;
        urto_body_set_position(world, body, loop->starts[i].pose.position);
        urto_body_set_angle(world, body, loop->starts[i].pose.angle);
        urto_body_set_velocity(world, body, loop->starts[i].velocity);
        urto_body_set_angular_velocity(world, body, loop->starts[i].spin);
    }
}
