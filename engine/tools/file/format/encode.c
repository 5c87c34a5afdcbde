/* From rows to bytes. The bytes depend only on the rows' values. */
#include "engine/tools/file/format/forms.h"

typedef struct encoder {
    const urto_allocator *allocator;
    byte_array *file;
    bool starved;
} encoder;

/* NULL once it has starved. */
static uint8_t *extend(encoder *e, int64_t size) {
    e->starved = e->starved || size > INT32_MAX - e->file->count ||
                 !RESERVE_MORE(e->allocator, *e->file, (int)size);
    if (e->starved)
        return NULL;
    e->file->count += (int)size;
    return e->file->items + e->file->count - size;
}

/* Returns where it is, for a count that is known only later. */
static int add_number(encoder *e, int width, uint64_t value) {
    uint8_t *at = extend(e, width);
    if (at)
        put_number(at, width, value);
    return e->file->count - width;
}

static void amend_count(const encoder *e, int place, int count) {
    if (!e->starved)
        put_number(e->file->items + place, 4, (uint64_t)count);
}

static void add_name(encoder *e, const char *name) {
    add_number(e, 1, strlen(name));
    for (; *name; name++)
        add_number(e, 1, (uint8_t)*name);
}

/* How one column is to be written. */
typedef struct layout {
    char type;
    int width;
    bool is_needed; /* some row differs from the fallback */
} layout;

static const char *row_at(const table_form *form, any_array rows, int index) {
    return (const char *)rows.items + (size_t)index * form->row_size;
}

static layout lay_out_text(const table_form *form, any_array rows, const column_form *column) {
    int longest = 0;
    for (int i = 0; i < rows.count; i++)
        longest = max_int(longest, (int)strlen(row_at(form, rows, i) + column->offset));
    return (layout){'t', max_int(longest, 1), longest > 0};
}

static layout lay_out_reals(const table_form *form, any_array rows, const column_form *column) {
    uint64_t fallback = urto_fallback_bits(column);
    int same = 0;
    while (same < rows.count && field_bits(column, row_at(form, rows, same)) == fallback)
        same++;
    return (layout){'f', column->size, same < rows.count};
}

/* In the fewest bytes, and signed only if one is negative: compilers differ on an enum's sign. */
static layout lay_out_integers(const table_form *form, any_array rows, const column_form *column) {
    uint64_t fallback = urto_fallback_bits(column), differences = 0, magnitudes = 0;
    bool is_signed = false;
    for (int i = 0; i < rows.count; i++) {
        uint64_t bits = field_bits(column, row_at(form, rows, i));
        bool is_negative = column->kind == SIGNED_FIELD && bits >> 63;
        differences |= bits ^ fallback;
        magnitudes |= is_negative ? ~bits : bits;
        is_signed |= is_negative;
    }
    int width = 1;
    while (width < 8 && magnitudes >> (8 * width - is_signed))
        width++;
    return (layout){is_signed ? 'i' : 'u', width, differences != 0};
}

static layout lay_out(const table_form *form, any_array rows, const column_form *column) {
    return column->kind == TEXT_FIELD   ? lay_out_text(form, rows, column)
           : column->kind == REAL_FIELD ? lay_out_reals(form, rows, column)
                                        : lay_out_integers(form, rows, column);
}

static void add_column(encoder *e, const table_form *form, any_array rows, column_form column,
                       layout chosen) {
    add_name(e, column.name);
    add_number(e, 1, (uint8_t)chosen.type);
    add_number(e, 1, (uint64_t)chosen.width);
    uint8_t *at = extend(e, (int64_t)rows.count * chosen.width);
    for (int i = 0; at && i < rows.count; i++, at += chosen.width) {
        const char *row = row_at(form, rows, i);
        if (column.kind == TEXT_FIELD)
            strncpy((char *)at, row + column.offset, (size_t)chosen.width);
        else if (chosen.width == 4)
            put_number(at, 4, field_bits(&column, row));
        else
            put_number(at, chosen.width, field_bits(&column, row));
    }
}

/* The first column is always there, so that no table has more rows than bytes. */
static void add_table(encoder *e, const table_form *form, any_array rows) {
    add_name(e, form->name);
    add_number(e, 4, (uint64_t)rows.count);
    int count_place = add_number(e, 4, 0), count = 0;
    for (int i = 0; i < form->column_count; i++) {
        layout chosen = lay_out(form, rows, &form->columns[i]);
        if (i == 0 || chosen.is_needed) {
            add_column(e, form, rows, form->columns[i], chosen);
            count++;
        }
    }
    amend_count(e, count_place, count);
}

bool urto_part_encode(const urto_allocator *allocator, const part_form *form, const void *part,
                      byte_array *file) {
    encoder e = {allocator, file, false};
    add_name(&e, form->name);
    add_number(&e, 4, form->revision);
    int size_place = add_number(&e, 4, 0);
    for (int i = 0; i < form->table_count; i++) {
        any_array rows = urto_rows_of(&form->tables[i], part);
        if (rows.count > 0)
            add_table(&e, &form->tables[i], rows);
    }
    amend_count(&e, size_place, file->count - size_place - 4);
    return !e.starved;
}
