/* From bodies' poses and velocities to pieces' frames, forecasts and boxes. */
#ifndef URTO_SCENE_PLACING_H
#define URTO_SCENE_PLACING_H

#include "engine/scene/scene.h"

/* The caller marks the states and the nodes that these write. */
typedef struct placing_kernels {
    /* Updates the states of the listed pieces, but not the trees. */
    void (*place)(const scene *s, const int *pieces, int count);
    /* Updates the pieces in the leaves among nodes [begin, end) of the awake tree, each leaf, and
     * its slot in its parent. A leaf with moved boxes first copies its old ones to `before`.
     * Returns how many boxes moved. */
    int (*place_leaves)(scene *s, box_slots *before, int begin, int end);
} placing_kernels;

DECLARE_KERNELS(placing_kernels, urto_placing_kernels)

#endif
