#include "engine/stages/events/stays.h"
#include "engine/stages/touch_lanes.h"

#include <string.h>

_Static_assert(offsetof(delivery, details.collision.normal) % 16 == 0 &&
                   offsetof(delivery, details.points) % 16 == 0 &&
                   sizeof(urto_contact_point) == 10 * sizeof(float),
               "a collision's figures are two quads, and two of its points are five");

static void repeat_last(plain_stays *plain) {
    for (int last = plain->count - 1, i = plain->count; i % LANE_COUNT != 0; i++) {
        plain->places[i] = plain->places[last];
        plain->pairs[i] = plain->pairs[last];
        plain->bodies[0][i] = plain->bodies[0][last];
        plain->bodies[1][i] = plain->bodies[1][last];
        plain->facings[i] = plain->facings[last];
    }
}

static void describe(const scene *s, plain_stays *plain, delivery *batch) {
    const lane_vec2 no_parts = {zero(), zero()};
    repeat_last(plain);
    for (int i = 0; i < plain->count; i += LANE_COUNT) {
        const lane_touch touch =
            read_touch(s, plain->pairs + i, plain->bodies[0] + i, plain->bodies[1] + i, false);
        const lane_touch_summary told = summarize_touch(&touch, load(plain->facings + i));
        const lane_touch_point *first = &touch.points[0], *second = &touch.points[1];
        int places[LANE_COUNT];
        memcpy(places, plain->places + i, sizeof places);

        SCATTER(batch, details.collision.normal, places, quad_of(told.normal, told.point));
        SCATTER(batch, details.collision.relative_velocity, places,
                quad_of(told.relative_velocity, (lane_vec2){told.impulse, zero()}));
        SCATTER(batch, details.points[0].point, places, quad_of(first->point, told.normal));
        SCATTER(batch, details.points[0].separation, places,
                ((lane_quad){first->separation, told.approach_speeds[0], first->impulse,
                             first->friction_impulse}));
        SCATTER(batch, details.points[0].self_part, places, quad_of(no_parts, second->point));
        SCATTER(batch, details.points[1].normal, places,
                quad_of(told.normal, (lane_vec2){second->separation, told.approach_speeds[1]}));
        SCATTER(batch, details.points[1].normal_impulse, places,
                quad_of((lane_vec2){second->impulse, second->friction_impulse}, no_parts));
        uint32_t have_two = mask_bits(touch.has_two);
        for (int k = 0; k < LANE_COUNT; k++)
            batch[places[k]].details.collision.point_count = 1 + (int)(have_two >> k & 1);
    }
}

const stay_kernels LANE_NAME(urto_stay_kernels) = {describe};
