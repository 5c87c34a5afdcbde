/* What sets one type of joint apart from another. */
#ifndef URTO_SCENE_JOINTS_TYPES_H
#define URTO_SCENE_JOINTS_TYPES_H

#include "engine/scene/joints/joints.h"

/* The settings that only some types have. */
typedef enum joint_part {
    PART_LIMIT = 1,
    PART_MOTOR = 2,
    PART_SPRING = 4,
    PART_AXIS = 8,
    PART_LENGTH = 16,
    PART_TARGET = 32,     /* and max_force */
    PART_CORRECTION = 64, /* and max_torque */
} joint_part;

typedef struct joint_type {
    const char *name;
    int parts;
    /* Adapts the drive, which starts as the record's limit, motor and spring. */
    joint_kind (*describe)(const joint_record *self, joint_drive *drive);
} joint_type;

const joint_type *urto_joint_type_at(urto_joint_type type);

/* Gives the graph what the record says. */
void urto_joints_describe(scene *s, int index);

/* How a joint stands at its bodies' present poses. */
typedef struct joint_stance {
    vec2 anchors[2];
    float angle, spin;
    float translation, speed;
    float gap, overturn; /* how far it is from the places and the angles that it allows */
} joint_stance;

joint_stance urto_joints_stance(const scene *s, int index);
/* The whole turns to take off its angle that bring it nearest to what it allows. */
float urto_joints_spare_turns(const scene *s, int index);
/* Whether there is any place that it rigidly keeps its second anchor from. */
bool urto_joints_binds(const scene *s, int index);

static inline joint_kind kind_at(const scene *s, int index) {
    return (joint_kind)s->links.joint_nodes.items[index].kind;
}

#endif
