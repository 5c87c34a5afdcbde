/* A resizable window on a scene, and the loop that keeps the scene in real time.
 * SDL's video must be running. What fails leaves its reason as SDL's error. */
#ifndef VIEWER_WINDOW_H
#define VIEWER_WINDOW_H

#include "viewer/canvas.h"
#include "viewer/scenes/scene.h"

typedef struct viewer_window {
    SDL_Window *window;
    SDL_Renderer *renderer;
    viewer_canvas *canvas;
    viewer_scene *scene;
} viewer_window;

typedef enum viewer_frame_result {
    VIEWER_FRAME_SHOWN,
    VIEWER_FRAME_QUIT,
    VIEWER_FRAME_FAILED,
} viewer_frame_result;

bool viewer_window_open(viewer_window *window, viewer_scene *scene);
void viewer_window_close(viewer_window *window);

/* Takes input, advances the world by `elapsed` seconds, and shows it. */
viewer_frame_result viewer_window_frame(viewer_window *window, double elapsed);
/* Shows frames until the user quits. Returns false if one fails. */
bool viewer_window_run(viewer_window *window);

#endif
