#include "colliders/contact/manifold.h"
#include "engine/scene/pieces.h"
#include "engine/stages/narrow_phase.h"
#include "engine/stages/verdict_lanes.h"

/* A contact keeps its forces while its normal turns less than about 45 degrees in a step. */
#define SAME_NORMAL 0.7f

typedef struct picked_pairs {
    int pairs[LANE_COUNT], pieces[2][LANE_COUNT];
} picked_pairs;

ALWAYS_INLINE lane_piece gather_piece(const piece_state *states, const int *pieces) {
    lane_quad frame = GATHER(states, frame, pieces), size = GATHER(states, half, pieces);
    lane_quad motion = GATHER(states, travel, pieces);
    return (lane_piece){{first_half(frame), second_half(frame), first_half(size), size.z},
                        first_half(motion),
                        motion.z,
                        size.w};
}

ALWAYS_INLINE lane_mask boxes_overlap(const piece_state *states, const picked_pairs *picked) {
    lane_quad a = GATHER(states, box, picked->pieces[0]),
              b = GATHER(states, box, picked->pieces[1]);
    return both(both(is_at_most(a.x, b.z), is_at_most(b.x, a.z)),
                both(is_at_most(a.y, b.w), is_at_most(b.y, a.w)));
}

/* Scenery gives the normal when it nearly would anyway, so that its seams are not felt. */
ALWAYS_INLINE lane favor_scenery(const lane_pair *p) {
    lane_mask sharp = is_at_most(add(p->a.box.radius, p->b.box.radius), zero());
    return only_if(both(sharp, has_flag(p->flags, PAIR_SCENERY)),
                   negate_if(is_less(p->b.thickness, p->a.thickness), p->graze));
}

/* Polygons differ in length, so each lane's manifold is found by itself. */
static lane_manifold collide_polygons(const scene *s, const picked_pairs *picked, lane favor) {
    struct {
        _Alignas(16) vec2 normal;
        vec2 point;
        float separation[2], width, shared_width;
        float at_corner, face_of_b, unused[2];
    } found[LANE_COUNT];
    lane_floats favors;
    int order[LANE_COUNT];
    store(favors.at, favor);
    for (int i = 0; i < LANE_COUNT; i++) {
        int a = picked->pieces[0][i], b = picked->pieces[1][i];
        bool is_repeat = i > 0 && picked->pairs[i] == picked->pairs[i - 1];
        order[i] = is_repeat ? order[i - 1] : i;
        if (is_repeat)
            continue;
        convex shape_a = piece_shape(s, a), shape_b = piece_shape(s, b);
        manifold m = urto_collide_favoring(&shape_a, piece_state_at(s, a)->frame, &shape_b,
                                           piece_state_at(s, b)->frame, favors.at[i]);
        found[i].normal = m.normal;
        found[i].point = m.point;
        found[i].separation[0] = m.separation[0];
        found[i].separation[1] = m.separation[1];
        found[i].width = m.width;
        found[i].shared_width = m.shared_width;
        found[i].at_corner = m.at_corner;
        found[i].face_of_b = m.face_of_b;
        found[i].unused[0] = found[i].unused[1] = 0;
    }
    lane_quad plane = GATHER(found, normal, order), gaps = GATHER(found, separation, order),
              features = GATHER(found, at_corner, order);
    return (lane_manifold){
        first_half(plane),       second_half(plane),     gaps.z, {gaps.x, gaps.y}, gaps.w,
        is_positive(features.x), is_positive(features.y)};
}

static lane polygon_passing_gap(const scene *s, const picked_pairs *picked, uint32_t wanted) {
    lane_floats gaps = {{0}};
    for (; wanted; wanted &= wanted - 1) {
        int i = lowest_bit(wanted);
        const piece_state *a = piece_state_at(s, picked->pieces[0][i]),
                          *b = piece_state_at(s, picked->pieces[1][i]);
        convex shape_a = piece_shape(s, picked->pieces[0][i]),
               shape_b = piece_shape(s, picked->pieces[1][i]);
        gaps.at[i] = urto_passing_gap(&shape_a, a->frame, &shape_b, b->frame,
                                      vec2_sub(b->travel, a->travel));
    }
    return load(gaps.at);
}

ALWAYS_INLINE lane_manifold manifold_of(const scene *s, pair_kind kind, const picked_pairs *picked,
                                        const lane_pair *p) {
    switch (kind) {
    case CIRCLE_CIRCLE:
        return collide_circles(&p->a.box, &p->b.box);
    case BOX_CIRCLE:
        return collide_box_circle(&p->a.box, &p->b.box);
    case BOX_BOX:
        return collide_boxes(&p->a.box, &p->b.box, favor_scenery(p));
    default:
        return collide_polygons(s, picked, favor_scenery(p));
    }
}

ALWAYS_INLINE lane_mask near_misses(const scene *s, pair_kind kind, const picked_pairs *picked,
                                    const lane_pair *p, const forecast *f,
                                    const lane_limits *limits) {
    lane_mask passing = may_be_passing(p, f, limits);
    if (!any(passing))
        return passing;
    lane gap = kind == WITH_POLYGON
                   ? polygon_passing_gap(s, picked, mask_bits(passing))
                   : passing_gap(&p->a.box, &p->b.box, minus(p->b.travel, p->a.travel));
    return both(passing, is_more(gap, f->swing));
}

/* The points are in order along the tangent, so each keeps its force with no matching of features.
 * A point that has lifted off hands its force to the other. */
ALWAYS_INLINE lane_quad carried_forces(lane_quad forces, const lane_manifold *m, lane_mask kept,
                                       lane lookahead) {
    lane_mask only_first = is_more(m->separation[1], add(m->separation[0], lookahead));
    lane_mask only_second = is_more(m->separation[0], add(m->separation[1], lookahead));
    lane sum = add(forces.x, forces.y);
    return (lane_quad){only_if(but_not(kept, only_second), choose(only_first, sum, forces.x)),
                       only_if(but_not(kept, only_first), choose(only_second, sum, forces.y)),
                       only_if(kept, forces.z), zero()};
}

ALWAYS_INLINE int write_verdicts(const picked_pairs *picked, uint32_t real, lane flags,
                                 lane_verdict now, lane_mask overlap, verdict *verdicts) {
    uint32_t touching = mask_bits(now.touching), solving = mask_bits(now.solving),
             swept = mask_bits(now.swept);
    uint32_t parted = ~mask_bits(overlap);
    uint32_t changed = parted | (touching ^ mask_bits(has_flag(flags, PAIR_TOUCHING))) |
                       (solving ^ mask_bits(has_flag(flags, PAIR_SOLVING))) |
                       (swept ^ mask_bits(has_flag(flags, PAIR_SWEPT)));
    int count = 0;
    for (changed &= real; changed; changed &= changed - 1) {
        int i = lowest_bit(changed);
        uint32_t state = (touching >> i & 1) * PAIR_TOUCHING | (solving >> i & 1) * PAIR_SOLVING |
                         (swept >> i & 1) * PAIR_SWEPT;
        verdicts[count++] = (verdict){picked->pairs[i], parted >> i & 1 ? NONE : (int)state};
    }
    return count;
}

ALWAYS_INLINE int measure_kind(const scene *s, pair_kind kind, const pair_entry *entries, int count,
                               verdict *verdicts) {
    const piece_state *states = s->piece_states.items;
    contact *contacts = s->links.contacts.items;
    const lane_limits limits = limits_of(s);
    int verdict_count = 0;
    for (int first = 0; first < count; first += LANE_COUNT) {
        picked_pairs picked;
        for (int i = 0; i < LANE_COUNT; i++) {
            pair_entry entry = entries[first + lane_entry(i, count - first)];
            picked.pairs[i] = entry.pair;
            picked.pieces[0][i] = entry.pieces[0];
            picked.pieces[1][i] = entry.pieces[1];
        }
        lane_quad forces = GATHER(contacts, force, picked.pairs);
        lane_pair p = {
            .a = gather_piece(states, picked.pieces[0]),
            .b = gather_piece(states, picked.pieces[1]),
            .flags = GATHER(contacts, separation, picked.pairs).w,
            .bounciness = GATHER(contacts, bodies, picked.pairs).w,
        };
        p.thickness = lesser(p.a.thickness, p.b.thickness);
        p.graze = lesser(scaled(p.thickness, GRAZE_SHARE), limits.contact);

        lane_manifold m = manifold_of(s, kind, &picked, &p);
        lane_mask kept = is_more(dot(m.normal, first_half(GATHER(contacts, normal, picked.pairs))),
                                 splat(SAME_NORMAL));
        p.loaded = both(kept, is_positive(add(forces.x, forces.y)));
        forecast f = forecast_of(&p, &m, &limits);
        lane_verdict now =
            judge(&p, &m, &f, &limits, near_misses(s, kind, &picked, &p, &f, &limits));

        SCATTER(contacts, normal, picked.pairs, quad_of(m.normal, m.point));
        SCATTER(contacts, separation, picked.pairs,
                ((lane_quad){m.separation[0], m.separation[1], m.width, p.flags}));
        SCATTER(contacts, force, picked.pairs, carried_forces(forces, &m, kept, limits.lookahead));
        verdict_count += write_verdicts(&picked, real_lanes(count - first), p.flags, now,
                                        boxes_overlap(states, &picked), verdicts + verdict_count);
    }
    return verdict_count;
}

/* Each call is compiled for its own kind. */
static int measure(const scene *s, pair_kind kind, const pair_entry *entries, int count,
                   verdict *verdicts) {
    switch (kind) {
    case CIRCLE_CIRCLE:
        return measure_kind(s, CIRCLE_CIRCLE, entries, count, verdicts);
    case BOX_CIRCLE:
        return measure_kind(s, BOX_CIRCLE, entries, count, verdicts);
    case BOX_BOX:
        return measure_kind(s, BOX_BOX, entries, count, verdicts);
    default:
        return measure_kind(s, WITH_POLYGON, entries, count, verdicts);
    }
}

const narrow_kernels LANE_NAME(urto_narrow_kernels) = {measure};
