/* The engine's own headers clash with the tests', so they are kept to one file. */
#ifndef URTO_TESTS_FILE_INSIDES_H
#define URTO_TESTS_FILE_INSIDES_H

#include <stdint.h>

/* Of the sizes of the records that the exact part mirrors, as far as they hold no pointers. */
uint64_t digest_of_record_sizes(void);
/* Of the names, types and fallbacks of the first `counts[i]` columns of each lasting table. */
uint64_t digest_of_lasting_columns(const int *counts, int table_count);
int count_lasting_columns(void);

#endif
