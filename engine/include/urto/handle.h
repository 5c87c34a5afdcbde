/* Names for the things in a world. A handle depends only on the calls made, so network peers
 * agree on it. All zeros is "none". Two handles are the same when their ids are. */
#ifndef URTO_HANDLE_H
#define URTO_HANDLE_H

#include "urto/base.h"

typedef struct urto_world urto_world;

typedef struct urto_body {
    uint64_t id;
} urto_body;

typedef struct urto_collider {
    uint64_t id;
} urto_collider;

typedef struct urto_joint {
    uint64_t id;
} urto_joint;

#ifdef __cplusplus
#define URTO_NO_BODY (urto_body{0})
#define URTO_NO_COLLIDER (urto_collider{0})
#define URTO_NO_JOINT (urto_joint{0})
#else
#define URTO_NO_BODY ((urto_body){0})
#define URTO_NO_COLLIDER ((urto_collider){0})
#define URTO_NO_JOINT ((urto_joint){0})
#endif

#endif
