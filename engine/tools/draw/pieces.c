#include "engine/tools/draw/pieces.h"

#include "engine/scene/pieces.h"
#include "engine/scene/surfaces.h"

#define SOLID_FILL 0.42f
#define TRIGGER_FILL 0.14f
#define LEAST_SPOKE_PIXELS 4.0f
#define CHEVRON_SPACING_PIXELS 28.0f

enum {
    MOST_CHEVRONS = 64
};

brush urto_brush_for(const pen *p, int collider_index, urto_color color) {
    const collider_record *self = collider_at(p->s, collider_index);
    transform frame = {self->offset, self->angle == 0 ? (vec2){1, 0} : urto_axis_of(self->angle)};
    if (self->body != GROUND)
        frame = transform_compose(urto_pen_body_frame(p, self->body), frame);
    float share = self->is_trigger ? TRIGGER_FILL : SOLID_FILL;
    return (brush){p, collider_index, frame, faded(color, collider_in_play(p->s, self) ? share : 0),
                   color};
}

static void draw_simple(const brush *b, const convex *shape, transform frame) {
    const vec2 half = shape->half;
    vec2 points[4] = {{-half.x, -half.y}, half};
    int count = vec2_is_zero(half) ? 1 : half.x == 0 || half.y == 0 ? 2 : 4;
    if (count == 4) {
        points[1] = (vec2){half.x, -half.y};
        points[2] = half;
        points[3] = (vec2){-half.x, half.y};
    }
    for (int i = 0; i < count; i++)
        points[i] = transform_point(frame, points[i]);
    urto_pen_shape(b->p, points, count, shape->radius, b->fill, b->outline);

    /* A spoke shows a circle turning. */
    const scene *s = b->p->s;
    const collider_record *self = collider_at(s, b->collider);
    if (count == 1 && shape->radius > LEAST_SPOKE_PIXELS * b->p->pixel && !self->is_trigger &&
        body_at(s, self->body)->type != URTO_STATIC)
        pen_line(b->p, frame.origin, transform_point(frame, (vec2){shape->radius, 0}),
                 faded(b->outline, 0.6f));
}

/* A row of chevrons that point to the side from which it holds. */
static void mark_one_way(const brush *b, const convex *shape, transform frame, vec2 side) {
    vec2 along = vec2_perpendicular(side);
    float low = -urto_convex_support(shape, vec2_negate(along)),
          width = urto_convex_support(shape, along) - low,
          height = urto_convex_support(shape, side) + shape->radius + 6 * b->p->pixel;
    int count =
        (int)min_float(width / (CHEVRON_SPACING_PIXELS * b->p->pixel) + 0.6f, MOST_CHEVRONS);
    for (int i = 0; i < count; i++) {
        vec2 tip = vec2_add_scaled(vec2_scale(side, height), along,
                                   low + width * ((float)i + 0.5f) / (float)count);
        urto_pen_chevron(b->p, transform_point(frame, tip), vec2_rotate(side, frame.axis),
                         faded(b->outline, 0.7f));
    }
}

void urto_draw_piece(const brush *b, int piece_index) {
    const scene *s = b->p->s;
    const piece_source *source = source_at(s, piece_index);
    transform frame = transform_compose(b->frame, source->frame);
    convex core = piece_shape(s, piece_index);
    if (!pen_sees(b->p, frame.origin, vec2_length(core.half) + core.radius))
        return;
    if (piece_at(s, piece_index)->traits & PIECE_HAS_PARTS) {
        blueprint shape = urto_blueprint_of(s, b->collider);
        if (shape.settings.kind == URTO_SHAPE_POLYGON)
            urto_draw_polygon_piece(b, &shape, piece_index);
        else if (shape.settings.kind == URTO_SHAPE_EDGE)
            urto_draw_edge_piece(b, &shape, piece_index);
        else
            urto_draw_tile_piece(b, &shape, piece_index);
    } else {
        draw_simple(b, &core, frame);
    }
    if (urto_is_one_way(s, piece_index))
        mark_one_way(b, &core, frame, source->solid_side);
}
