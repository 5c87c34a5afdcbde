#include "engine/scene/colliders.h"

#include "engine/scene/bodies.h"
#include "engine/scene/component.h"
#include "engine/scene/filter.h"
#include "engine/scene/listeners.h"
#include "engine/scene/pieces.h"
#include "engine/scene/points.h"
#include "engine/scene/sleep.h"

#include <string.h>

/* A corner takes the room of two points, and starts on an even one. */
static int corners_offset(const blueprint *plan) {
    return plan->point_count + plan->point_count % 2;
}
static int storage_size(const blueprint *plan) {
    return corners_offset(plan) + 2 * plan->core.count;
}

static bool reserve(scene *s, int body_index, const blueprint *plan) {
    int pieces = plan->shape == URTO_SHAPE_EDGE ? plan->point_count - 1 : 1;
    return urto_scene_reserve_colliders(s, max_int(s->colliders.count, s->collider_count + 1)) &&
           urto_scene_reserve_pieces(s, max_int(s->pieces.count, s->piece_count + pieces),
                                     s->body_piece_count + (body_index == GROUND ? 0 : pieces)) &&
           urto_points_reserve(s, storage_size(plan));
}

static int take_collider(scene *s) {
    int index = s->first_free_collider;
    if (index != NONE) {
        s->first_free_collider = collider_at(s, index)->next;
        return index;
    }
    PUSH(s->colliders, (collider_record){0});
    return s->colliders.count - 1;
}

static void add_edge_pieces(scene *s, int index, const vec2 *points, int count) {
    for (int part = count - 2; part >= 0; part--) {
        vec2 stretch = vec2_sub(points[part + 1], points[part]);
        if (vec2_is_zero(stretch))
            continue;
        convex flat = {.kind = CONVEX_BOX, .half = {urto_vec2_length(stretch) / 2, 0}};
        transform frame = {vec2_add_scaled(points[part], stretch, 0.5f),
                           urto_vec2_normalize(stretch)};
        urto_pieces_add(s, index, &flat, frame, part);
    }
}

static void build(scene *s, int index, const blueprint *plan) {
    vec2 *stored = s->points.items + collider_at(s, index)->storage.first;
    memcpy(stored, plan->points, (size_t)plan->point_count * sizeof *stored);
    if (plan->shape == URTO_SHAPE_EDGE) {
        add_edge_pieces(s, index, stored, plan->point_count);
        return;
    }
    convex core = plan->core;
    if (core.kind == CONVEX_POLYGON)
        core.corners = memcpy(stored + corners_offset(plan), core.corners,
                              (size_t)core.count * sizeof(corner));
    urto_pieces_add(s, index, &core, (transform){plan->core_origin, {1, 0}}, 0);
}

int urto_colliders_add(scene *s, int body_index, const urto_collider_def *def,
                       const blueprint *plan) {
    if (!reserve(s, body_index, plan))
        return NONE;
    int index = take_collider(s);
    body_record *owner = body_at(s, body_index);
    *collider_at(s, index) = (collider_record){
        .generation = collider_at(s, index)->generation + 1,
        .body = body_index,
        .layer = (uint8_t)def->layer,
        .group = def->group,
        .include_layers = def->include_layers,
        .exclude_layers = def->exclude_layers,
        .is_trigger = def->is_trigger,
        .enabled = def->enabled,
        .material = def->material,
        .listener = NONE,
        .meetings = EMPTY_LIST,
        .user_data = def->user_data,
        .user_id = def->user_id,
        .serial = s->colliders_made++,
        .next = NONE,
        .previous = owner->last_collider,
        .first_piece = NONE,
        .shape = (uint8_t)plan->shape,
        .storage = urto_points_take(s, storage_size(plan)),
        .point_count = plan->point_count,
        .offset = def->offset,
        .angle = def->angle,
        .density = def->density,
    };
    *(owner->last_collider == NONE ? &owner->first_collider
                                   : &collider_at(s, owner->last_collider)->next) = index;
    owner->last_collider = index;
    owner->collider_count++;
    s->collider_count++;

    build(s, index, plan);
    if (!was_just_laid_to_rest(s, body_index))
        urto_wake(s, body_index);
    urto_bodies_update_collider(s, index);
    return index;
}

void urto_colliders_remove(scene *s, int index) {
    collider_record *self = collider_at(s, index);
    body_record *owner = body_at(s, self->body);
    TELL_COMPONENTS(forget_collider, s, index);
    urto_listeners_set_on_collider(s, index, NULL);
    set_remove(&s->newly_heard, index);
    urto_filter_forget(s, index);
    urto_pieces_remove(s, index);
    urto_points_give_back(s, self->storage);

    *(self->previous == NONE ? &owner->first_collider : &collider_at(s, self->previous)->next) =
        self->next;
    *(self->next == NONE ? &owner->last_collider : &collider_at(s, self->next)->previous) =
        self->previous;
    owner->collider_count--;
    self->generation++;
    self->next = s->first_free_collider;
    s->first_free_collider = index;
    s->collider_count--;
}
