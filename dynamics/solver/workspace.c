#include "dynamics/solver/workspace.h"

#include "dynamics/joints/kinds.h"
#include "engine/base/compiler.h"

#include <string.h>

enum {
    TWIST_ARRAYS = 5,
    FEWEST_SHARED = 32
};

static int color_size(const batch *group, int color) {
    return group->color_starts[color + 1] - group->color_starts[color];
}

/* An overflow colour's contacts may share bodies, so they go one at a time. */
static const contact_kernels *kernels_for(const batch *group, int color, urto_simd simd) {
    return urto_contact_kernels(
        simd_for_count(simd, is_overflow_color(color) ? 1 : color_size(group, color)));
}

static int block_count(const batch *group, int color, const contact_kernels *kernels) {
    return (color_size(group, color) - 1) / kernels->lanes + 1;
}

/* In whole cache lines, since the next colour's lanes may be wider. */
static size_t room_for(int count, size_t size) { return whole_lines((size_t)count * size); }

static int stand_ins_before(const batch *group, int color) {
    return group->color_starts[color] - group->color_starts[FIRST_KINEMATIC_COLOR];
}

static int first_joint_stand_in(const batch *group) {
    return group->body_count + stand_ins_before(group, COLOR_COUNT);
}

static int slot_lines(const batch *group) {
    return (first_joint_stand_in(group) + group->joint_stand_ins + TWISTS_PER_LINE - 1) /
           TWISTS_PER_LINE;
}

static bool is_overflow_run(const joint_run *run) {
    return run->key / JOINT_KINDS == OVERFLOW_JOINT_COLOR;
}

/* All but where it is in the workspace. */
static joint_work describe_run(const schedule *plan, const joint_run *run, urto_simd simd) {
    urto_simd fitting = simd_for_count(simd, is_overflow_run(run) ? 1 : run->count);
    return (joint_work){.kernels = kernels_of_kind((joint_kind)(run->key % JOINT_KINDS), fitting),
                        .joints = plan->joints.items + run->first,
                        .count = run->count};
}

static int joint_block_count(const joint_work *joints) {
    return (joints->count - 1) / joints->kernels->lanes + 1;
}

static size_t joint_bytes(const joint_work *joints) {
    return room_for(joint_block_count(joints), joints->kernels->block_size);
}

int urto_workspace_size(const schedule *plan, const batch *group, urto_simd simd) {
    size_t bytes = 0;
    for (uint64_t left = group->colors; left; left &= left - 1) {
        const contact_kernels *kernels = kernels_for(group, lowest_bit(left), simd);
        int count = block_count(group, lowest_bit(left), kernels);
        bytes += room_for(count, kernels->block_size) + room_for(count, kernels->notes_size);
    }
    for (int i = 0; i < group->joint_run_count; i++) {
        joint_work joints =
            describe_run(plan, &plan->joint_runs.items[group->first_joint_run + i], simd);
        bytes += joint_bytes(&joints);
    }
    return TWIST_ARRAYS * slot_lines(group) + (int)(bytes / CACHE_LINE);
}

static const bin *first_bin_of_part(const schedule *plan, const batch *group, int part) {
    return &plan->bins.items[group->first_bin + group->part_bins[part]];
}

static void cut_bodies(const schedule *plan, const batch *group, batch_layout *layout) {
    layout->part_count = group->part_count;
    for (int part = 0; part < group->part_count; part++) {
        layout->body_cuts[part] =
            first_bin_of_part(plan, group, part)->body_start - group->first_body;
        layout->line_cuts[part] = layout->body_cuts[part] / TWISTS_PER_LINE;
    }
    layout->body_cuts[group->part_count] = group->body_count;
    layout->line_cuts[group->part_count] = slot_lines(group);
}

/* An overflow colour's contacts may share bodies, so they all go to the first part, in order. So
 * does a colour that is too small to be worth a hand-over. */
static void cut_color(const schedule *plan, const batch *group, int color,
                      const contact_kernels *kernels, int *cuts) {
    bool is_whole = is_overflow_color(color) || color_size(group, color) < FEWEST_SHARED;
    cuts[0] = 0;
    for (int part = 1; part <= group->part_count; part++) {
        if (is_whole || part == group->part_count)
            cuts[part] = block_count(group, color, kernels);
        else
            cuts[part] = (first_bin_of_part(plan, group, part)->color_starts[color] -
                          group->color_starts[color]) /
                         kernels->lanes;
    }
}

/* Returns where the joints' blocks end. They are cut as cut_color cuts contacts. */
static char *lay_out_joints(const schedule *plan, const batch *group, urto_simd simd, char *blocks,
                            batch_layout *layout) {
    layout->joint_run_count = group->joint_run_count;
    for (int i = 0; i < group->joint_run_count; i++) {
        const joint_run *run = &plan->joint_runs.items[group->first_joint_run + i];
        joint_work *joints = &layout->joint_runs[i];
        *joints = describe_run(plan, run, simd);
        joints->work = &layout->work;
        joints->first_stand_in = first_joint_stand_in(group);
        joints->blocks = blocks;
        blocks += joint_bytes(joints);

        bool is_whole = is_overflow_run(run) || run->count < FEWEST_SHARED;
        const joint_bin *bins = plan->joint_bins.items + group->first_bin;
        layout->joint_cuts[i][0] = 0;
        for (int part = 1; part <= group->part_count; part++)
            layout->joint_cuts[i][part] =
                is_whole || part == group->part_count
                    ? joint_block_count(joints)
                    : (bins[group->part_bins[part]].starts[run->key] - run->first) /
                          joints->kernels->lanes;
    }
    return blocks;
}

/* Only a body with many contacts has high colours. Their pushes add up, as when many bodies are
 * made in one place, so each gets less. */
static float push_share(int color) {
    const int usual = 4;
    return color < usual || color >= FIRST_KINEMATIC_COLOR
               ? 1
               : (float)(usual * usual) / (float)(color * color);
}

void urto_workspace_lay_out(const workspace *space, const schedule *plan, const batch *group,
                            urto_simd simd, batch_layout *layout) {
    batch_work *work = &layout->work;
    int slot_count = slot_lines(group) * TWISTS_PER_LINE;
    twist **arrays[TWIST_ARRAYS] = {&work->velocities, &work->displacements, &work->kicks,
                                    &work->unpushed, &work->pushes};
    twist *next = (twist *)(void *)space->items;
    for (int i = 0; i < TWIST_ARRAYS; i++, next += slot_count) {
        *arrays[i] = next;
        memset(next + group->body_count, 0,
               (size_t)(slot_count - group->body_count) * sizeof *next);
    }

    char *blocks = lay_out_joints(plan, group, simd, (char *)next, layout);
    cut_bodies(plan, group, layout);
    layout->color_count = 0;
    for (uint64_t left = group->colors; left; left &= left - 1) {
        int color = lowest_bit(left);
        const contact_kernels *kernels = kernels_for(group, color, simd);
        int count = block_count(group, color, kernels);
        char *notes = blocks + room_for(count, kernels->block_size);
        cut_color(plan, group, color, kernels, layout->block_cuts[layout->color_count]);
        layout->colors[layout->color_count++] = (color_work){
            .work = work,
            .kernels = kernels,
            .contacts = plan->contacts.items + group->color_starts[color],
            .count = color_size(group, color),
            .first_stand_in = color < FIRST_KINEMATIC_COLOR
                                  ? NONE
                                  : group->body_count + stand_ins_before(group, color),

            .soft = color < FIRST_STATIC_COLOR ? spring_softness(group->tier) : STATIC_SOFTNESS,
            .push_share = push_share(color),
            .blocks = blocks,
            .notes = notes,
        };
        blocks = notes + room_for(count, kernels->notes_size);
    }
}
