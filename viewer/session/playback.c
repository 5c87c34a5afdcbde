/* The pace of the live world. */
#include "viewer/session/viewer.h"
#include "viewer/session/watch.h"

#include <math.h>

/* Of each frame, when the viewer runs the loop. One step is taken whatever it costs. */
#define STEPPING_SECONDS 0.012
/* A game that takes no step for this long, or for three of its steps, has paused itself. */
#define STILL_SECONDS 0.25

const char *const urto_viewer_speed_names[VIEWER_SPEEDS] = {"1/16", "1/4", "1/2", "1" VIEWER_TIMES,
                                                            "2" VIEWER_TIMES};
static const double speeds[VIEWER_SPEEDS] = {1.0 / 16, 0.25, 0.5, 1, 2};

void urto_viewer_playback_forget(viewer_playback *playback) {
    urto_world_destroy(playback->past);
    playback->past = NULL;
    playback->in_past = false;
    playback->steps_asked = 0;
    playback->idle_time = 0;
    /* Frames are often about as long as a step: from half way, their jitter skips none. */
    playback->spare_steps = 0.5;
}

void urto_viewer_playback_learn_pace(viewer_playback *playback, const urto_world *world) {
    if (!world)
        return;
    playback->fixed_dt = urto_world_fixed_dt(world);
    playback->most_steps = urto_world_max_steps_per_advance(world);
}

double urto_viewer_playback_time(urto_viewer *viewer, double elapsed) {
    viewer_playback *playback = &viewer->playback;
    if (!viewer->world)
        return elapsed;
    urto_viewer_playback_learn_pace(playback, viewer->world);
    double seconds = viewer->bare ? elapsed : elapsed * speeds[playback->speed];
    if (playback->paused && !viewer->bare) {
        if (playback->steps_asked == 0)
            return 0;
        playback->steps_asked--;
        seconds = playback->fixed_dt;
    }
    urto_viewer_watch_begin(viewer);
    return seconds;
}

int urto_viewer_playback_steps(urto_viewer *viewer, double elapsed) {
    viewer_playback *playback = &viewer->playback;
    double seconds = urto_viewer_playback_time(viewer, elapsed);
    double due = fmin(seconds / playback->fixed_dt, playback->most_steps) + playback->spare_steps;
    playback->spare_steps = due - floor(due);
    return (int)due;
}

double urto_viewer_playback_affordable(const urto_viewer *viewer, double elapsed) {
    if (!viewer->world)
        return elapsed;
    double cost = 1e-9;
    for (int phase = 0; phase < URTO_PHASE_COUNT; phase++)
        cost += urto_world_phase_time(viewer->world, (urto_phase)phase);
    double steps = fmax(1, floor(STEPPING_SECONDS / cost));
    return fmin(elapsed,
                steps * urto_world_fixed_dt(viewer->world) / speeds[viewer->playback.speed]);
}

void urto_viewer_playback_wait(urto_viewer *viewer, double elapsed) {
    if (!viewer->playback.paused)
        viewer->playback.idle_time += elapsed * speeds[viewer->playback.speed];
}

bool urto_viewer_playback_is_still(const urto_viewer *viewer) {
    return (viewer->playback.paused && !viewer->bare) ||
           viewer->playback.idle_time > fmax(STILL_SECONDS, 3 * urto_world_fixed_dt(viewer->world));
}

void urto_viewer_playback_toggle(urto_viewer *viewer) {
    viewer_playback *playback = &viewer->playback;
    if (playback->in_past && !urto_viewer_playback_resume(viewer))
        return;
    playback->paused = !playback->paused;
    playback->steps_asked = 0;
}

void urto_viewer_playback_forward(urto_viewer *viewer) {
    viewer_playback *playback = &viewer->playback;
    if (playback->in_past)
        urto_viewer_playback_go_to(viewer, urto_viewer_playback_place(viewer) + 1);
    else if (playback->paused)
        playback->steps_asked++;
    playback->paused = true;
}
