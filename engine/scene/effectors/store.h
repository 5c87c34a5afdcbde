/* The effectors of a scene. */
#ifndef URTO_SCENE_EFFECTORS_STORE_H
#define URTO_SCENE_EFFECTORS_STORE_H

typedef struct effector_store {
    int count;
} effector_store;

#endif
