#include "viewer/scenes/racing/driver.h"

#include <math.h>

#define ELBOW_ROOM (CAR_WIDTH + 0.7f)
#define SWERVE_SPEED 3.5f
#define PATIENCE 0.7f
#define BACKING_TIME 1.1f

/* Where across the road to be, and how fast. */
typedef struct intention {
    float across, speed;
} intention;

/* Keeps to one side of a car that is alongside or being caught, and does not run into its tail. */
static intention mind_rival(intention plan, const course *route, sighting own, sighting rival) {
    float lap = route->spacing * (float)route->count, ahead = rival.along - own.along;
    ahead -= lap * roundf(ahead / lap);
    float gap = ahead - CAR_LENGTH, closing = fmaxf(own.speed - rival.speed, 0);
    if (ahead < -CAR_LENGTH - 1 || gap > 5 + closing * (1 + closing / CAR_GRIP))
        return plan;
    bool goes_left = own.across > rival.across;
    if (gap > 0 && fabsf(rival.across + (goes_left ? ELBOW_ROOM : -ELBOW_ROOM)) > route->room)
        goes_left = rival.across < 0;
    plan.across = goes_left ? fmaxf(plan.across, rival.across + ELBOW_ROOM)
                            : fminf(plan.across, rival.across - ELBOW_ROOM);
    /* It creeps on even so, or it could never steer round a car that has stopped. */
    if (ahead > CAR_LENGTH / 3 && fabsf(own.across - rival.across) < CAR_WIDTH + 0.2f)
        plan.speed =
            fminf(plan.speed, fmaxf(rival.speed - 1 + sqrtf(CAR_GRIP * fmaxf(gap - 1.5f, 0)), 3));
    return plan;
}

/* Pure pursuit: the arc that ends at the target, which is in the frame of the car's travel. */
static float steer_for(urto_vec2 target, float speed) {
    if (target.x <= 0)
        return target.y > 0 ? 1 : -1;
    float curvature = 2 * target.y / urto_vec2_dot(target, target);
    float understeer = 1 + speed * speed / 2000;
    return race_clamp(2 * CAR_AXLE * curvature * understeer / car_lock(speed), -1, 1);
}

static bool is_backing_out(driver *self, float speed, float dt) {
    self->backing = fmaxf(self->backing - dt, 0);
    self->stalled = self->backing == 0 && fabsf(speed) < 1.5f ? self->stalled + dt : 0;
    if (self->stalled > PATIENCE)
        self->backing = BACKING_TIME;
    return self->backing > 0;
}

car_controls driver_decide(driver *self, const car *vehicle, const urto_world *world,
                           const course *route, const sighting *field, int count, int own) {
    float dt = (float)urto_world_fixed_dt(world), speed = car_velocity(vehicle, world).x;
    float reach = 5 + 0.3f * fabsf(speed);
    const course_mark *here = course_at(route, field[own].mark + 1),
                      *aim = course_at(route, field[own].mark + (int)(reach / route->spacing) + 1);

    intention plan = {aim->line, self->pace * here->speed};
    for (int i = 0; i < count; i++)
        if (i != own)
            plan = mind_rival(plan, route, field[own], field[i]);
    self->swerve +=
        race_clamp(plan.across - aim->line - self->swerve, -SWERVE_SPEED * dt, SWERVE_SPEED * dt);

    float across = race_clamp(aim->line + self->swerve, -route->room, route->room);
    urto_vec2 target = urto_pose_to_local(urto_body_pose(world, vehicle->body),
                                          course_to_world(aim, (urto_vec2){0, across}));
    float steering = steer_for(target, speed);
    if (is_backing_out(self, speed, dt))
        return (car_controls){-1, -steering, false};
    if (target.x < fabsf(target.y))
        plan.speed = fminf(plan.speed, 7);
    return (car_controls){race_clamp((plan.speed - speed) / 1.5f, -1, 1), steering, false};
}
