/* Time as the user wants it: paused, slowed, a step at a time, or in the past. */
#ifndef VIEWER_SESSION_PLAYBACK_H
#define VIEWER_SESSION_PLAYBACK_H

#include "urto/viewer.h"
#include "viewer/session/host.h"

enum {
    VIEWER_SPEEDS = 5,
    VIEWER_FULL_SPEED = 3,
};

typedef struct viewer_playback {
    bool paused;
    int speed;          /* an index of urto_viewer_speed_names */
    int steps_asked;    /* single steps not yet taken */
    double spare_steps; /* the fraction of a step that urto_viewer_playback_steps has left over */
    double idle_time;   /* world seconds that should have passed since the last step */
    double fixed_dt;    /* these two are the world's, kept for when it is no longer watched */
    int most_steps;
    int64_t heard_step; /* that the events now coming belong to */

    bool in_past; /* implies `paused` */
    uint64_t past_step;
    int past_place;   /* its index in the timeline, which moves as older moments are dropped */
    urto_world *past; /* the copy, kept for the next time */
    bool resuming;    /* the restore under way is the viewer's own */
} viewer_playback;

extern const char *const urto_viewer_speed_names[VIEWER_SPEEDS];

/* Drops all that belongs to one world. */
void urto_viewer_playback_forget(viewer_playback *playback);

/* `world` may be NULL. */
void urto_viewer_playback_learn_pace(viewer_playback *playback, const urto_world *world);

/* As urto_viewer_time and urto_viewer_steps. */
double urto_viewer_playback_time(urto_viewer *viewer, double elapsed);
int urto_viewer_playback_steps(urto_viewer *viewer, double elapsed);
/* `elapsed`, or less if catching up with it would leave no time to draw. */
double urto_viewer_playback_affordable(const urto_viewer *viewer, double elapsed);
/* Counts real time, to tell when the game has stopped stepping. */
void urto_viewer_playback_wait(urto_viewer *viewer, double elapsed);
bool urto_viewer_playback_is_still(const urto_viewer *viewer);

viewer_shown urto_viewer_playback_shown(const urto_viewer *viewer);
/* Places count the moments of the past from 0, and the last place is the live world. */
int urto_viewer_playback_place(const urto_viewer *viewer);
int urto_viewer_playback_live_place(const urto_viewer *viewer);
/* Pauses there, or at the nearest end. */
void urto_viewer_playback_go_to(urto_viewer *viewer, int place);

/* The user's commands. One that cannot be done says why. */
void urto_viewer_playback_toggle(urto_viewer *viewer);
void urto_viewer_playback_forward(urto_viewer *viewer);
void urto_viewer_playback_back(urto_viewer *viewer);
void urto_viewer_playback_go_live(urto_viewer *viewer);
void urto_viewer_playback_restart(urto_viewer *viewer);
/* Makes the moment on show the live world, still paused. */
bool urto_viewer_playback_resume(urto_viewer *viewer);
/* False, with a message, while the past is on show. */
bool urto_viewer_playback_allows_edits(urto_viewer *viewer);

#endif
