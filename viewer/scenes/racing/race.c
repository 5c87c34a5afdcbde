#include "viewer/scenes/racing/race.h"

#include <math.h>

#define PACE_STEP 0.035f

static void pass_checkpoint(racer *self, bool is_line, double time) {
    if (is_line && self->lap_began > 0) {
        self->last_lap = (float)(time - self->lap_began);
        self->best_lap =
            self->best_lap > 0 ? fminf(self->best_lap, self->last_lap) : self->last_lap;
    }
    if (is_line)
        self->lap_began = time;
    self->checkpoints_passed++;
}

/* Only the next checkpoint counts, so neither reversing nor a short cut gains anything. */
static void on_trigger_enter(urto_world *world, const urto_trigger *trigger, void *context) {
    race *self = context;
    int checkpoint = urto_circuit_checkpoint_index(world, self->circuit, trigger->self.collider);
    double time = urto_world_time(world) - urto_world_fixed_dt(world) + (double)trigger->time;
    for (racer *entrant = self->racers; entrant < self->racers + self->count; entrant++)
        if (entrant->vehicle.body.id == trigger->other.body.id &&
            checkpoint == entrant->checkpoints_passed % self->checkpoint_count)
            pass_checkpoint(entrant, checkpoint == 0, time);
}

static bool is_running(const race *self, const urto_world *world, int index) {
    return urto_body_is_valid(world, self->racers[index].vehicle.body);
}

/* A car that has been destroyed is put far to one side, where no driver minds it. */
static void sight_cars(race *self, const urto_world *world, const course *route) {
    for (int i = 0; i < self->count; i++) {
        sighting *seen = &self->field[i];
        seen->across = URTO_MAX_LENGTH;
        if (!is_running(self, world, i))
            continue;
        urto_body body = self->racers[i].vehicle.body;
        urto_vec2 point = urto_body_position(world, body);
        int index = course_follow(route, seen->mark, point, urto_body_elevation(world, body));
        const course_mark *mark = course_at(route, index);
        urto_vec2 local = course_to_local(mark, point);
        *seen = (sighting){(float)index * route->spacing + local.x, local.y,
                           urto_vec2_dot(urto_body_velocity(world, body), mark->tangent), index};
    }
}

static float pace_of(int index) { return 1 - PACE_STEP * (float)index; }

static int mark_amid(const course *route, urto_stretch stretch) {
    return (int)((stretch.from + stretch.to) / 2 / route->spacing);
}

/* The mark from which the slower cars reach one level of a bridge as the others reach the other. */
static int front_of_head_start(const urto_track *track, const course *route, int on_grid,
                               int car_count) {
    urto_bridge bridge;
    if (urto_track_bridges(track, &bridge, 1) < 1)
        return route->count / 3;
    int over = mark_amid(route, bridge.over), under = mark_amid(route, bridge.under);
    int first = over < under ? over : under, second = over + under - first, front = second;
    float time = course_time(route, -2, first, pace_of(on_grid - 1));
    while (front > 2 * car_count &&
           course_time(route, front, second, pace_of(car_count - 1)) < time)
        front--;
    return front;
}

/* It is credited with the checkpoints that are behind it. */
static urto_circuit_spot start_ahead(race *self, const course *route, int index, int front) {
    int mark = front - 2 * (self->count - 1 - index);
    const course_mark *at = course_at(route, mark);
    self->field[index].mark = mark;
    self->racers[index].checkpoints_passed = mark * self->checkpoint_count / route->count + 1;
    urto_vec2 point = course_to_world(at, (urto_vec2){0, (index % 2 ? 0.5f : -0.5f) * route->room});
    return (urto_circuit_spot){{point, urto_atan2(at->tangent.y, at->tangent.x)}, at->height};
}

bool race_begin(race *self, urto_world *world, const urto_track *track, const course *route,
                int car_count, bool head_start) {
    urto_circuit_def def = urto_circuit_defaults();
    *self = (race){urto_add_circuit(world, track, &def), def.checkpoint_count, .count = car_count};
    if (self->circuit.id == 0)
        return false;
    int on_grid = head_start ? (car_count + 1) / 2 : car_count;
    int front = head_start ? front_of_head_start(track, route, on_grid, car_count) : 0;
    for (int i = 0; i < car_count; i++) {
        self->racers[i].vehicle = car_create(
            world, i < on_grid ? urto_circuit_grid_spot(world, self->circuit, on_grid - 1 - i,
                                                        RACE_GRID_SPACING)
                               : start_ahead(self, route, i, front));
        self->racers[i].pilot.pace = pace_of(i);
    }
    sight_cars(self, world, route);
    for (int i = 0; i < car_count; i++)
        self->racers[i].pilot.swerve = self->field[i].across;
    urto_callbacks callbacks = {.on_trigger_enter = on_trigger_enter, .context = self};
    return urto_body_set_callbacks(world, self->circuit, &callbacks) == URTO_OK;
}

void race_drive(race *self, urto_world *world, const course *route, const car_controls *player) {
    sight_cars(self, world, route);
    for (int i = 0; i < self->count; i++) {
        racer *entrant = &self->racers[i];
        if (!is_running(self, world, i))
            continue;
        car_drive(&entrant->vehicle, world,
                  i == 0 && player ? *player
                                   : driver_decide(&entrant->pilot, &entrant->vehicle, world, route,
                                                   self->field, self->count, i));
    }
}

int race_laps_done(const race *self, int index) {
    int passed = self->racers[index].checkpoints_passed;
    return passed == 0 ? 0 : (passed - 1) / self->checkpoint_count;
}

static bool leads(const race *self, int first, int second) {
    int lead = self->racers[first].checkpoints_passed - self->racers[second].checkpoints_passed;
    float a = self->field[first].along, b = self->field[second].along;
    return lead != 0 ? lead > 0 : a != b ? a > b : first < second;
}

int race_position(const race *self, int index) {
    int position = 1;
    for (int i = 0; i < self->count; i++)
        position += i != index && leads(self, i, index);
    return position;
}
