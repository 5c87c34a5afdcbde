/* The demo scene, with its log in a temporary file and its ball found as a stranger would. */
#ifndef URTO_TESTS_VIEWER_DEMO_H
#define URTO_TESTS_VIEWER_DEMO_H

#include "tests/support/check.h"
#include "viewer/scenes/scene.h"

typedef struct demo {
    viewer_scene scene;
    FILE *log;
    urto_body ball;
    urto_collider circle;
} demo;

demo demo_create(void);
void demo_destroy(demo *game);

#endif
