/* The callbacks that worlds, bodies and colliders have. */
#ifndef URTO_SCENE_LISTENERS_H
#define URTO_SCENE_LISTENERS_H

#include "engine/scene/scene.h"

/* NULL removes. They fail only for lack of memory, so never when removing. */
bool urto_listeners_set_on_world(scene *s, const urto_callbacks *callbacks);
bool urto_listeners_set_on_body(scene *s, int index, const urto_callbacks *callbacks);
bool urto_listeners_set_on_collider(scene *s, int index, const urto_callbacks *callbacks);
void urto_listeners_set_recording(scene *s, bool record);
void urto_listeners_set_observed(scene *s, bool observed);

static inline urto_callbacks callbacks_at(const scene *s, int listener_index) {
    return listener_index == NONE ? (urto_callbacks){0}
                                  : s->listeners.items[listener_index].callbacks;
}

static inline bool anyone_listens(const scene *s) {
    return s->listener_count > 0 || s->settings.record_events || s->is_observed;
}

/* All of a body's colliders are followed if any listens, to know its first and last meetings. */
static inline bool is_followed(const scene *s, int collider_index) {
    const collider_record *self = collider_at(s, collider_index);
    return self->body == GROUND ? self->listener != NONE
                                : body_at(s, self->body)->listener_count > 0;
}

static inline bool game_hears_all(const scene *s) {
    return s->world_listener != NONE || s->settings.record_events;
}

static inline bool game_follows(const scene *s, int first_collider, int second_collider) {
    return game_hears_all(s) || is_followed(s, first_collider) || is_followed(s, second_collider);
}

static inline bool pieces_are_followed(const scene *s, int first_piece, int second_piece) {
    if (s->is_observed || game_hears_all(s))
        return true;
    return s->listener_count > 0 &&
           game_follows(s, piece_at(s, first_piece)->collider, piece_at(s, second_piece)->collider);
}

#endif
