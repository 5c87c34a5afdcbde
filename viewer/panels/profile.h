/* The time that the latest steps took, by phase, and its graph. */
#ifndef VIEWER_PANELS_PROFILE_H
#define VIEWER_PANELS_PROFILE_H

#include "urto/stats.h"
#include "viewer/widgets/ui.h"

enum {
    VIEWER_PROFILE_STEPS = 240
};

/* All zeros is empty. */
typedef struct viewer_profile {
    float seconds[VIEWER_PROFILE_STEPS][URTO_PHASE_COUNT];
    int count, next;
} viewer_profile;

/* After each step. The observer's after_step will do. */
void urto_viewer_profile_record(viewer_profile *profile, const urto_world *world);
/* The graph, its legend and the counts of `world`. */
void urto_viewer_profile_panel(viewer_ui *ui, viewer_rect area, const viewer_profile *profile,
                               const urto_world *world);

#endif
