/* Fills lanes with the results for large polygons, which are found one pair at a time. */
#ifndef URTO_STAGES_LARGE_POLYGON_LANES_H
#define URTO_STAGES_LARGE_POLYGON_LANES_H

#include "colliders/contact/manifold.h"
#include "engine/scene/pieces.h"
#include "engine/stages/verdict_lanes.h"

static inline lane_manifold collide_one_by_one(const scene *s, const picked_pairs *picked,
                                               lane favor) {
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

static inline lane passing_gaps_one_by_one(const scene *s, const picked_pairs *picked,
                                           uint32_t wanted) {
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

#endif
