/* A mesh: its faces, sorted so that each node of a balanced tree of boxes holds a run of them. */
#ifndef URTO_COLLIDERS_SPACE_MESH_H
#define URTO_COLLIDERS_SPACE_MESH_H

#include "engine/base/checks.h"
#include "urto/space.h"

enum {
    MOST_LEAF_FACES = 3,
    /* Halving URTO_MAX_FACES this often leaves a leaf. */
    MOST_MESH_LEVELS = 20
};

typedef struct mesh_node {
    urto_vec3 min, max;
    int first;      /* its first face if it is a leaf, or else the first of its two children */
    int face_count; /* 0 unless it is a leaf */
} mesh_node;

/* In one block with its arrays. */
struct urto_mesh {
    urto_context context;
    size_t size;
    int face_count, node_count;
    urto_vec3 *corners; /* three for each face */
    int *face_indices;  /* as the user counts them */
    mesh_node nodes[];  /* the root comes first */
};

#define MESH_CALL(mesh) CONTEXT_CALL((mesh) ? &(mesh)->context : NULL)

typedef struct face_query {
    urto_face_pair *pairs;
    int capacity;
    int enough; /* it may stop at this many pairs */
    int most_comparisons;
} face_query;

/* Checks its arguments, and returns how many pairs it found, or -1. */
int urto_find_faces(call *c, const urto_mesh *a, urto_pose3 pose_a, const urto_mesh *b,
                    urto_pose3 pose_b, face_query query);

#endif
