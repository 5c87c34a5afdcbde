#include "engine/scene/meetings.h"

#include "engine/scene/listeners.h"

static int far_collider(const scene *s, int end) {
    return meeting_at(s, end_thing(end))->colliders[!end_side(end)];
}

static int find(const scene *s, int first, int second, bool is_trigger) {
    if (collider_at(s, first)->meetings.count > collider_at(s, second)->meetings.count)
        return find(s, second, first, is_trigger);
    FOR_MEETING_ENDS_OF(s, first, end)
        if (far_collider(s, end) == second &&
            meeting_at(s, end_thing(end))->is_trigger == is_trigger)
            return end_thing(end);
    return NONE;
}

static int take_meeting(scene *s) {
    int index = s->first_free_meeting;
    if (index != NONE) {
        s->first_free_meeting = meeting_at(s, index)->first_touch;
        return index;
    }
    if (!urto_scene_reserve_meetings(s, s->meetings.count + 1))
        return NONE;
    s->meeting_links.count += 2;
    return s->meetings.count++;
}

static int add(scene *s, int first, int second, bool is_trigger, float time) {
    collider_record *a = edit_collider(s, first), *b = edit_collider(s, second);
    if (a->is_trigger == b->is_trigger ? b->serial < a->serial : b->is_trigger)
        return add(s, second, first, is_trigger, time);
    int index = take_meeting(s);
    if (index == NONE)
        return NONE;
    *meeting_at(s, index) = (meeting){{first, second}, NONE, NONE, time, .is_trigger = is_trigger};
    list_add(&a->meetings, &s->meeting_links, end_of(index, 0));
    list_add(&b->meetings, &s->meeting_links, end_of(index, 1));
    return index;
}

int urto_meetings_note(scene *s, int first_piece, int second_piece, bool is_trigger, float time) {
    int first = piece_at(s, first_piece)->collider, second = piece_at(s, second_piece)->collider;
    int index = find(s, first, second, is_trigger);
    if (index == NONE)
        index = add(s, first, second, is_trigger, time);
    if (index == NONE)
        s->starved = s->all_newly_heard = true;
    else
        set_add(&s->changed_meetings, index);
    return index;
}

void urto_meetings_remove(scene *s, int index) {
    meeting *self = meeting_at(s, index);
    for (int touch = self->first_touch; touch != NONE; touch = pair_at(s, touch)->next_touch)
        edit_pair(s, touch)->meeting = NONE;
    for (int side = 0; side < 2; side++)
        list_remove(&edit_collider(s, self->colliders[side])->meetings, &s->meeting_links,
                    end_of(index, side));
    set_remove(&s->changed_meetings, index);
    *self = (meeting){
        .colliders = {NONE, NONE}, .first_touch = s->first_free_meeting, .first_strike = NONE};
    s->first_free_meeting = index;
}

void urto_meetings_add_touch(scene *s, int pair_index, float time) {
    if (!anyone_listens(s))
        return;
    const pair *touch = pair_at(s, pair_index);
    if (touch->meeting != NONE) {
        set_add(&s->changed_meetings, touch->meeting);
        meeting_at(s, touch->meeting)->time = time;
        return;
    }
    if (!pieces_are_followed(s, touch->pieces[0], touch->pieces[1]))
        return;
    bool is_trigger = contact_at(s, pair_index)->flags & PAIR_TRIGGER;
    int index = urto_meetings_note(s, touch->pieces[0], touch->pieces[1], is_trigger, time);
    if (index == NONE)
        return;
    meeting_at(s, index)->point = contact_at(s, pair_index)->point;
    urto_meetings_link_touch(s, index, pair_index);
}

void urto_meetings_link_touch(scene *s, int index, int pair_index) {
    meeting *self = meeting_at(s, index);
    pair *touch = edit_pair(s, pair_index);
    touch->meeting = index;
    touch->previous_touch = NONE;
    touch->next_touch = self->first_touch;
    if (self->first_touch != NONE)
        edit_pair(s, self->first_touch)->previous_touch = pair_index;
    self->first_touch = pair_index;
}

void urto_meetings_remove_touch(scene *s, int pair_index) {
    pair *touch = edit_pair(s, pair_index);
    if (s->meetings.count == 0 || touch->meeting == NONE)
        return;
    meeting *self = meeting_at(s, touch->meeting);
    *(touch->previous_touch == NONE ? &self->first_touch
                                    : &edit_pair(s, touch->previous_touch)->next_touch) =
        touch->next_touch;
    if (touch->next_touch != NONE)
        edit_pair(s, touch->next_touch)->previous_touch = touch->previous_touch;
    set_add(&s->changed_meetings, touch->meeting);
    touch->meeting = NONE;
}

/* A collider with no body counts as a body of its own. */
static bool are_one_body(const scene *s, int first, int second) {
    int owner = collider_at(s, first)->body;
    return first == second || (owner != GROUND && owner == collider_at(s, second)->body);
}

static int sibling_count(const scene *s, int collider_index) {
    int owner = collider_at(s, collider_index)->body;
    return owner == GROUND ? 0 : body_at(s, owner)->collider_count - 1;
}

static bool has_other_open(const scene *s, int collider_index, int far, int index) {
    const meeting *self = meeting_at(s, index);
    FOR_MEETING_ENDS_OF(s, collider_index, end) {
        const meeting *other = meeting_at(s, end_thing(end));
        if (end_thing(end) != index && other->is_open && (other->is_known || !self->is_known) &&
            other->is_trigger == self->is_trigger && are_one_body(s, far_collider(s, end), far))
            return true;
    }
    return false;
}

bool urto_meetings_is_alone(const scene *s, int index) {
    const int *colliders = meeting_at(s, index)->colliders;
    int siblings[2] = {sibling_count(s, colliders[0]), sibling_count(s, colliders[1])};
    if (siblings[0] == 0 && siblings[1] == 0)
        return true;

    /* Search from the side that looks the shorter walk, such as the hero and not the level. */
    int side = siblings[1] + collider_at(s, colliders[1])->meetings.count <
               siblings[0] + collider_at(s, colliders[0])->meetings.count;
    if (siblings[side] == 0)
        return !has_other_open(s, colliders[side], colliders[!side], index);
    FOR_COLLIDERS_OF(s, collider_at(s, colliders[side])->body, sibling)
        if (has_other_open(s, sibling, colliders[!side], index))
            return false;
    return true;
}
