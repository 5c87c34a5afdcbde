/* Two linked rings of triangles pass through each other, and the faces that touch light up. */
#include "viewer/scenes/catalogue.h"
#include "viewer/scenes/kit/kit.h"
#include "viewer/scenes/space/model.h"

#include <stdio.h>

enum {
    DETAIL
};
enum {
    MOST_PAIRS = 2048
};

static const viewer_region roaming = {{2.2f, 0}, {7, 2}};

typedef struct meshes_state {
    urto_vec2 probe;
} meshes_state;

static urto_pose3 pose_of(const viewer_scene *scene, int ring) {
    urto_vec2 at = ((const meshes_state *)scene->state)->probe;
    float sway = kit_wave(scene->world, 13);
    if (ring == 0)
        return urto_pose3_from_axis_angle((urto_vec3){-2, 0, 0}, (urto_vec3){1, 0.3f, 0},
                                          0.5f * sway - 0.7f);
    return urto_pose3_from_axis_angle((urto_vec3){at.x, at.y, 0}, (urto_vec3){1, -0.2f, 0.2f},
                                      0.8f + 0.3f * sway);
}

static int touching(const viewer_scene *scene, urto_face_pair *pairs, int capacity) {
    const model *shape = scene->assets;
    return urto_meshes_overlapping_faces(shape->mesh, pose_of(scene, 0), shape->mesh,
                                         pose_of(scene, 1), pairs, capacity);
}

static void draw_over(const viewer_scene *scene, viewer_sketch *sketch) {
    const model *shape = scene->assets;
    urto_face_pair pairs[MOST_PAIRS];
    bool lit[2][MODEL_MOST_FACES] = {0};
    int pair_count = touching(scene, pairs, MOST_PAIRS);
    for (int i = 0; i < pair_count && i < MOST_PAIRS; i++)
        lit[0][pairs[i].a] = lit[1][pairs[i].b] = true;

    model_face faces[2 * MODEL_MOST_FACES];
    int count = 0;
    for (int ring = 0; ring < 2; ring++) {
        urto_pose3 pose = pose_of(scene, ring);
        for (int i = 0; i < shape->face_count; i++) {
            bool faces_us =
                model_face_of(shape, pose, i, kit_ink(ring ? KIT_WHITE : KIT_BLUE), &faces[count]);
            /* What touches is mostly hidden, so it shines through. */
            if (lit[ring][i]) {
                faces[count].color = kit_faint(ring ? KIT_YELLOW : KIT_RED, faces_us ? 255 : 120);
                faces[count].depth -= 1000;
            }
            count += faces_us || lit[ring][i];
        }
    }
    model_draw_faces(sketch, faces, count);
}

static bool build(viewer_scene *scene) {
    int across = (int)scene->controls[DETAIL];
    ((meshes_state *)scene->state)->probe = roaming.center;
    return model_load(scene, 5 * across / 2, across, (urto_vec3){4.2f, 4.2f, 4.2f});
}

static void hover(viewer_scene *scene, const viewer_input *input) {
    ((meshes_state *)scene->state)->probe = kit_probe(scene->world, input, roaming);
}

static void status(const viewer_scene *scene, char *text, size_t capacity) {
    snprintf(text, capacity, "Faces in each: %d\nPairs that touch: %d\n",
             ((const model *)scene->assets)->face_count, touching(scene, NULL, 0));
}

const viewer_scene_type viewer_meshes_scene = {
    .name = "meshes",
    .group = "3D detection",
    .summary = "Mesh against mesh, face by face",
    .hint = "The white ring follows the pointer. Link the two so that no faces touch.",
    .view = {.center = {1, 0}, .size = {21, 13}},
    .preview_steps = 150,
    .state_size = sizeof(meshes_state),
    .controls = {[DETAIL] = {"Detail", VIEWER_SLIDER, 16, 4, 16, 1, .rebuilds = true}},
    .build = build,
    .release = model_release,
    .hover = hover,
    .draw_over = draw_over,
    .status = status,
};
