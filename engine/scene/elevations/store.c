#include "engine/base/hash.h"
#include "engine/scene/component.h"
#include "engine/scene/elevations/elevations.h"
#include "engine/scene/pieces.h"

urto_elevation_range urto_elevations_filled(const scene *s, int collider_index) {
    urto_elevation_range range = level_of(s, collider_index).range;
    body_level base = body_at(s, collider_at(s, collider_index)->body)->level;
    bool is_on_floor = base.headroom > 0;
    float low = range.low > -URTO_MAX_LENGTH ? base.elevation + range.low
                : is_on_floor                ? base.elevation + min_float(0, range.high)
                                             : range.low;
    float high = range.high < URTO_MAX_LENGTH ? base.elevation + range.high
                 : is_on_floor                ? base.elevation + max_float(base.headroom, range.low)
                                              : range.high;
    return (urto_elevation_range){clamp_float(low, -URTO_MAX_LENGTH, URTO_MAX_LENGTH),
                                  clamp_float(high, -URTO_MAX_LENGTH, URTO_MAX_LENGTH)};
}

bool urto_elevations_reserve(scene *s, int count) {
    return RESERVE(s->allocator, s->elevations.colliders, count);
}

static bool is_plain(collider_level level) {
    return is_open_range(level.range) && level.surface.headroom == 0;
}

static bool are_alike(urto_floor a, urto_floor b) {
    return a.elevation == b.elevation && vec2_equal(a.slope, b.slope) && a.headroom == b.headroom;
}

void urto_elevations_set_collider(scene *s, int collider_index, collider_level level) {
    elevation_store *store = &s->elevations;
    collider_level old = level_of(s, collider_index);
    if (is_plain(old) && is_plain(level))
        return;
    while (store->colliders.count <= collider_index)
        *EDIT(store->colliders, store->colliders.count++) = PLAIN_LEVEL;
    *EDIT(store->colliders, collider_index) = level;
    store->floor_count += (level.surface.headroom > 0) - (old.surface.headroom > 0);
    store->floors_changed |= !are_alike(level.surface, old.surface);
    if (level.range.low != old.range.low || level.range.high != old.range.high)
        urto_pieces_mark(s, collider_index, EDIT_BOUNDS | EDIT_RULES);
}

/* It wakes nothing: a contact that comes or goes as a result will. */
void urto_elevations_set_body(scene *s, int body_index, body_level level) {
    body_level old = body_at(s, body_index)->level;
    edit_body(s, body_index)->level = level;
    if (level.elevation != old.elevation || level.headroom != old.headroom)
        FOR_COLLIDERS_OF(s, body_index, collider_index)
            urto_pieces_mark(s, collider_index, EDIT_BOUNDS | EDIT_RULES);
}

static void forget_collider(scene *s, int collider_index) {
    urto_elevations_set_collider(s, collider_index, PLAIN_LEVEL);
}

static void hash_elevations(const scene *s, uint64_t *hash) {
    for (int index = 0; index < s->bodies.count; index++) {
        const body_level *level = &body_at(s, index)->level;
        if (!is_live(body_at(s, index)->generation) || (level->headroom == 0 && !level->is_held))
            continue;
        mix_integers(hash, index, level->is_held);
        mix_floats(hash, level->elevation, level->headroom);
    }
    for (int index = 0; index < s->elevations.colliders.count; index++) {
        collider_level level = level_of(s, index);
        if (is_plain(level))
            continue;
        mix_integers(hash, index, 0);
        mix_floats(hash, level.range.low, level.range.high);
        mix_floats(hash, level.surface.elevation, level.surface.headroom);
        mix_vector(hash, level.surface.slope);
    }
}

static const array_field fields[] = {ARRAY_FIELD(elevations.colliders)};

const component urto_elevation_component = {
    .fields = fields,
    .field_count = sizeof fields / sizeof *fields,
    .forget_collider = forget_collider,
    .hash = hash_elevations,
};
