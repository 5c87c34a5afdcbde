#include "viewer/scenes/racing/car.h"

#include <math.h>

#define MASS 900.0f
#define TOP_SPEED 58.0f
#define TOP_REVERSE_SPEED 12.0f
/* Accelerations. */
#define ENGINE 11.0f
#define BRAKES 16.0f
#define ROLLING_DRAG 0.8f

#define FULL_LOCK 0.6f
#define STEERING_TIME 0.18f /* from straight to full lock */
/* A tyre's force grows with its slip angle up to this. Below CRAWL the angle is taken as at that
 * speed, which keeps a step from overshooting. */
#define PEAK_SLIP 0.09f
#define CRAWL 4.0f
/* Of the front's grip. With more at the rear, a car that is overdriven runs wide but does not spin.
 */
#define REAR_GRIP 1.25f
#define LOCKED_REAR_GRIP 0.5f

car car_create(urto_world *world, urto_circuit_spot spot) {
    urto_body_def def = urto_body_defaults();
    def.position = spot.pose.position;
    def.angle = spot.pose.angle;
    def.mass = MASS;
    def.angular_drag = 1;
    urto_body body = urto_body_create(world, &def);
    urto_body_set_elevation(world, body, spot.elevation);

    urto_collider_def shell = urto_collider_defaults();
    shell.radius = 0.5f;
    shell.material.friction = 0.2f;
    shell.material.bounciness = 0.15f;
    urto_add_box(world, body, &shell, CAR_LENGTH, CAR_WIDTH);
    return (car){.body = body};
}

urto_vec2 car_velocity(const car *self, const urto_world *world) {
    return urto_vec2_rotate(urto_body_velocity(world, self->body),
                            -urto_body_angle(world, self->body));
}

float car_lock(float speed) {
    return fminf(FULL_LOCK, 0.05f + 2 * CAR_AXLE * CAR_GRIP / (1 + speed * speed));
}

/* Along the wheels, for the whole car. */
static float thrust_of(car_controls controls, float speed) {
    float rolling = race_clamp(speed, -1, 1), pedal = controls.pedal;
    float drag = rolling * (ROLLING_DRAG + (controls.handbrake ? BRAKES / 3 : 0));
    if (pedal * speed < 0 && fabsf(speed) > 1)
        return pedal * BRAKES - drag;
    return pedal * ENGINE * (1 - fabsf(speed) / (pedal > 0 ? TOP_SPEED : TOP_REVERSE_SPEED)) - drag;
}

float car_acceleration(float speed) { return thrust_of((car_controls){.pedal = 1}, speed); }

typedef struct axle {
    float place, angle, grip;
} axle;

/* Each axle moves half of the car. Returns how far the tyres slip, as a share of their peak. */
static float push_axle(const car *self, urto_world *world, axle wheels, float thrust) {
    urto_pose pose = urto_body_pose(world, self->body);
    urto_vec2 at = urto_pose_to_world(pose, (urto_vec2){wheels.place, 0});
    float heading = pose.angle + wheels.angle;
    urto_vec2 travel = urto_vec2_rotate(urto_body_point_velocity(world, self->body, at), -heading);
    float slip = travel.y / fmaxf(fabsf(travel.x), CRAWL) / PEAK_SLIP;
    urto_vec2 push = {thrust, -race_clamp(slip, -1, 1) * wheels.grip};
    /* Turning and braking draw on one store of grip. */
    float share = wheels.grip / fmaxf(urto_vec2_length(push), wheels.grip);
    urto_body_add_force_at(world, self->body,
                           urto_vec2_scale(urto_vec2_rotate(push, heading), share * MASS / 2), at);
    return fabsf(slip);
}

void car_drive(car *self, urto_world *world, car_controls controls) {
    float speed = car_velocity(self, world).x, lock = car_lock(speed);
    float most_turn = lock * (float)urto_world_fixed_dt(world) / STEERING_TIME;
    self->wheel_angle +=
        race_clamp(controls.steering * lock - self->wheel_angle, -most_turn, most_turn);

    float thrust = thrust_of(controls, speed);
    float rear_grip = CAR_GRIP * (controls.handbrake ? LOCKED_REAR_GRIP : REAR_GRIP);
    push_axle(self, world, (axle){CAR_AXLE, self->wheel_angle, CAR_GRIP}, thrust);
    float slip = push_axle(self, world, (axle){-CAR_AXLE, 0, rear_grip}, thrust);
    self->is_braking = controls.handbrake || (controls.pedal < -0.2f && speed > 1);
    self->is_skidding = fabsf(speed) > CRAWL && (slip > 1 || controls.handbrake);
}
