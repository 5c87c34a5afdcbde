/* The memory that the images of a scene share, and that threads take turns at.
 *
 * It holds pages for as long as it has an image. A baseline alone keeps only this record alive, so
 * a world does not hold a copy of itself once its snapshots are gone. */
#ifndef URTO_SCENE_IMAGES_ARCHIVE_H
#define URTO_SCENE_IMAGES_ARCHIVE_H

#include "engine/base/pages/page_tree.h"
#include "engine/base/threads/lock.h"
#include "engine/scene/storage.h"

typedef enum archive_user {
    IMAGE_USER,
    BASELINE_USER,
    ARCHIVE_USERS
} archive_user;

typedef struct archive {
    spin_lock lock;
    int users[ARCHIVE_USERS];
    page_store store;
} archive;

/* One version of each array of a scene. All zeros when it has none. */
typedef struct edition {
    archive *home;
    page_tree arrays[MOST_SCENE_ARRAYS];
} edition;

/* These give an edition that is all zeros a home. */

/* A new one, for an image. False for lack of memory. */
bool urto_archive_open(edition *image, const urto_allocator *allocator);
/* False if `home` is NULL, or has lost its last image. */
bool urto_archive_join(edition *user, archive_user role, archive *home);

/* Makes it all zeros again. */
void urto_archive_leave(edition *user, archive_user role);

/* Makes one edition the same as another of its archive, whose lock is held. */
void urto_edition_assign(edition *to, const edition *from);

#endif
