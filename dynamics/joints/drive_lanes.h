/* A row that is free but for a spring, a motor and a limit. All three are solved at once, exactly,
 * and share one impulse, so that they cannot fight. */
#ifndef URTO_DYNAMICS_JOINTS_DRIVE_LANES_H
#define URTO_DYNAMICS_JOINTS_DRIVE_LANES_H

#include "dynamics/joints/lock_lanes.h"

/* Keeps the damping of a spring from being zero. It costs under 0.1% of a swing. */
#define LEAST_IMPLICIT_SHARE 0.002f

/* Where joints share a body, their impulses lag, and feed a swing unless each gives a little. So a
 * spring may undo at most this many times its stretch in a substep. */
#define MOST_SPRING_REACH 1.0f
/* A stiffer one keeps up to this many times its share of damping, so that a jolt is not flung back.
 */
#define KEPT_DAMPING 8.0f

/* The impulse in a substep, for each unit of stretch and of speed. */
typedef struct spring {
    lane stiffness, damping;
} spring;

typedef struct drive {
    lane lower, upper;
    lane motor_speed, most_motor_impulse;
    spring coil;
    lane spring_target;

    lane response, mass;
    lane damped; /* the share of a speed that the damper leaves */
    lane position, strain, bend;
    lane stretch; /* as the substep began */

    lane impulse, motor_total;
} drive;

/* How a drive and a lock of the same joint affect each other. */
typedef struct linkage {
    lane_vec2 coupling;  /* the drive's speed from a unit impulse on each of the lock's rows */
    lane_vec2 resisting; /* the lock's impulses that make up for a unit of the drive's */
} linkage;

/* A slack spring acts on its stretch as the substep begins, which keeps its energy. A stiff one
 * would blow up that way, so it acts on its stretch at the end, which is a kind of damping. */
ALWAYS_INLINE spring spring_of(lane_quad tuning, lane mass, lane response,
                               const joint_rules *rules) {
    lane frequency = scaled(tuning.x, (float)TWO_PI), radians = mul(frequency, rules->substep);
    lane stiffness = mul(mass, mul(frequency, radians)), lag = mul(stiffness, rules->substep);
    lane implicit_share =
        lesser(greater(scaled(mul(lag, response), 2.0f), splat(LEAST_IMPLICIT_SHARE)), splat(1.0f));
    return (spring){stiffness,
                    add(mul(mul(mass, radians), scaled(tuning.y, 2.0f)), mul(lag, implicit_share))};
}

ALWAYS_INLINE spring steadied(spring coil, lane response, const joint_rules *rules) {
    lane reach = mul(mul(coil.stiffness, rules->substep), response),
         most = splat(MOST_SPRING_REACH);
    lane share = divide(most, greater(reach, most));
    return (spring){mul(coil.stiffness, share),
                    mul(coil.damping, lesser(scaled(share, KEPT_DAMPING), splat(1.0f)))};
}

/* The drive has been measured. `spring_mass` is what its spring's frequency is for. */
ALWAYS_INLINE void load_drive(drive *self, const joint_start *start, lane spring_mass,
                              const joint_rules *rules) {
    lane_quad bounds = GATHER(start->drives, lower, start->picked),
              tuning = GATHER(start->drives, frequency, start->picked);
    self->lower = bounds.x;
    self->upper = bounds.y;
    self->motor_speed = bounds.z;
    self->most_motor_impulse = mul(bounds.w, rules->substep);
    self->coil =
        steadied(spring_of(tuning, spring_mass, self->response, rules), self->response, rules);
    self->spring_target = tuning.z;
    self->impulse = start->impulses.z;
    self->motor_total = zero();
}

ALWAYS_INLINE void measure_drive(drive *self, lane response) {
    self->response = response;
    self->mass = reciprocal(response);
}

/* Gives the drive the response that is left while the lock holds. */
ALWAYS_INLINE linkage measure_locked_drive(drive *self, const lock *held, lane_vec2 coupling,
                                           lane response) {
    lane_vec2 resisting = multiply(held->mass, coupling);
    lane left = sub(response, dot(coupling, resisting));
    measure_drive(self, only_if(is_more(left, scaled(response, LEAST_INDEPENDENCE)), left));
    return (linkage){coupling, resisting};
}

ALWAYS_INLINE void aim_drive(drive *self, lane position, lane strain, lane bend) {
    lane one = splat(1.0f);
    self->damped = divide(one, add(one, mul(self->coil.damping, self->response)));
    self->position = position;
    self->strain = strain;
    self->bend = bend;
}

/* A gap to a limit may close but no more, and an overshoot is undone by degrees. */
ALWAYS_INLINE lane closing_allowed(lane gap, lane strain, const pace *limit, bool is_relaxing,
                                   const joint_rules *rules) {
    return greater(add(mul(gap, rules->rate), scaled(strain, JOINT_GIVE)),
                   is_relaxing ? zero() : mending(gap, strain, limit, rules));
}

/* Sets the impulse, for a row that has this speed with the old one. */
ALWAYS_INLINE void settle_drive(drive *self, lane speed, const pace *limit, bool is_relaxing,
                                const joint_rules *rules) {
    if (!is_relaxing) {
        speed = add(speed, self->bend);
        self->stretch = sub(self->position, self->spring_target);
    }
    lane unpushed = sub(speed, mul(self->response, self->impulse));
    lane sprung = mul(self->damped,
                      sub(unpushed, mul(self->response, mul(self->coil.stiffness, self->stretch))));
    lane reach = mul(mul(self->response, self->damped), self->most_motor_impulse);
    lane driven = between(self->motor_speed, sub(sprung, reach), add(sprung, reach));
    lane down =
        closing_allowed(sub(self->position, self->lower), self->strain, limit, is_relaxing, rules);
    lane up = closing_allowed(sub(self->upper, self->position), negate(self->strain), limit,
                              is_relaxing, rules);
    lane allowed = between(driven, negate(down), up);
    self->impulse = mul(self->mass, sub(allowed, unpushed));
    if (!is_relaxing)
        return;

    /* A motor that is kept from its speed gives all that it has. */
    lane most = self->most_motor_impulse, lack = sub(self->motor_speed, allowed);
    lane needed = mul(sub(allowed, sprung), add(self->mass, self->coil.damping));
    self->motor_total =
        add(self->motor_total, choose(is_positive(magnitude(lack)),
                                      negate_if(is_negative(lack), most), clamp(needed, most)));
}

/* Solves a lock and a drive as one, so that a long lever does not weaken the drive. */
ALWAYS_INLINE void settle_locked_drive(lock *held, drive *driven, const linkage *link,
                                       lane_vec2 lock_speeds, lane speed, const pace *limit,
                                       bool is_relaxing, const joint_rules *rules) {
    lane_vec2 shortfall = lock_shortfall(held, lock_speeds, is_relaxing);
    lane before = driven->impulse;
    settle_drive(driven, add(speed, dot(link->coupling, shortfall)), limit, is_relaxing, rules);
    held->impulse =
        plus(held->impulse, minus(shortfall, times(link->resisting, sub(driven->impulse, before))));
}

#endif
