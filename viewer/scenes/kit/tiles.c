#include "viewer/scenes/kit/tiles.h"

#include <string.h>

enum {
    FULL = 1,
    SLOPE,
    LEDGE,
    SPRING,
    KINDS = SPRING
};

uint32_t kit_tile(char sign) {
    static const char signs[] = "#/\\7F-^";
    static const uint32_t cells[] = {FULL,
                                     SLOPE,
                                     SLOPE | URTO_TILE_FLIP_X,
                                     SLOPE | URTO_TILE_FLIP_Y,
                                     SLOPE | URTO_TILE_FLIP_X | URTO_TILE_FLIP_Y,
                                     LEDGE,
                                     SPRING,
                                     0};
    const char *found = strchr(signs, sign);
    return found ? cells[found - signs] : 0;
}

urto_collider kit_tile_map(urto_world *world, const char *const *rows, int row_count,
                           float cell_size, bool y_down) {
    urto_tile_kind kinds[KINDS] = {
        [SLOPE - 1] = {.points = {{0, 0}, {1, 0}, {1, 1}}, .point_count = 3},
        [LEDGE - 1] = {.points = {{0, 0.75f}, {1, 0.75f}, {1, 1}, {0, 1}},
                       .point_count = 4,
                       .one_way = {0, 1}},
        [SPRING - 1] = {.points = {{0, 0}, {1, 0}, {0.9f, 0.4f}, {0.1f, 0.4f}},
                        .point_count = 4,
                        .has_material = true,
                        .material = {.bounciness = 1}},
    };
    urto_tile_map_def def = {.columns = (int)strlen(rows[0]),
                             .rows = row_count,
                             .cell_size = {cell_size, cell_size},
                             .kinds = kinds,
                             .kind_count = KINDS};
    urto_collider map = urto_add_tile_map(world, URTO_NO_BODY, NULL, &def);
    for (int row = 0; map.id != 0 && row < row_count; row++) {
        for (int column = 0; column < def.columns; column++) {
            uint32_t cell = kit_tile(rows[row][column]);
            if (cell != 0)
                urto_tile_map_set_cell(world, map, column, y_down ? row : row_count - 1 - row,
                                       y_down ? cell ^ URTO_TILE_FLIP_Y : cell);
        }
    }
    return map;
}
