#include "engine/stages/movers/slides.h"

#include "engine/stages/movers/footing.h"
#include "engine/stages/movers/loads.h"

/* In contact tolerances: this far down a gap, its far side is a wall and no longer a floor. */
#define GAP_DIP 3.0f

/* Goes as far as it can, and leaves the rest in `travel`. */
static bump go(trip *t, vec2 *travel, leeway passes) {
    bump stop = urto_trip_cast(t, t->center, *travel, passes);
    urto_trip_advance(t, stop.shift);
    *travel = vec2_sub(*travel, stop.shift);
    return stop;
}

static void run_into(trip *t, const bump *stop) {
    urto_trip_strike(t, stop);
    urto_push_obstacle(t, &stop->hit);
    if (is_ceiling(t, stop->hit.normal))
        t->ceiling = stop->hit;
    else if (!is_walkable(t, stop->hit.normal))
        t->wall = stop->hit;
}

/* Sliding on would take it back into the surface before. */
static bool is_cornered(const trip *t, vec2 travel, vec2 last_normal) {
    return vec2_dot(travel, last_normal) < -t->s->tolerance.precision;
}

static void slide(trip *t, vec2 travel, leeway passes, bool is_own) {
    vec2 intended = travel, last_normal = {0, 0};
    for (int i = 0; i < MOST_SLIDES; i++) {
        bump stop = go(t, &travel, passes);
        if (!is_bump(&stop))
            return;
        travel = clipped(travel, stop.hit.normal);
        bool is_stuck = is_cornered(t, travel, last_normal) || vec2_dot(travel, intended) < 0;
        if (is_own) {
            run_into(t, &stop);
            t->velocity = is_stuck ? (vec2){0, 0} : clipped(t->velocity, stop.hit.normal);
        }
        if (is_stuck)
            return;
        last_normal = stop.hit.normal;
    }
}

void urto_be_moved(trip *t, vec2 travel, leeway passes) { slide(t, travel, passes, false); }
void urto_glide(trip *t, vec2 travel) { slide(t, travel, NO_LEEWAY, true); }

/* ---- With an up ---- */

static vec2 along_ground(vec2 normal, float distance) {
    return vec2_scale(vec2_perpendicular(normal), -distance);
}

static vec2 without_across_into(const trip *t, vec2 v, vec2 normal) {
    float across = vec2_dot(v, t->across);
    return across * vec2_dot(normal, t->across) < 0 ? vec2_add_scaled(v, t->across, -across) : v;
}

static void stop_at_wall(trip *t, vec2 normal) {
    t->velocity = without_across_into(t, t->velocity, normal);
    t->self->drift = without_across_into(t, t->self->drift, normal);
}

/* Up, across and down, if that ends on ground no more than a step above where its foot is now.
 * Returns the normal there, or zero. */
static vec2 step_up(trip *t, float *distance) {
    const tolerances *tolerance = &t->s->tolerance;
    float least = 2 * tolerance->touch + 4 * SLACK_SHARE * largest_coordinate(t->center);
    float stride = (*distance < 0 ? -1.0f : 1.0f) * max_float(fabsf(*distance), least);
    vec2 rise = urto_trip_cast(t, t->center, vec2_scale(t->up, highest_step(t)), NO_LEEWAY).shift;
    vec2 top = vec2_add(t->center, rise);
    vec2 across = urto_trip_cast(t, top, vec2_scale(t->across, stride), NO_LEEWAY).shift;
    if (vec2_length(across) < least / 2)
        return (vec2){0, 0};
    top = vec2_add(top, across);
    bump landing = urto_trip_cast(
        t, top, vec2_add_scaled(vec2_negate(rise), t->up, -tolerance->contact), NO_LEEWAY);
    piece_hit ground;
    if (is_bump(&landing) &&
        (!urto_find_footing(t, vec2_add(top, landing.shift), &landing, &ground) ||
         upness(t, ground.point) > urto_foot_height(t, t->center) + highest_step(t)))
        return (vec2){0, 0};
    urto_trip_advance(t, rise);
    urto_trip_advance(t, across);
    urto_trip_advance(t, landing.shift);
    *distance = fabsf(*distance) > vec2_length(across) + least
                    ? *distance - vec2_dot(across, t->across)
                    : 0;
    return is_bump(&landing) ? ground.normal : t->up;
}

static void follow_ground(trip *t, float distance, vec2 normal) {
    for (int i = 0; i < MOST_SLIDES && distance != 0; i++) {
        vec2 travel = along_ground(normal, distance);
        bump stop = go(t, &travel, NO_LEEWAY);
        if (!is_bump(&stop))
            return;
        distance = (distance < 0 ? -1.0f : 1.0f) * vec2_length(travel);
        bool is_ground = is_walkable(t, stop.hit.normal);
        normal = is_ground ? stop.hit.normal : step_up(t, &distance);
        if (is_ground || vec2_is_zero(normal))
            run_into(t, &stop);
        if (vec2_is_zero(normal)) {
            stop_at_wall(t, stop.hit.normal);
            return;
        }
    }
}

/* As far down as walkable ground could have fallen away, and a step more. */
static void snap_down(trip *t, float distance, float climbed) {
    const urto_mover_def *def = &t->self->def;
    vec2 slope = urto_axis_of(def->max_slope);
    float reach = def->snap_to_ground ? max_float(climbed, 0) +
                                            fabsf(distance) * slope.y / slope.x + highest_step(t)
                                      : t->s->tolerance.contact;
    bump landing = urto_trip_cast(t, t->center, vec2_scale(t->up, -reach), NO_LEEWAY);
    trip below = *t;
    below.center = vec2_add(t->center, landing.shift);
    if (is_bump(&landing) && landing.hit.distance > 0 &&
        (is_walkable(t, landing.hit.normal) || urto_find_ground(&below).piece != NONE))
        urto_trip_advance(t, landing.shift);
}

/* A gap of its own width is open at just one place, which a stride would pass over. That place is
 * where it leaves the piece under it. */
static bool drop_into_gap(trip *t, float distance, vec2 normal) {
    bump under =
        urto_trip_cast(t, t->center, vec2_scale(t->up, -t->s->tolerance.contact), NO_LEEWAY);
    if (!is_bump(&under))
        return false;
    feeler f;
    piece_visit at;
    urto_feeler_init(&f, t, under.own, t->center, NO_LEEWAY);
    urto_visit_piece(&at, t->s, under.hit.piece, &f.q.v);
    vec2 travel = along_ground(normal, distance);
    vec2 ahead = vec2_scale(t->across, distance < 0 ? -1.0f : 1.0f);
    float to_edge = urto_difference_depth(&at.d, vec2_unrotate(ahead, at.frame.axis)),
          stride = vec2_dot(travel, ahead);
    if (to_edge >= stride)
        return false;

    const vec2 legs[3] = {vec2_scale(travel, to_edge / stride),
                          vec2_scale(t->up, -GAP_DIP * t->s->tolerance.contact),
                          vec2_scale(ahead, stride - to_edge)};
    vec2 place = t->center;
    bump stop;
    for (int i = 0; i < 3; i++) {
        stop = urto_trip_cast(t, place, legs[i], NO_LEEWAY);
        /* Only the far side of the gap may stop it. */
        if (is_bump(&stop) != (i == 2) || (i == 2 && is_walkable(t, stop.hit.normal)))
            return false;
        place = vec2_add(place, legs[i]);
    }
    urto_trip_advance(t, legs[0]);
    urto_trip_advance(t, legs[1]);
    urto_trip_advance(t, stop.shift);
    run_into(t, &stop);
    stop_at_wall(t, stop.hit.normal);
    return true;
}

void urto_walk(trip *t, float distance, vec2 ground_normal) {
    vec2 start = t->center;
    if (distance == 0 || !drop_into_gap(t, distance, ground_normal))
        follow_ground(t, distance, ground_normal);
    snap_down(t, distance, upness(t, vec2_sub(t->center, start)));
}

void urto_fly(trip *t, vec2 travel) {
    vec2 last_normal = {0, 0};
    for (int i = 0; i < MOST_SLIDES; i++) {
        bump stop = go(t, &travel, NO_LEEWAY);
        if (!is_bump(&stop))
            return;
        vec2 normal = stop.hit.normal;
        piece_hit ground;
        run_into(t, &stop);
        if (upness(t, t->velocity) <= 0 && urto_find_footing(t, t->center, &stop, &ground)) {
            t->wall = is_walkable(t, normal) ? t->wall : (piece_hit){.piece = NONE};
            t->velocity = clipped(t->velocity, t->up);
            urto_walk(t, vec2_dot(travel, t->across), ground.normal);
            return;
        }
        if (is_ceiling(t, normal)) {
            t->velocity = clipped(t->velocity, vec2_negate(t->up));
        } else if (!is_walkable(t, normal)) {
            stop_at_wall(t, normal);
            travel = without_across_into(t, travel, normal);
        }
        travel = clipped(travel, normal);
        if (is_cornered(t, travel, last_normal))
            return;
        last_normal = normal;
    }
}
