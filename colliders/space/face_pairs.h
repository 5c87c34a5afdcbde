/* The first pairs of faces in order, kept in the caller's buffer as they are found in any order. */
#ifndef URTO_COLLIDERS_SPACE_FACE_PAIRS_H
#define URTO_COLLIDERS_SPACE_FACE_PAIRS_H

#include "urto/space.h"

typedef struct face_pairs {
    urto_face_pair *items; /* once full, a heap with the last in order on top */
    int capacity;
    int count; /* of all that were added, kept or not */
} face_pairs;

void urto_face_pairs_add(face_pairs *pairs, urto_face_pair pair);
/* Once all are added. */
void urto_face_pairs_sort(face_pairs *pairs);

#endif
