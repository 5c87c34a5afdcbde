#include "viewer/camera.h"

#include <math.h>

viewer_camera viewer_camera_fit(viewer_region region, int width, int height) {
    /* A minimised window can have no pixels, and the scale is divided by. */
    urto_vec2 screen = {fmaxf((float)width, 1), fmaxf((float)height, 1)};
    return (viewer_camera){
        .center = region.center,
        .screen_size = screen,
        .pixels_per_unit = fminf(screen.x / region.size.x, screen.y / region.size.y),
    };
}

urto_vec2 viewer_camera_to_screen(const viewer_camera *camera, urto_vec2 world_point) {
    urto_vec2 offset =
        urto_vec2_scale(urto_vec2_sub(world_point, camera->center), camera->pixels_per_unit);
    return (urto_vec2){camera->screen_size.x / 2 + offset.x, camera->screen_size.y / 2 - offset.y};
}
