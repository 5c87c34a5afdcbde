#include "tests/bench/engines/engine.h"

#include "tests/bench/layout/support.h"

#include <stdio.h>
#include <stdlib.h>
#include <urto/urto.h>

typedef struct adapter {
    urto_world *world;
    urto_body *bodies;
    event_counts events;
} adapter;

static urto_vec2 to_urto(vector v) { return (urto_vec2){(float)v.x, (float)v.y}; }
static vector from_urto(urto_vec2 v) { return (vector){(double)v.x, (double)v.y}; }

/* A refused call would leave a smaller scene, and a flattering figure. */
static void on_error(urto_status status, const char *message, void *context) {
    (void)status;
    (void)context;
    give_up(message);
}

static void describe(char *text, int capacity) {
    urto_world_def def = urto_world_defaults();
    def.on_error = on_error;
    urto_world *world = urto_world_create(&def);
    snprintf(text, (size_t)capacity, "%s, %s lanes", urto_version(),
             urto_simd_name(urto_world_simd(world)));
    urto_world_destroy(world);
}

static urto_body create_body(urto_world *world, const body *source) {
    static const urto_body_type types[] = {[BODY_DYNAMIC] = URTO_DYNAMIC,
                                           [BODY_KINEMATIC] = URTO_KINEMATIC,
                                           [BODY_STATIC] = URTO_STATIC};
    urto_body_def def = urto_body_defaults();
    def.type = types[source->type];
    def.position = to_urto(source->start.position);
    def.angle = (float)source->start.angle;
    def.velocity = to_urto(source->start.velocity);
    def.angular_velocity = (float)source->start.spin;
    def.awake = !source->start.asleep;
    return urto_body_create(world, &def);
}

static urto_collider_def collider_def(material source) {
    urto_collider_def def = urto_collider_defaults();
    def.density = (float)source.density;
    def.material.friction = (float)source.friction;
    def.material.bounciness = (float)source.bounciness;
    def.is_trigger = source.is_trigger;
    return def;
}

static void create_collider(const adapter *self, const collider *source) {
    const shape *convex = &source->shape;
    urto_body owner = source->body == NO_BODY ? URTO_NO_BODY : self->bodies[source->body];
    urto_collider_def def = collider_def(source->material);
    if (convex->kind == SHAPE_POLYGON) {
        urto_vec2 points[SHAPE_MAX_POINTS];
        for (int i = 0; i < convex->count; i++) {
            points[i] = to_urto(convex->points[i]);
        }
        urto_add_polygon(self->world, owner, &def, points, convex->count);
        return;
    }
    def.offset = to_urto(convex->offset);
    def.angle = (float)convex->angle;
    urto_vec2 size = to_urto(convex->size);
    if (convex->kind == SHAPE_BOX) {
        urto_add_box(self->world, owner, &def, size.x, size.y);
    } else if (convex->kind == SHAPE_CAPSULE) {
        urto_add_capsule(self->world, owner, &def, size.x, size.y);
    } else {
        urto_add_circle(self->world, owner, &def, (float)convex->radius);
    }
}

static void create_chain(urto_world *world, const chain *source) {
    urto_vec2 *points = allocate(source->count, sizeof *points);
    for (int i = 0; i < source->count; i++) {
        points[i] = to_urto(source->points[i]);
    }
    urto_collider_def def = collider_def(source->material);
    urto_add_edge(world, URTO_NO_BODY, &def, points, source->count);
    free(points);
}

static void *create(const layout *plan, int threads) {
    urto_world_def def = urto_world_defaults();
    def.gravity = to_urto(plan->gravity);
    def.fixed_dt = plan->dt;
    def.substeps = SUBSTEPS;
    def.allow_sleep = plan->allow_sleep;
    def.record_events = plan->count_events;
    def.threads = threads;
    def.on_error = on_error;

    adapter *self = allocate(1, sizeof *self);
    self->world = urto_world_create(&def);
    self->bodies = allocate(plan->body_count, sizeof *self->bodies);
    for (int i = 0; i < plan->body_count; i++) {
        self->bodies[i] = create_body(self->world, &plan->bodies[i]);
    }
    for (int i = 0; i < plan->collider_count; i++) {
        create_collider(self, &plan->colliders[i]);
    }
    for (int i = 0; i < plan->chain_count; i++) {
        create_chain(self->world, &plan->chains[i]);
    }
    return self;
}

static void destroy(void *world) {
    adapter *self = world;
    urto_world_destroy(self->world);
    free(self->bodies);
    free(self);
}

static void count_events(adapter *self) {
    int count = urto_world_events(self->world, NULL, 0);
    if (count == 0) {
        return;
    }
    urto_event *list = allocate(count, sizeof *list);
    urto_world_events(self->world, list, count);
    for (int i = 0; i < count; i++) {
        self->events.collision_enters += list[i].type == URTO_COLLISION_ENTER;
        self->events.collision_exits += list[i].type == URTO_COLLISION_EXIT;
        self->events.trigger_enters += list[i].type == URTO_TRIGGER_ENTER;
        self->events.trigger_exits += list[i].type == URTO_TRIGGER_EXIT;
    }
    free(list);
}

static void step(void *world) {
    adapter *self = world;
    urto_world_step(self->world);
    if (urto_world_record_events(self->world)) {
        count_events(self);
    }
}

static body_state state(void *world, int body_index) {
    const adapter *self = world;
    urto_body handle = self->bodies[body_index];
    return (body_state){.position = from_urto(urto_body_position(self->world, handle)),
                        .angle = (double)urto_body_angle(self->world, handle),
                        .velocity = from_urto(urto_body_velocity(self->world, handle)),
                        .spin = (double)urto_body_angular_velocity(self->world, handle),
                        .asleep = !urto_body_awake(self->world, handle)};
}

static void add_force(void *world, int body_index, vector force) {
    const adapter *self = world;
    urto_body_add_force(self->world, self->bodies[body_index], to_urto(force));
}

static event_counts events(void *world) { return ((const adapter *)world)->events; }

urto_world *engine_urto_world(void *world) { return ((const adapter *)world)->world; }

const engine engine_urto = {.name = "urto",
                            .title = "Urto",
                            .describe = describe,
                            .create = create,
                            .destroy = destroy,
                            .step = step,
                            .state = state,
                            .add_force = add_force,
                            .events = events};
