#include "viewer/scenes/queries/course.h"

#include "viewer/scenes/kit/kit.h"

static const viewer_region roaming = {{0, 6.4f}, {18, 2.4f}};

bool course_build(viewer_scene *scene) {
    if (!viewer_scene_make_world(scene, NULL))
        return false;
    urto_world *world = scene->world;
    course_state *state = scene->state;
    kit_closed_room(world);
    for (int i = 0; i < 11; i++) {
        urto_body body =
            kit_assorted(world, i, 2 * (float)i - 10,
                         (i % 2 ? 10.4f : 2.6f) + kit_random(world, i, -0.9f, 0.9f), 1.7f);
        urto_body_set_type(world, body, URTO_KINEMATIC);
        urto_body_set_angular_velocity(world, body, kit_random(world, 20 + i, -0.8f, 0.8f));
    }
    urto_vec2 points[10];
    kit_star(points, 10, 1.4f, 0.55f);
    urto_body star = kit_body(world, URTO_KINEMATIC, 0, 3.4f);
    urto_body_set_angular_velocity(world, star, 0.4f);
    state->star = urto_add_polygon(world, star, NULL, points, 10);
    state->probe = roaming.center;
    return true;
}

void course_hover(viewer_scene *scene, const viewer_input *input) {
    ((course_state *)scene->state)->probe = kit_probe(scene->world, input, roaming);
}

urto_vec2 course_probe(const viewer_scene *scene) {
    return ((const course_state *)scene->state)->probe;
}

void course_draw_hit(viewer_sketch *sketch, urto_hit hit) {
    urto_viewer_sketch_dot(sketch, hit.point, 3.5f, kit_ink(KIT_RED));
    urto_viewer_sketch_arrow(sketch, hit.point,
                             urto_vec2_add(hit.point, urto_vec2_scale(hit.normal, 0.8f)),
                             kit_ink(KIT_RED));
}
