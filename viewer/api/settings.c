#include "viewer/api/checks.h"
#include "viewer/session/viewer.h"
#include "viewer/session/watch.h"

urto_status urto_viewer_set_world(urto_viewer *viewer, urto_world *world) {
    viewer_call call = VIEWER_CALL(NULL);
    if (!urto_viewer_check(&call, viewer) ||
        (world && !urto_viewer_check_world(&call, world, viewer)))
        return call.status;
    if (viewer->closed) {
        urto_viewer_playback_learn_pace(&viewer->playback, world);
        return URTO_OK;
    }
    urto_viewer_watch(viewer, world);
    urto_viewer_camera_home(viewer);
    return URTO_OK;
}

urto_status urto_viewer_set_camera(urto_viewer *viewer, urto_vec2 view_min, urto_vec2 view_max) {
    viewer_call call = VIEWER_CALL(NULL);
    if (!urto_viewer_check(&call, viewer) || !urto_viewer_check_view(&call, view_min, view_max))
        return call.status;
    viewer_camera *camera = &viewer->camera;
    if (view_min.x < view_max.x)
        *camera = (viewer_camera){VIEWER_CAMERA_GAMES, view_min, view_max, camera->sketch};
    else if (camera->mode == VIEWER_CAMERA_GAMES)
        camera->mode = VIEWER_CAMERA_FRAMED;
    return URTO_OK;
}

urto_status urto_viewer_set_interface(urto_viewer *viewer, bool shown) {
    viewer_call call = VIEWER_CALL(NULL);
    if (!urto_viewer_check(&call, viewer))
        return call.status;
    viewer->bare = !shown;
    if (viewer->bare) {
        urto_viewer_pointer_cancel(viewer);
        urto_viewer_playback_go_live(viewer);
        viewer->pointer.modifiers = 0;
    }
    return URTO_OK;
}
