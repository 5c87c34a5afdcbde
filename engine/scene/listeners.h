/* The callbacks that worlds, bodies and colliders have. */
#ifndef URTO_SCENE_LISTENERS_H
#define URTO_SCENE_LISTENERS_H

#include "engine/scene/scene.h"

/* NULL removes. They fail only for lack of memory, so never when removing. */
bool urto_listeners_set_on_world(scene *s, const urto_callbacks *callbacks);
bool urto_listeners_set_on_body(scene *s, int index, const urto_callbacks *callbacks);
bool urto_listeners_set_on_collider(scene *s, int index, const urto_callbacks *callbacks);
void urto_listeners_set_recording(scene *s, bool record);

static inline urto_callbacks callbacks_at(const scene *s, int listener_index) {
    return listener_index == NONE ? (urto_callbacks){0}
                                  : s->listeners.items[listener_index].callbacks;
}

static inline bool anyone_listens(const scene *s) {
    return s->listener_count > 0 || s->settings.record_events;
}

/* All of a body's colliders are followed if any listens, to know its first and last meetings. */
static inline bool is_followed(const scene *s, int collider_index) {
    const collider_record *self = collider_at(s, collider_index);
    return self->body == GROUND ? self->listener != NONE
                                : body_at(s, self->body)->listener_count > 0;
}

static inline bool pieces_are_followed(const scene *s, int first_piece, int second_piece) {
    if (s->world_listener != NONE || s->settings.record_events)
        return true;
    return s->listener_count > 0 && (is_followed(s, piece_at(s, first_piece)->collider) ||
                                     is_followed(s, piece_at(s, second_piece)->collider));
}

#endif
