/* How long a large tile map takes to build, and that a change costs no more than in a small one. */
#include "tests/bench/clock.h"
#include "tests/bench/engines/urto.h"
#include "tests/bench/geometry/grid.h"
#include "tests/bench/race.h"

#include <stdio.h>
#include <stdlib.h>

#define SIDE 1000
#define MOST_SECONDS 0.2
#define SMALLER_BY 10
#define CHANGES 200
#define PROBES 2000

enum {
    BUILD_LAP,
    FIRST_STEP_LAP,
    CHANGE_LAP
};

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

    double start = seconds_now();
    urto_collider handle = add_grid(world, &map);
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

static void measure_tile_map(report *table, const char *name, fill_fn *fill) {
    int side = SIDE / table->chosen->shrink;
    grid large = make_grid(fill, side);
    grid small = make_grid(fill, side / SMALLER_BY);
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
