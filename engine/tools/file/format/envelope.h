/* The header and the checksum that are round every version of the file. */
#ifndef URTO_TOOLS_FILE_FORMAT_ENVELOPE_H
#define URTO_TOOLS_FILE_FORMAT_ENVELOPE_H

#include "engine/base/checks.h"
#include "engine/tools/file/format/bytes.h"

enum {
    HEADER_SIZE = 24,
    CHECKSUM_SIZE = 4
};

/* Fills in the header and the checksum, for which `file` has room at its ends. */
void urto_envelope_seal(uint8_t *file, size_t size);
/* Finds what is between those two, or reports why it cannot be read. `name` is for the report. */
bool urto_envelope_open(call *c, const char *name, byte_span file, byte_span *contents);

#endif
