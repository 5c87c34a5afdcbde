/* A car that drives over hills, ice and a plank bridge, and ends afloat in a pond. */
#include <math.h>
#include <urto/urto.h>

/* ---- The game ---- */

#define WHEEL_RADIUS 0.4f
#define TOP_SPEED 8.0f
#define ENGINE_TORQUE 900.0f
#define BRAKE_TORQUE 3000.0f
#define SUSPENSION_TRAVEL 0.25f
#define WATER_LEVEL (-1.0f)
#define ROAD_GROUP 1 /* lets the ends of the bridge overlap the banks */

/* Places along the road, in metres. It has a point at each. */
enum {
    HILLS = 10,
    ICE = 60,
    ICE_END = 90,
    BRIDGE = 105,
    BRIDGE_END = 117,
    POND = 130,
    END = 160
};

typedef struct car {
    urto_body chassis;
    urto_joint wheels[2];
} car;

static float road_height(float x) {
    if (x > HILLS && x < HILLS + 40)
        return 0.9f * (1 - urto_cos((x - HILLS) * URTO_PI / 10));
    if (x > POND)
        return fmaxf((POND - x) / 2, -5);
    return x > BRIDGE && x < BRIDGE_END ? -6.0f : 0.0f;
}

static void add_road(urto_world *world) {
    urto_vec2 points[END + 1];
    for (int i = 0; i <= END; i++)
        points[i] = (urto_vec2){(float)i, i < END ? road_height((float)i) : 2};
    urto_collider_def def = urto_collider_defaults();
    def.material.friction = 1;
    def.group = ROAD_GROUP;
    urto_collider road = urto_add_edge(world, URTO_NO_BODY, &def, points, END + 1);

    const urto_material ice = {.friction = 0.02f, .friction_combine = URTO_COMBINE_MINIMUM};
    for (int part = ICE; part < ICE_END; part++)
        urto_collider_set_part_materials(world, road, part, &ice, 1);
}

static urto_body add_body(urto_world *world, urto_vec2 position, float mass) {
    urto_body_def def = urto_body_defaults();
    def.position = position;
    def.mass = mass;
    return urto_body_create(world, &def);
}

/* Planks hang in a shallow curve, since no chain can hold a load while straight. */
static urto_vec2 bridge_pin(int x) {
    return (urto_vec2){(float)x, 0.012f * (float)((x - BRIDGE) * (x - BRIDGE_END)) - 0.1f};
}

static void add_bridge(urto_world *world) {
    urto_body last = URTO_NO_BODY;
    for (int x = BRIDGE; x < BRIDGE_END; x++) {
        urto_vec2 pin = bridge_pin(x), span = urto_vec2_sub(bridge_pin(x + 1), pin);
        urto_body plank = add_body(world, urto_vec2_lerp(pin, bridge_pin(x + 1), 0.5f), 25);
        urto_collider_def def = urto_collider_defaults();
        def.angle = urto_atan2(span.y, span.x);
        def.material.friction = 1;
        def.group = ROAD_GROUP;
        urto_add_capsule(world, plank, &def, urto_vec2_length(span) + 0.2f, 0.2f);
        urto_add_hinge(world, last, plank, pin, NULL);
        last = plank;
    }
    urto_add_hinge(world, last, URTO_NO_BODY, bridge_pin(BRIDGE_END), NULL);
}

static void add_pond(urto_world *world) {
    urto_collider_def def = urto_collider_defaults();
    def.is_trigger = true;
    def.offset = (urto_vec2){(POND + END) / 2.0f, WATER_LEVEL - 2};
    urto_buoyancy_effector water = urto_buoyancy_effector_defaults();
    water.density = 250;
    urto_collider_set_buoyancy_effector(
        world, urto_add_box(world, URTO_NO_BODY, &def, END - POND, 4), &water);
}

static urto_joint add_wheel(urto_world *world, urto_body chassis, urto_vec2 hub) {
    urto_body wheel = add_body(world, hub, 25);
    urto_collider_def tyre = urto_collider_defaults();
    tyre.material.friction = 1;
    tyre.material.rolling_resistance = 0.02f;
    urto_add_circle(world, wheel, &tyre, WHEEL_RADIUS);

    urto_wheel_def def = urto_wheel_defaults();
    def.limit = (urto_limit){true, -SUSPENSION_TRAVEL, SUSPENSION_TRAVEL};
    def.spring.frequency = 5;
    return urto_add_wheel(world, chassis, wheel, hub, (urto_vec2){0, 1}, &def);
}

static car add_car(urto_world *world, float x) {
    const urto_vec2 hull[] = {{-1.8f, -0.3f}, {1.8f, -0.3f}, {1.8f, 0.1f}, {0.9f, 0.25f},
                              {0.4f, 0.7f},   {-0.9f, 0.7f}, {-1.8f, 0.2f}};
    car made = {.chassis = add_body(world, (urto_vec2){x, 1}, 400)};
    urto_add_polygon(world, made.chassis, NULL, hull, 7);
    urto_body_set_local_center_of_mass(world, made.chassis, (urto_vec2){0, -0.2f});
    made.wheels[0] = add_wheel(world, made.chassis, (urto_vec2){x - 1.2f, WHEEL_RADIUS});
    made.wheels[1] = add_wheel(world, made.chassis, (urto_vec2){x + 1.2f, WHEEL_RADIUS});
    return made;
}

typedef enum pedal {
    COAST,
    GAS,
    BRAKE
} pedal;

/* A wheel that rolls to the right turns clockwise, which is negative. */
static void drive(urto_world *world, const car *c, pedal pressed) {
    const urto_motor motors[] = {
        [GAS] = {-TOP_SPEED / WHEEL_RADIUS, ENGINE_TORQUE / 2}, [BRAKE] = {0, BRAKE_TORQUE / 2}};
    for (int i = 0; i < 2; i++)
        urto_joint_set_motor(world, c->wheels[i], motors[pressed]);
}

/* ---- The script, in place of a player ---- */

#include "docs/examples/check.h"

/* The extremes of one part of the trip. */
typedef struct trip {
    float lowest, highest, tilt, compression, hub_gap;
} trip;

static trip play(urto_world *world, const car *c, pedal pressed, int until_x, int most_steps) {
    trip seen = {.lowest = 100, .highest = -100};
    drive(world, c, pressed);
    for (int step = 0; step < most_steps; step++) {
        urto_world_step(world);
        urto_pose pose = urto_body_pose(world, c->chassis);
        seen.lowest = fminf(seen.lowest, pose.position.y);
        seen.highest = fmaxf(seen.highest, pose.position.y);
        seen.tilt = fmaxf(seen.tilt, fabsf(pose.angle));
        for (int i = 0; i < 2; i++) {
            seen.compression = fmaxf(seen.compression, urto_joint_translation(world, c->wheels[i]));
            seen.hub_gap = fmaxf(seen.hub_gap, urto_joint_gap(world, c->wheels[i]));
        }
        if (pose.position.x >= (float)until_x)
            break;
    }
    return seen;
}

static float speed_lost_braking(urto_world *world, const car *c) {
    float before = urto_body_velocity(world, c->chassis).x;
    play(world, c, BRAKE, END, 30);
    return before - urto_body_velocity(world, c->chassis).x;
}

int main(void) {
    urto_world_def def = checked_world_defaults();
    urto_world *world = urto_world_create(&def);
    add_road(world);
    add_bridge(world);
    add_pond(world);
    car c = add_car(world, 4);

    play(world, &c, BRAKE, END, 180);
    check("parked, it falls asleep", !urto_body_awake(world, c.chassis));
    check_near("newtons on a spring", -urto_joint_reaction_force(world, c.wheels[0]).y,
               400 * 9.81f / 2, 20);

    trip hills = play(world, &c, GAS, ICE + 3, 900);
    check_between("height on the hills", hills.highest, 2.5f, 3.2f);
    check_between("most tilt", hills.tilt, 0.2f, 0.5f);
    check_between("most compression", hills.compression, 0.1f, SUSPENSION_TRAVEL + 0.005f);
    check_near("top speed", urto_body_velocity(world, c.chassis).x, TOP_SPEED, 0.1f);

    /* Locked wheels lose friction x gravity x time. */
    check_near("m/s lost braking on ice", speed_lost_braking(world, &c), 0.02f * 9.81f / 2, 0.02f);
    play(world, &c, GAS, ICE_END + 6, 600);
    check_near("m/s lost braking on the road", speed_lost_braking(world, &c), 9.81f / 2, 0.6f);

    trip bridge = play(world, &c, GAS, POND - 5, 600);
    check_between("height on the bridge", bridge.lowest, 0, 0.6f);
    check_between("widest gap in a wheel joint", fmaxf(hills.hub_gap, bridge.hub_gap), 0, 0.01f);

    play(world, &c, GAS, POND + 5, 300);
    play(world, &c, COAST, END, 900);
    check_between("height over the water, afloat",
                  urto_body_position(world, c.chassis).y - WATER_LEVEL, -0.2f, 0.3f);
    urto_world_destroy(world);
    return failures != 0;
}
