#include "engine/stages/movers/jumps.h"

#include "engine/stages/movers/footing.h"
#include "engine/stages/movers/slides.h"

/* In contact tolerances: this deep in a platform, it is no longer held. */
#define DROP_DEPTH 3.0f

static void set_climb(trip *t, float speed) {
    t->velocity =
        vec2_add_scaled(vec2_scale(t->across, vec2_dot(t->velocity, t->across)), t->up, speed);
}

/* Timers get half a step's grace, so that rounding does not decide. */
static bool take_off(trip *t) {
    mover_record *self = t->self;
    float dt = scene_dt(t->s);
    if (self->jump_age > self->def.jump_buffer_time + dt / 2)
        self->jump = JUMP_NONE;
    self->jump_age += self->jump == JUMP_NONE ? 0 : dt;
    if (self->jump == JUMP_NONE || self->air_time > self->def.coyote_time + dt / 2 ||
        gravity_on(t) <= 0)
        return false;
    self->can_cut = self->jump == JUMP_ASKED;
    set_climb(t,
              sqrtf(2 * gravity_on(t)) * sqrtf(self->jump_height) * (self->can_cut ? 1 : JUMP_CUT));
    self->jump = JUMP_NONE;
    return true;
}

/* It keeps the ground's motion, but a lift going down does not spoil a jump. */
static void keep_momentum(trip *t) {
    vec2 ground = t->self->state.ground_velocity;
    t->self->drift = vec2_scale(t->across, vec2_dot(ground, t->across));
    set_climb(t, upness(t, t->velocity) + max_float(upness(t, ground), 0));
}

static void fall(trip *t, vec2 drift) {
    float dt = scene_dt(t->s), before = upness(t, t->velocity);
    float after = clamp_float(before - gravity_on(t) * dt,
                              min_float(before, -t->self->def.max_fall_speed), URTO_MAX_LENGTH);
    set_climb(t, after);
    vec2 mean = vec2_add_scaled(vec2_add(t->velocity, drift), t->up, (before - after) / 2);
    t->carried = vec2_add(t->carried, drift);
    urto_fly(t, vec2_scale(mean, dt));
}

static void drop_if_asked(trip *t) {
    uint64_t deadline = body_at(t->s, t->self->body)->drop_deadline;
    if (deadline == t->self->drop_deadline)
        return;
    t->self->drop_deadline = deadline;
    vec2 way = vec2_scale(t->up, -DROP_DEPTH * t->s->tolerance.contact / t->least_upness);
    bump stop = urto_trip_cast(t, t->center, way, (leeway){false, true, NONE, NONE});
    if (!t->self->state.grounded || is_bump(&stop))
        return;
    urto_trip_advance(t, way);
    leave_ground(t->self);
    t->self->air_time = FLT_MAX;
}

/* The ground has already carried it through this step, so what it keeps of that counts from the
 * next. */
piece_hit urto_move_with_up(trip *t) {
    mover_record *self = t->self;
    float dt = scene_dt(t->s);
    drop_if_asked(t);
    bool was_grounded = self->state.grounded;
    self->state.jumped = take_off(t);
    bool is_rising =
        upness(t, t->velocity) > 0 && (self->state.jumped || !was_grounded ||
                                       upness(t, t->velocity) > t->s->tolerance.creep_speed);
    if (was_grounded && !is_rising) {
        vec2 normal = is_walkable(t, self->state.ground.normal) ? self->state.ground.normal : t->up;
        float belt = -vec2_cross(normal, self->belt);
        set_climb(t, 0);
        urto_walk(t, (vec2_dot(t->velocity, t->across) + belt) * dt, normal);
    } else {
        fall(t, was_grounded ? self->belt : self->drift);
    }
    piece_hit ground = upness(t, t->velocity) <= t->s->tolerance.creep_speed
                           ? urto_find_ground(t)
                           : (piece_hit){.piece = NONE};
    if (ground.piece != NONE) {
        set_climb(t, 0);
        self->drift = (vec2){0, 0};
    } else if (was_grounded) {
        keep_momentum(t);
    }
    self->can_cut = self->can_cut && upness(t, t->velocity) > 0;
    self->air_time = ground.piece != NONE ? 0 : is_rising ? FLT_MAX : self->air_time + dt;
    self->wanted = vec2_add_scaled(vec2_scale(t->across, vec2_dot(self->wanted, t->across)), t->up,
                                   upness(t, t->velocity));
    return ground;
}
