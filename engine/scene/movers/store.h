/* The movers of a scene. */
#ifndef URTO_SCENE_MOVERS_STORE_H
#define URTO_SCENE_MOVERS_STORE_H

typedef struct mover_store {
    int count;
} mover_store;

#endif
