#include "engine/world/held_report.h"

#include <stdio.h>
#include <string.h>

void urto_hold_report(urto_status status, const char *message, void *context) {
    held_report *held = context;
    held->status = status;
    (void)snprintf(held->cause, sizeof held->cause, "%s", message + strcspn(message, " ") + 1);
}

void urto_hold_reports(urto_world *world, held_report *held) {
    *held = (held_report){.users = world->context};
    world->context.on_error = urto_hold_report;
    world->context.error_context = held;
}

bool urto_pass_on_report(call *c, urto_world *world, const held_report *held) {
    world->context = held->users;
    return held->status == URTO_OK || urto_refuse(c, held->status, "%s", held->cause);
}
