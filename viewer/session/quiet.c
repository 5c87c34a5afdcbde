#include "viewer/session/quiet.h"

#include <stdio.h>
#include <string.h>

static void keep_cause(urto_status status, const char *message, void *context) {
    (void)status;
    viewer_quiet *quiet = context;
    const char *after_call = strstr(message, ": ");
    snprintf(quiet->cause, sizeof quiet->cause, "%s", after_call ? after_call + 2 : message);
}

void urto_viewer_quiet_begin(viewer_quiet *quiet, urto_world *world) {
    *quiet = (viewer_quiet){world, urto_world_on_error(world), urto_world_error_context(world), ""};
    urto_world_set_on_error(world, keep_cause, quiet);
}

void urto_viewer_quiet_end(const viewer_quiet *quiet) {
    urto_world_set_on_error(quiet->world, quiet->on_error, quiet->error_context);
}

bool urto_viewer_quiet_tell(const viewer_quiet *quiet, viewer_ui *ui, const char *what) {
    urto_viewer_quiet_end(quiet);
    /* Advice on what to call instead is of no use to somebody with a mouse. */
    const char *advice = strstr(quiet->cause, "; urto_");
    int length = (int)(advice ? (size_t)(advice - quiet->cause) : strlen(quiet->cause));
    if (length > 0)
        urto_viewer_toast(ui, "%s: %.*s", what, length, quiet->cause);
    return !quiet->cause[0];
}
