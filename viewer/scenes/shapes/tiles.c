/* A tile map with slopes, ledges and springs, whose cells change as it runs. */
#include "viewer/scenes/kit/tiles.h"
#include "viewer/scenes/catalogue.h"
#include "viewer/scenes/kit/kit.h"

enum {
    BRUSH
};
enum {
    DOOR_COLUMN = 12,
    DOOR_ROW = 5,
    DOOR_STEPS = 240
};

static const char *const level[] = {
    "#F                    7#",  "#                      #",  "#\\                    /#",
    "##\\                  /##", "###\\                /###", "#####--          --#####",
    "#F      \\      /      7#", "#       7\\    /F       #", "#        7\\  /F        #",
    "#         7  F         #",  "#  ---            ---  #",  "#\\                    /#",
    "##\\      ^^^^^^      /##", "#######  ######  #######",
};
static const char brushes[] = "#/\\- ";

typedef struct tiles_state {
    urto_collider map;
} tiles_state;

static bool build(viewer_scene *scene) {
    if (!viewer_scene_make_world(scene, NULL))
        return false;
    ((tiles_state *)scene->state)->map =
        kit_tile_map(scene->world, level, KIT_COUNT(level), 1, false);
    kit_caption(scene, 12, 0.5f, "springs");
    kit_caption(scene, 5, 3.1f, "one-way ledge");
    kit_caption(scene, 14.6f, 3.7f, "a trapdoor");
    return true;
}

static void update(viewer_scene *scene, const viewer_input *input) {
    (void)input;
    urto_world *world = scene->world;
    kit_reap(world);
    if (kit_every(world, 14)) {
        float x = kit_every(world, 28) ? 2.5f : 21.5f;
        kit_mortal(world, kit_ball(world, x, 12.5f, kit_random(world, 0, 0.2f, 0.36f), NULL), 1000);
    }
    if (kit_every(world, DOOR_STEPS)) {
        uint32_t cell = kit_tile(kit_every(world, 2 * DOOR_STEPS) ? '#' : ' ');
        urto_tile_map_set_cells(world, ((tiles_state *)scene->state)->map, DOOR_COLUMN - 1,
                                DOOR_ROW - 1, 2, 1, (const uint32_t[]){cell, cell});
    }
}

/* A press on a ball is left to the viewer. */
static bool pointer(viewer_scene *scene, viewer_gesture gesture, urto_vec2 at, float pixel_size) {
    (void)pixel_size;
    urto_world *world = scene->world;
    urto_collider map = ((tiles_state *)scene->state)->map, under = map;
    int part = urto_tile_map_part_at(world, map, at);
    urto_overlap_point(world, at, NULL, &under, 1);
    if (part < 0 || (gesture == VIEWER_PRESS && under.id != map.id))
        return false;
    urto_tile tile = urto_tile_map_tile(world, map, part);
    urto_tile_map_set_cell(world, map, tile.column, tile.row,
                           kit_tile(brushes[(int)scene->controls[BRUSH]]));
    return true;
}

static void draw_under(const viewer_scene *scene, viewer_sketch *sketch) {
    urto_collider map = ((const tiles_state *)scene->state)->map;
    int cells = urto_tile_map_columns(scene->world, map) * urto_tile_map_rows(scene->world, map);
    for (int part = 0; part < cells; part++)
        kit_draw_figure(
            sketch,
            urto_figure_box(urto_tile_map_tile(scene->world, map, part).center, 0.92f, 0.92f, 0),
            kit_faint(KIT_BLUE, 0), 14);
}

const viewer_scene_type viewer_tiles_scene = {
    .name = "tiles",
    .group = "Shapes and surfaces",
    .summary = "A tile map that you can paint",
    .hint = "Drag to paint cells. All four slopes are one kind of tile, flipped.",
    .view = {.center = {12, 7}, .size = {25, 15}},
    .preview_steps = 520,
    .state_size = sizeof(tiles_state),
    .controls = {[BRUSH] = {"Brush", VIEWER_CHOICE,
                            .choices = {"Block", "Slope up", "Slope down", "Ledge", "Eraser"}}},
    .build = build,
    .update = update,
    .pointer = pointer,
    .draw_under = draw_under,
    .draw_over = kit_draw_captions,
};
