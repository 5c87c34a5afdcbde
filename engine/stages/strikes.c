#include "engine/stages/strikes.h"

#include "engine/scene/listeners.h"
#include "engine/scene/surfaces.h"
#include "engine/stages/touch_lanes.h"

void urto_strikes_add(strike_list *strikes, scene *s, const strike *moment) {
    if (RESERVE_MORE(s->allocator, *strikes, 1))
        PUSH(*strikes, *moment);
    else
        s->starved = true;
}

void urto_name_parts(const scene *s, const transform frames[2], touch_report *report) {
    report->first_collider = piece_at(s, report->pieces[0])->collider;
    /* A point at the end of a contact belongs with the rest of it. */
    vec2 middle = vec2_scale(
        vec2_add(report->points[0].point, report->points[report->point_count > 1].point), 0.5f);
    for (int side = 0; side < 2; side++) {
        bool has_parts = piece_at(s, report->pieces[side])->traits & PIECE_HAS_PARTS;
        for (int i = 0; i < report->point_count; i++)
            report->points[i].parts[side] =
                has_parts
                    ? urto_part_at(s, report->pieces[side], frames[side], report->points[i].point,
                                   report->point_count > 1 ? middle : frames[!side].origin)
                    : 0;
    }
}

static vec2 start_velocity_at(const body_state *state, vec2 center, vec2 point) {
    return velocity_at(state->start_velocity, state->start_spin, vec2_sub(point, center));
}

static void describe(const scene *s, int pair_index, bool as_solved, touch_report *report) {
    const int *bodies = contact_at(s, pair_index)->bodies;
    const lane_touch touch = read_touch(s, &pair_index, &bodies[0], &bodies[1], as_solved);
    report->pieces[0] = pair_at(s, pair_index)->pieces[0];
    report->pieces[1] = pair_at(s, pair_index)->pieces[1];
    report->normal = from_lane(touch.normal);
    report->point_count = as_solved && touch_impulse(&touch) == 0 ? 0 : 1 + touch.has_two;
    for (int i = 0; i < 2; i++) {
        report->points[i].point = from_lane(touch.points[i].point);
        report->points[i].relative_velocity = from_lane(touch.points[i].relative_velocity);
        report->points[i].separation = touch.points[i].separation;
        report->points[i].impulse = touch.points[i].impulse;
        report->points[i].friction_impulse = touch.points[i].friction_impulse;
    }
    urto_name_parts(s,
                    (transform[]){piece_state_at(s, report->pieces[0])->frame,
                                  piece_state_at(s, report->pieces[1])->frame},
                    report);
}

void urto_report_pair(const scene *s, int pair_index, touch_report *report) {
    describe(s, pair_index, false, report);
}

/* The solver measured across a gap. This carries each point on to where and when that closed. */
static float carry_to_impact(const scene *s, touch_report *report) {
    const body_state *first = state_at(s, piece_at(s, report->pieces[0])->body);
    float earliest = scene_dt(s);
    for (int i = 0; i < report->point_count; i++) {
        float gap = max_float(report->points[i].separation, 0);
        float approach = -vec2_dot(report->points[i].relative_velocity, report->normal);
        float time = gap == 0 ? 0 : gap < approach * scene_dt(s) ? gap / approach : scene_dt(s);
        vec2 *point = &report->points[i].point;
        *point =
            vec2_add_scaled(*point, start_velocity_at(first, first->start_center, *point), time);
        report->points[i].separation -= gap;
        earliest = min_float(earliest, time);
    }
    return earliest;
}

/* Between pieces that already touch, an impact has to close a gap. Otherwise a runner who is set
 * going at a wall in every step would hit it in every step. */
static bool is_news(const scene *s, int index) {
    const contact *touch = contact_at(s, index);
    const contact_report *solved = &s->links.reports.items[index];
    bool closed_a_gap = (solved->impulse[0] > 0 && touch->separation[0] > s->tolerance.contact) ||
                        (solved->impulse[1] > 0 && touch->separation[1] > s->tolerance.contact);
    bool was_due = s->clock.steps > 0 && pair_at(s, index)->blow_due == (uint32_t)s->clock.steps;
    return !(touch->flags & PAIR_TOUCHING) ||
           ((closed_a_gap || was_due) &&
            solved->arrival_speed > scene_speed(s, s->settings.hit_threshold));
}

void urto_strikes_add_solved(strike_list *strikes, scene *s) {
    if (!anyone_listens(s))
        return;

    for (int i = 0; i < s->links.active.count; i++) {
        int index = s->links.active.items[i].contact;
        float speed = s->links.reports.items[index].arrival_speed;
        if (speed < 0 || !is_news(s, index) ||
            !pieces_are_followed(s, pair_at(s, index)->pieces[0], pair_at(s, index)->pieces[1]))
            continue;
        strike moment = {.speed = speed};
        describe(s, index, true, &moment.touch);
        moment.time = carry_to_impact(s, &moment.touch);
        urto_strikes_add(strikes, s, &moment);
    }
}
