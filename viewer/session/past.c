/* Showing a moment of the timeline in a copy of the world, and going on from it. */
#include "viewer/session/quiet.h"
#include "viewer/session/viewer.h"

#include <string.h>

int urto_viewer_playback_live_place(const urto_viewer *viewer) {
    if (!viewer->world)
        return 0;
    return urto_viewer_timeline_before(&viewer->timeline, urto_world_step_count(viewer->world));
}

int urto_viewer_playback_place(const urto_viewer *viewer) {
    if (!viewer->playback.in_past)
        return urto_viewer_playback_live_place(viewer);
    return viewer->playback.past_place;
}

viewer_shown urto_viewer_playback_shown(const urto_viewer *viewer) {
    if (!viewer->playback.in_past)
        return (viewer_shown){viewer->world, viewer->host.state};
    return (viewer_shown){viewer->playback.past,
                          viewer->timeline.moments[urto_viewer_playback_place(viewer)].state};
}

static void ignore_error(urto_status status, const char *message, void *context) {
    (void)status, (void)message, (void)context;
}

static bool copy_moment(urto_viewer *viewer, const viewer_moment *moment) {
    viewer_playback *playback = &viewer->playback;
    if (!playback->past) {
        urto_world_def def = urto_world_defaults();
        def.allocator = urto_world_allocator(viewer->world); /* so that restores are partial */
        def.on_error = ignore_error;
        playback->past = urto_world_create(&def);
    }
    return playback->past &&
           urto_world_restore_without_callbacks(playback->past, moment->snapshot) == URTO_OK;
}

void urto_viewer_playback_go_to(urto_viewer *viewer, int place) {
    viewer_playback *playback = &viewer->playback;
    urto_viewer_pointer_cancel(viewer);
    playback->paused = true;
    playback->steps_asked = 0;
    place = place < 0 ? 0 : place;
    if (place >= urto_viewer_playback_live_place(viewer)) {
        playback->in_past = false;
        return;
    }
    const viewer_moment *moment = &viewer->timeline.moments[place];
    if (playback->in_past && playback->past_step == moment->step)
        return;
    playback->past_step = moment->step;
    playback->past_place = place;
    playback->in_past = copy_moment(viewer, moment);
    if (!playback->in_past)
        urto_viewer_toast(viewer->ui, "There is not enough memory to show the past");
}

void urto_viewer_playback_back(urto_viewer *viewer) {
    urto_viewer_playback_go_to(viewer, urto_viewer_playback_place(viewer) - 1);
}

void urto_viewer_playback_go_live(urto_viewer *viewer) { viewer->playback.in_past = false; }

static bool game_agrees(urto_viewer *viewer) {
    const urto_viewer_def *def = &viewer->def;
    if (def->resume && def->resume(viewer->playback.past, def->context))
        return true;
    urto_viewer_toast(viewer->ui, "Not resumed: the game %s. Press End for the live world",
                      def->resume ? "has refused" : "has no resume hook");
    return false;
}

bool urto_viewer_playback_resume(urto_viewer *viewer) {
    viewer_playback *playback = &viewer->playback;
    if (!playback->in_past || !game_agrees(viewer))
        return false;
    /* The hook may have rolled the world back by its own means. */
    if (!playback->in_past)
        return true;
    const viewer_moment *moment = &viewer->timeline.moments[urto_viewer_playback_place(viewer)];
    viewer_quiet quiet;
    urto_viewer_quiet_begin(&quiet, viewer->world);
    playback->resuming = true;
    urto_world_restore(viewer->world, moment->snapshot);
    playback->resuming = false;
    if (!urto_viewer_quiet_tell(&quiet, viewer->ui, "Not resumed"))
        return false;
    if (moment->state)
        memcpy(viewer->host.state, moment->state, viewer->host.state_size);
    urto_viewer_timeline_cut(&viewer->timeline, moment->step + 1);
    playback->in_past = false;
    if (viewer->host.resumed)
        viewer->host.resumed(viewer->def.context);
    return true;
}

void urto_viewer_playback_restart(urto_viewer *viewer) {
    if (viewer->host.restart) {
        viewer->host.restart(viewer->def.context);
        return;
    }
    if (urto_viewer_playback_live_place(viewer) == 0) {
        urto_viewer_toast(viewer->ui, "The timeline has no earlier moment");
        return;
    }
    bool was_paused = viewer->playback.paused;
    urto_viewer_playback_go_to(viewer, 0);
    if (urto_viewer_playback_resume(viewer))
        viewer->playback.paused = was_paused;
}

bool urto_viewer_playback_allows_edits(urto_viewer *viewer) {
    if (viewer->playback.in_past)
        urto_viewer_toast(viewer->ui,
                          "The past cannot be changed: resume from it, or go back to live");
    return !viewer->playback.in_past;
}
