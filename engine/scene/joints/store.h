/* The joints of a scene. */
#ifndef URTO_SCENE_JOINTS_STORE_H
#define URTO_SCENE_JOINTS_STORE_H

typedef struct joint_store {
    int count;
} joint_store;

#endif
