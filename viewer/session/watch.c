#include "viewer/session/watch.h"

#include "urto/debug.h"
#include "viewer/session/quiet.h"
#include "viewer/session/viewer.h"

/* Hearing every pair of a world with more colliders than this slows its steps by up to a half. */
#define CROWD 3000

static void record(urto_viewer *viewer) {
    viewer_playback *playback = &viewer->playback;
    viewer_timeline *timeline = &viewer->timeline;
    timeline->budget = viewer->def.timeline_memory;
    timeline->state = viewer->host.state;
    timeline->state_size = viewer->host.state_size;
    viewer_quiet quiet;
    urto_viewer_quiet_begin(&quiet, viewer->world);
    urto_viewer_timeline_record(timeline, viewer->world,
                                playback->in_past ? &playback->past_step : NULL);
    urto_viewer_quiet_end(&quiet);
    if (playback->in_past)
        playback->past_place = urto_viewer_timeline_before(timeline, playback->past_step);
}

void urto_viewer_watch_begin(urto_viewer *viewer) {
    if (viewer->timeline.count == 0 && !viewer->timeline.too_big)
        record(viewer);
}

static void before_step(urto_world *world, void *context) {
    urto_viewer *viewer = context;
    viewer->playback.heard_step = (int64_t)urto_world_step_count(world) + 1;
    urto_viewer_drag_pull(viewer);
}

static void after_step(urto_world *world, void *context) {
    urto_viewer *viewer = context;
    viewer->playback.idle_time = 0;
    urto_viewer_profile_record(&viewer->profile, world);
    record(viewer);
}

static void on_event(const urto_world *world, const urto_event *event, void *context) {
    (void)world;
    urto_viewer *viewer = context;
    urto_viewer_log_event(viewer->log, viewer->playback.heard_step, event);
}

/* What followed the restored step did not happen after all. */
static void on_restore(urto_world *world, void *context) {
    urto_viewer *viewer = context;
    viewer_playback *playback = &viewer->playback;
    uint64_t step = urto_world_step_count(world);
    playback->heard_step = (int64_t)step;
    urto_viewer_log_cut(viewer->log, (int64_t)step);
    if (playback->resuming)
        return;
    if (playback->past_step >= step)
        playback->in_past = false;
    urto_viewer_timeline_cut(&viewer->timeline, step);
}

/* The snapshots go too, since the world's allocator may not outlive it. */
static void forget(urto_viewer *viewer) {
    urto_viewer_timeline_cut(&viewer->timeline, 0);
    urto_viewer_playback_forget(&viewer->playback);
    urto_viewer_log_clear(viewer->log);
    viewer->timeline.too_big = false;
    viewer->profile = (viewer_profile){0};
    viewer->picks = (viewer_picks){0};
    viewer->pointer.gesture = VIEWER_NO_GESTURE;
    viewer->drag = (viewer_drag){0};
    viewer->world = NULL;
}

static void on_destroy(urto_world *world, void *context) {
    (void)world;
    forget(context);
}

static bool is_crowded(const urto_world *world) {
    return urto_world_stats(world).colliders > CROWD;
}

void urto_viewer_watch_tune(urto_viewer *viewer) {
    if (!viewer->world)
        return;
    bool listens = viewer->layout.shows_log || !is_crowded(viewer->world);
    urto_observer observer = {.before_step = before_step,
                              .after_step = after_step,
                              .on_event = listens ? on_event : NULL,
                              .wants_stay = urto_viewer_log_wants_stay(viewer->log),
                              .on_restore = on_restore,
                              .on_destroy = on_destroy,
                              .context = viewer};
    urto_observer old = urto_world_observer(viewer->world);
    if (old.context != viewer || old.on_event != observer.on_event ||
        old.wants_stay != observer.wants_stay)
        urto_world_set_observer(viewer->world, &observer);
}

void urto_viewer_watch(urto_viewer *viewer, urto_world *world) {
    if (viewer->world && urto_world_observer(viewer->world).context == viewer)
        urto_world_set_observer(viewer->world, NULL);
    forget(viewer);
    if (!world)
        return;
    viewer->world = world;
    viewer->playback.heard_step = (int64_t)urto_world_step_count(world);
    urto_viewer_playback_learn_pace(&viewer->playback, world);
    if (is_crowded(world)) {
        viewer->layout.lower_tab = VIEWER_TAB_STEP_TIME;
        viewer->layout.shows_log = false;
    }
    urto_viewer_watch_tune(viewer);
}
