/* How long a large tile map takes to build, and that a change costs no more than in a small one. */
#include "tests/bench/clock.h"
#include "tests/bench/engines/urto.h"
#include "tests/bench/geometry/race.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define SIDE 1000
#define MOST_SECONDS 0.2
#define SMALLER_BY 10
#define CHANGES 200
#define PROBES 2000
#define CAVE_SMOOTHINGS 5

enum {
    BUILD_LAP,
    FIRST_STEP_LAP,
    CHANGE_LAP
};

typedef struct grid {
    int side;
    uint32_t *cells;
} grid;

static grid copy_of(const grid *map) {
    grid copy = {map->side, allocate(map->side * map->side, sizeof(uint32_t))};
    memcpy(copy.cells, map->cells, (size_t)map->side * (size_t)map->side * sizeof(uint32_t));
    return copy;
}

static void fill_checkerboard(grid *map) {
    for (int i = 0; i < map->side * map->side; i++) {
        map->cells[i] = (uint32_t)(i % map->side + i / map->side) % 2;
    }
}

static void fill_noise(grid *map) {
    generator random = {1};
    for (int i = 0; i < map->side * map->side; i++) {
        map->cells[i] = (uint32_t)random_below(&random, 2);
    }
}

/* Of the 3 x 3 around a cell that is not on the border. */
static uint32_t majority(const grid *map, int index) {
    uint32_t full = 0;
    for (int middle = index - map->side; middle <= index + map->side; middle += map->side) {
        full += map->cells[middle - 1] + map->cells[middle] + map->cells[middle + 1];
    }
    return full > 4;
}

static void fill_caves(grid *map) {
    fill_noise(map);
    for (int round = 0; round < CAVE_SMOOTHINGS; round++) {
        grid before = copy_of(map);
        for (int row = 1; row + 1 < map->side; row++) {
            for (int i = row * map->side + 1; i + 1 < (row + 1) * map->side; i++) {
                map->cells[i] = majority(&before, i);
            }
        }
        free(before.cells);
    }
}

static int draw_cell(const grid *map, generator *random) {
    return random_below(random, map->side * map->side);
}

/* The first cells that it draws are those that change_cells changes. */
static bool agrees(const urto_world *world, const grid *map) {
    generator random = {1};
    for (int i = 0; i < PROBES; i++) {
        int index = draw_cell(map, &random);
        int row = index / map->side;
        if (is_solid_at(world, (vector){index % map->side + 0.5, row + 0.5}) != map->cells[index]) {
            return false;
        }
    }
    return true;
}

static void change_cells(urto_world *world, urto_collider handle, grid *map) {
    generator random = {1};
    for (int i = 0; i < CHANGES; i++) {
        int index = draw_cell(map, &random);
        map->cells[index] = !map->cells[index];
        urto_tile_map_set_cell(world, handle, index % map->side, index / map->side,
                               map->cells[index]);
        urto_world_step(world);
    }
}

static bool build_and_change(void *job, double laps[MAX_LAPS]) {
    grid map = copy_of(job);
    urto_world *world = create_empty_world();
    urto_tile_map_def def = urto_tile_map_defaults();
    def.columns = map.side;
    def.rows = map.side;
    def.cells = map.cells;

    double start = seconds_now();
    urto_collider handle = urto_add_tile_map(world, URTO_NO_BODY, NULL, &def);
    laps[BUILD_LAP] = seconds_now() - start;
    bool is_right = agrees(world, &map);

    start = seconds_now();
    urto_world_step(world);
    laps[FIRST_STEP_LAP] = seconds_now() - start;

    start = seconds_now();
    change_cells(world, handle, &map);
    laps[CHANGE_LAP] = (seconds_now() - start) / CHANGES;
    is_right = is_right && agrees(world, &map);

    urto_world_destroy(world);
    free(map.cells);
    return is_right;
}

static grid prepare(void (*fill)(grid *map), int side) {
    grid map = {side, allocate(side * side, sizeof(uint32_t))};
    fill(&map);
    return map;
}

static void measure_tile_map(report *table, const char *name, void (*fill)(grid *map)) {
    int side = SIDE / table->chosen->shrink;
    grid large = prepare(fill, side);
    grid small = prepare(fill, side / SMALLER_BY);
    entrant sizes[] = {{build_and_change, &large, {0}}, {build_and_change, &small, {0}}};
    race(table->chosen, sizes, COUNT_OF(sizes));
    name_subject(table, "%s, %d x %d", name, side, side);
    report_time(table, "becomes a collider", sizes[0].laps[BUILD_LAP], MOST_SECONDS);
    report_time(table, "its first step", sizes[0].laps[FIRST_STEP_LAP], NO_TARGET);
    report_growth(table, "a cell changed, and a step", sizes[0].laps[CHANGE_LAP],
                  sizes[1].laps[CHANGE_LAP], NO_TARGET);
    free(large.cells);
    free(small.cells);
}

void measure_tile_maps(report *table) {
    measure_tile_map(table, "Caves", fill_caves);
    measure_tile_map(table, "Half noise", fill_noise);
    measure_tile_map(table, "Checkerboard", fill_checkerboard);
}
