/* Every byte of every array of a world, copied with no regard to what was marked. */
#ifndef URTO_TESTS_WHOLE_COPY_H
#define URTO_TESTS_WHOLE_COPY_H

#include "urto/world.h"

typedef struct whole_copy {
    char *bytes;
    size_t size;
} whole_copy;

/* Replaces the copy, which starts as zeros. It first empties the polled arrays, as a restore does.
 */
void copy_whole(urto_world *world, whole_copy *copy);
void free_whole_copy(whole_copy *copy);
/* The offset in a scene of the first array that differs, or -1. */
int first_difference(const urto_world *world, const whole_copy *copy);

#endif
