/* A slingshot game: impacts do damage, glass lets a stone through, and what breaks shatters. */
#include <urto/urto.h>

/* ---- The game ---- */

#define SLING ((urto_vec2){0, 1.5f})
#define SLING_POWER 12.0f /* m/s for each metre of pull */
#define STONE_MASS 5.0f
#define GLASS_STRENGTH 10.0f /* N s */

typedef enum stuff {
    GLASS,
    WOOD,
    PIG,
    POWDER
} stuff;

static const struct {
    float density, health; /* health is the N s of impacts that it takes */
} STUFFS[] = {
    [GLASS] = {2, 0.99f * GLASS_STRENGTH}, [WOOD] = {8, 15}, [PIG] = {4, 6}, [POWDER] = {8, 10}};

enum {
    PANE,
    NEAR_POST,
    FAR_POST,
    ROOF,
    HOUSED_PIG,
    KEG,
    GUARD_PIG,
    DISTANT_PIG,
    THINGS
};

static const struct {
    stuff made_of;
    urto_vec2 center, size;
} LEVEL[THINGS] = {
    [PANE] = {GLASS, {10, 1.5f}, {0.15f, 3}},
    [NEAR_POST] = {WOOD, {12, 1}, {0.3f, 2}},
    [FAR_POST] = {WOOD, {14, 1}, {0.3f, 2}},
    [ROOF] = {WOOD, {13, 2.15f}, {2.6f, 0.3f}},
    [HOUSED_PIG] = {PIG, {13, 0.4f}, {0.8f, 0.8f}},
    [KEG] = {POWDER, {-26, 0.5f}, {1, 1}},
    [GUARD_PIG] = {PIG, {-28, 0.4f}, {0.8f, 0.8f}},
    [DISTANT_PIG] = {PIG, {-31, 0.4f}, {0.8f, 0.8f}},
};

typedef struct thing {
    urto_body body;
    stuff made_of;
    float health;
} thing;

typedef struct game {
    urto_world *world;
    thing things[THINGS];
    int fragments;
} game;

static void hurt(game *g, thing *victim, float damage, urto_vec2 point);

static void blow_up(game *g, urto_vec2 center) {
    urto_explosion_def blast = urto_explosion_defaults();
    blast.center = center;
    blast.radius = 4;
    blast.impulse = 8;
    blast.ignore_mass = true; /* or splinters would fly like bullets */
    urto_explosion_hit hits[64];
    int count = urto_explode(g->world, &blast, NULL, hits, 64);
    for (int i = 0; i < count && i < 64; i++)
        if (urto_body_is_valid(g->world, hits[i].body)) /* one keg may set off another */
            hurt(g, urto_body_user_data(g->world, hits[i].body), 40 * hits[i].share, hits[i].point);
}

/* Stones and fragments have no user data, so nothing hurts them. */
static void hurt(game *g, thing *victim, float damage, urto_vec2 point) {
    if (!victim || victim->health <= 0)
        return;
    victim->health -= damage;
    if (victim->health > 0)
        return;
    if (victim->made_of == PIG) {
        urto_body_destroy(g->world, victim->body);
        return;
    }
    urto_vec2 center = urto_body_position(g->world, victim->body);
    urto_shatter_def cracks = urto_shatter_defaults();
    cracks.cells = victim->made_of == GLASS ? 12 : 6;
    cracks.seed = urto_world_step_count(g->world);
    g->fragments += urto_body_shatter(g->world, victim->body, point, &cracks, NULL, 0);
    if (victim->made_of == POWDER)
        blow_up(g, center);
}

/* Only impacts are Hits, so a post is not worn down by the roof that it holds. */
static void take_hit(urto_world *world, const urto_collision *hit, void *context) {
    (void)world;
    hurt(context, hit->self.body_data, hit->impulse, hit->point);
}

/* Glass gives way rather than push harder than this, so what breaks it flies on. */
static void give_way(const urto_world *world, urto_contact_proposal *contact, void *context) {
    (void)world, (void)context;
    contact->max_impulse = GLASS_STRENGTH;
}

static void add_thing(game *g, int index) {
    thing *made = &g->things[index];
    stuff made_of = LEVEL[index].made_of;
    urto_body_def def = urto_body_defaults();
    def.type = made_of == GLASS ? URTO_STATIC : URTO_DYNAMIC;
    def.position = LEVEL[index].center;
    def.user_data = made;
    *made = (thing){urto_body_create(g->world, &def), made_of, STUFFS[made_of].health};
    urto_body_set_callbacks(g->world, made->body,
                            &(urto_callbacks){.on_collision_hit = take_hit, .context = g});

    urto_collider_def shape = urto_collider_defaults();
    shape.density = STUFFS[made_of].density;
    shape.filter_contacts = made_of == GLASS;
    shape.radius = made_of == PIG ? 0.3f : 0;
    urto_add_box(g->world, made->body, &shape, LEVEL[index].size.x, LEVEL[index].size.y);
}

static void start_game(game *g, urto_world_def def) {
    *g = (game){.world = urto_world_create(&def)};
    urto_collider_def ground = urto_collider_defaults();
    ground.offset.y = -1;
    ground.material.friction = 1;
    ground.material.rolling_resistance = 0.3f;
    urto_add_box(g->world, URTO_NO_BODY, &ground, 200, 2);
    for (int i = 0; i < THINGS; i++)
        add_thing(g, i);
    urto_world_set_contact_filter(g->world, give_way, NULL);
}

static urto_body shoot(game *g, urto_vec2 pull) {
    urto_body_def def = urto_body_defaults();
    def.position = SLING;
    def.velocity = urto_vec2_scale(pull, -SLING_POWER);
    def.mass = STONE_MASS;
    urto_body stone = urto_body_create(g->world, &def);
    urto_add_circle(g->world, stone, NULL, 0.25f);
    return stone;
}

/* ---- The script, in place of a player ---- */

#include "docs/examples/check.h"

static void wait_steps(game *g, int steps) {
    while (steps-- > 0)
        urto_world_step(g->world);
}

static bool is_there(const game *g, int index) {
    return urto_body_is_valid(g->world, g->things[index].body);
}

static bool is_unhurt(const game *g, int index) {
    return g->things[index].health == STUFFS[g->things[index].made_of].health;
}

static void try_glass_and_house(game *g) {
    urto_body stone = shoot(g, (urto_vec2){-2, -0.15f});
    for (int step = 0; step < 60 && is_there(g, PANE); step++)
        wait_steps(g, 1);
    check("the pane shatters", !is_there(g, PANE) && g->fragments >= 10);
    check_near("m/s that it costs the stone",
               2 * SLING_POWER - urto_body_velocity(g->world, stone).x, GLASS_STRENGTH / STONE_MASS,
               0.05f);
    wait_steps(g, 300);
    check("the stone flies on, and breaks the house",
          !is_there(g, NEAR_POST) || !is_there(g, ROOF));
    check("the roof comes down",
          !is_there(g, ROOF) || urto_body_position(g->world, g->things[ROOF].body).y < 2);
    check("the pig in the house is hurt", !is_unhurt(g, HOUSED_PIG));
}

static void try_keg(game *g) {
    check("the keg and its guard are unhurt so far", is_unhurt(g, KEG) && is_unhurt(g, GUARD_PIG));
    shoot(g, (urto_vec2){0.83f, -1.04f});
    for (int step = 0; step < 240 && is_there(g, KEG); step++)
        wait_steps(g, 1);
    check("a lob sets off the keg, which takes the guard",
          !is_there(g, KEG) && !is_there(g, GUARD_PIG));
    check("the pig beyond the blast is unhurt", is_unhurt(g, DISTANT_PIG));
    wait_steps(g, 600);
}

static void check_debris(const game *g) {
    urto_body bodies[128];
    int count = urto_world_bodies(g->world, bodies, 128), unsettled = 0;
    float mass = -2 * STONE_MASS;
    for (int i = 0; i < count && i < 128; i++) {
        unsettled += urto_vec2_length(urto_body_velocity(g->world, bodies[i])) > 0.1f;
        if (!urto_body_user_data(g->world, bodies[i]))
            mass += urto_body_mass(g->world, bodies[i]);
    }
    float broken = 0;
    for (int i = 0; i < THINGS; i++)
        if (!is_there(g, i) && LEVEL[i].made_of != PIG)
            broken += STUFFS[LEVEL[i].made_of].density * LEVEL[i].size.x * LEVEL[i].size.y;
    check_near("kilograms of fragments", mass, broken, 0.01f);
    check("everything settles", unsettled == 0);
}

int main(void) {
    game g;
    start_game(&g, checked_world_defaults());
    wait_steps(&g, 120);
    check("the house stands unhurt", is_unhurt(&g, NEAR_POST) && is_unhurt(&g, ROOF));
    try_glass_and_house(&g);
    try_keg(&g);
    check_debris(&g);
    urto_world_destroy(g.world);
    return failures != 0;
}
