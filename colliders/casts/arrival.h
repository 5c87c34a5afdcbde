/* Where a visitor that travels in a straight line first meets a target. */
#ifndef URTO_COLLIDERS_CASTS_ARRIVAL_H
#define URTO_COLLIDERS_CASTS_ARRIVAL_H

#include "colliders/casts/difference.h"

typedef struct arrival {
    float distance; /* negative if the target is behind */
    /* A face's normal, or at a sharp corner that of each face that is turned to the visitor, the
     * likelier first. */
    vec2 normals[2];
    int normal_count;
    bool at_corner;
    float
        lean; /* at a corner: the cosine between the travel and the first face, going from there */
} arrival;

/* `direction` is a unit vector. A line that misses by no more than rounding arrives. */
bool urto_first_arrival(const difference *d, vec2 direction, arrival *found);

#endif
