#include "viewer/window/display.h"

#include <SDL.h>

#ifdef __unix__
static bool is_set(const char *variable) {
    const char *value = SDL_getenv(variable);
    return value && value[0] != '\0';
}

/* Left to itself, SDL goes on to the bare console, which in a remote shell is somebody else's
 * screen. So only the display servers that the environment names are tried. */
static bool choose_drivers(void) {
    if (is_set("SDL_VIDEODRIVER"))
        return true;
    bool x11 = is_set("DISPLAY"), wayland = is_set("WAYLAND_DISPLAY");
    if (!x11 && !wayland) {
        SDL_SetError("neither DISPLAY nor WAYLAND_DISPLAY is set");
        return false;
    }
    const char *drivers = x11 ? "x11" : "wayland";
    SDL_SetHint("SDL_VIDEODRIVER", x11 && wayland ? "x11,wayland" : drivers);
    return true;
}
#else
static bool choose_drivers(void) { return true; }
#endif

/* These start anywhere, and open windows that nobody can see or close. */
static bool is_screenless(const char *driver) {
    static const char *const screenless[] = {"dummy", "evdev", "offscreen"};
    for (size_t i = 0; i < SDL_arraysize(screenless); i++)
        if (SDL_strcasecmp(driver, screenless[i]) == 0)
            return true;
    return false;
}

bool viewer_display_connect(void) {
    if (!choose_drivers() || SDL_InitSubSystem(SDL_INIT_VIDEO) != 0)
        return false;
    const char *driver = SDL_GetCurrentVideoDriver();
    if (!is_screenless(driver))
        return true;
    /* Stopping the video also gives Ctrl-C back, which SDL turns into an event. */
    SDL_QuitSubSystem(SDL_INIT_VIDEO);
    SDL_SetError("SDL's %s driver has no screen", driver);
    return false;
}
