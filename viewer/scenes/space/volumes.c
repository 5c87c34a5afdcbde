/* The same two tumbling meshes in spheres, aligned boxes and oriented boxes. */
#include "viewer/scenes/catalogue.h"
#include "viewer/scenes/kit/kit.h"
#include "viewer/scenes/space/model.h"

#include <stdio.h>

enum {
    GAP
};
enum {
    KINDS = 3,
    CIRCLE_POINTS = 40
};

static const char *const names[KINDS] = {"spheres", "aligned boxes", "oriented boxes"};

static float column_x(int kind) { return 8 * (float)(kind - 1); }

static urto_pose3 pose_of(const viewer_scene *scene, int kind, int which) {
    float side = which ? -1 : 1, time = kit_seconds(scene->world);
    float gap = scene->controls[GAP] + 1.4f * kit_wave(scene->world, 8);
    return urto_pose3_from_axis_angle((urto_vec3){column_x(kind), side * gap / 2, 0},
                                      (urto_vec3){0.6f, side, 0.8f}, 0.5f * time + 0.4f * side);
}

static urto_volume volume_of(const viewer_scene *scene, int kind, int which) {
    const urto_volume *local = scene->state;
    urto_volume volume = local[kind];
    urto_volume_to_world(urto_world_context(scene->world), pose_of(scene, kind, which), local[kind],
                         &volume);
    return volume;
}

static bool overlap(const viewer_scene *scene, int kind) {
    return urto_volumes_overlap(urto_world_context(scene->world), volume_of(scene, kind, 0),
                                volume_of(scene, kind, 1));
}

static void draw_sphere(viewer_sketch *sketch, urto_volume sphere, urto_color color) {
    static const urto_vec3 axes[] = {{0, 0, 1}, {1, 0, 0}, {0, 1, 0}};
    for (int i = 0; i < KIT_COUNT(axes); i++) {
        urto_pose3 pose = urto_pose3_from_axis_angle(sphere.a, axes[i], 1.2f);
        urto_vec2 circle[CIRCLE_POINTS];
        kit_star(circle, CIRCLE_POINTS, sphere.radius, sphere.radius);
        for (int j = 0; j < CIRCLE_POINTS; j++)
            circle[j] =
                model_project(urto_pose3_to_world(pose, (urto_vec3){circle[j].x, circle[j].y, 0}));
        kit_draw_ring(sketch, circle, CIRCLE_POINTS, color);
        color.alpha = 110;
    }
}

/* Each bit of `index` picks a side along one axis. */
static urto_vec2 corner_of(urto_volume box, int index) {
    urto_vec3 low = box.a, high = box.b;
    urto_pose3 pose = urto_pose3_at((urto_vec3){0, 0, 0});
    if (box.kind == URTO_VOLUME_ORIENTED_BOX) {
        pose = (urto_pose3){box.a, box.rotation};
        low = (urto_vec3){-high.x, -high.y, -high.z};
    }
    urto_vec3 corner = {index & 1 ? high.x : low.x, index & 2 ? high.y : low.y,
                        index & 4 ? high.z : low.z};
    return model_project(urto_pose3_to_world(pose, corner));
}

static void draw_box(viewer_sketch *sketch, urto_volume box, urto_color color) {
    for (int corner = 0; corner < 8; corner++)
        for (int bit = 1; bit < 8; bit *= 2)
            if (!(corner & bit))
                urto_viewer_sketch_line(sketch, corner_of(box, corner),
                                        corner_of(box, corner | bit), 1.5f, color);
}

static void draw_over(const viewer_scene *scene, viewer_sketch *sketch) {
    const model *shape = scene->assets;
    for (int kind = 0; kind < KINDS; kind++) {
        model_face faces[2 * MODEL_MOST_FACES];
        int count = 0;
        for (int which = 0; which < 2; which++) {
            urto_pose3 pose = pose_of(scene, kind, which);
            for (int i = 0; i < shape->face_count; i++)
                count += model_face_of(shape, pose, i, kit_ink(which ? KIT_BLUE : KIT_WHITE),
                                       &faces[count]);
        }
        model_draw_faces(sketch, faces, count);
        urto_color color = kit_ink(overlap(scene, kind) ? KIT_RED : KIT_GREEN);
        for (int which = 0; which < 2; which++)
            (kind == URTO_VOLUME_SPHERE ? draw_sphere
                                        : draw_box)(sketch, volume_of(scene, kind, which), color);
    }
    kit_draw_captions(scene, sketch);
}

static bool build(viewer_scene *scene) {
    if (!model_load(scene, 20, 8, (urto_vec3){2, 0.9f, 1.2f}))
        return false;
    urto_volume *local = scene->state;
    for (int kind = 0; kind < KINDS; kind++) {
        urto_mesh_enclosing_volume(((model *)scene->assets)->mesh, (urto_volume_kind)kind,
                                   &local[kind]);
        kit_caption(scene, column_x(kind), 6.6f, names[kind]);
    }
    return true;
}

static void status(const viewer_scene *scene, char *text, size_t capacity) {
    static const char *const verdicts[] = {"apart", "overlap"};
    const urto_mesh *mesh = ((const model *)scene->assets)->mesh;
    snprintf(text, capacity, "Spheres: %s\nAligned boxes: %s\nOriented boxes: %s\nMeshes: %s\n",
             verdicts[overlap(scene, 0)], verdicts[overlap(scene, 1)], verdicts[overlap(scene, 2)],
             verdicts[urto_meshes_overlap(mesh, pose_of(scene, 1, 0), mesh, pose_of(scene, 1, 1))]);
}

const viewer_scene_type viewer_volumes_scene = {
    .name = "volumes",
    .group = "3D detection",
    .summary = "Spheres, aligned and oriented boxes",
    .hint = "A pair is red while its volumes overlap. The tighter the fit, the fewer false alarms.",
    .view = {.size = {25, 14.6f}},
    .preview_steps = 190,
    .state_size = KINDS * sizeof(urto_volume),
    .controls = {[GAP] = {"Distance", VIEWER_SLIDER, 3.6f, 1, 6, 0.2f, .rebuilds = false}},
    .build = build,
    .release = model_release,
    .draw_over = draw_over,
    .status = status,
};
