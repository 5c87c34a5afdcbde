/* Chipmunk2D has no substeps. It takes one step with its default ten solver passes, near the eight
 * of four substeps with relaxation; four whole steps would charge it for finding contacts four
 * times, which the others do once. */
#include "tests/bench/engines/engine.h"

#include "tests/bench/layout/support.h"

#include <chipmunk/chipmunk.h>
#include <stdio.h>
#include <stdlib.h>

/* Its default allowed overlap, 0.1, is meant as pixels. This is the like in metres. */
#define COLLISION_SLOP 0.005
/* It has no sleep by default. These are Box2D's delay and speed. */
#define SLEEP_DELAY 0.5
#define SLEEP_SPEED 0.05

typedef struct adapter {
    cpSpace *space;
    cpBody **bodies;
    /* A space does not free what it holds. */
    cpShape **shapes;
    cpConstraint **constraints;
    int body_count, collider_count, hinge_count, shape_count, constraint_count;
    double dt;
    event_counts events;
} adapter;

static cpVect to_chipmunk(vector v) { return cpv(v.x, v.y); }
static vector from_chipmunk(cpVect v) { return (vector){v.x, v.y}; }

static cpBody *body_at(const adapter *self, int index) {
    return index == NO_BODY ? cpSpaceGetStaticBody(self->space) : self->bodies[index];
}

static void describe(char *text, int capacity) {
    /* A build with assertions says so with its first space: better here than inside a table. */
    cpSpaceFree(cpSpaceNew());
    snprintf(text, (size_t)capacity, "%s, always one thread and no substeps", cpVersionString);
}

static cpBody *create_body(cpSpace *space, const body *source) {
    cpBody *handle = source->type == BODY_DYNAMIC     ? cpBodyNew(0, 0)
                     : source->type == BODY_KINEMATIC ? cpBodyNewKinematic()
                                                      : cpBodyNewStatic();
    cpBodySetPosition(handle, to_chipmunk(source->start.position));
    cpBodySetAngle(handle, source->start.angle);
    cpBodySetVelocity(handle, to_chipmunk(source->start.velocity));
    cpBodySetAngularVelocity(handle, source->start.spin);
    return cpSpaceAddBody(space, handle);
}

static void add_shape(adapter *self, cpShape *handle, material source) {
    /* Chipmunk2D multiplies the two sides' values, so each side gets the root. */
    cpShapeSetFriction(handle, sqrt(source.friction));
    cpShapeSetElasticity(handle, sqrt(source.bounciness));
    cpShapeSetSensor(handle, source.is_trigger);
    cpShapeSetFilter(handle,
                     cpShapeFilterNew((cpGroup)source.group, CP_ALL_CATEGORIES, CP_ALL_CATEGORIES));
    cpSpaceAddShape(self->space, handle);
    if (cpBodyGetType(cpShapeGetBody(handle)) == CP_BODY_TYPE_DYNAMIC) {
        cpShapeSetDensity(handle, source.density);
    }
    self->shapes = grow(self->shapes, self->shape_count, sizeof(cpShape *));
    self->shapes[self->shape_count++] = handle;
}

static void create_collider(adapter *self, const collider *source) {
    const shape *convex = &source->shape;
    cpBody *owner = body_at(self, source->body);
    cpVect points[SHAPE_MAX_POINTS] = {{0, 0}};
    for (int i = 0; i < convex->count; i++) {
        points[i] = to_chipmunk(convex->points[i]);
    }
    cpShape *handle = NULL;
    if (convex->kind == SHAPE_CIRCLE) {
        handle = cpCircleShapeNew(owner, convex->radius, points[0]);
    } else if (convex->kind == SHAPE_CAPSULE) {
        handle = cpSegmentShapeNew(owner, points[0], points[1], convex->radius);
    } else {
        handle = cpPolyShapeNewRaw(owner, convex->count, points, 0);
    }
    add_shape(self, handle, source->material);
}

static void create_chain(adapter *self, const chain *source) {
    const vector *points = source->points;
    int last = source->count - 1;
    bool closed = chain_is_closed(source);
    for (int i = 0; i < last; i++) {
        int before = i > 0 ? i - 1 : closed ? last - 1 : 0;
        int after = i + 2 <= last ? i + 2 : closed ? 1 : last;
        cpShape *handle = cpSegmentShapeNew(cpSpaceGetStaticBody(self->space),
                                            to_chipmunk(points[i]), to_chipmunk(points[i + 1]), 0);
        cpSegmentShapeSetNeighbors(handle, to_chipmunk(points[before]), to_chipmunk(points[after]));
        add_shape(self, handle, source->material);
    }
}

static void add_constraint(adapter *self, cpConstraint *handle) {
    cpConstraintSetCollideBodies(handle, cpFalse);
    self->constraints = grow(self->constraints, self->constraint_count, sizeof(cpConstraint *));
    self->constraints[self->constraint_count++] = cpSpaceAddConstraint(self->space, handle);
}

static void create_hinge(adapter *self, const hinge *source) {
    cpBody *first = body_at(self, source->first);
    cpBody *second = body_at(self, source->second);
    add_constraint(self, cpPivotJointNew(first, second, to_chipmunk(source->anchor)));
    if (source->is_limited) {
        double rest = cpBodyGetAngle(second) - cpBodyGetAngle(first);
        add_constraint(
            self, cpRotaryLimitJointNew(first, second, rest + source->lower, rest + source->upper));
    }
}

static void extend(void *world, const layout *plan) {
    adapter *self = world;
    int first_new = self->body_count;
    for (; self->body_count < plan->body_count; self->body_count++) {
        self->bodies = grow(self->bodies, self->body_count, sizeof(cpBody *));
        self->bodies[self->body_count] = create_body(self->space, &plan->bodies[self->body_count]);
    }
    while (self->collider_count < plan->collider_count) {
        create_collider(self, &plan->colliders[self->collider_count++]);
    }
    while (self->hinge_count < plan->hinge_count) {
        create_hinge(self, &plan->hinges[self->hinge_count++]);
    }
    /* Last, because adding a shape wakes its body. */
    for (int i = first_new; i < plan->body_count; i++) {
        if (plan->bodies[i].start.asleep) {
            cpBodySleep(self->bodies[i]);
        }
    }
}

static bool has_trigger(const cpArbiter *arbiter) {
    cpShape *a = NULL;
    cpShape *b = NULL;
    cpArbiterGetShapes(arbiter, &a, &b);
    return cpShapeGetSensor(a) || cpShapeGetSensor(b);
}

static cpBool on_begin(cpArbiter *arbiter, cpSpace *space, cpDataPointer context) {
    (void)space;
    event_counts *counts = context;
    ++*(has_trigger(arbiter) ? &counts->trigger_enters : &counts->collision_enters);
    return cpTrue;
}

static void on_separate(cpArbiter *arbiter, cpSpace *space, cpDataPointer context) {
    (void)space;
    event_counts *counts = context;
    ++*(has_trigger(arbiter) ? &counts->trigger_exits : &counts->collision_exits);
}

static void *create(const layout *plan, int threads) {
    (void)threads;
    adapter *self = allocate(1, sizeof *self);
    self->space = cpSpaceNew();
    self->dt = plan->dt;
    cpSpaceSetGravity(self->space, to_chipmunk(plan->gravity));
    cpSpaceSetCollisionSlop(self->space, COLLISION_SLOP);
    if (plan->allow_sleep) {
        cpSpaceSetSleepTimeThreshold(self->space, SLEEP_DELAY);
        cpSpaceSetIdleSpeedThreshold(self->space, SLEEP_SPEED);
    }
    if (plan->count_events) {
        cpCollisionHandler *handler = cpSpaceAddDefaultCollisionHandler(self->space);
        handler->beginFunc = on_begin;
        handler->separateFunc = on_separate;
        handler->userData = &self->events;
    }
    extend(self, plan);
    for (int i = 0; i < plan->chain_count; i++) {
        create_chain(self, &plan->chains[i]);
    }
    return self;
}

static void destroy(void *world) {
    adapter *self = world;
    cpSpaceFree(self->space);
    for (int i = 0; i < self->constraint_count; i++) {
        cpConstraintFree(self->constraints[i]);
    }
    for (int i = 0; i < self->shape_count; i++) {
        cpShapeFree(self->shapes[i]);
    }
    for (int i = 0; i < self->body_count; i++) {
        cpBodyFree(self->bodies[i]);
    }
    free(self->constraints);
    free(self->shapes);
    free(self->bodies);
    free(self);
}

static void step(void *world) {
    const adapter *self = world;
    cpSpaceStep(self->space, self->dt);
}

static body_state state(void *world, int body_index) {
    const cpBody *handle = ((const adapter *)world)->bodies[body_index];
    return (body_state){.position = from_chipmunk(cpBodyGetPosition(handle)),
                        .angle = cpBodyGetAngle(handle),
                        .velocity = from_chipmunk(cpBodyGetVelocity(handle)),
                        .spin = cpBodyGetAngularVelocity(handle),
                        .asleep = cpBodyIsSleeping(handle)};
}

static void add_force(void *world, int body_index, vector force) {
    cpBody *handle = ((const adapter *)world)->bodies[body_index];
    cpBodySetForce(handle, cpvadd(cpBodyGetForce(handle), to_chipmunk(force)));
}

static event_counts events(void *world) { return ((const adapter *)world)->events; }

static void cast_rays(void *world, const ray *rays, int count, ray_hit *hits) {
    cpSpace *space = ((const adapter *)world)->space;
    for (int i = 0; i < count; i++) {
        cpSegmentQueryInfo result;
        cpSpaceSegmentQueryFirst(space, to_chipmunk(rays[i].from), to_chipmunk(rays[i].to), 0,
                                 CP_SHAPE_FILTER_ALL, &result);
        hits[i] = (ray_hit){result.shape != NULL, from_chipmunk(result.point)};
    }
}

const engine engine_chipmunk = {.name = "chipmunk",
                                .title = "Chipmunk2D",
                                .describe = describe,
                                .create = create,
                                .extend = extend,
                                .destroy = destroy,
                                .step = step,
                                .state = state,
                                .add_force = add_force,
                                .events = events,
                                .cast_rays = cast_rays};
