#include "engine/tools/draw/overlays.h"

#include "engine/stages/strikes.h"

#define NORMAL_PIXELS 14.0f
/* An impulse that bears the lighter body's weight on Earth. Lengths go as the square root. */
#define WEIGHT_PIXELS 16.0f
#define MOST_IMPULSE_PIXELS 72.0f
#define EARTH_GRAVITY 9.81f
#define VELOCITY_SECONDS 0.2f
#define CENTER_PIXELS 5.0f

static float inverse_mass_of(const scene *s, int body_index) {
    vec2 inverse = state_at(s, body_index)->inverse_mass;
    return max_float(inverse.x, inverse.y);
}

static void draw_impulse(const pen *p, const contact *touch, vec2 point, vec2 impulse) {
    const scene *s = p->s;
    float size = urto_vec2_length(impulse),
          weights = size *
                    max_float(inverse_mass_of(s, touch->bodies[0]),
                              inverse_mass_of(s, touch->bodies[1])) /
                    (scene_speed(s, EARTH_GRAVITY) * scene_dt(s));
    float length = min_float(WEIGHT_PIXELS * sqrtf(weights), MOST_IMPULSE_PIXELS) * p->pixel;
    urto_pen_arrow(p, point, vec2_add_scaled(point, urto_vec2_normalize(impulse), length),
                   urto_ink_color(URTO_INK_IMPULSE));
}

/* Arrows point into a dynamic body, and of two, into the one that gravity presses on the other. */
static bool points_to_second(const scene *s, const contact *touch) {
    bool moves[2];
    for (int side = 0; side < 2; side++)
        moves[side] = body_at(s, touch->bodies[side])->type == URTO_DYNAMIC;
    return moves[0] != moves[1] ? moves[1] : vec2_dot(touch->normal, s->settings.gravity) <= 0;
}

static void draw_contact(const pen *p, int pair_index) {
    const contact *touch = contact_at(p->s, pair_index);
    touch_report report;
    urto_report_pair(p->s, pair_index, &report);
    vec2 normal = points_to_second(p->s, touch) ? report.normal : vec2_negate(report.normal);
    for (int i = 0; i < report.point_count; i++) {
        vec2 point = report.points[i].point;
        if (!pen_sees(p, point, 0))
            continue;
        if (p->def.show & URTO_DRAW_IMPULSES)
            draw_impulse(
                p, touch, point,
                vec2_rotate((vec2){report.points[i].impulse, report.points[i].friction_impulse},
                            normal));
        if (p->def.show & URTO_DRAW_NORMALS)
            pen_line(p, point, vec2_add_scaled(point, normal, NORMAL_PIXELS * p->pixel),
                     urto_ink_color(URTO_INK_NORMAL));
        if (p->def.show & URTO_DRAW_CONTACTS)
            urto_pen_dot(p, point, 2.5f, urto_ink_color(URTO_INK_CONTACT));
    }
}

void urto_draw_piece_overlays(const pen *p, int piece_index) {
    const scene *s = p->s;
    if (p->def.show & URTO_DRAW_BOUNDS) {
        bounds box = piece_state_at(s, piece_index)->box;
        const vec2 corners[4] = {box.min, {box.max.x, box.min.y}, box.max, {box.min.x, box.max.y}};
        for (int i = 0; i < 4; i++)
            pen_line(p, corners[i], corners[(i + 1) % 4], urto_ink_color(URTO_INK_BOUNDS));
    }
    if (!(p->def.show & PIECE_OVERLAYS & ~URTO_DRAW_BOUNDS) || set_has(&s->edited, piece_index))
        return;
    FOR_PAIR_ENDS_OF(s, piece_index, end) {
        int index = end_thing(end), other = pair_at(s, index)->pieces[1];
        /* An edited piece's contacts are where it was, until the next step. */
        if (end_side(end) == 0 &&
            (contact_at(s, index)->flags & (PAIR_TOUCHING | PAIR_TRIGGER)) == PAIR_TOUCHING &&
            !set_has(&s->edited, other))
            draw_contact(p, index);
    }
}

void urto_draw_body_overlays(const pen *p, int body_index) {
    const urto_color color = urto_ink_color(URTO_INK_MOTION);
    transform frame = urto_pen_body_frame(p, body_index);
    vec2 center = transform_point(frame, body_at(p->s, body_index)->local_center);
    if (!pen_sees(p, center, 0))
        return;
    if (p->def.show & URTO_DRAW_CENTERS) {
        vec2 arm = vec2_scale(frame.axis, CENTER_PIXELS * p->pixel);
        pen_line(p, vec2_sub(center, arm), vec2_add(center, arm), color);
        arm = vec2_perpendicular(arm);
        pen_line(p, vec2_sub(center, arm), vec2_add(center, arm), color);
    }
    if (p->def.show & URTO_DRAW_VELOCITIES)
        urto_pen_arrow(
            p, center,
            vec2_add_scaled(center, state_at(p->s, body_index)->velocity, VELOCITY_SECONDS), color);
}
