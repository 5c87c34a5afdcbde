#include "urto/base.h"

#define TEXT(number) #number
#define VERSION_TEXT(major, minor, patch) TEXT(major) "." TEXT(minor) "." TEXT(patch)

const char *urto_version(void) {
    return VERSION_TEXT(URTO_VERSION_MAJOR, URTO_VERSION_MINOR, URTO_VERSION_PATCH);
}
