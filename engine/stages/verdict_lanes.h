/* Deciding what becomes of a pair, from its manifold and its two forecasts.
 *
 * The solver sees a contact as a plane. That is right for shapes that face each other closely, and
 * wrong for shapes that pass by, meet at a corner, are far apart or bounce. Those are swept along
 * their true paths instead, after the solve. */
#ifndef URTO_STAGES_VERDICT_LANES_H
#define URTO_STAGES_VERDICT_LANES_H

#include "colliders/contact/manifold_lanes.h"
#include "engine/scene/scene.h"

/* In radians. */
#define MOST_NORMAL_SWING 0.05f

typedef struct picked_pairs {
    int pairs[LANE_COUNT], pieces[2][LANE_COUNT];
} picked_pairs;

typedef struct lane_piece {
    lane_box box;
    lane_vec2 travel;
    lane turn, thickness;
} lane_piece;

typedef struct lane_pair {
    lane_piece a, b;
    lane flags, bounciness;
    lane thickness; /* of the thinner dynamic piece */
    lane graze;
    lane_mask loaded; /* it was pushing when the last solve ended */
} lane_pair;

/* The tolerances, with speeds as distances a step. */
typedef struct lane_limits {
    lane precision, touch, trigger_release, contact, lookahead;
    lane creep, landing, least_bounce, bounce;
} lane_limits;

/* What the next step would do to the gap if nothing intervened. */
typedef struct forecast {
    lane gap;
    lane closing;     /* at the point that would end up nearest */
    lane likely;      /* that point's gap at the end */
    lane lowest;      /* no point's gap can end below this */
    lane swing;       /* the most that turning can move a point */
    lane bend;        /* twice the most that an arc can differ from its tangent */
    lane_mask steady; /* they turn too little for arcs to differ from lines */
} forecast;

typedef struct lane_verdict {
    lane_mask touching, solving, swept;

} lane_verdict;

ALWAYS_INLINE lane_limits limits_of(const scene *s) {
    const tolerances *t = &s->tolerance;
    float dt = scene_dt(s);
    return (lane_limits){splat(t->precision),
                         splat(t->touch),
                         splat(t->trigger_release),
                         splat(t->contact),
                         splat(t->lookahead),
                         splat(t->creep_speed * dt),
                         splat(t->landing_speed * dt),
                         splat(t->least_bounce * dt),
                         splat(scene_speed(s, s->settings.bounce_threshold) * dt)};
}

ALWAYS_INLINE lane swing_of(const lane_piece *p) {
    return mul(magnitude(p->turn), add(p->box.half.x, p->box.half.y));
}

ALWAYS_INLINE forecast forecast_of(const lane_pair *p, const lane_manifold *m,
                                   const lane_limits *limits) {
    lane straight = dot(m->normal, minus(p->a.travel, p->b.travel));
    lane first =
        add(straight, sub(mul(p->a.turn, cross(minus(m->point, p->a.box.center), m->normal)),
                          mul(p->b.turn, cross(minus(m->point, p->b.box.center), m->normal))));
    lane second = sub(first, mul(m->width, sub(p->a.turn, p->b.turn)));
    lane first_end = sub(m->separation[0], first), second_end = sub(m->separation[1], second);

    lane swing_a = swing_of(&p->a), swing_b = swing_of(&p->b), gap = least_separation(m);
    lane bend = add(mul(swing_a, magnitude(p->a.turn)), mul(swing_b, magnitude(p->b.turn)));
    return (forecast){
        .gap = gap,
        .closing = choose(is_less(second_end, first_end), second, first),
        .likely = lesser(first_end, second_end),
        .lowest = sub(sub(gap, straight), add(swing_a, swing_b)),
        .swing = add(swing_a, swing_b),
        .bend = bend,
        .steady = is_less(bend, scaled(limits->contact, 2.0f)),
    };
}

/* Only such a pair can be a near miss, so only it needs its passing gap. */
ALWAYS_INLINE lane_mask may_be_passing(const lane_pair *p, const forecast *f,
                                       const lane_limits *limits) {
    return but_not(both(is_positive(f->gap), is_less(f->likely, add(f->bend, limits->contact))),
                   either(p->loaded, is_at_most(f->closing, limits->creep)));
}

/* Whether the plane can stand for the shapes during the next step. */
ALWAYS_INLINE lane_mask plane_holds(const lane_pair *p, const lane_manifold *m, const forecast *f,
                                    const lane_limits *limits, lane_mask approaching) {
    /* Across a wider gap, or at a higher speed, it might push through something in between. */
    lane_mask modest = both(is_less(f->gap, p->thickness),
                            is_less(f->closing, scaled(add(p->a.thickness, p->b.thickness), 2.0f)));
    /* The normal between two corners swings round as they slide, on their way to meeting. */
    lane slide = mul(magnitude(cross(m->normal, minus(p->b.travel, p->a.travel))), f->gap);
    lane room = add(add(p->a.box.radius, p->b.box.radius), f->gap);
    lane_mask aslant =
        both(m->at_corner, is_more(slide, mul(scaled(room, MOST_NORMAL_SWING), f->closing)));
    lane_mask holds =
        either(is_less(f->gap, limits->lookahead), but_not(both(modest, f->steady), aslant));
    /* A turning tip may swing past what its tangent would hit. */
    lane_mask swings_in = both(both(is_more(f->gap, limits->touch), is_less(f->likely, f->bend)),
                               is_more(f->swing, limits->lookahead));
    /* Corners of the scenery are few, and worth meeting at the true angle. */
    lane_mask nears_corner = both(both(has_flag(p->flags, PAIR_SCENERY), m->at_corner),
                                  both(approaching, is_more(f->gap, limits->touch)));
    /* One iteration cannot share a hard landing between contacts, and the body would hop. */
    lane_mask is_down = both(has_flag(p->flags, PAIR_TOUCHING), is_less(f->gap, limits->touch));
    lane_mask lands_hard = but_not(
        both(has_flag(p->flags, PAIR_SCENERY), is_more(f->closing, limits->landing)), is_down);
    return either(p->loaded, but_not(holds, either(swings_in, either(nears_corner, lands_hard))));
}

ALWAYS_INLINE lane_mask is_touching(const lane_pair *p, const forecast *f,
                                    const lane_limits *limits, lane_mask premature) {
    lane_mask trigger = has_flag(p->flags, PAIR_TRIGGER);
    lane_mask holds_on = is_less(f->gap, choose(trigger, limits->trigger_release, limits->contact));
    lane_mask begins = but_not(is_less(f->gap, choose(trigger, zero(), limits->touch)), premature);
    return choose_mask(either(has_flag(p->flags, PAIR_TOUCHING), p->loaded), holds_on, begins);
}

ALWAYS_INLINE lane_verdict judge(const lane_pair *p, const lane_manifold *m, const forecast *f,
                                 const lane_limits *limits, lane_mask misses) {
    lane_mask pushes = has_flag(p->flags, PAIR_PUSHES);
    lane_mask approaching = is_more(f->closing, limits->creep);
    lane_mask grazing = is_less(m->shared_width, p->graze);
    lane_mask near = but_not(is_less(lesser(f->gap, f->lowest), limits->lookahead), misses);

    lane_mask lossless = but_not(is_at_least(p->bounciness, splat(1.0f)), p->loaded);
    lane_mask bouncing =
        both(both(is_positive(p->bounciness), is_less(f->likely, limits->lookahead)),
             is_more(f->closing, choose(lossless, limits->least_bounce, limits->bounce)));
    /* Where a tumbling body will strike is not known from its nearest points. */
    lane_mask tumbling = but_not(
        is_more(f->bend, choose(lossless, limits->precision, scaled(limits->contact, 2.0f))),
        p->loaded);
    bouncing = either(bouncing, both(is_positive(p->bounciness), tumbling));
    bouncing = but_not(bouncing, is_less(f->gap, negate(p->thickness)));
    lane_mask solving = but_not(both(both(pushes, near), plane_holds(p, m, f, limits, approaching)),
                                either(bouncing, grazing));

    /* Waiting for the push lets Enter carry the impulse of the impact. */
    lane_mask premature = both(both(pushes, either(approaching, grazing)), is_positive(f->gap));
    lane_mask touching = is_touching(p, f, limits, premature);

    lane_mask moving = is_less(f->lowest, sub(f->gap, scaled(limits->creep, 0.5f)));

    lane deepest = choose(f->steady, lesser(f->likely, add(f->lowest, f->swing)), f->lowest);
    lane_mask may_sink =
        choose_mask(has_flag(p->flags, PAIR_SCENERY), is_less(f->lowest, limits->contact),
                    is_less(deepest, negate(p->graze)));
    lane_mask needs_sweep =
        choose_mask(pushes, either(bouncing, both(moving, may_sink)), but_not(moving, touching));
    return (lane_verdict){touching, solving, but_not(both(near, needs_sweep), solving)};
}

#endif
