/* A ragdoll that tumbles down stairs, and is then dragged about by the mouse. */
#include <math.h>
#include <urto/urto.h>

/* ---- The game ---- */

#define STAIR_RISE 0.25f
#define STAIR_RUN 0.3f
#define JOINT_FRICTION 0.5f /* N m */

enum {
    STAIRS = 14
};
enum {
    HIPS,
    CHEST,
    HEAD,
    THIGH,
    SHIN,
    FAR_THIGH,
    FAR_SHIN,
    ARM,
    HAND,
    FAR_ARM,
    FAR_HAND,
    BONES
};

/* Seen from the side, standing and facing +x. Each bone hangs from its parent at height `from`. */
static const struct bone_shape {
    int parent;
    float from, to, width; /* metres */
    float lower, upper;    /* radians */
} SKELETON[BONES] = {
    [HIPS] = {-1, 0.95f, 1.15f, 0.24f, 0, 0},
    [CHEST] = {HIPS, 1.15f, 1.42f, 0.26f, -0.7f, 0.3f},
    [HEAD] = {CHEST, 1.55f, 1.68f, 0.2f, -0.7f, 0.5f},
    [THIGH] = {HIPS, 0.95f, 0.52f, 0.16f, -0.4f, 1.9f},
    [SHIN] = {THIGH, 0.52f, 0.06f, 0.12f, -2.3f, 0},
    [FAR_THIGH] = {HIPS, 0.95f, 0.52f, 0.16f, -0.3f, 1.7f},
    [FAR_SHIN] = {FAR_THIGH, 0.52f, 0.06f, 0.12f, -2.2f, 0},
    [ARM] = {CHEST, 1.44f, 1.14f, 0.1f, -0.9f, 3},
    [HAND] = {ARM, 1.14f, 0.82f, 0.08f, 0, 2.4f},
    [FAR_ARM] = {CHEST, 1.44f, 1.14f, 0.1f, -0.7f, 2.8f},
    [FAR_HAND] = {FAR_ARM, 1.14f, 0.82f, 0.08f, 0, 2.3f},
};

typedef struct ragdoll {
    urto_body bones[BONES];
    urto_joint joints[BONES]; /* to each bone's parent; the hips have none */
} ragdoll;

/* Give each doll its own group: its limbs then pass each other, but meet other dolls. */
static ragdoll add_ragdoll(urto_world *world, urto_vec2 feet, int group) {
    urto_collider_def flesh = urto_collider_defaults();
    flesh.group = group;
    flesh.density = 110;
    flesh.material.friction = 0.3f;

    ragdoll doll = {0};
    for (int i = 0; i < BONES; i++) {
        const struct bone_shape *bone = &SKELETON[i];
        urto_body_def def = urto_body_defaults();
        def.position = (urto_vec2){feet.x, feet.y + (bone->from + bone->to) / 2};
        doll.bones[i] = urto_body_create(world, &def);
        urto_add_capsule(world, doll.bones[i], &flesh, bone->width,
                         fabsf(bone->to - bone->from) + bone->width);
        if (bone->parent < 0)
            continue;
        urto_hinge_def hinge = urto_hinge_defaults();
        hinge.limit = (urto_limit){true, bone->lower, bone->upper};
        hinge.motor.max_force = JOINT_FRICTION;
        doll.joints[i] = urto_add_hinge(world, doll.bones[bone->parent], doll.bones[i],
                                        (urto_vec2){feet.x, feet.y + bone->from}, &hinge);
    }
    return doll;
}

/* One concave polygon. The stairs go down from x = 0 to a floor at y = 0. */
static void add_stairs(urto_world *world) {
    urto_vec2 points[2 * STAIRS + 4] = {{20, 0}, {20, -1}, {-2, -1}, {-2, STAIRS * STAIR_RISE}};
    for (int i = 0; i < STAIRS; i++) {
        float x = (float)i * STAIR_RUN, y = (float)(STAIRS - i) * STAIR_RISE;
        points[4 + 2 * i] = (urto_vec2){x, y};
        points[5 + 2 * i] = (urto_vec2){x, y - STAIR_RISE};
    }
    urto_add_polygon(world, URTO_NO_BODY, NULL, points, 2 * STAIRS + 4);
}

/* On a press. Move it with urto_joint_set_target, and let go with urto_joint_destroy. */
static urto_joint grab(urto_world *world, urto_vec2 mouse) {
    urto_collider under;
    if (urto_overlap_point(world, mouse, NULL, &under, 1) < 1)
        return URTO_NO_JOINT;
    urto_body body = urto_collider_body(world, under);
    if (body.id == 0)
        return URTO_NO_JOINT;
    urto_target_joint_def def = urto_target_joint_defaults();
    def.spring.frequency = 15; /* it is tuned to the one bone, but must lift them all */
    def.max_force = 3000;
    return urto_add_target_joint(world, body, mouse, &def);
}

/* ---- The script, in place of a player ---- */

#include "docs/examples/check.h"

typedef struct strain {
    float past_limit, gap;
} strain;

static void play(urto_world *world, const ragdoll *doll, int steps, strain *worst) {
    for (int step = 0; step < steps; step++) {
        urto_world_step(world);
        for (int i = HIPS + 1; i < BONES; i++) {
            float angle = urto_joint_angle(world, doll->joints[i]);
            worst->past_limit = fmaxf(worst->past_limit,
                                      fmaxf(angle - SKELETON[i].upper, SKELETON[i].lower - angle));
            worst->gap = fmaxf(worst->gap, urto_joint_gap(world, doll->joints[i]));
        }
    }
}

int main(void) {
    urto_world_def def = checked_world_defaults();
    urto_world *world = urto_world_create(&def);
    add_stairs(world);
    ragdoll doll = add_ragdoll(world, (urto_vec2){-0.2f, STAIRS * STAIR_RISE}, 1);
    strain worst = {0};
    float weight = 0;
    for (int i = 0; i < BONES; i++)
        weight += 9.81f * urto_body_mass(world, doll.bones[i]);

    urto_body_add_impulse(world, doll.bones[CHEST], (urto_vec2){170, 0});
    play(world, &doll, 720, &worst);
    check_between("height of the hips after the fall",
                  urto_body_position(world, doll.bones[HIPS]).y, 0.1f, 1);
    check("it lies still", urto_vec2_length(urto_body_velocity(world, doll.bones[HIPS])) < 0.01f);

    const urto_vec2 from = urto_body_position(world, doll.bones[SHIN]), to = {10, 3};
    urto_joint mouse = grab(world, from);
    for (int step = 1; step <= 180; step++) {
        urto_joint_set_target(world, mouse, urto_vec2_lerp(from, to, (float)step / 180));
        play(world, &doll, 1, &worst);
    }
    float pull = 0; /* it still swings, so take the mean */
    for (int step = 0; step < 600; step++) {
        play(world, &doll, 1, &worst);
        pull += urto_joint_reaction_force(world, mouse).y / 600;
    }
    check_between("metres from the held point to the mouse",
                  urto_vec2_distance(urto_joint_anchor_b(world, mouse), to), 0, 0.05f);
    check_near("share of its weight that the mouse bears", pull / weight, 1, 0.05f);

    urto_joint_destroy(world, mouse);
    play(world, &doll, 300, &worst);
    strain resting = {0};
    play(world, &doll, 1, &resting);
    check_between("height of the hips once let go", urto_body_position(world, doll.bones[HIPS]).y,
                  0.1f, 0.6f);
    check_between("radians past a limit, at rest", resting.past_limit, 0, 0.01f);
    check_between("widest gap in a joint, at rest", resting.gap, 0, 0.002f);
    /* A hard landing bends and opens joints for a few steps. */
    check_between("radians past a limit, at worst", worst.past_limit, 0, 0.18f);
    check_between("widest gap in a joint, at worst", worst.gap, 0, 0.04f);
    urto_world_destroy(world);
    return failures != 0;
}
