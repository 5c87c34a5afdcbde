#include "tests/bench/geometry/grid.h"

#include "tests/bench/layout/random.h"
#include "tests/bench/layout/support.h"

#include <stdlib.h>
#include <string.h>

#define CAVE_SMOOTHINGS 5

grid copy_of(const grid *map) {
    grid copy = {map->side, allocate(map->side * map->side, sizeof(uint32_t))};
    memcpy(copy.cells, map->cells, (size_t)map->side * (size_t)map->side * sizeof(uint32_t));
    return copy;
}

void fill_checkerboard(grid *map) {
    for (int i = 0; i < map->side * map->side; i++) {
        map->cells[i] = (uint32_t)(i % map->side + i / map->side) % 2;
    }
}

void fill_noise(grid *map) {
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

void fill_caves(grid *map) {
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

grid make_grid(fill_fn *fill, int side) {
    grid map = {side, allocate(side * side, sizeof(uint32_t))};
    fill(&map);
    return map;
}

urto_collider add_grid(urto_world *world, const grid *map) {
    urto_tile_map_def def = urto_tile_map_defaults();
    def.columns = map->side;
    def.rows = map->side;
    def.cells = map->cells;
    return urto_add_tile_map(world, URTO_NO_BODY, NULL, &def);
}
