#include "engine/base/errors.h"

#include <stdio.h>

void urto_report(urto_error_fn *on_error, void *context, urto_status status, const char *call,
                 const char *cause) {
    char message[320];
    (void)snprintf(message, sizeof message, "%s: %s", call, cause);
    if (on_error)
        on_error(status, message, context);
    else
        (void)fprintf(stderr, "%s\n", message);
}

const char *urto_status_name(urto_status status) {
    switch (status) {
    case URTO_OK:
        return "ok";
    case URTO_ERROR_ARGUMENT:
        return "bad argument";
    case URTO_ERROR_HANDLE:
        return "bad handle";
    case URTO_ERROR_LIMIT:
        return "over a limit";
    case URTO_ERROR_STATE:
        return "not allowed now";
    case URTO_ERROR_MEMORY:
        return "out of memory";
    }
    return "unknown status";
}
