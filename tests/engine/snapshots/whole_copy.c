#include "tests/engine/snapshots/whole_copy.h"

#include "engine/stages/polling.h"
#include "engine/world/world.h"

#include <stdlib.h>

/* Each array is stored as its size, and then its bytes. */
static size_t size_of(const urto_world *world, array_field field) {
    return (size_t)array_in(&world->s, field).count * field.item_size;
}

void copy_whole(urto_world *world, whole_copy *copy) {
    urto_polling_begin(&world->s);
    scene_arrays fields = urto_scene_arrays();
    free_whole_copy(copy);
    for (int i = 0; i < fields.count; i++) {
        copy->size += sizeof(size_t) + size_of(world, fields.items[i]);
    }
    char *next = copy->bytes = malloc(copy->size + 1);
    for (int i = 0; next && i < fields.count; i++) {
        size_t size = size_of(world, fields.items[i]);
        memcpy(next, &size, sizeof size);
        if (size > 0) {
            memcpy(next + sizeof size, array_in(&world->s, fields.items[i]).items, size);
        }
        next += sizeof size + size;
    }
}

void free_whole_copy(whole_copy *copy) {
    free(copy->bytes);
    *copy = (whole_copy){0};
}

int first_difference(const urto_world *world, const whole_copy *copy) {
    scene_arrays fields = urto_scene_arrays();
    const char *next = copy->bytes;
    for (int i = 0; i < fields.count; i++) {
        size_t size = size_of(world, fields.items[i]);
        const void *items = array_in(&world->s, fields.items[i]).items;
        if (memcmp(next, &size, sizeof size) != 0 ||
            (size > 0 && memcmp(next + sizeof size, items, size) != 0)) {
            return (int)fields.items[i].offset;
        }
        next += sizeof size + size;
    }
    return -1;
}
