/* An impact gives a new leg only to the bodies that it strikes. Where that would tear a joint, the
 * bodies joined to them become a clump, which keeps its shape for the rest of the step. The next
 * solve then passes the blow on through the joints. */
#include "engine/scene/joints/types.h"
#include "engine/stages/continuous/pass.h"

/* In a larger assembly, so many bodies share the blow that the rest can hardly be torn from them.
 */
enum {
    MOST_GATHERED = 32
};

/* In radians. */
#define ALLOWED_OVERTURN 0.02f

typedef struct assembly {
    int bodies[MOST_GATHERED];
    int count;
    int anchor; /* a static or kinematic body that it is joined to, or NONE */
} assembly;

static bool holds(const scene *s, int end) {
    return graph_has_joint(&s->links, end_thing(end)) && urto_joints_binds(s, end_thing(end));
}

/* What the solver left is not the impact's doing, so the body must also have been moved that far.
 */
static bool is_torn_at(const continuous_pass *pass, const scene *s, const flight *journey,
                       int end) {
    trajectory solved = path_at(pass->log.legs.items[journey->first_leg].route, scene_dt(s)),
               struck = path_at(pass->log.legs.items[journey->last_leg].route, scene_dt(s));
    float arm = vec2_length(s->links.joints.items[end_thing(end)].anchors[end_side(end)]);
    float turn = fabsf(solved.angle - struck.angle);
    float shift = urto_vec2_distance(solved.center, struck.center) + turn * arm;
    joint_stance stance = urto_joints_stance(s, end_thing(end));
    return min_float(shift, stance.gap) > s->tolerance.contact ||
           min_float(turn, stance.overturn) > ALLOWED_OVERTURN;
}

static bool are_in_one_clump(const continuous_pass *pass, const flight *journey, int other_body) {
    const flight *other = flight_of(&pass->log, other_body);
    return other && other->clump.leader != NONE && other->clump.leader == journey->clump.leader;
}

static bool is_torn(const continuous_pass *pass, const scene *s, const flight *journey) {
    FOR_JOINT_ENDS_OF(&s->links, journey->body, end) {
        int other = graph_far_body(&s->links, end);
        bool is_held = graph_is_dynamic(&s->links, other) ? are_in_one_clump(pass, journey, other)
                                                          : journey->clump.is_driven;
        if (!is_held && holds(s, end) && is_torn_at(pass, s, journey, end))
            return true;
    }
    return false;
}

static bool has_body(const assembly *group, int body_index) {
    for (int i = 0; i < group->count; i++)
        if (group->bodies[i] == body_index)
            return true;
    return false;
}

/* Nearest first. */
static assembly assembly_around(const scene *s, int body_index) {
    assembly group = {{body_index}, 1, NONE};
    for (int i = 0; i < group.count && group.count < MOST_GATHERED; i++) {
        FOR_JOINT_ENDS_OF(&s->links, group.bodies[i], end) {
            int other = graph_far_body(&s->links, end);
            if (!holds(s, end))
                continue;
            if (!graph_is_dynamic(&s->links, other))
                group.anchor = other;
            else if (group.count < MOST_GATHERED && !has_body(&group, other))
                group.bodies[group.count++] = other;
        }
    }
    return group;
}

void urto_assemblies_hold(continuous_pass *pass, scene *s, int body_index, float time) {
    const flight *journey = flight_of(&pass->log, body_index);
    if (!journey || journey->first_leg == journey->last_leg || !is_torn(pass, s, journey))
        return;
    assembly group = assembly_around(s, body_index);
    if (group.anchor == NONE) {
        urto_clumps_gather(pass, s, group.bodies, group.count, time, NULL);
        return;
    }
    trajectory carrier = path_at(urto_flights_path(&pass->log, s, group.anchor), time);
    vec2 place = path_at(urto_flights_path(&pass->log, s, body_index), time).center;
    vec2 velocity = velocity_at(carrier.velocity, carrier.spin, vec2_sub(place, carrier.center));
    urto_clumps_gather(pass, s, group.bodies, group.count, time, &velocity);
}
