#include "urto/base.h"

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
    case URTO_ERROR_FILE:
        return "file error";
    case URTO_ERROR_FORMAT:
        return "unreadable format";
    }
    return "unknown status";
}
