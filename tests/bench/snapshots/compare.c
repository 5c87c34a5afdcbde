/* What rollback costs 1,000 awake bodies in a huge level, against one step of them. */
#include "tests/bench/snapshots/compare.h"

#include "tests/bench/engines/urto.h"
#include "tests/bench/geometry/grid.h"
#include "tests/bench/snapshots/rollback.h"

#include <stdio.h>
#include <stdlib.h>

#define SIDE 1000
#define BODIES 1000
#define BODY_SIZE 0.6

typedef struct level {
    const char *name;
    grid map;
    layout bodies_only;
    layout with_boxes; /* the rectangles that Urto makes of the map, each a collider of its own */
} level;

static void close_border(grid *map) {
    for (int i = 0, last = map->side - 1; i <= last; i++) {
        const int border[] = {i, last * map->side + i, i * map->side, i * map->side + last};
        for (int side = 0; side < COUNT_OF(border); side++) {
            map->cells[border[side]] = 1;
        }
    }
}

/* All over the map, so that they touch as many different parts of it as they can. */
static layout scatter_bodies(const grid *map, int count) {
    layout plan = layout_create();
    plan.allow_sleep = false;
    grid taken = copy_of(map);
    generator random = {3};
    while (plan.body_count < count) {
        int cell = random_below(&random, map->side * map->side);
        int row = cell / map->side;
        if (!taken.cells[cell]) {
            taken.cells[cell] = 1;
            add_shaped_body(&plan, BODY_DYNAMIC,
                            (body_state){.position = {cell % map->side + 0.5, row + 0.5}},
                            plan.body_count % 2 ? circle(BODY_SIZE) : box(BODY_SIZE, BODY_SIZE));
        }
    }
    free(taken.cells);
    return plan;
}

static void add_boxes(layout *plan, const grid *map) {
    urto_world *world = create_empty_world();
    urto_region *pieces = urto_collider_pieces(world, add_grid(world, map));
    for (int i = 0; i < pieces->count; i++) {
        const urto_vec2 *corners = pieces->outlines[i].points;
        vector diagonal = subtract(from_urto(corners[2]), from_urto(corners[0]));
        vector center = add(from_urto(corners[0]), scaled(diagonal, 0.5));
        add_collider(plan, NO_BODY, placed(box(fabs(diagonal.x), fabs(diagonal.y)), center, 0));
    }
    urto_region_destroy(pieces);
    urto_world_destroy(world);
}

static session start_session(const engine *physics, const level *place, bool is_tile_map,
                             bool pushes) {
    const layout *plan = is_tile_map ? &place->bodies_only : &place->with_boxes;
    session started = {physics, physics->create(plan, 1), plan->body_count, .pushes = pushes};
    if (is_tile_map) {
        add_grid(engine_urto_world(started.world), &place->map);
    }
    settle(&started);
    return started;
}

/* `pair` is a world with rollback and its twin without. Returns whether both were right. */
static bool print_row(const char *subject, const char *title, const entrant pair[2],
                      bool has_target) {
    const double *laps = pair[0].laps;
    double step = pair[1].laps[STEP_LAP];
    double share = (laps[SAVE_LAP] + laps[RESTORE_LAP]) / step;
    const char *verdict = share < 1 ? "met" : "MISSED";
    printf("| %-14s | %-14s | %6.0f | %6.0f | %6.0f | %7.0f | %7.2f | %6.1f | %6.2f | %-6s |\n",
           subject, title, 1e6 * step, 1e6 * laps[STEP_LAP], 1e6 * laps[SAVE_LAP],
           1e6 * laps[RESTORE_LAP], share, 1e-6 * (double)whole_bytes(pair[0].job),
           1e-6 * (double)added_bytes(pair[0].job),
           isnan(share) ? "WRONG"
           : has_target ? verdict
                        : "");
    fflush(stdout);
    return !isnan(share);
}

/* Urto with the tile map, and then each engine with the boxes. */
static bool measure(const options *chosen, const level *place, bool pushes) {
    session sessions[2 * (1 + MAX_ENGINES)];
    entrant entrants[2 * (1 + MAX_ENGINES)];
    int count = 2 * (1 + chosen->engine_count);
    for (int i = 0; i < count; i++) {
        sessions[i] =
            start_session(i < 2 ? &engine_urto : chosen->engines[i / 2 - 1], place, i < 2, pushes);
        entrants[i] =
            (entrant){i % 2 ? play_without_snapshots : play_with_rollback, &sessions[i], {0}};
    }
    race(chosen, entrants, count);
    bool is_right = true;
    for (int i = 0; i < count; i += 2) {
        char subject[40];
        char title[40];
        snprintf(subject, sizeof subject, "%s, %s", place->name, pushes ? "pushed" : "lying");
        snprintf(title, sizeof title, "%s, %s", sessions[i].physics->title,
                 i == 0 ? "tile map" : "boxes");
        is_right =
            print_row(subject, title, &entrants[i], i == 0 && chosen->shrink == 1) && is_right;
        end_session(&sessions[i]);
        end_session(&sessions[i + 1]);
    }
    return is_right;
}

static bool measure_level(const options *chosen, const char *name, fill_fn *fill) {
    level place = {name, .map = make_grid(fill, SIDE / chosen->shrink)};
    close_border(&place.map);
    place.bodies_only = scatter_bodies(&place.map, BODIES / chosen->shrink);
    place.with_boxes = scatter_bodies(&place.map, BODIES / chosen->shrink);
    add_boxes(&place.with_boxes, &place.map);
    bool is_right = measure(chosen, &place, true);
    is_right = measure(chosen, &place, false) && is_right;
    layout_destroy(&place.bodies_only);
    layout_destroy(&place.with_boxes);
    free(place.map.cells);
    return is_right;
}

bool compare_snapshots(const options *chosen) {
    int side = SIDE / chosen->shrink;
    printf(
        "%d awake bodies on %d x %d cells. Each frame goes back 1 to %d steps, and every step is\n"
        "saved. Microseconds, median of %d interleaved runs. Step is in a world that is never\n"
        "saved, and Replay in the one that rolls back. Share is Save plus Restore over Step,\n"
        "and the target is under 1. Whole is one snapshot, and Added each next one, in MB.\n\n",
        BODIES / chosen->shrink, side, side, RING - 1, chosen->runs);
    printf(
        "| Scene          | Engine         |   Step | Replay |   Save | Restore |   Share |  Whole "
        "|  Added | Result |\n"
        "|----------------|----------------|-------:|-------:|-------:|--------:|--------:|-------:"
        "|-------:|--------|\n");
    bool is_right = measure_level(chosen, "Caves", fill_caves);
    return measure_level(chosen, "Noise", fill_noise) && is_right;
}
