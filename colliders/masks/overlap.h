/* The loops over what two upright masks share. */
#ifndef URTO_COLLIDERS_MASKS_OVERLAP_H
#define URTO_COLLIDERS_MASKS_OVERLAP_H

#include "colliders/masks/mask.h"
#include "engine/base/lanes/dispatch.h"

typedef struct mask_pair {
    const urto_mask *a, *b;
    urto_pixel offset; /* of b from a */
    pixel_box box;     /* what they share, in a's pixels; not empty */
} mask_pair;

typedef struct overlap_kernels {
    /* `first` may be NULL, and is in a's pixels. */
    bool (*find)(const mask_pair *pair, urto_pixel *first);
    int (*count)(const mask_pair *pair);
} overlap_kernels;

DECLARE_KERNELS(overlap_kernels, urto_overlap_kernels)

#endif
