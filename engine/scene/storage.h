/* A scene as plain data and a list of arrays, for code that treats them all alike. */
#ifndef URTO_SCENE_STORAGE_H
#define URTO_SCENE_STORAGE_H

#include "engine/scene/component.h"

#include <string.h>

enum {
    MOST_SCENE_ARRAYS = 96
};

typedef struct scene_arrays {
    int count;
    array_field items[MOST_SCENE_ARRAYS];
} scene_arrays;

scene_arrays urto_scene_arrays(void);

static inline any_array array_in(const scene *s, array_field field) {
    any_array array;
    memcpy(&array, (const char *)s + field.offset, sizeof array);
    return array;
}

/* In these, `from` need have only the counts of its arrays. */

/* Gives `to` room for the arrays of `from`, and the spare room that stepping relies on. */
bool urto_scene_reserve_like(scene *to, const scene *from, const scene_arrays *fields);
/* Copies all the state but the arrays' items. */
void urto_scene_copy_plain(scene *to, const scene *from, const scene_arrays *fields);

#endif
