#include "engine/base/hash.h"
#include "engine/scene/bodies.h"
#include "engine/scene/component.h"
#include "engine/scene/movers/movers.h"
#include "engine/scene/pieces.h"
#include "engine/scene/sleep.h"

static void review_rules(scene *s, int body_index) {
    FOR_COLLIDERS_OF(s, body_index, collider_index)
        urto_pieces_mark(s, collider_index, EDIT_BOUNDS | EDIT_RULES);
}

void urto_movers_keep_contacts(scene *s, int body_index) {
    if (body_at(s, body_index)->kinematic_contacts)
        return;
    edit_body(s, body_index)->kinematic_contacts = true;
    review_rules(s, body_index);
}

bool urto_movers_add(scene *s, int body_index, const urto_mover_def *def) {
    mover_store *store = &s->movers;
    if (!RESERVE_MORE(s->allocator, store->all, 1) ||
        !urto_tracked_cover(s->allocator, &store->places, body_index + 1))
        return false;
    urto_bodies_set_type(s, body_index, URTO_KINEMATIC);
    urto_movers_keep_contacts(s, body_index);
    const body_state *state = state_at(s, body_index);
    *EDIT(store->places, body_index) = store->all.count;
    PUSH(store->all, ((mover_record){.body = body_index,
                                     .def = *def,
                                     .wanted = state->velocity,
                                     .air_time = FLT_MAX,
                                     .left_center = state->center,
                                     .left_velocity = state->velocity,
                                     .drop_deadline = body_at(s, body_index)->drop_deadline}));
    return true;
}

static void forget_body(scene *s, int body_index) {
    mover_store *store = &s->movers;
    mover_record *self = mover_of(s, body_index);
    if (!self)
        return;
    urto_wake_ride(s, self);
    *self = store->all.items[--store->all.count];
    *EDIT(store->places, self->body) = store->places.items[body_index];
    *EDIT(store->places, body_index) = NONE;
}

void urto_movers_remove(scene *s, int body_index) {
    forget_body(s, body_index);
    review_rules(s, body_index);
    if (body_at(s, body_index)->type == URTO_KINEMATIC)
        urto_bodies_set_velocity(s, body_index, (vec2){0, 0}, state_at(s, body_index)->spin);
}

vec2 urto_mover_up_in(const scene *s, const mover_record *self) {
    if (self->def.mode == URTO_MOVER_TOP_DOWN)
        return (vec2){0, 0};
    return urto_vec2_normalize(self->def.mode == URTO_MOVER_OWN_UP
                                   ? self->def.up
                                   : vec2_sub((vec2){0, 0}, s->settings.gravity));
}

int urto_live_body(const scene *s, urto_body handle) {
    int index = key_low(handle.id);
    return handle.id != 0 && body_handle(s, index).id == handle.id ? index : NONE;
}

void urto_wake_ride(scene *s, const mover_record *self) {
    int index = urto_live_body(s, self->ride);
    if (index != NONE)
        urto_wake(s, index);
}

static void shift_origin(scene *s, vec2 new_origin) {
    for (int i = 0; i < s->movers.all.count; i++) {
        mover_record *self = &s->movers.all.items[i];
        urto_hit *hits[] = {&self->state.ground, &self->state.wall, &self->state.ceiling};
        self->left_center = vec2_sub(self->left_center, new_origin);
        for (int k = 0; k < 3; k++)
            if (hits[k]->collider.id != 0)
                hits[k]->point = vec2_sub(hits[k]->point, new_origin);
    }
}

static void hash_def(const urto_mover_def *def, uint64_t *hash) {
    mix_integers(hash, (int)def->mode, def->snap_to_ground);
    mix_vector(hash, def->up);
    mix_floats(hash, def->max_slope, def->step_height);
    mix_floats(hash, def->max_fall_speed, def->mass);
    mix_floats(hash, def->push_force, def->coyote_time);
    mix_floats(hash, def->jump_buffer_time, 0);
}

static void hash_movers(const scene *s, uint64_t *hash) {
    for (int i = 0; i < s->movers.all.count; i++) {
        const mover_record *self = &s->movers.all.items[i];
        hash_def(&self->def, hash);
        mix_integers(hash, self->body, (int)self->jump);
        mix_integers(hash, self->can_cut, self->state.crushed);
        mix_vector(hash, self->wanted);
        mix_vector(hash, self->drift);
        mix_floats(hash, self->jump_height, self->jump_age);
        mix_floats(hash, self->air_time, 0);
        mix_vector(hash, self->belt);
        mix(hash, self->ride.id);
        mix(hash, self->state.ground.collider.id);
        mix_vector(hash, self->state.ground.point);
        mix_vector(hash, self->state.ground.normal);
        mix_vector(hash, self->state.ground_velocity);
    }
}

static const array_field fields[] = {ARRAY_FIELD(movers.all), ARRAY_FIELD(movers.places)};

const component urto_mover_component = {.fields = fields,
                                        .field_count = sizeof fields / sizeof *fields,
                                        .forget_body = forget_body,
                                        .shift_origin = shift_origin,
                                        .hash = hash_movers};
