#include "tests/engine/file/surgery.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int reports_heard;
urto_status last_status;
char last_message[400];

static blob new_blob(size_t size) {
    blob file = {malloc(size + SPARE_BYTES), size};
    assert_non_null(file.bytes);
    return file;
}

blob save_blob(const urto_world *world) {
    blob file = new_blob(urto_world_save_memory(world, NULL, 0));
    assert_true(file.size > 0);
    assert_int_equal(urto_world_save_memory(world, file.bytes, file.size), file.size);
    return file;
}

blob read_blob(const char *path) {
    FILE *stream = fopen(path, "rb");
    assert_non_null(stream);
    assert_int_equal(fseek(stream, 0, SEEK_END), 0);
    blob file = new_blob((size_t)ftell(stream));
    rewind(stream);
    assert_int_equal(fread(file.bytes, 1, file.size, stream), file.size);
    fclose(stream);
    return file;
}

blob read_sample(void) { return read_blob(SAMPLE_PATH); }

blob copy_blob(blob file) {
    blob copy = new_blob(file.size);
    memcpy(copy.bytes, file.bytes, file.size);
    return copy;
}

void assert_same_bytes(blob a, blob b) {
    assert_int_equal(a.size, b.size);
    assert_int_equal(memcmp(a.bytes, b.bytes, a.size), 0);
}

static void hear(urto_status status, const char *message, void *context) {
    (void)context;
    reports_heard++;
    last_status = status;
    snprintf(last_message, sizeof last_message, "%s", message);
}

urto_world_def quiet_host(void) {
    urto_world_def def = urto_world_defaults();
    def.on_error = hear;
    return def;
}

urto_world *load_blob(blob file) {
    urto_world_def def = quiet_host();
    return urto_world_load_memory(file.bytes, file.size, &def);
}

uint64_t number_at(const uint8_t *at, int width) {
    return width == 0 ? 0 : at[0] + 256 * number_at(at + 1, width - 1);
}

void set_number(uint8_t *at, int width, uint64_t value) {
    for (; width > 0; width--, value /= 256) {
        *at++ = (uint8_t)(value % 256);
    }
}

static uint32_t crc32_of(const uint8_t *bytes, size_t size) {
    static uint32_t remainders[256];
    for (uint32_t byte = 1; byte < 256 && remainders[255] == 0; byte++) {
        uint32_t rest = byte;
        for (int bit = 0; bit < 8; bit++) {
            rest = rest % 2 ? rest / 2 ^ 0xEDB88320U : rest / 2;
        }
        remainders[byte] = rest;
    }
    uint32_t crc = 0xFFFFFFFFU;
    for (size_t i = 0; i < size; i++) {
        crc = crc / 256 ^ remainders[(crc ^ bytes[i]) % 256];
    }
    return crc ^ 0xFFFFFFFFU;
}

void reseal(blob file) {
    set_number(file.bytes + 12, 8, file.size);
    set_number(file.bytes + 20, 4, crc32_of(file.bytes, 20));
    set_number(file.bytes + file.size - TRAILER, 4,
               crc32_of(file.bytes + HEADER, file.size - HEADER - TRAILER));
}

/* Returns where the name ends. */
static size_t read_name(blob file, size_t at, char name[64]) {
    snprintf(name, 64, "%.*s", (int)file.bytes[at], (const char *)file.bytes + at + 1);
    return at + 1 + file.bytes[at];
}

/* Returns where its revision is. */
static size_t find_part(blob file, const char *wanted) {
    char name[64];
    size_t at = read_name(file, HEADER, name);
    while (strcmp(name, wanted) != 0) {
        at += 8 + (size_t)number_at(file.bytes + at + 4, 4);
        assert_true(at < file.size - TRAILER);
        at = read_name(file, at, name);
    }
    return at;
}

int list_columns(blob file, const char *part, column_place *columns, int capacity) {
    column_place place = {.part_size = find_part(file, part) + 4};
    size_t at = place.part_size + 4, end = at + (size_t)number_at(file.bytes + place.part_size, 4);
    int count = 0;
    while (at < end) {
        at = read_name(file, at, place.table);
        size_t rows = (size_t)number_at(file.bytes + at, 4);
        place.column_count = at + 4;
        at += 8;
        for (uint64_t left = number_at(file.bytes + place.column_count, 4); left > 0; left--) {
            place.start = at;
            place.values = read_name(file, at, place.name) + 2;
            place.width = file.bytes[place.values - 1];
            at = place.end = place.values + rows * (size_t)place.width;
            assert_true(count < capacity);
            columns[count++] = place;
        }
    }
    return count;
}

column_place find_column(blob file, const char *part, const char *table, const char *name) {
    static column_place all[400];
    int index = list_columns(file, part, all, COUNT_OF(all)) - 1;
    while (index > 0 &&
           (strcmp(all[index].table, table) != 0 || strcmp(all[index].name, name) != 0)) {
        index--;
    }
    assert_string_equal(all[index].name, name);
    return all[index];
}

static void add_to_count(uint8_t *at, uint64_t change) {
    set_number(at, 4, number_at(at, 4) + change);
}

void replace_column(blob *file, column_place old, const void *bytes, size_t size, int count) {
    size_t old_size = old.end - old.start;
    assert_true(size <= old_size + SPARE_BYTES);
    memmove(file->bytes + old.start + size, file->bytes + old.end, file->size - old.end);
    memcpy(file->bytes + old.start, bytes, size);
    file->size += size - old_size;
    add_to_count(file->bytes + old.part_size, (uint64_t)size - old_size);
    add_to_count(file->bytes + old.column_count, (uint64_t)count - 1);
    reseal(*file);
}

void outdate_exact_part(blob file) {
    set_number(file.bytes + find_part(file, "exact"), 4, 0);
    reseal(file);
}

uint32_t exact_revision(blob file) {
    return (uint32_t)number_at(file.bytes + find_part(file, "exact"), 4);
}
