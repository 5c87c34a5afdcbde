/* What an event says of where and how hard. */
#include "engine/stages/events/delivery.h"

/* Weighted sums over the points, including any that do not fit in the event. */
typedef struct summary {
    event_details *details;
    vec2 origin, offset, normal, relative_velocity, first_normal;
    float weight;
    bool by_impulse;
} summary;

static summary begin(event_details *details) {
    details->impulse = details->time = 0;
    details->point_count = 0;
    return (summary){.details = details};
}

/* Points that push outweigh all that do not. */
static void add_point(summary *sum, urto_contact_point point, vec2 relative_velocity) {
    event_details *details = sum->details;
    details->impulse += point.normal_impulse;
    if (details->point_count < URTO_MAX_CONTACT_POINTS)
        details->points[details->point_count++] = point;
    if (sum->weight == 0 || (point.normal_impulse > 0 && !sum->by_impulse))
        *sum = (summary){details, .origin = point.point, .first_normal = point.normal,
                         .by_impulse = point.normal_impulse > 0};

    float weight = sum->by_impulse ? point.normal_impulse : 1;
    sum->offset = vec2_add_scaled(sum->offset, vec2_sub(point.point, sum->origin), weight);
    sum->normal = vec2_add_scaled(sum->normal, point.normal, weight);
    sum->relative_velocity = vec2_add_scaled(sum->relative_velocity, relative_velocity, weight);
    sum->weight += weight;
}

static void add_touch(summary *sum, const meeting *self, const touch_report *touch) {
    int own = touch->first_collider != self->colliders[0];
    for (int i = 0; i < touch->point_count; i++) {
        vec2 velocity = touch->points[i].relative_velocity;
        urto_contact_point point = {
            .point = touch->points[i].point,
            .normal = own ? touch->normal : vec2_negate(touch->normal),
            .separation = touch->points[i].separation,
            .approach_speed = -vec2_dot(velocity, touch->normal),
            .normal_impulse = touch->points[i].impulse,
            .friction_impulse = touch->points[i].friction_impulse,
            .self_part = touch->points[i].parts[own],
            .other_part = touch->points[i].parts[!own],
        };
        add_point(sum, point, own ? vec2_negate(velocity) : velocity);
    }
}

static void finish(const summary *sum) {
    event_details *details = sum->details;
    float share = sum->weight > TINY ? 1 / sum->weight : 0;
    vec2 normal = vec2_scale(sum->normal, share);
    float length = vec2_length(normal);
    /* Normals that nearly cancel, as in a narrow shaft, have no mean worth giving. */
    details->normal = length > 0.1f ? vec2_scale(normal, 1 / length) : sum->first_normal;
    details->point = vec2_add_scaled(sum->origin, sum->offset, share);
    details->relative_velocity = vec2_scale(sum->relative_velocity, share);
}

static float impulse_of(const touch_report *touch) {
    return touch->points[0].impulse + (touch->point_count > 1 ? touch->points[1].impulse : 0);
}

void urto_describe_strikes(const dispatcher *events, const meeting *self, int impact,
                           event_details *details) {
    const strike *strikes = events->strikes.items;
    int shown = impact == NONE ? self->first_strike : impact;
    summary sum = begin(details);
    details->time = strikes[shown].time;
    for (int i = shown; i != NONE; i = strikes[i].next) {
        if (i == shown || (strikes[i].impact == shown && !self->is_trigger))
            add_touch(&sum, self, &strikes[i].touch);
        else if (impact == NONE)
            details->impulse += impulse_of(&strikes[i].touch);
    }
    finish(&sum);
}

void urto_describe_touches(const dispatcher *events, const meeting *self, event_details *details) {
    const scene *s = events->s;
    summary sum = begin(details);
    for (int index = self->first_touch; index != NONE; index = pair_at(s, index)->next_touch) {
        touch_report touch;
        urto_report_pair(s, index, &touch);
        add_touch(&sum, self, &touch);
    }
    for (int i = self->first_strike; i != NONE; i = events->strikes.items[i].next)
        if (events->strikes.items[i].was_swept)
            details->impulse += impulse_of(&events->strikes.items[i].touch);
    finish(&sum);
}
