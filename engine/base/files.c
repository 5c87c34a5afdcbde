#include "engine/base/files.h"

#include "engine/base/file_system.h"

#include <errno.h>
#include <string.h>

enum {
    READ_SIZE = 1 << 16,
    LARGEST_FILE = (1 << 29) - READ_SIZE,
    MOST_TEMPORARY_NAMES = 1000,
    SHOWN_LENGTH = 100
};

shown_path urto_show_path(const char *path) {
    size_t length = strlen(path);
    const char *tail = length > SHOWN_LENGTH ? path + length - SHOWN_LENGTH : path;
    while (tail != path && ((unsigned char)*tail & 0xC0) == 0x80) /* within a character */
        tail++;
    shown_path shown;
    (void)snprintf(shown.text, sizeof shown.text, "\"%s%.*s\"", tail == path ? "" : "...",
                   (int)SHOWN_LENGTH, tail);
    for (char *letter = shown.text; *letter; letter++)
        if ((unsigned char)*letter < ' ')
            *letter = '?';
    return shown;
}

static bool check_path(call *c, const char *path) {
    return check_pointer(c, "path", path) &&
           (path[0] != '\0' || urto_refuse(c, URTO_ERROR_ARGUMENT, "path is empty"));
}

static bool refuse_path(call *c, const char *path, const char *verb, int error) {
    char cause[80];
    urto_system_describe(error, cause, sizeof cause);
    return urto_refuse(c, URTO_ERROR_FILE, "path %s cannot be %s: %s", urto_show_path(path).text,
                       verb, cause);
}

/* The size is not asked for first, since a pipe has none. */
static bool read_to_end(call *c, const char *path, FILE *file, byte_array *bytes) {
    const urto_allocator allocator = call_context(c).allocator;
    while (!feof(file)) {
        if (bytes->count > LARGEST_FILE)
            return urto_refuse(c, URTO_ERROR_LIMIT, "path %s holds more than 511 MiB",
                               urto_show_path(path).text);
        if (!RESERVE_MORE(&allocator, *bytes, READ_SIZE))
            return refuse_for_memory(c);
        bytes->count += (int)fread(bytes->items + bytes->count, 1, READ_SIZE, file);
        if (ferror(file) && errno != EINTR)
            return refuse_path(c, path, "read", errno);
        if (ferror(file))
            clearerr(file);
    }
    return true;
}

bool urto_read_file(call *c, const char *path, byte_array *bytes) {
    if (!check_path(c, path))
        return false;
    FILE *file = urto_system_open_to_read(path);
    if (!file)
        return refuse_path(c, path, "read", errno);
    bool is_read = read_to_end(c, path, file, bytes);
    (void)fclose(file);
    return is_read;
}

/* These return 0 or the system's error. */
static int last_error(void) { return errno ? errno : EIO; }

static int write_and_close(FILE *file, const void *bytes, size_t size, bool to_disk) {
    errno = 0;
    bool is_written = (size == 0 || fwrite(bytes, 1, size, file) == size) && fflush(file) == 0 &&
                      (!to_disk || urto_system_sync(file));
    int error = is_written ? 0 : last_error();
    return fclose(file) != 0 && !error ? last_error() : error;
}

static int write_stream(const destination *target, const void *bytes, size_t size) {
    FILE *file = urto_system_open_stream(target->path);
    return file ? write_and_close(file, bytes, size, false) : last_error();
}

static int replace(const destination *target, const void *bytes, size_t size) {
    char temporary[PATH_CAPACITY + 48];
    FILE *file = NULL;
    for (int attempt = 0; !file; attempt++) {
        (void)snprintf(temporary, sizeof temporary, "%.*s.urto-%lu-%d.tmp", target->folder_length,
                       target->path, urto_system_process_id(), attempt);
        file = urto_system_create(temporary, target->permissions);
        if (!file && (errno != EEXIST || attempt == MOST_TEMPORARY_NAMES))
            return last_error();
    }
    int error = write_and_close(file, bytes, size, true);
    if (!error && !urto_system_replace(temporary, target))
        error = last_error();
    if (error)
        urto_system_remove(temporary);
    return error;
}

bool urto_write_file(call *c, const char *path, const void *bytes, size_t size) {
    if (!check_path(c, path))
        return false;
    destination target;
    if (!urto_system_find_destination(path, &target))
        return refuse_path(c, path, "written", errno);
    int error =
        target.is_stream ? write_stream(&target, bytes, size) : replace(&target, bytes, size);
    return !error || refuse_path(c, path, "written", error);
}
