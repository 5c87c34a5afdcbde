/* Joints, effectors, movers and elevations each keep a store in the scene. This is how the rest of
 * the engine tends those stores without knowing what is in them. */
#ifndef URTO_SCENE_COMPONENT_H
#define URTO_SCENE_COMPONENT_H

#include "engine/scene/scene.h"

/* Where an array is in a scene. */
typedef struct array_field {
    size_t offset, item_size;
    bool is_tracked; /* otherwise a snapshot copies all of it every time */
} array_field;

/* NOLINTBEGIN(bugprone-macro-parentheses): the arguments name members. */
#define ARRAY_FIELD(name)                                                                          \
    {                                                                                              \
        offsetof(scene, name), sizeof *((scene *)NULL)->name.items,                                \
            sizeof((scene *)NULL)->name == sizeof(any_tracked_array)                               \
    }
#define SET_FIELDS(name) ARRAY_FIELD(name.members), ARRAY_FIELD(name.places)
/* NOLINTEND(bugprone-macro-parentheses) */

/* Any function may be NULL. */
typedef struct component {
    /* Every array of its store, to be released and copied. All else is plain data. */
    const array_field *fields;
    int field_count;
    /* The store starts as zeros. */
    void (*init)(scene *s);
    /* Gives `to` the spare room that a scene like `from` relies on. */
    bool (*reserve_like)(scene *to, const scene *from);
    /* Just before the thing is removed. A body is forgotten before its colliders. */
    void (*forget_body)(scene *s, int body_index);
    void (*forget_collider)(scene *s, int collider_index);
    void (*shift_origin)(scene *s, vec2 new_origin);
    void (*hash)(const scene *s, uint64_t *hash);
} component;

extern const component urto_joint_component, urto_effector_component, urto_mover_component,
    urto_elevation_component;

enum {
    COMPONENT_COUNT = 4
};

static inline const component *component_at(int index) {
    const component *const all[COMPONENT_COUNT] = {&urto_joint_component, &urto_effector_component,
                                                   &urto_mover_component,
                                                   &urto_elevation_component};
    return all[index];
}

#define TELL_COMPONENTS(function, ...)                                                             \
    for (int told = 0; told < COMPONENT_COUNT; told++)                                             \
        if (component_at(told)->function)                                                          \
    component_at(told)->function(__VA_ARGS__)

#endif
