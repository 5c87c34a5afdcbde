/* urto-viewer: the command line, and the choice between a window and text. */
#include "viewer/display.h"
#include "viewer/headless.h"
#include "viewer/scenes/bounce.h"
#include "viewer/window.h"

#include <stdlib.h>
#include <string.h>

#define EXIT_USAGE 2

static const char usage[] =
    "Usage: urto-viewer [--help | --version]\n"
    "\n"
    "Shows Urto's demo: a ball flies between two walls, turns red as it enters the\n"
    "trigger in the middle, and blue as it leaves. Each event is printed.\n"
    "Press Esc or close the window to quit.\n"
    "Without a display, prints the events of a few bounces and ends.\n"
    "\n"
    "  -h, --help     print this and end\n"
    "      --version  print the version and end\n";

static bool run_in_window(viewer_scene *scene) {
    viewer_window window;
    bool succeeded = viewer_window_open(&window, scene) && viewer_window_run(&window);
    if (!succeeded)
        fprintf(stderr, "urto-viewer: %s\n", SDL_GetError());
    viewer_window_close(&window);
    return succeeded;
}

static bool run_as_text(viewer_scene *scene) {
    printf("No display (%s).\nThe events of the demo's first %g seconds:\n", SDL_GetError(),
           scene->type->preview_seconds);
    return viewer_run_headless(scene);
}

static int run(const viewer_scene_type *type) {
    viewer_scene scene;
    if (!viewer_scene_create(&scene, type, stdout)) {
        fprintf(stderr, "urto-viewer: the scene could not be built\n");
        return EXIT_FAILURE;
    }
    bool succeeded = viewer_display_connect() ? run_in_window(&scene) : run_as_text(&scene);
    SDL_Quit();
    viewer_scene_destroy(&scene);
    return succeeded ? EXIT_SUCCESS : EXIT_FAILURE;
}

int main(int argc, char **argv) {
    bool help = false, version = false;
    for (int i = 1; i < argc; i++) {
        if (strcmp(argv[i], "--help") == 0 || strcmp(argv[i], "-h") == 0) {
            help = true;
        } else if (strcmp(argv[i], "--version") == 0) {
            version = true;
        } else {
            fprintf(stderr, "urto-viewer: unknown argument '%s'; try --help\n", argv[i]);
            return EXIT_USAGE;
        }
    }
    if (help)
        fputs(usage, stdout);
    else if (version)
        printf("urto-viewer %s\n", urto_version());
    else
        return run(&viewer_bounce_scene);
    return EXIT_SUCCESS;
}
