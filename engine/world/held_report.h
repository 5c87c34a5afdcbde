/* For a call that is made of other public calls. */
#ifndef URTO_WORLD_HELD_REPORT_H
#define URTO_WORLD_HELD_REPORT_H

#include "engine/world/checks.h"

/* The user is to hear the name of the call that was made, so inner calls report to this. */
typedef struct held_report {
    urto_context users;
    urto_status status;
    char cause[240];
} held_report;

/* An on_error whose context is a held_report. */
void urto_hold_report(urto_status status, const char *message, void *context);
void urto_hold_reports(urto_world *world, held_report *held);
/* Gives the world its on_error back. False if it had a report to pass on. */
bool urto_pass_on_report(call *c, urto_world *world, const held_report *held);

#endif
