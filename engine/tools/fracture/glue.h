/* What carving and breaking share. Both are built from other public calls. */
#ifndef URTO_TOOLS_FRACTURE_GLUE_H
#define URTO_TOOLS_FRACTURE_GLUE_H

#include "engine/world/checks.h"
#include "urto/outline.h"

/* The user is to hear the name of the call that was made, so inner calls report to this. */
typedef struct held_report {
    urto_context users;
    urto_status status;
    char cause[240];
} held_report;

void urto_hold_reports(urto_world *world, held_report *held);
/* Gives the world its on_error back. False if it had a report to pass on. */
bool urto_pass_on_report(call *c, urto_world *world, const held_report *held);

int urto_outline_point_count(const urto_outline *outline);
bounds urto_outline_box(const urto_outline *outline);
/* Too thin to be a collider in the call's world. */
bool urto_outline_is_sliver(const call *c, const urto_outline *outline);
/* Applies `frame` and then `stretch`, in place, to a region that a call returned. */
void urto_move_region(urto_region *region, transform frame, vec2 stretch);

#endif
