#include "engine/scene/sleep.h"

#include "engine/scene/pairs.h"

void urto_follow_sleep_state(scene *s, int body_index) {
    bool awake = graph_is_awake(&s->links, body_index);
    tree *from = awake ? &s->resting_tree : &s->awake_tree,
         *to = awake ? &s->awake_tree : &s->resting_tree;
    FOR_COLLIDERS_OF(s, body_index, collider_index) {
        FOR_PIECES_OF(s, collider_index, index) {
            if (!tree_has(from, index))
                continue;
            piece_state *state = edit_piece_state(s, index);
            urto_tree_remove(from, index);
            urto_tree_insert(to, index, state->box);
            state->travel = (vec2){0, 0};
            state->turn = 0;
            FOR_PAIR_ENDS_OF(s, index, end)
                urto_pairs_follow_sleep(s, end_thing(end));
        }
    }
}

static void set_island_awake(scene *s, int island_index, bool awake) {
    urto_graph_set_island_awake(&s->links, island_index, awake);
    FOR_BODIES_OF(s, island_index, body_index)
        urto_follow_sleep_state(s, body_index);
}

void urto_wake(scene *s, int body_index) {
    int island_index = s->links.nodes.items[body_index].island;
    if (island_index == NONE)
        return;
    edit_state(s, body_index)->still_time = 0;
    if (!graph_is_awake(&s->links, body_index))
        set_island_awake(s, island_index, true);
}

void urto_wake_around(scene *s, int collider_index) {
    FOR_PIECES_OF(s, collider_index, index) {
        FOR_PAIR_ENDS_OF(s, index, end) {
            const contact *touch = contact_at(s, end_thing(end));
            int other = touch->bodies[!end_side(end)];
            if ((touch->flags & PAIR_SOLVING) && graph_is_dynamic(&s->links, other))
                urto_wake(s, other);
        }
    }
}

void urto_wake_all(scene *s) {
    for (int index = 0; index < s->bodies.count; index++)
        urto_wake(s, index);
}

void urto_put_to_sleep(scene *s, int island_index) { set_island_awake(s, island_index, false); }
