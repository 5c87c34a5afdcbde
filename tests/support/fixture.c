#include "tests/support/fixture.h"

#include "tests/support/ledger.h"

enum {
    MAX_WORLDS = 64,
};

static urto_world *worlds[MAX_WORLDS];
static int world_count;
/* One ledger serves every world, since a snapshot may outlive its own. */
static ledger accounts;
static urto_allocator allocator;

urto_world *make_world_from(urto_world_def def) {
    if (!allocator.allocate) {
        allocator = open_ledger(&accounts);
    }
    def.allocator = allocator;
    def.on_error = collect_report;
    assert_true(world_count < MAX_WORLDS);
    urto_world *world = urto_world_create(&def);
    assert_non_null(world);
    worlds[world_count++] = world;
    return world;
}

urto_world *make_world(void) { return make_world_from(urto_world_defaults()); }

urto_world *make_weightless_world(void) {
    urto_world_def def = urto_world_defaults();
    def.gravity = vec2(0, 0);
    return make_world_from(def);
}

void discard_world(urto_world *world) {
    for (int i = 0; i < world_count; i++) {
        if (worlds[i] == world) {
            worlds[i] = worlds[--world_count];
            break;
        }
    }
    urto_world_destroy(world);
}

uint64_t hash_of_every_world(void) {
    uint64_t hash = 0;
    for (int i = 0; i < world_count; i++) {
        hash = hash * 31 + urto_world_hash(worlds[i]);
    }
    return hash;
}

int end_test(void **state) {
    (void)state;
    while (world_count > 0) {
        urto_world_destroy(worlds[--world_count]);
    }
    reset_event_log();
    bool settled = ledger_is_settled(&accounts);
    if (!settled) {
        print_error("%d blocks and %zu bytes leaked; %d breaches of the allocator's contract\n",
                    accounts.blocks, accounts.bytes, accounts.breaches);
    }
    allocator = open_ledger(&accounts);
    return close_reports() && settled ? 0 : -1;
}

void take_steps(urto_world *world, int count) {
    for (int i = 0; i < count; i++) {
        assert_ok(urto_world_step(world));
    }
}

urto_collider_def named(const char *name) {
    urto_collider_def def = urto_collider_defaults();
    def.user_data = (void *)name;
    return def;
}

urto_body add_body(urto_world *world, urto_body_type type, float x, float y) {
    urto_body_def def = urto_body_defaults();
    def.type = type;
    def.position = vec2(x, y);
    return urto_body_create(world, &def);
}

thing add_slab(urto_world *world, const char *name, urto_body_type type, urto_vec2 center,
               float width, float height) {
    urto_collider_def def = named(name);
    urto_body body = add_body(world, type, center.x, center.y);
    urto_body_set_user_data(world, body, def.user_data);
    return (thing){body, urto_add_box(world, body, &def, width, height)};
}

thing add_crate(urto_world *world, const char *name, float x, float y) {
    return add_slab(world, name, URTO_DYNAMIC, vec2(x, y), 1, 1);
}

thing add_ball(urto_world *world, const char *name, float x, float y, float radius) {
    urto_collider_def def = named(name);
    urto_body body = add_body(world, URTO_DYNAMIC, x, y);
    urto_body_set_user_data(world, body, def.user_data);
    return (thing){body, urto_add_circle(world, body, &def, radius)};
}

urto_collider add_wall(urto_world *world, const char *name, urto_vec2 center, float width,
                       float height) {
    urto_collider_def def = named(name);
    def.offset = center;
    return urto_add_box(world, URTO_NO_BODY, &def, width, height);
}

urto_collider add_zone(urto_world *world, const char *name, urto_vec2 center, float width,
                       float height) {
    urto_collider_def def = named(name);
    def.offset = center;
    def.is_trigger = true;
    return urto_add_box(world, URTO_NO_BODY, &def, width, height);
}

urto_collider add_floor(urto_world *world) {
    return add_wall(world, "floor", vec2(0, -0.5f), 200, 1);
}
