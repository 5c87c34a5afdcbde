/* The obstacles that the query scenes ask about, and the probe that asks. */
#ifndef VIEWER_SCENES_QUERIES_COURSE_H
#define VIEWER_SCENES_QUERIES_COURSE_H

#include "viewer/scenes/scene.h"

typedef struct course_state {
    urto_vec2 probe;
    urto_collider star;
} course_state;

bool course_build(viewer_scene *scene);
void course_hover(viewer_scene *scene, const viewer_input *input);
urto_vec2 course_probe(const viewer_scene *scene);
void course_draw_hit(viewer_sketch *sketch, urto_hit hit);

#endif
