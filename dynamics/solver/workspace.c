#include "dynamics/solver/workspace.h"

#include <string.h>

enum {
    TWIST_ARRAYS = 5,
    FEWEST_SHARED_CONTACTS = 32
};

static int color_size(const batch *group, int color) {
    return group->color_starts[color + 1] - group->color_starts[color];
}

static int contacts_per_block(int color, const contact_kernels *kernels) {
    return is_overflow_color(color) ? 1 : kernels->lanes;
}

static int block_count(const batch *group, int color, const contact_kernels *kernels) {
    int count = color_size(group, color);
    return count == 0 ? 0 : (count - 1) / contacts_per_block(color, kernels) + 1;
}

static size_t total_blocks(const batch *group, const contact_kernels *kernels) {
    int total = 0;
    for (int color = 0; color < COLOR_COUNT; color++)
        total += block_count(group, color, kernels);
    return (size_t)total;
}

static int stand_ins_before(const batch *group, int color) {
    return group->color_starts[color] - group->color_starts[FIRST_KINEMATIC_COLOR];
}

static int slot_lines(const batch *group) {
    return (group->body_count + stand_ins_before(group, COLOR_COUNT) + TWISTS_PER_LINE - 1) /
           TWISTS_PER_LINE;
}

int urto_workspace_size(const batch *group, const contact_kernels *kernels) {
    size_t bytes = total_blocks(group, kernels) * (kernels->block_size + kernels->notes_size);
    return TWIST_ARRAYS * slot_lines(group) + (int)((bytes + CACHE_LINE - 1) / CACHE_LINE);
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
    bool is_whole = is_overflow_color(color) || color_size(group, color) < FEWEST_SHARED_CONTACTS;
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

/* Only a body with many contacts has high colours. Their pushes add up, as when many bodies are
 * made in one place, so each gets less. */
static float push_share(int color) {
    const int usual = 4;
    return color < usual || color >= FIRST_KINEMATIC_COLOR
               ? 1
               : (float)(usual * usual) / (float)(color * color);
}

void urto_workspace_lay_out(const workspace *space, const schedule *plan, const batch *group,
                            const contact_kernels *kernels, batch_layout *layout) {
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

    char *blocks = (char *)next,
         *notes = blocks + total_blocks(group, kernels) * kernels->block_size;
    cut_bodies(plan, group, layout);
    layout->color_count = 0;
    for (int color = 0; color < COLOR_COUNT; color++) {
        int count = block_count(group, color, kernels);
        if (count == 0)
            continue;
        cut_color(plan, group, color, kernels, layout->block_cuts[layout->color_count]);
        layout->colors[layout->color_count++] = (color_work){
            .work = work,
            .contacts = plan->contacts.items + group->color_starts[color],
            .count = color_size(group, color),
            .per_block = contacts_per_block(color, kernels),
            .block_count = count,
            .first_stand_in = color < FIRST_KINEMATIC_COLOR
                                  ? NONE
                                  : group->body_count + stand_ins_before(group, color),

            .soft = color < FIRST_STATIC_COLOR ? spring_softness(group->tier) : STATIC_SOFTNESS,
            .push_speed = push_share(color) * work->settings->tolerance.push_speed,
            .blocks = blocks,
            .notes = notes,
        };
        blocks += (size_t)count * kernels->block_size;
        notes += (size_t)count * kernels->notes_size;
    }
}
