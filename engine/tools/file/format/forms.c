#include "engine/tools/file/format/forms.h"

#include "engine/base/sort.h"

uint64_t urto_fallback_bits(const column_form *column) {
    if (column->kind != REAL_FIELD)
        return (uint64_t)(int64_t)column->fallback;
    uint64_t bits;
    memcpy(&bits, &column->fallback, sizeof bits);
    return column->size == 4 ? float_bits((float)column->fallback) : bits;
}

any_array urto_rows_of(const table_form *form, const void *part) {
    any_array rows;
    memcpy(&rows, (const char *)part + form->offset, sizeof rows);
    return rows;
}

void urto_part_release(const urto_allocator *allocator, const part_form *form, void *part) {
    for (int i = 0; i < form->table_count; i++)
        urto_array_release(allocator, (char *)part + form->tables[i].offset,
                           form->tables[i].row_size);
}
