#include "engine/scene/queries/visitor.h"

#include "engine/scene/cover.h"
#include "engine/scene/pieces.h"
#include "engine/scene/surfaces.h"

visitor urto_piece_visitor(const scene *s, int piece_index) {
    convex shape = piece_shape(s, piece_index);
    return (visitor){shape, piece_state_at(s, piece_index)->frame, urto_convex_thickness(&shape)};
}

/* A piece's frame was rounded in its collider, on its body and in the world. */
static float piece_slack(const scene *s, int index) {
    const piece_state *state = piece_state_at(s, index);
    float place = max_float(largest_coordinate(state->frame.origin),
                            max_float(largest_coordinate(piece_at(s, index)->local.origin),
                                      largest_coordinate(source_at(s, index)->frame.origin)));
    return SLACK_SHARE * (place + largest_coordinate(state->half) + state->radius);
}

void urto_visit_piece(piece_visit *at, const scene *s, int piece_index, const visitor *v) {
    convex shape = piece_shape(s, piece_index);
    at->piece = piece_index;
    at->frame = piece_state_at(s, piece_index)->frame;
    urto_difference_init(&at->d, &shape, &v->shape, transform_relative(at->frame, v->frame),
                         max_float(piece_slack(s, piece_index), visitor_slack(v)));
}

piece_hit urto_visit_hit(const piece_visit *at, float distance, vec2 normal, vec2 shift) {
    return (piece_hit){at->piece, distance,
                       transform_point(at->frame, urto_difference_point(&at->d, normal, shift)),
                       vec2_rotate(normal, at->frame.axis)};
}

piece_hit urto_nearest_on_piece(const scene *s, int piece_index, const visitor *v) {
    piece_visit at;
    urto_visit_piece(&at, s, piece_index, v);
    separation apart = urto_difference_separation(&at.d);
    return urto_visit_hit(&at, apart.gap, apart.normal, (vec2){0, 0});
}

bool urto_hit_precedes(const scene *s, const piece_hit *a, const piece_hit *b) {
    if (b->piece == NONE || a->distance != b->distance)
        return b->piece == NONE || a->distance < b->distance;
    uint64_t first = collider_handle(s, piece_at(s, a->piece)->collider).id,
             second = collider_handle(s, piece_at(s, b->piece)->collider).id;
    return first == second ? a->piece < b->piece : first < second;
}

urto_hit urto_describe_hit(const scene *s, const piece_hit *hit, vec2 toward) {
    if (hit->piece == NONE)
        return (urto_hit){0};
    const piece *self = piece_at(s, hit->piece);
    return (urto_hit){
        make_collider_handle(self->generation, self->collider),
        body_handle(s, self->body),
        urto_part_at(s, hit->piece, piece_state_at(s, hit->piece)->frame, hit->point, toward),
        hit->point,
        hit->normal,
        hit->distance};
}

bool urto_move_alike(const scene *s, int first_piece, int second_piece) {
    int first = piece_at(s, first_piece)->body, second = piece_at(s, second_piece)->body;
    return first == second ||
           (graph_is_fixed(&s->links, first) && graph_is_fixed(&s->links, second));
}

/* One may stand inside a one-way piece, so it hides no face but of its own edge. It does carry
 * another one-way surface on past a corner. */
static bool can_hide(const probe *p, int other, bool is_own) {
    const seam_test *test = p->context;
    convex shape = piece_shape(p->s, other);
    return !urto_is_one_way(p->s, other) || (is_own && is_flat(&shape)) ||
           (test->of_corner && urto_is_one_way(p->s, p->piece) &&
            urto_one_way_faces(p->s, other, piece_state_at(p->s, other)->frame.axis, p->normal));
}

static bool is_fellow(const probe *p, int other) {
    const seam_test *test = p->context;
    bool is_own = piece_at(p->s, other)->collider == piece_at(p->s, p->piece)->collider;
    return (is_own || (!test->own_only && urto_move_alike(p->s, p->piece, other))) &&
           can_hide(p, other, is_own) && sieve_passes(test->filter, p->s, other);
}

bool urto_is_hidden(const scene *s, seam_test test, const piece_hit *hit) {
    probe p = {s, hit->piece, hit->point, hit->normal, is_fellow, &test};
    return test.of_corner ? urto_corner_is_covered(&p)
                          : urto_face_is_covered(&p, s->tolerance.contact);
}
