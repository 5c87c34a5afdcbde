/* The pyramids scene against one with ten times its bodies. */
#include "tests/bench/scaling/relay.h"
#include "tests/bench/speed/scenes/stacking.h"

#include <stdio.h>

#define TALLER_BY 2
#define WIDER_BY 5
#define MOST_TIMES 12

static relay start_pyramids(const options *chosen, int shelves, int per_shelf) {
    layout plan = layout_create();
    plan.allow_sleep = false;
    add_shelves(&plan, shelves, per_shelf);
    return start_relay(player_with_plan(&pyramids_scene, &engine_urto, plan), 1, chosen);
}

void measure_bodies(report *table) {
    int side = (SHELVES + table->chosen->shrink - 1) / table->chosen->shrink;
    relay many = start_pyramids(table->chosen, TALLER_BY * side, WIDER_BY * side);
    relay few = start_pyramids(table->chosen, side, side);
    entrant sizes[] = {{time_leg, &many, {0}}, {time_leg, &few, {0}}};
    race(table->chosen, sizes, COUNT_OF(sizes));
    name_subject(table, "pyramids, %d bodies", many.game.plan.body_count);
    report_growth(table, "a step, against a tenth", sizes[0].laps[0], sizes[1].laps[0], MOST_TIMES);
    end_relay(&many);
    end_relay(&few);
}
