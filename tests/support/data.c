#include "tests/support/data.h"

#include "tests/support/check.h"

#include <stdlib.h>
#include <string.h>

FILE *open_data(const char *folder, const char *name, const char *suffix) {
    const char *root = getenv("URTO_TEST_DATA");
    if (!root)
        skip();
    char path[1024];
    (void)snprintf(path, sizeof path, "%s/%s/%s%s", root, folder, name, suffix);
    FILE *file = fopen(path, "rb");
    if (!file)
        fail_msg("cannot open %s", path);
    return file;
}

double read_number(FILE *file) {
    char word[64], *end;
    assert_int_equal(fscanf(file, "%63s", word), 1);
    double value = strtod(word, &end);
    assert_int_equal(*end, '\0');
    return value;
}

static void *allocate(int count, size_t size) {
    void *memory = calloc((size_t)count, size);
    if (!memory)
        abort();
    return memory;
}

static void check_outline(listed_outline *listed, int point_count,
                          void (*check)(const listed_outline *listed)) {
    FILE *file = open_data("outlines", listed->name, ".txt");
    int ring_count = (int)read_number(file), filled = 0;
    int *ring_sizes = allocate(ring_count, sizeof *ring_sizes);
    urto_vec2 *points = allocate(point_count, sizeof *points);
    for (int ring = 0; ring < ring_count; ring++) {
        ring_sizes[ring] = (int)read_number(file);
        assert_true(filled + ring_sizes[ring] <= point_count);
        for (int i = 0; i < ring_sizes[ring]; i++, filled++) {
            points[filled].x = (float)read_number(file);
            points[filled].y = (float)read_number(file);
        }
    }
    fclose(file);
    listed->outline = (urto_outline){points, ring_sizes, ring_count};
    check(listed);
    free(points);
    free(ring_sizes);
}

void for_each_listed_outline(void (*check)(const listed_outline *listed)) {
    FILE *index = open_data("outlines", "index", ".tsv");
    char heading[128], class[32];
    assert_non_null(fgets(heading, sizeof heading, index));
    int count = 0;
    for (listed_outline listed; fscanf(index, "%63s", listed.name) == 1; count++) {
        read_number(index);
        int point_count = (int)read_number(index);
        assert_int_equal(fscanf(index, "%31s", class), 1);
        listed.is_sound = strcmp(class, "invalid") != 0;
        listed.area = read_number(index);
        check_outline(&listed, point_count, check);
    }
    fclose(index);
    assert_true(count > 0);
}

static byte_grid read_size(FILE *file) {
    byte_grid grid;
    grid.width = (int)read_number(file);
    grid.height = (int)read_number(file);
    grid.values = allocate(grid.width * grid.height, 1);
    return grid;
}

byte_grid read_sprite(const char *name) {
    FILE *file = open_data("sprites", name, ".pgm");
    char magic[3];
    assert_int_equal(fscanf(file, "%2s", magic), 1);
    assert_string_equal(magic, "P5");
    byte_grid grid = read_size(file);
    assert_exactly(read_number(file), 255);
    assert_int_not_equal(fgetc(file), EOF);
    assert_int_equal(fread(grid.values, (size_t)grid.width, (size_t)grid.height, file),
                     grid.height);
    fclose(file);
    return grid;
}

byte_grid read_tile_map(const char *name) {
    FILE *file = open_data("tilemaps", name, ".txt");
    byte_grid grid = read_size(file);
    for (int i = 0; i < grid.width * grid.height; i++) {
        char digit;
        assert_int_equal(fscanf(file, " %c", &digit), 1);
        grid.values[i] = digit == '1';
    }
    fclose(file);
    return grid;
}
