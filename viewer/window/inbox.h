/* The events of one window, taken aside as SDL makes them. It does not matter who pumps or polls
 * SDL's queue, and every other event stays there. */
#ifndef VIEWER_WINDOW_INBOX_H
#define VIEWER_WINDOW_INBOX_H

#include <SDL.h>
#include <stdbool.h>

enum {
    VIEWER_INBOX_SIZE = 512,
    /* How many to try: SDL cannot list its windows, but numbers them in order. */
    VIEWER_WINDOW_IDS = 256,
};

typedef struct viewer_inbox {
    Uint32 window_id;
    bool hears_quit; /* SDL_QUIT closes the window, and is still left for the game */
    bool close_asked;
    bool just_closed;       /* the latest event was this window's close */
    Uint32 other_closed_id; /* a window of the game's whose close is yet to be looked at */
    SDL_Event events[VIEWER_INBOX_SIZE];
    int count, taken;
} viewer_inbox;

/* `inbox` must not move until it is closed, which is done after the window is destroyed. */
void urto_viewer_inbox_open(viewer_inbox *inbox, SDL_Window *window, bool hears_quit);
void urto_viewer_inbox_close(viewer_inbox *inbox);
void urto_viewer_inbox_collect(viewer_inbox *inbox);
/* False when it is empty. A dropped file's name lasts until the next call. */
bool urto_viewer_inbox_next(viewer_inbox *inbox, SDL_Event *event);

/* The window that an event is for, or 0. */
Uint32 urto_viewer_event_window(const SDL_Event *event);

#endif
