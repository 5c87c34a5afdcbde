/* What files.c needs from the operating system. A failure sets errno. */
#ifndef URTO_BASE_FILE_SYSTEM_H
#define URTO_BASE_FILE_SYSTEM_H

#include <stdbool.h>
#include <stdio.h>

enum {
    PATH_CAPACITY = 4096
};

typedef struct destination {
    char path[PATH_CAPACITY]; /* with links followed */
    int folder_length;        /* of the part of `path` up to and with its last separator */
    int permissions;          /* of the file that is there, or -1 */
    bool is_stream;           /* a device or a pipe, which cannot be replaced */
} destination;

/* Fails for a folder, and for a file that may not be written. */
bool urto_system_find_destination(const char *path, destination *found);
FILE *urto_system_open_to_read(const char *path);
FILE *urto_system_open_stream(const char *path);
/* Fails with EEXIST if the name is taken. */
FILE *urto_system_create(const char *path, int permissions);
/* Waits until what was flushed is on the disk. */
bool urto_system_sync(FILE *file);
bool urto_system_replace(const char *temporary, const destination *target);
void urto_system_remove(const char *path);
unsigned long urto_system_process_id(void);
void urto_system_describe(int error, char *text, size_t capacity);

#endif
