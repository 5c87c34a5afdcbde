#include "tests/engine/shapes/levels.h"

#include <string.h>

const urto_vec2 cup[8] = {{-3, 0}, {3, 0}, {3, 3}, {2, 3}, {2, 1}, {-2, 1}, {-2, 3}, {-3, 3}};

void make_star(generator *source, urto_vec2 *points, int count, float reach) {
    for (int i = 0; i < count; i++) {
        points[i] = urto_vec2_rotate(vec2(reach * random_between(source, 0.3f, 1), 0),
                                     2 * URTO_PI * (float)i / (float)count);
    }
}

urto_collider add_drawn_map(urto_world *world, urto_body body, const urto_collider_def *def,
                            const char *const *rows, int row_count, const urto_tile_kind *kinds,
                            int kind_count) {
    uint32_t cells[1024];
    urto_tile_map_def map = {(int)strlen(rows[0]), row_count, {1, 1}, cells, kinds, kind_count};
    assert_true(map.columns * map.rows <= COUNT_OF(cells));
    for (int i = 0; i < map.columns * map.rows; i++) {
        char drawn = rows[row_count - 1 - i / map.columns][i % map.columns];
        cells[i] = drawn == ' ' ? 0 : (uint32_t)(drawn - '0');
    }
    return urto_add_tile_map(world, body, def, &map);
}

urto_collider_def slippery(const char *name) {
    urto_collider_def def = named(name);
    def.material.friction = 0;
    return def;
}

thing add_puck(urto_world *world, urto_vec2 center, float width, float height) {
    thing puck = add_slab(world, "puck", URTO_DYNAMIC, center, width, height);
    urto_collider_set_friction(world, puck.collider, 0);
    return puck;
}

float area_of(urto_region *region) {
    assert_non_null(region);
    float area = urto_region_area(NULL, region);
    urto_region_destroy(region);
    return area;
}

bool covers(const urto_world *world, urto_vec2 point) {
    return urto_overlap_point(world, point, NULL, NULL, 0) > 0;
}
