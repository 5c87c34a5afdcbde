#include "tests/bench/engines/engine.h"

#include "tests/bench/layout/support.h"

#include <box2d/box2d.h>
#include <stdio.h>
#include <stdlib.h>

/* Its rays hit triggers unless a category tells them apart. */
#define SOLID_CATEGORY 1U
#define TRIGGER_CATEGORY 2U

typedef struct adapter {
    b2WorldId world;
    b2BodyId ground; /* holds what has no body of its own */
    b2BodyId *bodies;
    int body_count, collider_count, hinge_count;
    float dt;
    bool count_events;
    event_counts events;
} adapter;

static b2Vec2 to_box2d(vector v) { return (b2Vec2){(float)v.x, (float)v.y}; }
static vector from_box2d(b2Vec2 v) { return (vector){(double)v.x, (double)v.y}; }

/* Not b2MakeRot, whose approximate sine would tilt a slope. */
static b2Rot rotation(double angle) {
    return (b2Rot){.c = (float)cos(angle), .s = (float)sin(angle)};
}

static b2BodyId body_at(const adapter *self, int index) {
    return index == NO_BODY ? self->ground : self->bodies[index];
}

static void describe(char *text, int capacity) {
    b2Version version = b2GetVersion();
    snprintf(text, (size_t)capacity, "%d.%d.%d", version.major, version.minor, version.revision);
}

static b2BodyId create_body(b2WorldId world, const body *source) {
    static const b2BodyType types[] = {[BODY_DYNAMIC] = b2_dynamicBody,
                                       [BODY_KINEMATIC] = b2_kinematicBody,
                                       [BODY_STATIC] = b2_staticBody};
    b2BodyDef def = b2DefaultBodyDef();
    def.type = types[source->type];
    def.position = to_box2d(source->start.position);
    def.rotation = rotation(source->start.angle);
    def.linearVelocity = to_box2d(source->start.velocity);
    def.angularVelocity = (float)source->start.spin;
    def.isAwake = !source->start.asleep;
    return b2CreateBody(world, &def);
}

static b2ShapeDef shape_def(const adapter *self, material source) {
    b2ShapeDef def = b2DefaultShapeDef();
    def.density = (float)source.density;
    def.material.friction = (float)source.friction;
    def.material.restitution = (float)source.bounciness;
    def.isSensor = source.is_trigger;
    def.filter.categoryBits = source.is_trigger ? TRIGGER_CATEGORY : SOLID_CATEGORY;
    def.filter.groupIndex = -source.group;
    def.enableSensorEvents = self->count_events;
    def.enableContactEvents = self->count_events;
    return def;
}

static void create_collider(const adapter *self, const collider *source) {
    const shape *convex = &source->shape;
    b2BodyId owner = body_at(self, source->body);
    b2ShapeDef def = shape_def(self, source->material);
    float radius = (float)convex->radius;
    b2Vec2 points[SHAPE_MAX_POINTS] = {{0, 0}};
    for (int i = 0; i < convex->count; i++) {
        points[i] = to_box2d(convex->points[i]);
    }
    if (convex->kind == SHAPE_CIRCLE) {
        b2CreateCircleShape(owner, &def, &(b2Circle){points[0], radius});
    } else if (convex->kind == SHAPE_CAPSULE) {
        b2CreateCapsuleShape(owner, &def, &(b2Capsule){points[0], points[1], radius});
    } else if (convex->kind == SHAPE_BOX) {
        b2Vec2 half = to_box2d(scaled(convex->size, 0.5));
        b2Polygon outline =
            b2MakeOffsetBox(half.x, half.y, to_box2d(convex->offset), rotation(convex->angle));
        b2CreatePolygonShape(owner, &def, &outline);
    } else {
        b2Hull hull = b2ComputeHull(points, convex->count);
        if (hull.count != convex->count) {
            give_up("Box2D refused a polygon");
        }
        b2Polygon outline = b2MakePolygon(&hull, 0);
        b2CreatePolygonShape(owner, &def, &outline);
    }
}

static void create_chain(const adapter *self, const chain *source) {
    b2ShapeDef def = shape_def(self, source->material);
    b2Vec2 *points = allocate(source->count, sizeof *points);
    for (int i = 0; i < source->count; i++) {
        points[i] = to_box2d(source->points[i]);
    }
    if (chain_is_closed(source)) {
        b2ChainDef loop = b2DefaultChainDef();
        loop.points = points;
        loop.count = source->count - 1;
        loop.materials = &def.material;
        loop.materialCount = 1;
        loop.isLoop = true;
        b2CreateChain(self->ground, &loop);
    } else {
        /* Box2D's open chains have only one side. */
        for (int i = 0; i + 1 < source->count; i++) {
            b2CreateSegmentShape(self->ground, &def, &(b2Segment){points[i], points[i + 1]});
        }
    }
    free(points);
}

static b2Transform hinge_frame(const layout *plan, int body_index, vector anchor) {
    return (b2Transform){to_box2d(point_on_body(plan, body_index, anchor)),
                         rotation(-start_of(plan, body_index).angle)};
}

static void create_hinge(const adapter *self, const layout *plan, const hinge *source) {
    b2RevoluteJointDef def = b2DefaultRevoluteJointDef();
    def.base.bodyIdA = body_at(self, source->first);
    def.base.bodyIdB = body_at(self, source->second);
    def.base.localFrameA = hinge_frame(plan, source->first, source->anchor);
    def.base.localFrameB = hinge_frame(plan, source->second, source->anchor);
    def.enableLimit = source->is_limited;
    def.lowerAngle = (float)source->lower;
    def.upperAngle = (float)source->upper;
    b2CreateRevoluteJoint(self->world, &def);
}

static void extend(void *world, const layout *plan) {
    adapter *self = world;
    for (; self->body_count < plan->body_count; self->body_count++) {
        self->bodies = grow(self->bodies, self->body_count, sizeof *self->bodies);
        self->bodies[self->body_count] = create_body(self->world, &plan->bodies[self->body_count]);
    }
    while (self->collider_count < plan->collider_count) {
        create_collider(self, &plan->colliders[self->collider_count++]);
    }
    while (self->hinge_count < plan->hinge_count) {
        create_hinge(self, plan, &plan->hinges[self->hinge_count++]);
    }
}

static void *create(const layout *plan, int threads) {
    b2WorldDef def = b2DefaultWorldDef();
    def.gravity = to_box2d(plan->gravity);
    def.enableSleep = plan->allow_sleep;
    def.workerCount = threads;

    adapter *self = allocate(1, sizeof *self);
    self->world = b2CreateWorld(&def);
    self->ground = create_body(self->world, &(body){.type = BODY_STATIC});
    self->dt = (float)plan->dt;
    self->count_events = plan->count_events;
    extend(self, plan);
    for (int i = 0; i < plan->chain_count; i++) {
        create_chain(self, &plan->chains[i]);
    }
    return self;
}

static void destroy(void *world) {
    adapter *self = world;
    b2DestroyWorld(self->world);
    free(self->bodies);
    free(self);
}

static void step(void *world) {
    adapter *self = world;
    b2World_Step(self->world, self->dt, SUBSTEPS);
    if (self->count_events) {
        b2ContactEvents contacts = b2World_GetContactEvents(self->world);
        b2SensorEvents sensors = b2World_GetSensorEvents(self->world);
        self->events.collision_enters += contacts.beginCount;
        self->events.collision_exits += contacts.endCount;
        self->events.trigger_enters += sensors.beginCount;
        self->events.trigger_exits += sensors.endCount;
    }
}

static body_state state(void *world, int body_index) {
    b2BodyId handle = ((const adapter *)world)->bodies[body_index];
    b2Rot turn = b2Body_GetRotation(handle);
    return (body_state){.position = from_box2d(b2Body_GetPosition(handle)),
                        .angle = atan2((double)turn.s, (double)turn.c),
                        .velocity = from_box2d(b2Body_GetLinearVelocity(handle)),
                        .spin = (double)b2Body_GetAngularVelocity(handle),
                        .asleep = !b2Body_IsAwake(handle)};
}

static void add_force(void *world, int body_index, vector force) {
    b2Body_ApplyForceToCenter(((const adapter *)world)->bodies[body_index], to_box2d(force), true);
}

static event_counts events(void *world) { return ((const adapter *)world)->events; }

static void cast_rays(void *world, const ray *rays, int count, ray_hit *hits) {
    b2WorldId handle = ((const adapter *)world)->world;
    b2QueryFilter filter = b2DefaultQueryFilter();
    filter.maskBits = SOLID_CATEGORY;
    for (int i = 0; i < count; i++) {
        b2RayResult result = b2World_CastRayClosest(
            handle, to_box2d(rays[i].from), to_box2d(subtract(rays[i].to, rays[i].from)), filter);
        hits[i] = (ray_hit){result.hit, from_box2d(result.point)};
    }
}

typedef struct image {
    uint8_t *bytes;
    int size, capacity;
} image;

/* The buffer has room to spare, so that a save is nearly always one call. */
static void *save(void *world, void *snapshot) {
    image *self = snapshot ? snapshot : allocate(1, sizeof *self);
    for (;;) {
        self->size = b2World_Snapshot(((const adapter *)world)->world, self->bytes, self->capacity);
        if (self->size <= self->capacity) {
            return self;
        }
        free(self->bytes);
        self->capacity = self->size + self->size / 8;
        self->bytes = allocate(self->capacity, 1);
    }
}

static void restore(void *world, const void *snapshot) {
    const image *self = snapshot;
    if (!b2World_Restore(((const adapter *)world)->world, self->bytes, self->size)) {
        give_up("Box2D refused its snapshot");
    }
}

static size_t image_bytes(const void *snapshot, const void *other) {
    (void)other;
    return (size_t)((const image *)snapshot)->size;
}

static void destroy_image(void *snapshot) {
    free(((image *)snapshot)->bytes);
    free(snapshot);
}

static const snapshot_calls snapshots = {save, restore, image_bytes, destroy_image};

const engine engine_box2d = {.name = "box2d",
                             .title = "Box2D",
                             .describe = describe,
                             .create = create,
                             .extend = extend,
                             .destroy = destroy,
                             .step = step,
                             .state = state,
                             .add_force = add_force,
                             .events = events,
                             .cast_rays = cast_rays,
                             .snapshots = &snapshots};
