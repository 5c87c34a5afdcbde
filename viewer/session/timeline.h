/* A world's past, as snapshots within a budget. The older they are, the further apart. */
#ifndef VIEWER_SESSION_TIMELINE_H
#define VIEWER_SESSION_TIMELINE_H

#include "urto/snapshot.h"

enum {
    VIEWER_MAX_MOMENTS = 2048
};

typedef struct viewer_moment {
    uint64_t step;
    urto_snapshot *snapshot;
    void *state;   /* a copy of the timeline's `state` */
    size_t memory; /* that the moment before does not hold too */
} viewer_moment;

/* Set the first three fields of a zeroed one. */
typedef struct viewer_timeline {
    size_t budget;
    const void *state; /* bytes to keep with each moment */
    size_t state_size;

    viewer_moment moments[VIEWER_MAX_MOMENTS]; /* oldest first */
    int count;
    size_t memory;
    size_t debt;  /* bytes copied that the steps since have not paid for */
    bool too_big; /* the last snapshot alone was over the budget */
} viewer_timeline;

/* After a step. It may skip this one, and may drop any moment but that of step `pinned`. */
void urto_viewer_timeline_record(viewer_timeline *timeline, const urto_world *world,
                                 const uint64_t *pinned);
/* Forgets `step` and all that follows. */
void urto_viewer_timeline_cut(viewer_timeline *timeline, uint64_t step);
/* How many moments come before `step`, which is the index of its own if it has one. */
int urto_viewer_timeline_before(const viewer_timeline *timeline, uint64_t step);

#endif
