/* The lasting part: a world in the terms of the public API. Every later release reads it, so a
 * column may be added to it, but none may change its name, meaning or fallback. */
#ifndef URTO_TOOLS_FILE_LASTING_LASTING_H
#define URTO_TOOLS_FILE_LASTING_LASTING_H

#include "engine/scene/shapes/tables.h"
#include "engine/tools/file/format/forms.h"
#include "engine/tools/file/work.h"

typedef struct world_row {
    scene_settings settings;
    scene_clock clock;
} world_row;

typedef struct layer_row {
    uint64_t collides;
    char name[URTO_MAX_LAYER_NAME + 1];
} layer_row;

/* The rows of things that have handles begin with them. */
typedef struct body_row {
    uint64_t handle;
    urto_body_def def; /* its angle lacks the whole turns */
    float turns, inertia, still_time;
    bool center_is_set, has_target_position, has_target_angle;
    vec2 local_center, force, target_position;
    float torque, target_angle;
    uint64_t drop_deadline;
    body_level level;
    int substep_factor;
} body_row;

/* Its counts say how many of the next rows of other tables are its own. */
typedef struct collider_row {
    uint64_t handle;
    urto_body body;
    urto_collider_def def;
    urto_shape shape;
    vec2 size;
    int point_count, outline_count, material_count;
    int columns, rows, kind_count, run_count;
    urto_floor surface;
} collider_row;

/* Its points are rows of another table. */
typedef struct tile_kind_row {
    int point_count;
    bool is_empty, has_material;
    urto_material material;
    vec2 one_way;
    uint64_t user_id;
} tile_kind_row;

enum {
    FLIP_SHIFT = 29
};

typedef struct cell_run_row {
    uint8_t length, flips;
    uint32_t tile;
} cell_run_row;

typedef struct ignore_row {
    urto_collider a, b;
} ignore_row;

typedef struct joint_row {
    uint64_t handle;
    urto_body a, b;
    joint_record record;
    vec2 reaction_force;
    float reaction_torque, motor_force;
} joint_row;

typedef struct joint_end_row {
    urto_joint joint;
    bool is_b;
} joint_end_row;

typedef struct effector_row {
    urto_collider collider;
    bool has_area, has_point, has_buoyancy;
    effector_record record;
} effector_row;

typedef struct mover_row {
    urto_body body;
    mover_record record;
} mover_row;

/* A contact that bears a load, or that a body is dropping through. */
typedef struct contact_row {
    urto_collider colliders[2];
    vec2 point, normal;
    float forces[2], friction_force;
    bool is_dropping;
} contact_row;

typedef struct lasting_part {
    ARRAY_OF(world_row) world;
    ARRAY_OF(layer_row) layers;
    ARRAY_OF(body_row) bodies;
    ARRAY_OF(collider_row) colliders;
    int_array outlines, rings;
    ARRAY_OF(vec2) points;
    ARRAY_OF(part_material) part_materials;
    ARRAY_OF(tile_kind_row) tile_kinds;
    ARRAY_OF(cell_run_row) cell_runs;
    ARRAY_OF(ignore_row) ignores;
    ARRAY_OF(joint_row) joints;
    ARRAY_OF(joint_end_row) joint_ends;
    ARRAY_OF(effector_row) effectors;
    ARRAY_OF(mover_row) movers;
    ARRAY_OF(contact_row) contacts;
    key_array next_bodies, next_colliders, next_joints;
} lasting_part;

extern const part_form urto_lasting_form;

void urto_lasting_describe(saving *save, lasting_part *part);
void urto_lasting_describe_colliders(saving *save, lasting_part *part);
void urto_lasting_describe_contacts(saving *save, lasting_part *part);

/* Fills a new world, as a game would that made all of it at once. */
bool urto_lasting_build(loading *load, const lasting_part *part);
/* Has the next things that are made take the handles of the part's rows, in order. */
bool urto_lasting_queue_handles(loading *load, const lasting_part *part);
bool urto_lasting_build_colliders(loading *load, const lasting_part *part);
bool urto_lasting_build_joints(loading *load, const lasting_part *part);
bool urto_lasting_build_movers(loading *load, const lasting_part *part);
bool urto_lasting_build_effectors(loading *load, const lasting_part *part);
/* After the rest, for a world that has no exact part. Without their loads, piles would bounce. */
bool urto_lasting_build_contacts(loading *load, const lasting_part *part);

#endif
