/* What of a world is drawn, and in what order. */
#include "engine/tools/draw/world.h"

#include "colliders/broad/search.h"
#include "engine/scene/elevations/elevations.h"
#include "engine/scene/joints/joints.h"
#include "engine/scene/pieces.h"
#include "engine/tools/draw/overlays.h"
#include "engine/tools/draw/pieces.h"
#include "engine/world/checks.h"

/* A road is paved with hundreds of floors, which would hide what is on it. */
#define FLOOR_STRENGTH 0.2f

/* One pass over the solids, or over the triggers. */
typedef struct pass {
    const pen *p;
    bool triggers;
    brush last; /* pieces of one collider mostly come together */
} pass;

static bool is_shown(const pen *p, int collider_index) {
    return p->def.layers >> collider_at(p->s, collider_index)->layer & 1;
}

static urto_ink ink_of(const scene *s, const collider_record *self) {
    urto_body_type type = body_at(s, self->body)->type;
    if (!collider_in_play(s, self))
        return URTO_INK_DISABLED;
    if (self->is_trigger)
        return URTO_INK_TRIGGER;
    if (type != URTO_DYNAMIC)
        return type == URTO_STATIC ? URTO_INK_STATIC : URTO_INK_KINEMATIC;
    return graph_is_awake(&s->links, self->body) ? URTO_INK_DYNAMIC : URTO_INK_SLEEPING;
}

static brush usual_brush(const pen *p, int collider_index) {
    urto_color color = urto_ink_color(ink_of(p->s, collider_at(p->s, collider_index)));
    if (collider_at(p->s, collider_index)->is_trigger && is_floor(p->s, collider_index))
        color = faded(color, FLOOR_STRENGTH);
    if (!is_shown(p, collider_index))
        color = NO_COLOR;
    else if (p->def.color)
        color = p->def.color(p->world, collider_handle(p->s, collider_index), color,
                             p->def.color_context);
    return urto_brush_for(p, collider_index, color);
}

static void draw_pieces(const brush *b) {
    if (b->outline.alpha > 0)
        FOR_PIECES_OF(b->p->s, b->collider, index)
            urto_draw_piece(b, index);
}

static void draw_found(void *context, int piece_index) {
    pass *now = context;
    const piece *self = piece_at(now->p->s, piece_index);
    if (((self->traits & PIECE_IS_TRIGGER) != 0) != now->triggers)
        return;
    if (now->last.collider != self->collider)
        now->last = usual_brush(now->p, self->collider);
    if (now->last.outline.alpha > 0)
        urto_draw_piece(&now->last, piece_index);
}

/* Their tree has them where they are going, not where they are drawn, so it cannot cull them. */
static void draw_awake(pass *now) {
    const scene *s = now->p->s;
    const int_array *awake = &s->links.awake_bodies.members;
    for (int i = 0; i < awake->count; i++) {
        const body_state *state = state_at(s, awake->items[i]);
        float travel = vec2_length(vec2_sub(state->center, state->start_center));
        FOR_COLLIDERS_OF(s, awake->items[i], collider_index)
            if (collider_at(s, collider_index)->enabled)
                FOR_PIECES_OF(s, collider_index, index)
                    if (bounds_overlap(now->p->view,
                                       bounds_grown(piece_state_at(s, index)->box,
                                                    travel + fabsf(state->turned) *
                                                                 piece_at(s, index)->reach)))
                        draw_found(now, index);
    }
}

static void draw_colliders(const pen *p) {
    const scene *s = p->s;
    for (int index = 0; (p->def.show & URTO_DRAW_DISABLED) && index < s->colliders.count; index++) {
        if (is_live(collider_at(s, index)->generation) &&
            !collider_in_play(s, collider_at(s, index))) {
            brush b = usual_brush(p, index);
            draw_pieces(&b);
        }
    }
    for (int triggers = 0; (p->def.show & URTO_DRAW_COLLIDERS) && triggers < 2; triggers++) {
        pass now = {p, triggers, {.collider = NONE}};
        urto_search_kernels(s->simd)->query(&s->resting_tree, p->view, draw_found, &now);
        draw_awake(&now);
    }
}

static void overlay_found(void *context, int piece_index) {
    const pen *p = ((const pass *)context)->p;
    if (is_shown(p, piece_at(p->s, piece_index)->collider))
        urto_draw_piece_overlays(p, piece_index);
}

void urto_draw_everything(const pen *p) {
    const scene *s = p->s;
    draw_colliders(p);
    for (int index = 0; (p->def.show & URTO_DRAW_JOINTS) && index < s->joints.records.count;
         index++)
        if (is_live(joint_at(s, index)->generation))
            urto_draw_joint(p, index);
    if (p->def.show & PIECE_OVERLAYS) {
        pass now = {.p = p};
        urto_search_kernels(s->simd)->query(&s->resting_tree, p->view, overlay_found, &now);
        urto_search_kernels(s->simd)->query(&s->awake_tree, p->view, overlay_found, &now);
    }
    for (int index = GROUND + 1; (p->def.show & BODY_OVERLAYS) && index < s->bodies.count;
         index++) {
        const body_record *self = body_at(s, index);
        if (is_live(self->generation) && self->enabled && self->type != URTO_STATIC)
            urto_draw_body_overlays(p, index);
    }
}

urto_status urto_world_draw(const urto_world *world, const urto_draw_def *def,
                            const urto_drawer *drawer) {
    call c = THIS_CALL(world);
    pen p;
    if (check_world(&c) && urto_pen_begin(&c, def, drawer, &p))
        urto_draw_everything(&p);
    return c.status;
}

urto_status urto_collider_draw(const urto_world *world, urto_collider collider, urto_color color,
                               const urto_draw_def *def, const urto_drawer *drawer) {
    call c = THIS_CALL(world);
    int index;
    pen p;
    if (find_collider(&c, collider, &index) && urto_pen_begin(&c, def, drawer, &p)) {
        brush b = urto_brush_for(&p, index, color);
        draw_pieces(&b);
    }
    return c.status;
}
