/* Building text whose numbers are the same on every platform and in every locale. */
#ifndef URTO_BASE_TEXT_H
#define URTO_BASE_TEXT_H

#include "engine/base/array.h"
#include "engine/base/compiler.h"

/* Starts as {.allocator = ...}. Once memory has run out, adding does nothing, so a writer checks
 * `has_failed` once at the end. */
typedef struct text_builder {
    urto_allocator allocator;
    ARRAY_OF(char) bytes; /* with no closing NUL */
    bool has_failed;
} text_builder;

void urto_text_add(text_builder *text, const char *bytes, int count);

/* As printf, with only %s, %c, %d, %02x, %% and these two, which never write an exponent or -0:
 *   %g    the value as a float, in the fewest digits that surely read back as that float
 *   %.Nf  rounded to N decimals, from 0 to 9, less any zeros at their end
 * Both give nan, inf or -inf for what is not a finite float. */
void urto_text_print(text_builder *text, const char *format, ...) PRINTF_LIKE(2, 3);

/* As snprintf: fills `buffer` as far as it goes, closes it with a NUL if it has any room, and
 * returns the full length. */
int urto_text_copy_out(const text_builder *text, char *buffer, int capacity);
void urto_text_release(text_builder *text);

#endif
