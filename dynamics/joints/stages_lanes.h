/* The stages of a solve, for any kind of joint. A kind's file defines the hooks below, and ends
 * with JOINT_KERNELS. */
#ifndef URTO_DYNAMICS_JOINTS_STAGES_LANES_H
#define URTO_DYNAMICS_JOINTS_STAGES_LANES_H

#include "dynamics/joints/block_lanes.h"
#include "dynamics/joints/kinds.h"
#include "dynamics/solver/tiers.h"

/* Takes in the settings and the starting impulses, and measures the rows. */
ALWAYS_INLINE void begin_rows(joint_block *block, const joint_start *start, const joint_pose *pose,
                              const joint_rules *rules);
/* Points the rows for a new pose, and finds their masses. */
ALWAYS_INLINE void measure_rows(joint_block *block, const joint_pose *pose);
/* All the rows' impulses together. */
ALWAYS_INLINE wrench carried(const joint_block *block);
/* Works out the speeds that the next substep needs. `strain` is from what is carried. */
ALWAYS_INLINE void aim_rows(joint_block *block, const joint_pose *pose, twist_pair v,
                            twist_pair strain, const joint_rules *rules);
/* Changes the impulses so as to give those speeds; when relaxing, so as to mend nothing. */
ALWAYS_INLINE void settle_rows(joint_block *block, twist_pair v, bool is_relaxing,
                               const joint_rules *rules);
ALWAYS_INLINE joint_ending end_rows(const joint_block *block);

/* When a tier rises, the stretch of the old one becomes an error. A stiff joint that closed it
 * briskly would throw its load, so higher tiers mend small errors more slowly. */
ALWAYS_INLINE pace pace_for(float fastest, int tier) {
    float stiffening = (float)(tier * tier);
    return (pace){splat(GENTLE_MEND_SHARE * fastest / (float)tier), splat(MEND_RATE / stiffening),
                  splat(MEND_URGENCY / fastest), splat(fastest)};
}

ALWAYS_INLINE joint_rules rules_of(const batch_work *work) {
    return (joint_rules){
        .substep = splat(work->substep),
        .rate = splat(1 / work->substep),
        .recovery = splat(JOINT_RECOVERY / work->substep),
        .give = splat(JOINT_GIVE * work->substep),
        .linear = pace_for(MEND_SPEEDS * work->settings->tolerance.push_speed, work->tier),
        .angular = pace_for(MEND_SPIN, work->tier),
    };
}

ALWAYS_INLINE joint_block *block_at(const joint_work *run, int index) {
    return (joint_block *)(void *)((char *)run->blocks + (size_t)index * run->kernels->block_size);
}

/* Returns how many of the lanes are not repeats. */
ALWAYS_INLINE int pick_joints(const joint_work *run, int block_index, int *picked) {
    int first = block_index * LANE_COUNT, count = min_int(LANE_COUNT, run->count - first);
    for (int i = 0; i < LANE_COUNT; i++)
        picked[i] = run->joints[first + lane_entry(i, count)].joint;
    return count;
}

ALWAYS_INLINE void prefetch_ahead(const joint_work *run, int block_index, bool for_preparing) {
    const graph *links = run->work->links;
    int first = block_index * LANE_COUNT + PREFETCH_DISTANCE;
    for (int i = first; i < min_int(first + LANE_COUNT, run->count - PREFETCH_DISTANCE); i++) {
        int far = run->joints[i + PREFETCH_DISTANCE].joint;
        prefetch(&links->joints.items[far]);
        if (!for_preparing) {
            prefetch(&links->joint_reports.items[far]);
            continue;
        }
        const int *bodies = links->joints.items[run->joints[i].joint].bodies;
        prefetch(&links->states.items[bodies[0]]);
        prefetch(&links->states.items[bodies[1]]);
    }
}

/* A static or kinematic body gets a slot of the joint's own, moving as it does. */
ALWAYS_INLINE void find_slots(const joint_work *run, int block_index, int count,
                              int bodies[2][LANE_COUNT], joint_block *block) {
    const batch_work *work = run->work;
    const body_state *states = work->links->states.items;
    for (int i = 0; i < LANE_COUNT; i++) {
        scheduled_joint entry = run->joints[block_index * LANE_COUNT + lane_entry(i, count)];
        for (int side = 0; side < 2; side++) {
            bodies[side][i] = work->links->joints.items[entry.joint].bodies[side];
            bool is_scenery =
                entry.stand_in != NONE && !graph_is_dynamic(work->links, bodies[side][i]);
            const body_state *state = &states[bodies[side][i]];
            int slot = is_scenery ? run->first_stand_in + entry.stand_in : state->slot;
            block->places.at[side][i] = place_of_slot(slot);
            if (!is_scenery)
                continue;
            vec2 velocity =
                vec2_add(state->velocity, work->links->joint_nodes.items[entry.joint].lead);
            work->velocities[slot] = work->unpushed[slot] =
                (twist){velocity.x, velocity.y, state->spin, 0};
        }
    }
}

ALWAYS_INLINE lane_vec2 span_of(lane_vec2 offset, const lane_vec2 arms[2]) {
    return plus(offset, minus(arms[1], arms[0]));
}

/* Whole turns are taken from each other first, so that a much-turned joint keeps its precision. */
ALWAYS_INLINE lane starting_angle(const graph *links, const int *picked, int bodies[2][LANE_COUNT],
                                  lane first, lane second) {
    const body_state *states = links->states.items;
    lane_vec2 rest = second_half(GATHER(links->joints.items, bodies, picked));
    lane turns = sub(GATHER(states, reach, bodies[1]).w, GATHER(states, reach, bodies[0]).w);
    return less_quarter_turns(sub(sub(second, first), rest.x), scaled(sub(rest.y, turns), 4.0f));
}

/* Joints that fight over an easily turned body agree only slowly. Their impulses lag, and feed a
 * swing unless they yield by this many times as much. */
#define SHARED_YIELD 2.0f

/* A small body on a long arm is very easy to turn. To its only joint it is no easier than a rod. */
ALWAYS_INLINE lane yielding_inertia(const graph *links, const joint_block *block, int side,
                                    const int *bodies) {
    lane_vec2 arm = block->start_arms[side];
    lane own = block->inverse_inertia[side];
    lane rods = divide(scaled(inverse_mass_of(block, side), 4.0f), dot(arm, arm));
    if (!any(is_less(rods, own)))
        return own;
    lane_floats joint_counts;
    for (int i = 0; i < LANE_COUNT; i++)
        joint_counts.at[i] = (float)links->hubs.items[bodies[i]].linked_count;
    lane_mask is_shared = is_more(load(joint_counts.at), splat(1.0f));
    return choose(is_less(rods, own), choose(is_shared, scaled(own, SHARED_YIELD), rods), own);
}

ALWAYS_INLINE void prepare_block(const joint_work *run, int index, const joint_rules *rules) {
    const graph *links = run->work->links;
    joint_block *block = block_at(run, index);
    int picked[LANE_COUNT], bodies[2][LANE_COUNT];
    prefetch_ahead(run, index, true);
    find_slots(run, index, pick_joints(run, index, picked), bodies, block);

    lane_quad anchors = GATHER(links->joints.items, anchors, picked), places[2], motions[2];
    joint_pose pose = {.rotation = {splat(1.0f), zero()}, .turned = zero()};
    for (int side = 0; side < 2; side++) {
        lane_quad inverse = GATHER(links->states.items, inverse_mass, bodies[side]);
        places[side] = GATHER(links->states.items, center, bodies[side]);
        motions[side] = GATHER(links->states.items, velocity, bodies[side]);
        block->inverse_mass[side] = first_half(inverse);
        block->inverse_inertia[side] = inverse.z;
        block->start_arms[side] = pose.arms[side] =
            rotate(side ? second_half(anchors) : first_half(anchors), second_half(places[side]));
        block->yielding_inertia[side] = yielding_inertia(links, block, side, bodies[side]);
    }
    block->start_offset = minus(first_half(places[1]), first_half(places[0]));
    pose.span = span_of(block->start_offset, pose.arms);

    lane_quad forces = GATHER(links->joints.items, forces, picked);
    joint_start start = {links->drives.items, picked, second_half(places[0]),
                         starting_angle(links, picked, bodies, motions[0].w, motions[1].w),
                         quad_of(times(first_half(forces), rules->substep),
                                 times(second_half(forces), rules->substep))};
    begin_rows(block, &start, &pose, rules);
    block->applied = carried(block);
    block->total = (lane_vec2){zero(), zero()};
    aim_rows(block, &pose, pair_of(motions[0], motions[1]), strain_from(block, block->applied),
             rules);

    twist *velocities = run->work->velocities;
    twist_pair v = read_pair(velocities, &block->places);
    write_pair(velocities, &block->places, pushed_by(block, v, block->applied));
}

static inline void prepare_joints(void *context, int begin, int end, int worker) {
    (void)worker;
    const joint_work *run = context;
    const joint_rules rules = rules_of(run->work);
    for (int index = begin; index < end; index++)
        prepare_block(run, index, &rules);
}

/* The bodies were warm-started with what the joint applied in the last substep. Its rows have
 * turned since then, so it first makes up the difference. */
static inline void solve_joints(void *context, int begin, int end, int worker) {
    (void)worker;
    const joint_work *run = context;
    const joint_rules rules = rules_of(run->work);
    twist *velocities = run->work->velocities;
    for (int index = begin; index < end; index++) {
        joint_block *block = block_at(run, index);
        wrench before = carried(block);
        twist_pair v = pushed_by(block, read_pair(velocities, &block->places),
                                 wrench_less(before, block->applied));
        settle_rows(block, v, false, &rules);
        block->applied = carried(block);
        write_pair(velocities, &block->places,
                   pushed_by(block, v, wrench_less(block->applied, before)));
    }
}

ALWAYS_INLINE lane_vec2 rotation_by(lane angle) {
    lane turns = nearest_whole(scaled(angle, (float)(1 / TWO_PI)));
    return axis_of(less_quarter_turns(angle, scaled(turns, 4.0f)));
}

ALWAYS_INLINE joint_pose pose_after(const joint_block *block, twist_pair moved) {
    joint_pose pose = {.rotation = rotation_by(moved.angular[0]), .turned = relative_spin(moved)};
    pose.arms[0] = rotate(block->start_arms[0], pose.rotation);
    pose.arms[1] = rotate(block->start_arms[1], rotation_by(moved.angular[1]));
    pose.span =
        span_of(plus(block->start_offset, minus(moved.linear[1], moved.linear[0])), pose.arms);
    return pose;
}

/* Follows the bodies to their new poses, and takes back the speed that mending gave. */
static inline void relax_joints(void *context, int begin, int end, int worker) {
    (void)worker;
    const joint_work *run = context;
    const joint_rules rules = rules_of(run->work);
    twist *velocities = run->work->velocities;
    const twist *displacements = run->work->displacements;
    for (int index = begin; index < end; index++) {
        joint_block *block = block_at(run, index);
        joint_pose pose = pose_after(block, read_pair(displacements, &block->places));
        twist_pair v = read_pair(velocities, &block->places);
        measure_rows(block, &pose);
        wrench before = carried(block);
        aim_rows(block, &pose, v, strain_from(block, before), &rules);
        settle_rows(block, v, true, &rules);

        wrench change = wrench_less(carried(block), before);
        block->applied = wrench_sum(block->applied, change);
        block->total = plus(block->total, block->applied.linear);
        write_pair(velocities, &block->places, pushed_by(block, v, change));
    }
}

/* Absurd input may overflow an impulse. It must not outlive the step. */
ALWAYS_INLINE lane force_from(lane impulse, lane rate) {
    lane force = mul(impulse, rate);
    return only_if(is_at_most(magnitude(force), splat(1e36f)), force);
}

/* A light body that holds a heavy one is expected to swing it, before any force is known. */
ALWAYS_INLINE lane expected_load(const joint_block *block, const solver_settings *settings) {
    lane first = inverse_mass_of(block, 0), second = inverse_mass_of(block, 1);
    lane ratio = mul(greater(first, second), reciprocal(lesser(first, second)));
    return only_if(is_more(ratio, splat(NOTABLE_JOINT_MASS_RATIO)),
                   scaled(ratio, SWINGING_LOAD * settings->tolerance.standard_gravity));
}

/* A rise in tier jolts a joint by up to a few times its load. So that no jolt breaks it, a joint
 * that bears this share of its limit is given the tier for all of it. */
#define NEAR_BREAKING 0.25f

ALWAYS_INLINE lane braced_for(lane load, lane limit) {
    return choose(is_more(load, scaled(limit, NEAR_BREAKING)), greater(load, limit), load);
}

/* In the first tier only a load that lasts two steps counts, so that a knock does not raise it. */
ALWAYS_INLINE void note_strains(const batch_work *work, const joint_block *block, const int *picked,
                                int count, lane_quad report, lane_quad limits) {
    lane_vec2 strictness = second_half(limits);
    lane_quad earlier =
        work->tier > 1 ? report : GATHER(work->links->joint_reports.items, force, picked);
    lane force =
        braced_for(lesser(length_of(first_half(report)), length_of(first_half(earlier))), limits.x);
    lane load = greater(mul(force, add(inverse_mass_of(block, 0), inverse_mass_of(block, 1))),
                        expected_load(block, work->settings));
    lane twisting = mul(braced_for(lesser(magnitude(report.z), magnitude(earlier.z)), limits.y),
                        spin_response(block));
    lane strain = scaled(greater(mul(load, strictness.x), mul(twisting, strictness.y)),
                         joint_yield(work->settings));
    lane_floats strains;
    store(strains.at, strain);
    for (uint32_t over = mask_bits(is_more(strain, splat(NOTABLE_STRAIN))) & real_lanes(count);
         over; over &= over - 1) {
        int i = lowest_bit(over);
        if (urto_tier_note_strain(work->links, picked[i], strains.at[i]))
            atomic_store_explicit(&work->findings->tiers_changed, true, memory_order_relaxed);
    }
}

static inline void finish_joints(void *context, int begin, int end, int worker) {
    (void)worker;
    const joint_work *run = context;
    const batch_work *work = run->work;
    joint_state *joints = work->links->joints.items;
    lane rate = splat(1 / work->substep), step_rate = splat(1 / work->settings->dt);
    for (int index = begin; index < end; index++) {
        const joint_block *block = block_at(run, index);
        int picked[LANE_COUNT];
        int count = pick_joints(run, index, picked);
        prefetch_ahead(run, index, false);
        joint_ending last = end_rows(block);
        lane_quad report = {force_from(block->total.x, step_rate),
                            force_from(block->total.y, step_rate),
                            force_from(last.torque, step_rate), force_from(last.motor, step_rate)};
        lane_quad limits = GATHER(joints, break_force, picked);
        if (any(either(is_more(dot(first_half(report), first_half(report)), square(limits.x)),
                       is_more(magnitude(report.z), limits.y))))
            atomic_store_explicit(&work->findings->has_overload, true, memory_order_relaxed);
        if (work->may_change_tier)
            note_strains(work, block, picked, count, report, limits);

        SCATTER(work->links->joint_reports.items, force, picked, report);
        SCATTER(joints, forces, picked,
                ((lane_quad){force_from(last.impulses[0], rate), force_from(last.impulses[1], rate),
                             force_from(last.impulses[2], rate), zero()}));
    }
}

#define JOINT_KERNELS(name, block_type)                                                            \
    const joint_kernels LANE_NAME(name) = {                                                        \
        LANE_COUNT,                                                                                \
        sizeof(block_type),                                                                        \
        {prepare_joints, solve_joints, relax_joints, finish_joints}}

#endif
