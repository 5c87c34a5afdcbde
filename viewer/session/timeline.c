#include "viewer/session/timeline.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* What a step may copy on average. Time is counted in bytes so that every run keeps the same steps.
 */
#define BYTES_A_STEP ((size_t)1 << 20)

static void measure(viewer_timeline *timeline, int index) {
    viewer_moment *moment = &timeline->moments[index];
    timeline->memory -= moment->memory;
    moment->memory = timeline->state_size +
                     urto_snapshot_memory(moment->snapshot, index ? moment[-1].snapshot : NULL);
    timeline->memory += moment->memory;
}

static void drop(viewer_timeline *timeline, int index) {
    viewer_moment *moment = &timeline->moments[index];
    timeline->memory -= moment->memory;
    urto_snapshot_destroy(moment->snapshot);
    free(moment->state);
    timeline->count--;
    memmove(moment, moment + 1, (size_t)(timeline->count - index) * sizeof *moment);
    if (index < timeline->count)
        measure(timeline, index);
}

/* The one whose loss leaves the least gap for its age. The first goes only when it must, since a
 * restart needs it. */
static int least_missed(const viewer_timeline *timeline, const uint64_t *pinned) {
    const viewer_moment *moments = timeline->moments;
    int last = timeline->count - 1;
    int found = pinned && *pinned == moments[0].step ? last : 0;
    double least = HUGE_VAL;
    for (int i = 1; i < last; i++) {
        double loss = (double)(moments[i + 1].step - moments[i - 1].step) /
                      (double)(moments[last].step - moments[i].step);
        if (loss < least && !(pinned && *pinned == moments[i].step)) {
            least = loss;
            found = i;
        }
    }
    return found;
}

static bool append(viewer_timeline *timeline, const urto_world *world) {
    viewer_moment moment = {urto_world_step_count(world), urto_snapshot_create(world), NULL, 0};
    if (moment.snapshot && timeline->state_size > 0) {
        moment.state = malloc(timeline->state_size);
        if (!moment.state) {
            urto_snapshot_destroy(moment.snapshot);
            return false;
        }
        memcpy(moment.state, timeline->state, timeline->state_size);
    }
    if (!moment.snapshot)
        return false;
    timeline->moments[timeline->count++] = moment;
    measure(timeline, timeline->count - 1);
    return true;
}

void urto_viewer_timeline_record(viewer_timeline *timeline, const urto_world *world,
                                 const uint64_t *pinned) {
    timeline->debt -= timeline->debt < BYTES_A_STEP ? timeline->debt : BYTES_A_STEP;
    if (timeline->budget == 0 || timeline->debt > 0)
        return;
    if (!append(timeline, world)) {
        /* The world may need that memory more than its past does. */
        for (int spare = timeline->count / 2; spare > 0; spare--)
            drop(timeline, least_missed(timeline, pinned));
        return;
    }
    /* The first holds the whole level, which the others share. */
    if (timeline->count > 1)
        timeline->debt = timeline->moments[timeline->count - 1].memory;
    size_t copied = timeline->memory;
    while (timeline->count == VIEWER_MAX_MOMENTS || timeline->memory > timeline->budget)
        drop(timeline, least_missed(timeline, pinned));
    timeline->too_big = timeline->count == 0;
    if (timeline->too_big)
        timeline->debt = copied;
}

void urto_viewer_timeline_cut(viewer_timeline *timeline, uint64_t step) {
    for (int kept = urto_viewer_timeline_before(timeline, step); timeline->count > kept;)
        drop(timeline, timeline->count - 1);
    if (timeline->count == 0)
        timeline->debt = 0;
}

int urto_viewer_timeline_before(const viewer_timeline *timeline, uint64_t step) {
    int count = timeline->count;
    while (count > 0 && timeline->moments[count - 1].step >= step)
        count--;
    return count;
}
