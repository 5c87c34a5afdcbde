#include "viewer/window/display.h"

#include <SDL.h>

static bool is_set(const char *variable) {
    const char *value = SDL_getenv(variable);
    return value && value[0] != '\0';
}

viewer_hint urto_viewer_hint_borrow(const char *name, const char *value) {
    const char *old = SDL_GetHint(name);
    viewer_hint hint = {name, value && !(old && old[0])};
    if (hint.borrowed)
        SDL_SetHint(name, value);
    return hint;
}

void urto_viewer_hint_return(viewer_hint hint) {
    if (hint.borrowed)
        SDL_SetHint(hint.name, NULL);
}

/* Left to itself, SDL goes on to the bare console, which in a remote shell is somebody else's
 * screen. So only the display servers that the environment names are tried. */
static bool choose_drivers(const char **drivers) {
#ifdef __unix__
    bool x11 = is_set("DISPLAY"), wayland = is_set("WAYLAND_DISPLAY");
    if (!x11 && !wayland && !is_set("SDL_VIDEODRIVER")) {
        SDL_SetError("neither DISPLAY nor WAYLAND_DISPLAY is set");
        return false;
    }
    const char *one = x11 ? "x11" : "wayland";
    *drivers = x11 && wayland ? "x11,wayland" : one;
#else
    *drivers = NULL;
#endif
    return true;
}

bool urto_viewer_display_connect(void) {
    const char *drivers = NULL;
    if (!SDL_WasInit(SDL_INIT_VIDEO) && !choose_drivers(&drivers))
        return false;
    viewer_hint hints[] = {
        urto_viewer_hint_borrow("SDL_VIDEODRIVER", drivers),
        /* Or else Ctrl-C becomes an event, which a game without SDL never sees. */
        urto_viewer_hint_borrow(SDL_HINT_NO_SIGNAL_HANDLERS, "1"),
        urto_viewer_hint_borrow("SDL_WINDOWS_DPI_SCALING", "1"),
    };
    bool connected = SDL_InitSubSystem(SDL_INIT_VIDEO) == 0;
    for (size_t i = 0; i < SDL_arraysize(hints); i++)
        urto_viewer_hint_return(hints[i]);
    return connected;
}

void urto_viewer_display_disconnect(void) { SDL_QuitSubSystem(SDL_INIT_VIDEO); }

bool urto_viewer_display_has_screen(void) {
    static const char *const screenless[] = {"dummy", "evdev", "offscreen"};
    const char *driver = SDL_GetCurrentVideoDriver();
    for (size_t i = 0; i < SDL_arraysize(screenless); i++) {
        if (SDL_strcasecmp(driver, screenless[i]) == 0) {
            SDL_SetError("SDL's %s driver has no screen", driver);
            return false;
        }
    }
    return true;
}

float urto_viewer_display_scale(void) {
    float dots_an_inch = 0;
    bool unscaled = SDL_strcmp(SDL_GetCurrentVideoDriver(), "x11") == 0;
    return unscaled && SDL_GetDisplayDPI(0, NULL, &dots_an_inch, NULL) == 0 && dots_an_inch >= 180
               ? 2
               : 1;
}
