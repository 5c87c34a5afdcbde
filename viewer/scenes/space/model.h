/* A ring of triangles, and a camera that looks at it along -z. */
#ifndef VIEWER_SCENES_SPACE_MODEL_H
#define VIEWER_SCENES_SPACE_MODEL_H

#include "viewer/scenes/scene.h"

enum {
    MODEL_MOST_VERTICES = 640,
    MODEL_MOST_FACES = 2 * MODEL_MOST_VERTICES
};

typedef struct model_face {
    urto_vec2 corners[3];
    float depth;
    urto_color color;
} model_face;

typedef struct model {
    urto_vec3 vertices[MODEL_MOST_VERTICES];
    int indices[MODEL_MOST_FACES][3];
    int vertex_count, face_count;
    urto_mesh *mesh;
} model;

/* Makes a torus about z the scene's assets, and a world for its clock. It has `around` x `across`
 * vertices, and is 1 in radius before it is scaled by `size`. */
bool model_load(viewer_scene *scene, int around, int across, urto_vec3 size);
void model_release(viewer_scene *scene);

urto_vec2 model_project(urto_vec3 point);
/* Shaded. Returns false if it faces away. */
bool model_face_of(const model *shape, urto_pose3 pose, int face, urto_color color,
                   model_face *seen);
/* The furthest first. */
void model_draw_faces(viewer_sketch *sketch, model_face *faces, int count);

#endif
