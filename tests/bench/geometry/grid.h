/* The square tile maps that jobs share. */
#ifndef BENCH_GRID_H
#define BENCH_GRID_H

#include <urto/urto.h>

typedef struct grid {
    int side;
    uint32_t *cells; /* for free() */
} grid;

typedef void fill_fn(grid *map);
void fill_checkerboard(grid *map);
void fill_noise(grid *map);
void fill_caves(grid *map);

grid make_grid(fill_fn *fill, int side);
grid copy_of(const grid *map);
/* Cells are a metre wide, and the first has its corner at the origin. */
urto_collider add_grid(urto_world *world, const grid *map);

#endif
