/* Compound shapes. A test goes from the whole's box to each part's box, and then to the part. */
#include "colliders/figures/check.h"
#include "colliders/figures/cloud.h"
#include "colliders/figures/gap.h"
#include "engine/base/float_mode.h"
#include "engine/base/memory.h"
#include "urto/bounds.h"

#include <limits.h>
#include <string.h>

/* In one block with its parts, their boxes and the polygons' points. */
struct urto_compound {
    urto_context context;
    size_t size;
    figure_core bound;
    extent *boxes;
    int count;
    figure_core parts[];
};

static extent extent_of(const figure_core *core) {
    dvec2 radius = {core->radius, core->radius};
    return (extent){dvec2_sub(core->min, radius), dvec2_add(core->max, radius)};
}

static void fill(urto_compound *compound, const urto_figure *parts) {
    vec2 *points = (vec2 *)(compound->boxes + compound->count);
    for (int i = 0; i < compound->count; i++) {
        urto_figure part = parts[i];
        if (part.kind == URTO_FIGURE_POLYGON) {
            part.points = memcpy(points, part.points, (size_t)part.count * sizeof *points);
            points += part.count;
        }
        urto_core_of(&part, &compound->parts[i]);
        compound->boxes[i] = extent_of(&compound->parts[i]);
    }
    urto_figure rect = urto_cloud_rect(&(cloud){NULL, parts, compound->count});
    urto_core_of(&rect, &compound->bound);
}

urto_compound *urto_compound_create(const urto_context *context, const urto_figure *parts,
                                    int count) {
    call c = CONTEXT_CALL(context);
    if (!check_context(&c) || !urto_check_parts(&c, parts, count))
        return NULL;
    size_t size = sizeof(urto_compound) + (size_t)count * (sizeof(figure_core) + sizeof(extent));
    for (int i = 0; i < count; i++)
        size += parts[i].kind == URTO_FIGURE_POLYGON ? (size_t)parts[i].count * sizeof(vec2) : 0;
    urto_context own = call_context(&c);
    urto_compound *compound = urto_allocate(&own.allocator, size);
    if (!compound) {
        refuse_for_memory(&c);
        return NULL;
    }
    *compound =
        (urto_compound){own, size, .boxes = (extent *)(compound->parts + count), .count = count};
    IN_IEEE_MODE(fill(compound, parts));
    return compound;
}

void urto_compound_destroy(urto_compound *compound) {
    if (!compound)
        return;
    urto_allocator allocator = compound->context.allocator;
    urto_release(&allocator, compound, compound->size);
}

typedef struct placed_compound {
    const urto_compound *shape;
    dvec2 position, heading;
    figure_core bound;
} placed_compound;

static figure_core in_world(const placed_compound *placed, const figure_core *core) {
    figure_core moved = *core;
    urto_core_place(&moved, placed->position, placed->heading);
    return moved;
}

static void place(placed_compound *placed, const urto_compound *shape, urto_pose pose) {
    placed->shape = shape;
    placed->position = dvec2_of(pose.position);
    placed->heading = urto_heading_of(pose.angle);
    placed->bound = in_world(placed, &shape->bound);
}

/* How near `other` must be to a box to be worth a test: thin parts meet within a tolerance, and
 * placing a part rounds it. */
static double reach_of(const placed_compound *placed, const figure_core *other) {
    return other->radius + 2 * (tolerance_between(&placed->bound, other) +
                                tolerance_between(&placed->shape->bound, other) +
                                (double)URTO_FIGURE_TOLERANCE * other->radius);
}

static bool nears_bound(const placed_compound *placed, const figure_core *other) {
    return urto_cores_are_within(&placed->bound, other, reach_of(placed, other));
}

static extent box_in_frame(const placed_compound *placed, const figure_core *other) {
    extent box = NO_EXTENT;
    if (other->is_endless)
        return (extent){box.max, box.min};
    double reach = reach_of(placed, other);
    for (int i = 0; i < other->count; i++)
        extend_to_disc(
            &box,
            dvec2_unrotate(dvec2_sub(core_corner(other, i), placed->position), placed->heading),
            reach);
    return box;
}

/* Exactly one of the buffers is used. */
typedef struct findings {
    int *parts;
    urto_part_pair *pairs;
    int capacity, count;
    int enough; /* the search stops at this count */
    int part_of_a;
} findings;

static void record(findings *found, int part) {
    if (found->count < found->capacity && found->parts)
        found->parts[found->count] = part;
    else if (found->count < found->capacity)
        found->pairs[found->count] = (urto_part_pair){found->part_of_a, part};
    found->count++;
}

static void scan_parts(const placed_compound *placed, const figure_core *other, findings *found) {
    if (!nears_bound(placed, other))
        return;
    extent near = box_in_frame(placed, other);
    for (int i = 0; i < placed->shape->count && found->count < found->enough; i++) {
        const extent *box = &placed->shape->boxes[i];
        if (box->min.x > near.max.x || box->max.x < near.min.x || box->min.y > near.max.y ||
            box->max.y < near.min.y)
            continue;
        figure_core part = in_world(placed, &placed->shape->parts[i]);
        if (urto_cores_overlap(&part, other))
            record(found, i);
    }
}

static void scan_figure(const urto_compound *compound, urto_pose pose, const urto_figure *figure,
                        findings *found) {
    placed_compound placed;
    place(&placed, compound, pose);
    figure_core other;
    urto_core_of(figure, &other);
    scan_parts(&placed, &other, found);
}

static void scan_compounds(const urto_compound *a, urto_pose pose_a, const urto_compound *b,
                           urto_pose pose_b, findings *found) {
    placed_compound placed_a, placed_b;
    place(&placed_a, a, pose_a);
    place(&placed_b, b, pose_b);
    if (!nears_bound(&placed_b, &placed_a.bound))
        return;
    for (int i = 0; i < a->count && found->count < found->enough; i++) {
        figure_core part = in_world(&placed_a, &a->parts[i]);
        found->part_of_a = i;
        scan_parts(&placed_b, &part, found);
    }
}

#define COMPOUND_CALL(compound) CONTEXT_CALL((compound) ? &(compound)->context : NULL)
#define CHECK_POSE(c, pose)                                                                        \
    (check_point(c, #pose ".position", (pose).position) &&                                         \
     check_signed(c, #pose ".angle", (pose).angle))

static int find_parts(call c, const urto_compound *compound, urto_pose pose,
                      const urto_figure *figure, findings found) {
    if (!check_pointer(&c, "compound", compound) || !CHECK_POSE(&c, pose) ||
        !urto_check_figure(&c, "figure", figure) ||
        !urto_check_buffer(&c, "parts", found.parts, found.capacity))
        return -1;
    IN_IEEE_MODE(scan_figure(compound, pose, figure, &found));
    return found.count;
}

bool urto_compound_overlaps_figure(const urto_compound *compound, urto_pose pose,
                                   urto_figure figure) {
    return find_parts(COMPOUND_CALL(compound), compound, pose, &figure, (findings){.enough = 1}) >
           0;
}

int urto_compound_overlapping_parts(const urto_compound *compound, urto_pose pose,
                                    urto_figure figure, int *parts, int capacity) {
    return find_parts(COMPOUND_CALL(compound), compound, pose, &figure,
                      (findings){.parts = parts, .capacity = capacity, .enough = INT_MAX});
}

static int find_pairs(call c, const urto_compound *a, urto_pose pose_a, const urto_compound *b,
                      urto_pose pose_b, findings found) {
    if (!check_pointer(&c, "a", a) || !CHECK_POSE(&c, pose_a) || !check_pointer(&c, "b", b) ||
        !CHECK_POSE(&c, pose_b) || !urto_check_buffer(&c, "pairs", found.pairs, found.capacity))
        return -1;
    IN_IEEE_MODE(scan_compounds(a, pose_a, b, pose_b, &found));
    return found.count;
}

bool urto_compounds_overlap(const urto_compound *a, urto_pose pose_a, const urto_compound *b,
                            urto_pose pose_b) {
    return find_pairs(COMPOUND_CALL(a ? a : b), a, pose_a, b, pose_b, (findings){.enough = 1}) > 0;
}

int urto_compounds_overlapping_parts(const urto_compound *a, urto_pose pose_a,
                                     const urto_compound *b, urto_pose pose_b,
                                     urto_part_pair *pairs, int capacity) {
    return find_pairs(COMPOUND_CALL(a ? a : b), a, pose_a, b, pose_b,
                      (findings){.pairs = pairs, .capacity = capacity, .enough = INT_MAX});
}
