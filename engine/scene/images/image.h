/* A scene, saved. Saving copies the pages written since the scene was last saved or restored, and
 * shares the rest. Restoring copies those, and the pages in which the two images differ. */
#ifndef URTO_SCENE_IMAGES_IMAGE_H
#define URTO_SCENE_IMAGES_IMAGE_H

#include "engine/scene/images/archive.h"

/* Starts as zeros but for its allocator. */
typedef struct scene_image {
    urto_allocator allocator;
    scene plain; /* of its arrays, only the counts mean anything */
    edition pages;
} scene_image;

typedef ARRAY_OF(uint32_t) mark_words;

/* What a scene held when it was last saved or restored: it differs from that only in marked pages.
 * It is no part of the state, and losing it costs only a whole copy. Starts as zeros. */
typedef struct baseline {
    spin_lock lock; /* a scene may be saved from several threads */
    edition pages;
    mark_words marks[MOST_SCENE_ARRAYS];
} baseline;

/* Both fail only for lack of memory, and then change neither the scene's state nor the image. */
bool urto_image_save(scene_image *image, scene *s, baseline *base);
bool urto_image_restore(const scene_image *image, scene *s, baseline *base);

/* The bytes of the pages that `other`, which may be NULL, does not share. */
size_t urto_image_memory(const scene_image *image, const scene_image *other);
void urto_image_release(scene_image *image);
/* Only when its scene is released too. */
void urto_baseline_release(baseline *base, const urto_allocator *allocator);

#endif
