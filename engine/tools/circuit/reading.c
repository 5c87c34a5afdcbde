/* Finding the parts of a circuit. They are known by their kind and order, so that nothing need be
 * kept besides the body. */
#include "engine/scene/elevations/elevations.h"
#include "engine/world/checks.h"
#include "urto/circuit.h"

#include <limits.h>

#define GRID_LANE 0.2f /* from the middle of the road, in widths */

typedef bool part_test(const scene *s, int collider_index);

static bool is_wall(const scene *s, int index) { return !collider_at(s, index)->is_trigger; }
static bool is_checkpoint(const scene *s, int index) {
    return collider_at(s, index)->is_trigger && !is_floor(s, index);
}

static bool find_circuit(call *c, urto_body handle, int *index) {
    *index = check_world(c) ? body_index_of(&c->world->s, handle) : NONE;
    if (*index == NONE && c->world)
        urto_refuse_handle(c, "circuit", handle.id);
    return *index != NONE;
}

static int list_parts(call c, urto_body circuit, part_test *is_wanted, const char *name,
                      urto_collider *parts, int capacity) {
    int body_index, count = 0;
    if (!find_circuit(&c, circuit, &body_index) || !urto_check_buffer(&c, name, parts, capacity))
        return -1;
    const scene *s = &c.world->s;
    FOR_COLLIDERS_OF(s, body_index, index)
        if (is_wanted(s, index) && count++ < capacity)
            parts[count - 1] = collider_handle(s, index);
    return count;
}

int urto_circuit_walls(const urto_world *world, urto_body circuit, urto_collider *walls,
                       int capacity) {
    return list_parts(THIS_CALL(world), circuit, is_wall, "walls", walls, capacity);
}

int urto_circuit_checkpoints(const urto_world *world, urto_body circuit, urto_collider *checkpoints,
                             int capacity) {
    return list_parts(THIS_CALL(world), circuit, is_checkpoint, "checkpoints", checkpoints,
                      capacity);
}

int urto_circuit_checkpoint_index(const urto_world *world, urto_body circuit,
                                  urto_collider collider) {
    call c = THIS_CALL(world);
    int body_index, index, earlier = 0;
    if (!find_circuit(&c, circuit, &body_index) || !find_collider(&c, collider, &index))
        return -1;
    const scene *s = &world->s;
    if (collider_at(s, index)->body != body_index || !is_checkpoint(s, index))
        return -1;
    while ((index = collider_at(s, index)->previous) != NONE)
        earlier += is_checkpoint(s, index);
    return earlier;
}

static bool find_checkpoint(call *c, urto_body circuit, int number, int *found) {
    int body_index, count = 0;
    if (!find_circuit(c, circuit, &body_index))
        return false;
    FOR_COLLIDERS_OF(&c->world->s, body_index, index) {
        *found = index;
        if (is_checkpoint(&c->world->s, index) && count++ == number)
            return true;
    }
    if (count == 0)
        urto_refuse(c, URTO_ERROR_STATE, "circuit has no checkpoints");
    else
        urto_check_integer(c, "checkpoint", number, 0, count - 1);
    return false;
}

static urto_circuit_spot spot_of(const urto_world *world, int checkpoint) {
    urto_elevation_range range = urto_elevations_filled(&world->s, checkpoint);
    return (urto_circuit_spot){urto_collider_pose(world, collider_handle(&world->s, checkpoint)),
                               (range.low + range.high) / 2};
}

urto_circuit_spot urto_circuit_checkpoint_spot(const urto_world *world, urto_body circuit,
                                               int checkpoint) {
    int index;
    return find_checkpoint(&THIS_CALL(world), circuit, checkpoint, &index) ? spot_of(world, index)
                                                                           : (urto_circuit_spot){0};
}

urto_circuit_spot urto_circuit_grid_spot(const urto_world *world, urto_body circuit, int slot,
                                         float spacing) {
    call c = THIS_CALL(world);
    int line;
    if (!find_checkpoint(&c, circuit, 0, &line) ||
        !urto_check_integer(&c, "slot", slot, 0, INT_MAX) ||
        !check_unsigned(&c, "spacing", spacing))
        return (urto_circuit_spot){0};
    float width = shape_at(&world->s, line)->settings.size.y, behind = ((float)slot + 1) * spacing;
    if (behind > URTO_TRACK_GRID_LENGTH * width) {
        urto_refuse(&c, URTO_ERROR_LIMIT, "slot %d is %g behind the line, but the grid ends at %g",
                    slot, (double)behind, (double)(URTO_TRACK_GRID_LENGTH * width));
        return (urto_circuit_spot){0};
    }
    urto_circuit_spot spot = spot_of(world, line);
    vec2 offset = {-behind, (slot % 2 == 0 ? GRID_LANE : -GRID_LANE) * width};
    spot.pose.position = urto_pose_to_world(spot.pose, offset);
    return spot;
}
