/* Files in memory, taken apart and put together from their description in docs/world_file.md, with
 * none of the library's code. */
#ifndef URTO_TESTS_FILE_SURGERY_H
#define URTO_TESTS_FILE_SURGERY_H

#include "tests/support/fixture.h"

enum {
    HEADER = 24,
    TRAILER = 4,
    /* Room for a test to add to a file. */
    SPARE_BYTES = 256,
};

typedef struct blob {
    uint8_t *bytes; /* from malloc */
    size_t size;
} blob;

blob save_blob(const urto_world *world);
blob read_blob(const char *path);
blob copy_blob(blob file);
blob read_sample(void);
void assert_same_bytes(blob a, blob b);

/* These count what they hear in `reports_heard`, and keep the last. */
extern int reports_heard;
extern urto_status last_status;
extern char last_message[400];
urto_world_def quiet_host(void);
urto_world *load_blob(blob file);

uint64_t number_at(const uint8_t *at, int width);
void set_number(uint8_t *at, int width, uint64_t value);
/* Mends the length and both checksums. */
void reseal(blob file);

typedef struct column_place {
    size_t part_size, column_count; /* where these counts are */
    size_t start, values, end;
    int width;
    char table[64], name[64];
} column_place;

/* Lists the columns of a part, and returns how many. */
int list_columns(blob file, const char *part, column_place *columns, int capacity);
column_place find_column(blob file, const char *part, const char *table, const char *name);
/* Puts `size` bytes in place of a column, as `count` columns, and reseals the file. */
void replace_column(blob *file, column_place old, const void *bytes, size_t size, int count);
/* Makes it the file of a release with other insides. */
void outdate_exact_part(blob file);
uint32_t exact_revision(blob file);

#endif
