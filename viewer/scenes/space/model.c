#include "viewer/scenes/space/model.h"

#include "viewer/scenes/kit/kit.h"

#include <math.h>
#include <stdlib.h>

#define TUBE 0.3f
#define EYE 40.0f /* on the z axis */

static void lay_out_torus(model *shape, int around, int across, urto_vec3 size) {
    for (int i = 0; i < around; i++) {
        for (int j = 0; j < across; j++) {
            urto_vec2 section =
                kit_polar((urto_vec2){1, 0}, TUBE, 2 * URTO_PI * (float)j / (float)across);
            urto_vec2 flat =
                kit_polar((urto_vec2){0, 0}, section.x, 2 * URTO_PI * (float)i / (float)around);
            shape->vertices[shape->vertex_count++] =
                (urto_vec3){size.x * flat.x, size.y * flat.y, size.z * section.y};
            int here = i * across, next = (i + 1) % around * across, up = (j + 1) % across;
            const int quad[4] = {here + j, next + j, next + up, here + up};
            for (int half = 0; half < 2; half++) {
                int *face = shape->indices[shape->face_count++];
                face[0] = quad[0], face[1] = quad[1 + half], face[2] = quad[2 + half];
            }
        }
    }
}

bool model_load(viewer_scene *scene, int around, int across, urto_vec3 size) {
    if (!viewer_scene_make_world(scene, NULL) || !viewer_scene_make_assets(scene, sizeof(model)))
        return false;
    model *shape = scene->assets;
    lay_out_torus(shape, around, across, size);
    shape->mesh =
        urto_mesh_create(urto_world_context(scene->world), shape->vertices, shape->vertex_count,
                         (const int *)shape->indices, shape->face_count);
    return shape->mesh != NULL;
}

void model_release(viewer_scene *scene) {
    model *shape = scene->assets;
    if (shape)
        urto_mesh_destroy(shape->mesh);
    free(shape);
}

urto_vec2 model_project(urto_vec3 point) {
    return urto_vec2_scale((urto_vec2){point.x, point.y}, EYE / (EYE - point.z));
}

static float brightness(const urto_vec3 corners[3]) {
    urto_vec3 u = {corners[1].x - corners[0].x, corners[1].y - corners[0].y,
                   corners[1].z - corners[0].z};
    urto_vec3 v = {corners[2].x - corners[0].x, corners[2].y - corners[0].y,
                   corners[2].z - corners[0].z};
    urto_vec3 n = {u.y * v.z - u.z * v.y, u.z * v.x - u.x * v.z, u.x * v.y - u.y * v.x};
    return (-0.36f * n.x + 0.48f * n.y + 0.8f * n.z) / sqrtf(n.x * n.x + n.y * n.y + n.z * n.z);
}

bool model_face_of(const model *shape, urto_pose3 pose, int face, urto_color color,
                   model_face *seen) {
    urto_vec3 corners[3];
    seen->depth = 0;
    for (int i = 0; i < 3; i++) {
        corners[i] = urto_pose3_to_world(pose, shape->vertices[shape->indices[face][i]]);
        seen->corners[i] = model_project(corners[i]);
        seen->depth -= corners[i].z;
    }
    seen->color = kit_blend((urto_color){10, 12, 22, color.alpha}, color,
                            0.45f + 0.55f * brightness(corners));
    return urto_vec2_cross(urto_vec2_sub(seen->corners[1], seen->corners[0]),
                           urto_vec2_sub(seen->corners[2], seen->corners[0])) > 0;
}

static int furthest_first(const void *left, const void *right) {
    const model_face *a = left, *b = right;
    return (a->depth < b->depth) - (a->depth > b->depth);
}

void model_draw_faces(viewer_sketch *sketch, model_face *faces, int count) {
    qsort(faces, (size_t)count, sizeof *faces, furthest_first);
    for (int i = 0; i < count; i++)
        urto_viewer_sketch_fill(sketch, faces[i].corners, 3, faces[i].color);
}
