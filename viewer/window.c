#include "viewer/window.h"

#include "urto/world.h"
#include "viewer/draw.h"

#define WIDTH 960
#define HEIGHT 540
/* Seconds. A hidden window, or one without vertical sync, would otherwise spin a core. */
#define SHORTEST_FRAME 0.004

bool viewer_window_open(viewer_window *window, viewer_scene *scene) {
    char title[256];
    SDL_snprintf(title, sizeof title, "Urto: %s", scene->type->title);
    /* By default SDL turns off the desktop's compositor and screen saver, as a game would. */
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_EnableScreenSaver();
    SDL_SetHint(SDL_HINT_RENDER_VSYNC, "1");

    *window = (viewer_window){.scene = scene};
    window->window = SDL_CreateWindow(title, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, WIDTH,
                                      HEIGHT, SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    if (window->window)
        window->renderer = SDL_CreateRenderer(window->window, -1, 0);
    if (window->renderer)
        window->canvas = viewer_canvas_create(window->renderer);
    if (window->canvas)
        return true;
    viewer_window_close(window);
    return false;
}

void viewer_window_close(viewer_window *window) {
    viewer_canvas_destroy(window->canvas);
    if (window->renderer)
        SDL_DestroyRenderer(window->renderer);
    if (window->window)
        SDL_DestroyWindow(window->window);
    *window = (viewer_window){0};
}

static bool quit_requested(void) {
    SDL_Event event;
    while (SDL_PollEvent(&event))
        if (event.type == SDL_QUIT ||
            (event.type == SDL_KEYDOWN && event.key.keysym.sym == SDLK_ESCAPE))
            return true;
    return false;
}

static bool draw(viewer_window *window) {
    int width, height;
    if (SDL_GetRendererOutputSize(window->renderer, &width, &height) != 0)
        return false;
    const viewer_scene *scene = window->scene;
    viewer_camera camera = viewer_camera_fit(scene->type->view, width, height);
    return viewer_draw_world(window->canvas, &camera, scene->world, scene->type->color,
                             scene->state);
}

viewer_frame_result viewer_window_frame(viewer_window *window, double elapsed) {
    if (quit_requested())
        return VIEWER_FRAME_QUIT;
    if (urto_world_advance(window->scene->world, elapsed) < 0) {
        SDL_SetError("the world could not advance");
        return VIEWER_FRAME_FAILED;
    }
    if (!draw(window))
        return VIEWER_FRAME_FAILED;
    SDL_RenderPresent(window->renderer);
    return VIEWER_FRAME_SHOWN;
}

static double clock_seconds(void) {
    return (double)SDL_GetPerformanceCounter() / (double)SDL_GetPerformanceFrequency();
}

bool viewer_window_run(viewer_window *window) {
    double previous = clock_seconds();
    for (;;) {
        double now = clock_seconds();
        viewer_frame_result result = viewer_window_frame(window, now - previous);
        if (result != VIEWER_FRAME_SHOWN)
            return result == VIEWER_FRAME_QUIT;
        previous = now;
        double spare = SHORTEST_FRAME - (clock_seconds() - now);
        if (spare > 0)
            SDL_Delay((Uint32)SDL_ceil(spare * 1000));
    }
}
