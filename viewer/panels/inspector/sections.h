/* The parts of the inspector. Each adds rows to the current column. */
#ifndef VIEWER_PANELS_INSPECTOR_SECTIONS_H
#define VIEWER_PANELS_INSPECTOR_SECTIONS_H

#include "viewer/panels/wording.h"
#include "viewer/widgets/widgets.h"

/* Of a list. The rest are only counted. */
enum {
    VIEWER_MOST_LISTED = 24
};

/* What the user asks for waits until all is drawn, since an edit runs the game's callbacks, and
 * they may destroy what is being shown. */
typedef struct viewer_inspection {
    viewer_ui *ui;
    const viewer_subject *subject;
    const urto_world *world;
    urto_collider collider; /* either may be none */
    urto_body body;

    urto_status (*set_on_body)(urto_world *world, urto_body body, bool value);
    urto_status (*set_on_collider)(urto_world *world, urto_collider collider, bool value);
    bool value;
    urto_collider next_collider;
    urto_body next_body;
} viewer_inspection;

void urto_viewer_inspect_body(viewer_inspection *of);
void urto_viewer_inspect_mover(viewer_inspection *of);
void urto_viewer_inspect_joints(viewer_inspection *of);
void urto_viewer_inspect_collider(viewer_inspection *of);
void urto_viewer_inspect_tile(viewer_inspection *of);
void urto_viewer_inspect_effectors(viewer_inspection *of);
void urto_viewer_inspect_touching(viewer_inspection *of);

void urto_viewer_inspect_setting(viewer_inspection *of, const char *name, float value);
/* It has no row when it is 0. */
void urto_viewer_inspect_user_id(viewer_inspection *of, const char *name, uint64_t id);
/* A checkbox at `place` 0 or 1 of `row`. True if it was clicked, which sets `value`. */
bool urto_viewer_inspect_flag(viewer_inspection *of, viewer_rect row, int place, const char *label,
                              bool on, bool can_change);
/* A row that leads elsewhere, unless it is `here`. True if it was clicked. */
bool urto_viewer_inspect_lead(viewer_inspection *of, const char *name, const char *detail,
                              bool here);
/* One that leads to a collider. */
void urto_viewer_inspect_link(viewer_inspection *of, urto_collider collider, const char *detail);
void urto_viewer_inspect_unlisted(viewer_inspection *of, int count);

#endif
