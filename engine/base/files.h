/* Whole files. Paths are UTF-8. A call that fails reports the path and the system's cause. */
#ifndef URTO_BASE_FILES_H
#define URTO_BASE_FILES_H

#include "engine/base/array.h"
#include "engine/base/checks.h"

/* Appends the file to `bytes`, through the call's allocator. Release it even after a failure. */
bool urto_read_file(call *c, const char *path, byte_array *bytes);

/* Creates or replaces a file, so that a failure or a crash leaves the old one whole. A symbolic
 * link is followed, and a file keeps its permissions. A device or a pipe is simply written to. */
bool urto_write_file(call *c, const char *path, const void *bytes, size_t size);

/* For messages: in quotes, on one line, and cut to its end if it is long. */
typedef struct shown_path {
    char text[108];
} shown_path;
shown_path urto_show_path(const char *path);

#endif
