/* Shapes and maps that the tests of this folder share. */
#ifndef URTO_TESTS_LEVELS_H
#define URTO_TESTS_LEVELS_H

#include "tests/support/fixture.h"
#include "tests/support/random.h"

/* 6 m wide and 3 m tall about x = 0, with walls and a base 1 m thick, and its foot on y = 0. */
extern const urto_vec2 cup[8];

/* A star-shaped ring about the origin, with radii from 0.3 to 1 times `reach`. */
void make_star(generator *source, urto_vec2 *points, int count, float reach);

/* Rows of one length, top row first. A space is empty, and a digit is that cell value. */
urto_collider add_drawn_map(urto_world *world, urto_body body, const urto_collider_def *def,
                            const char *const *rows, int row_count, const urto_tile_kind *kinds,
                            int kind_count);

urto_collider_def slippery(const char *name);
/* A frictionless dynamic box. */
thing add_puck(urto_world *world, urto_vec2 center, float width, float height);
/* Frees the region too. */
float area_of(urto_region *region);
bool covers(const urto_world *world, urto_vec2 point);

#endif
