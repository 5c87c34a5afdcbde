/* A car seen from above: one box, and the forces of two axles' tyres. Metres and seconds. */
#ifndef VIEWER_SCENES_RACING_CAR_H
#define VIEWER_SCENES_RACING_CAR_H

#include "urto/urto.h"

#define CAR_LENGTH 4.4f
#define CAR_WIDTH 1.9f
#define CAR_AXLE 1.35f /* from the centre to each */
#define CAR_GRIP 17.0f /* the most that the front tyres can accelerate it */

typedef struct car_controls {
    float pedal;    /* 1 is full throttle; -1 is full brake, and then reverse */
    float steering; /* 1 is as far left as the tyres can use at this speed */
    bool handbrake;
} car_controls;

typedef struct car {
    urto_body body;
    float wheel_angle;
    bool is_braking, is_skidding;
} car;

car car_create(urto_world *world, urto_circuit_spot spot);
/* Before each step. */
void car_drive(car *self, urto_world *world, car_controls controls);

/* x is forwards and y to its left. */
urto_vec2 car_velocity(const car *self, const urto_world *world);
/* At full throttle, in a straight line. */
float car_acceleration(float speed);
/* The wheel angle that full steering gives. */
float car_lock(float speed);

static inline float race_clamp(float value, float low, float high) {
    return value < low ? low : value > high ? high : value;
}

#endif
