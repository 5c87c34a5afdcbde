#include "engine/scene/pieces.h"

#include "engine/scene/pairs.h"
#include "engine/scene/placing.h"

void urto_pieces_add(scene *s, int collider_index, const convex *shape, transform in_collider,
                     int part) {
    int index = s->first_free_piece;
    if (index == NONE) {
        index = s->pieces.count++;
        s->piece_states.count = s->piece_frames.count = s->pieces.count;
    } else {
        s->first_free_piece = piece_at(s, index)->next;
    }
    collider_record *owner = collider_at(s, collider_index);
    float thickness = urto_convex_thickness(shape);
    *piece_at(s, index) = (piece){
        .body = owner->body,
        .collider = collider_index,
        .pairs = EMPTY_LIST,

        .next = owner->first_piece,
        .part = part,
        .corner_count = shape->count,
        .thickness = thickness > 0 ? thickness : s->tolerance.lookahead,
        .kind = shape->kind,
    };
    if (shape->kind == CONVEX_POLYGON)
        piece_at(s, index)->first_corner = (int)(shape->corners - scene_corners(s));
    *piece_state_at(s, index) =
        (piece_state){.half = shape->half, .radius = shape->radius, .box = NO_BOUNDS};
    s->piece_frames.items[index] = in_collider;
    owner->first_piece = index;
    s->piece_count++;
    s->body_piece_count += owner->body != GROUND;
}

static void take_out_of_play(scene *s, int index) {
    piece *self = piece_at(s, index);
    while (self->pairs.first != NONE)
        urto_pairs_remove(s, end_thing(self->pairs.first));
    if (piece_in_play(s, index))
        urto_tree_remove(tree_has(&s->awake_tree, index) ? &s->awake_tree : &s->resting_tree,
                         index);
    set_remove(&s->edited, index);
    self->edits = 0;
}

void urto_pieces_remove(scene *s, int collider_index) {
    collider_record *owner = collider_at(s, collider_index);
    while (owner->first_piece != NONE) {
        int index = owner->first_piece;
        take_out_of_play(s, index);
        owner->first_piece = piece_at(s, index)->next;
        piece_at(s, index)->next = s->first_free_piece;
        s->first_free_piece = index;
        s->piece_count--;
        s->body_piece_count -= owner->body != GROUND;
    }
}

static void mark(scene *s, int index, int edits) {
    piece_at(s, index)->edits |= edits;
    set_add(&s->edited, index);
}

/* Pieces wait here until there are enough to fill lanes. */
typedef struct placing_queue {
    int count;
    int pieces[4 * WIDEST_LANE];
} placing_queue;

static void flush(scene *s, placing_queue *queue) {
    urto_placing_kernels(s->simd)->place(s, queue->pieces, queue->count);
    for (int i = 0; i < queue->count; i++) {
        int index = queue->pieces[i];
        tree *home =
            graph_is_awake(&s->links, piece_at(s, index)->body) ? &s->awake_tree : &s->resting_tree;
        bounds box = piece_state_at(s, index)->box;
        bool is_new = !tree_has(home, index);
        bool has_moved =
            !is_new && !bounds_equal(box, place_bounds(home, home->places.items[index]));
        if (is_new)
            urto_tree_insert(home, index, box);
        if (has_moved)
            urto_tree_move(home, index, box);
        mark(s, index, is_new || has_moved ? EDIT_BOUNDS : 0);
    }
    queue->count = 0;
}

static void enqueue(scene *s, placing_queue *queue, int index) {
    queue->pieces[queue->count++] = index;
    if (queue->count == sizeof queue->pieces / sizeof *queue->pieces)
        flush(s, queue);
}

static void attach(scene *s, int index, const body_record *owner, transform collider_frame) {
    piece *self = piece_at(s, index);
    piece_state *state = piece_state_at(s, index);
    convex shape = piece_shape(s, index);
    self->local = transform_compose(collider_frame, s->piece_frames.items[index]);
    self->local.origin = vec2_sub(self->local.origin, owner->local_center);
    self->reach = urto_convex_reach(&shape, transform_relative(self->local, IDENTITY).origin);
    state->thickness = owner->type == URTO_DYNAMIC ? self->thickness : FAR_APART;
    state->padding = owner->type == URTO_STATIC
                         ? 0
                         : min_float(s->tolerance.padding, PADDING_SHARE * self->thickness);
}

void urto_pieces_update(scene *s, int collider_index) {
    const collider_record *owner = collider_at(s, collider_index);
    const body_record *holder = body_at(s, owner->body);
    transform frame = {owner->offset, urto_axis_of(owner->angle)};
    placing_queue queue;
    queue.count = 0;
    FOR_PIECES_OF(s, collider_index, index) {
        attach(s, index, holder, frame);
        if (owner->enabled && holder->enabled)
            enqueue(s, &queue, index);
        else
            take_out_of_play(s, index);
    }
    flush(s, &queue);
}

void urto_pieces_forecast(scene *s, const int *bodies, int count) {
    placing_queue queue;
    queue.count = 0;
    for (int i = 0; i < count; i++)
        FOR_COLLIDERS_OF(s, bodies[i], collider_index)
            FOR_PIECES_OF(s, collider_index, index)
                if (piece_in_play(s, index))
                    enqueue(s, &queue, index);
    flush(s, &queue);
}

void urto_pieces_mark(scene *s, int collider_index, int edits) {
    FOR_PIECES_OF(s, collider_index, index)
        if (piece_in_play(s, index))
            mark(s, index, edits);
}

void urto_pieces_postpone(scene *s) {
    s->starved = true;
    for (int i = 0; i < s->links.awake_bodies.members.count; i++)
        FOR_COLLIDERS_OF(s, s->links.awake_bodies.members.items[i], collider_index)
            urto_pieces_mark(s, collider_index, EDIT_BOUNDS);
}
