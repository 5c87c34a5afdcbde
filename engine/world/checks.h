/* Checking the arguments of a public call. A check that fails reports why, sets the call's status
 * and is false, so checks chain with || and only the first fault is reported. */
#ifndef URTO_WORLD_CHECKS_H
#define URTO_WORLD_CHECKS_H

#include "engine/base/compiler.h"
#include "engine/world/world.h"

typedef struct call {
    const urto_world *world;
    const char *name;
    urto_status status;
    /* For a call that has no world yet. */
    urto_error_fn *on_error;
    void *error_context;
} call;

#define THIS_CALL(on_world) ((call){.world = (on_world), .name = __func__})

/* Always false. */
bool urto_refuse(call *c, urto_status status, const char *format, ...) PRINTF_LIKE(3, 4);
static inline bool refuse_for_memory(call *c) {
    return urto_refuse(c, URTO_ERROR_MEMORY, "ran out of memory");
}

static inline bool check_pointer(call *c, const char *name, const void *pointer) {
    if (!pointer)
        urto_refuse(c, URTO_ERROR_ARGUMENT, "%s is NULL", name);
    return pointer != NULL;
}
bool urto_check_number(call *c, const char *name, double value, double low, double high);
bool urto_check_integer(call *c, const char *name, int value, int low, int high);
bool urto_check_vector(call *c, const char *name, vec2 value, float limit);
/* A buffer for output. */
bool urto_check_buffer(call *c, const char *name, const void *buffer, int capacity);
/* That none of the world's callbacks is running. */
bool urto_check_idle(call *c);
void urto_refuse_handle(call *c, const char *name, uint64_t id);

static inline bool check_world(call *c) { return check_pointer(c, "world", c->world); }
static inline bool check_point(call *c, const char *name, vec2 value) {
    return urto_check_vector(c, name, value, URTO_MAX_LENGTH);
}
static inline bool check_range(call *c, const char *name, float value, float low, float high) {
    return (value >= low && value <= high) ||
           urto_check_number(c, name, (double)value, (double)low, (double)high);
}
static inline bool check_signed(call *c, const char *name, float value) {
    return check_range(c, name, value, -URTO_MAX_LENGTH, URTO_MAX_LENGTH);
}
static inline bool check_unsigned(call *c, const char *name, float value) {
    return check_range(c, name, value, 0, URTO_MAX_LENGTH);
}
static inline bool check_layer(call *c, const char *name, int layer) {
    return urto_check_integer(c, name, layer, 0, URTO_MAX_LAYERS - 1);
}

/* NONE unless the handle names something that exists. */
static inline int body_index_of(const scene *s, urto_body handle) {
    uint32_t index = (uint32_t)handle.id, generation = (uint32_t)(handle.id >> 32);
    bool exists = index != GROUND && index < (uint32_t)s->bodies.count && is_live(generation) &&
                  body_at(s, (int)index)->generation == generation;
    return exists ? (int)index : NONE;
}

static inline int collider_index_of(const scene *s, urto_collider handle) {
    uint32_t index = (uint32_t)handle.id - 1, generation = (uint32_t)(handle.id >> 32);
    bool exists = index < (uint32_t)s->colliders.count && is_live(generation) &&
                  collider_at(s, (int)index)->generation == generation;
    return exists ? (int)index : NONE;
}

/* These check the world too. */
static inline bool find_body(call *c, urto_body handle, int *index) {
    *index = check_world(c) ? body_index_of(&c->world->s, handle) : NONE;
    if (*index == NONE && c->world)
        urto_refuse_handle(c, "body", handle.id);
    return *index != NONE;
}

static inline bool find_named_collider(call *c, const char *name, urto_collider handle,
                                       int *index) {
    *index = check_world(c) ? collider_index_of(&c->world->s, handle) : NONE;
    if (*index == NONE && c->world)
        urto_refuse_handle(c, name, handle.id);
    return *index != NONE;
}

static inline bool find_collider(call *c, urto_collider handle, int *index) {
    return find_named_collider(c, "collider", handle, index);
}

/* For getters: the record, or one of zeros once the fault is reported. */
const body_record *urto_read_body(call c, urto_body handle);
const body_state *urto_read_state(call c, urto_body handle);
const collider_record *urto_read_collider(call c, urto_collider handle);
const scene_settings *urto_read_settings(call c);

#endif
