#include "colliders/broad/search.h"
#include "colliders/casts/arrival.h"
#include "engine/base/float_mode.h"
#include "engine/scene/pieces.h"
#include "engine/scene/surfaces.h"
#include "engine/world/checks.h"
#include "urto/query.h"

urto_filter urto_filter_defaults(void) { return (urto_filter){.layers = UINT64_MAX}; }

typedef struct ray_search {
    const scene *s;
    urto_filter filter;
    vec2 from, direction;
    float length;
    urto_hit *hit;
} ray_search;

static void try_piece(void *context, int index) {
    ray_search *search = context;
    const scene *s = search->s;
    int collider_index = piece_at(s, index)->collider;
    const collider_record *owner = collider_at(s, collider_index);
    urto_body body = body_handle(s, owner->body);
    if (!(search->filter.layers >> owner->layer & 1) ||
        (owner->is_trigger && !search->filter.triggers) ||
        (body.id && body.id == search->filter.ignore_body.id))
        return;
    transform frame = piece_state_at(s, index)->frame;
    convex shape = piece_shape(s, index);
    difference d;
    arrival found;
    urto_difference_init(&d, &shape, &(convex){.kind = CONVEX_CIRCLE},
                         transform_relative(frame, (transform){search->from, {1, 0}}), 0);
    if (!urto_first_arrival(&d, vec2_unrotate(search->direction, frame.axis), &found) ||
        found.distance < 0 || found.distance > search->length)
        return;
    search->length = found.distance;
    vec2 point = vec2_add_scaled(search->from, search->direction, found.distance);
    *search->hit = (urto_hit){collider_handle(s, collider_index),
                              body,
                              urto_part_at(s, index, frame, point, search->from),
                              point,
                              vec2_rotate(found.normals[0], frame.axis),
                              found.distance};
}

static void cast_ray(const scene *s, vec2 from, vec2 to, urto_filter filter, urto_hit *hit) {
    ray_search search = {
        s,  filter, from, urto_vec2_normalize(vec2_sub(to, from)), urto_vec2_distance(from, to),
        hit};
    bounds box = bounds_with_point((bounds){from, from}, to);
    *hit = (urto_hit){0};
    urto_search_kernels(s->simd)->query(&s->resting_tree, box, try_piece, &search);
    urto_search_kernels(s->simd)->query(&s->awake_tree, box, try_piece, &search);
}

bool urto_raycast(const urto_world *world, urto_vec2 from, urto_vec2 to, const urto_filter *filter,
                  urto_hit *hit) {
    call c = THIS_CALL(world);
    if (!check_world(&c) || !check_point(&c, "from", from) || !check_point(&c, "to", to) ||
        !check_pointer(&c, "hit", hit))
        return false;
    IN_IEEE_MODE(cast_ray(&world->s, from, to, filter ? *filter : urto_filter_defaults(), hit));
    return hit->collider.id != 0;
}
