/* From bytes to rows. Parts, tables and columns with unknown names are passed over. */
#include "engine/tools/file/format/forms.h"

typedef struct stored_column {
    byte_span name, values;
    uint32_t type, width;
} stored_column;

typedef struct stored_table {
    byte_span name, columns;
    uint32_t row_count;
} stored_table;

static bool is_named(byte_span name, const char *wanted) {
    return name.size == strlen(wanted) && memcmp(name.bytes, wanted, name.size) == 0;
}

static bool take_column(byte_span *from, uint32_t row_count, stored_column *column) {
    return take_counted(from, 1, &column->name) && take_number(from, 1, &column->type) &&
           take_number(from, 1, &column->width) && column->width > 0 &&
           take_bytes(from, (uint64_t)row_count * column->width, &column->values);
}

static bool take_table(byte_span *from, stored_table *stored) {
    uint32_t column_count;
    if (!take_counted(from, 1, &stored->name) || !take_number(from, 4, &stored->row_count) ||
        !take_number(from, 4, &column_count) || column_count == 0)
        return false;
    stored->columns = *from;
    stored_column column;
    while (column_count-- > 0)
        if (!take_column(from, stored->row_count, &column))
            return false;
    stored->columns.size -= from->size;
    return true;
}

static bool has_fitting_type(const column_form *form, const stored_column *column) {
    if (form->kind == TEXT_FIELD)
        return column->type == 't' && (int)column->width < form->size;
    if (form->kind == REAL_FIELD)
        return column->type == 'f' && (int)column->width == form->size;
    return (column->type == 'u' || column->type == 'i') && column->width <= 8;
}

static bool is_sound_real(const column_form *form, uint64_t bits) {
    uint32_t word = (uint32_t)bits;
    float narrow;
    double value, most = form->most > 0 ? form->most : FURTHEST;
    memcpy(&narrow, &word, sizeof narrow);
    memcpy(&value, &bits, sizeof value);
    value = form->size == 4 ? (double)narrow : value;
    return value <= most && value >= (form->is_size ? 0 : -most);
}

/* Extends the sign of `bits`, too. */
static bool is_sound_integer(const column_form *form, const stored_column *column, uint64_t *bits) {
    int top = 8 * max_int((int)column->width, 1) - 1;
    if (column->type == 'i' && *bits >> top) {
        *bits |= UINT64_MAX << top;
        return form->kind == SIGNED_FIELD && ~*bits <= INT32_MAX;
    }
    return *bits <= (form->kind == BOOL_FIELD     ? 1
                     : form->kind == SIGNED_FIELD ? INT32_MAX
                                                  : UINT64_MAX >> (64 - 8 * form->size));
}

/* Returns how many rows had sound values. */
static int fill_column(column_form form, stored_column column, any_array rows, size_t row_size) {
    char *row = rows.items;
    const uint8_t *at = column.values.bytes;
    for (int i = 0; i < rows.count; i++, row += row_size, at += column.width) {
        if (form.kind == TEXT_FIELD) {
            memcpy(row + form.offset, at, column.width);
            continue;
        }
        uint64_t bits = get_number(at, (int)column.width);
        if (!(form.kind == REAL_FIELD ? is_sound_real(&form, bits)
                                      : is_sound_integer(&form, &column, &bits)))
            return i;
        set_field_bits(&form, row, bits);
    }
    return rows.count;
}

static bool read_column(call *c, const table_form *form, stored_column column, any_array rows) {
    for (int i = 0; i < form->column_count; i++) {
        const column_form *wanted = &form->columns[i];
        if (!is_named(column.name, wanted->name))
            continue;
        if (!has_fitting_type(wanted, &column))
            return urto_refuse(c, URTO_ERROR_FORMAT, "%s: %s has the wrong type", form->name,
                               wanted->name);
        int filled = fill_column(*wanted, column, rows, form->row_size);
        return filled == rows.count ||
               urto_refuse(c, URTO_ERROR_FORMAT, "%s[%d]: %s is out of range", form->name, filled,
                           wanted->name);
    }
    return true;
}

static void fill_with_fallbacks(const table_form *form, any_array rows) {
    char *first = rows.items;
    memset(first, 0, form->row_size);
    for (int i = 0; i < form->column_count; i++)
        if (form->columns[i].kind != TEXT_FIELD)
            set_field_bits(&form->columns[i], first, urto_fallback_bits(&form->columns[i]));
    for (int done = 1; done < rows.count; done *= 2)
        memcpy(first + (size_t)done * form->row_size, first,
               (size_t)min_int(done, rows.count - done) * form->row_size);
}

static bool read_table(call *c, const table_form *form, stored_table stored, void *part) {
    any_array rows = urto_rows_of(form, part);
    if (rows.count > 0)
        return urto_refuse(c, URTO_ERROR_FORMAT, "%s is there twice", form->name);
    if (stored.row_count > INT32_MAX ||
        !urto_array_grow(&c->context->allocator, &rows, form->row_size, (int)stored.row_count))
        return refuse_for_memory(c);
    rows.count = (int)stored.row_count;
    memcpy((char *)part + form->offset, &rows, sizeof rows);
    fill_with_fallbacks(form, rows);
    stored_column column;
    while (take_column(&stored.columns, stored.row_count, &column))
        if (!read_column(c, form, column, rows))
            return false;
    return true;
}

static bool read_tables(call *c, const part_form *form, byte_span from, void *part) {
    while (from.size > 0) {
        stored_table stored;
        if (!take_table(&from, &stored))
            return urto_refuse(c, URTO_ERROR_FORMAT, "a table of the %s part is malformed",
                               form->name);
        for (int i = 0; stored.row_count > 0 && i < form->table_count; i++)
            if (is_named(stored.name, form->tables[i].name) &&
                !read_table(c, &form->tables[i], stored, part))
                return false;
    }
    return true;
}

bool urto_part_decode(call *c, const part_form *form, byte_span contents, void *part,
                      bool *is_found) {
    *is_found = false;
    while (contents.size > 0) {
        byte_span name, tables;
        uint32_t revision;
        if (!take_counted(&contents, 1, &name) || !take_number(&contents, 4, &revision) ||
            !take_counted(&contents, 4, &tables))
            return urto_refuse(c, URTO_ERROR_FORMAT, "a part runs past the end");
        if (!is_named(name, form->name) || revision != form->revision)
            continue;
        *is_found = true;
        if (!read_tables(c, form, tables, part))
            return false;
    }
    return true;
}
