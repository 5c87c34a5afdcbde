#include "engine/base/hash.h"
#include "engine/scene/component.h"
#include "engine/scene/effectors/effectors.h"
#include "engine/scene/sleep.h"

/* `end` is the effector's end of a pair. A body that was just put to sleep stays so unless the
 * effector `insists`, since its pairs are only being found or measured again. */
static void wake_far_body(scene *s, int end, bool insists) {
    int body_index = contact_at(s, end_thing(end))->bodies[!end_side(end)];
    if (graph_is_dynamic(&s->links, body_index) &&
        (insists || !was_just_laid_to_rest(s, body_index)))
        urto_wake(s, body_index);
}

static void wake_within_piece(scene *s, int piece_index, bool insists) {
    FOR_PAIR_ENDS_OF(s, piece_index, end)
        if (contact_at(s, end_thing(end))->flags & PAIR_TOUCHING)
            wake_far_body(s, end, insists);
}

void urto_effectors_note_touch(scene *s, int pair_index) {
    const contact *touch = contact_at(s, pair_index);
    for (int side = 0; side < 2; side++)
        if (effectors_of(s, piece_at(s, pair_at(s, pair_index)->pieces[side])->collider) &&
            !graph_is_awake(&s->links, touch->bodies[!side]))
            wake_far_body(s, end_of(pair_index, side), !(touch->flags & PAIR_TOUCHING));
}

void urto_effectors_take_in_edits(scene *s) {
    for (int i = 0; s->effectors.records.count > 0 && i < s->edited.members.count; i++)
        if (effectors_of(s, piece_at(s, s->edited.members.items[i])->collider))
            wake_within_piece(s, s->edited.members.items[i], false);
}

static void mix_record(uint64_t *hash, const effector_record *self) {
    mix_integers(hash, self->collider, self->kinds);
    mix_integers(hash, (int)self->point.falloff,
                 self->area.ignore_mass | self->area.is_local << 1 | self->point.ignore_mass << 2);
    mix_vector(hash, self->area.force);
    mix_floats(hash, self->area.linear_drag, self->area.angular_drag);
    mix_vector(hash, self->point.point);
    mix_floats(hash, self->point.strength, self->point.radius);
    mix_floats(hash, self->buoyancy.density, 0);
    mix_vector(hash, self->buoyancy.flow);
    mix_floats(hash, self->buoyancy.linear_drag, self->buoyancy.angular_drag);
}

/* So that setting an effector to what it already is, every frame, lets bodies sleep. */
static bool are_alike(const effector_record *a, const effector_record *b) {
    uint64_t a_hash = 1, b_hash = 1;
    mix_record(&a_hash, a);
    mix_record(&b_hash, b);
    return a_hash == b_hash;
}

static void remove_record(effector_store *store, int collider_index) {
    int place = store->places.items[collider_index];
    store->records.items[place] = store->records.items[--store->records.count];
    *EDIT(store->places, store->records.items[place].collider) = place;
    *EDIT(store->places, collider_index) = NONE;
}

bool urto_effectors_set(scene *s, const effector_record *given) {
    effector_store *store = &s->effectors;
    effector_record *old = effectors_of(s, given->collider);
    bool changes = old ? !are_alike(old, given) : given->kinds != 0;
    if (old && given->kinds) {
        *old = *given;
    } else if (old) {
        remove_record(store, given->collider);
    } else if (given->kinds) {
        if (!RESERVE_MORE(s->allocator, store->records, 1) ||
            !urto_tracked_cover(s->allocator, &store->places, given->collider + 1))
            return false;
        *EDIT(store->places, given->collider) = store->records.count;
        PUSH(store->records, *given);
    }
    if (changes)
        FOR_PIECES_OF(s, given->collider, piece_index)
            wake_within_piece(s, piece_index, true);
    return true;
}

static void forget_collider(scene *s, int collider_index) {
    urto_effectors_set(s, &(effector_record){.collider = collider_index});
}

static void hash_effectors(const scene *s, uint64_t *hash) {
    for (int i = 0; i < s->effectors.places.count; i++)
        if (effectors_of(s, i))
            mix_record(hash, effectors_of(s, i));
}

static const array_field fields[] = {
    ARRAY_FIELD(effectors.records),
    ARRAY_FIELD(effectors.places),
    ARRAY_FIELD(effectors.visits),
    ARRAY_FIELD(effectors.lent),
};

const component urto_effector_component = {
    .fields = fields,
    .field_count = sizeof fields / sizeof *fields,
    .forget_collider = forget_collider,
    .hash = hash_effectors,
};
