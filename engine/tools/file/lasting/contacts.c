/* The loads on contacts. They are kept by colliders and points, not by pieces, so that they still
 * find their places in a release that cuts shapes up otherwise. */
#include "engine/scene/cover.h"
#include "engine/scene/pairs.h"
#include "engine/scene/queries/sieve.h"
#include "engine/tools/file/lasting/lasting.h"

static contact_row describe_contact(const scene *s, int index) {
    const contact *touch = contact_at(s, index);
    const int *pieces = pair_at(s, index)->pieces;
    float to_middle = touch->separation[1] < FAR_APART ? touch->width / 2 : 0;
    return (contact_row){
        {collider_handle(s, piece_at(s, pieces[0])->collider),
         collider_handle(s, piece_at(s, pieces[1])->collider)},
        vec2_add_scaled(touch->point, vec2_perpendicular(touch->normal), to_middle),
        touch->normal,
        {max_float(touch->force[0], 0), max_float(touch->force[1], 0)},
        touch->friction_force,
        touch->flags & PAIR_DROPPED};
}

void urto_lasting_describe_contacts(saving *save, lasting_part *part) {
    const scene *s = save->s;
    for (int index = 0; index < s->pairs.count; index++) {
        const contact *touch = contact_at(s, index);
        if (pair_at(s, index)->pieces[0] != NONE &&
            (touch->force[0] + touch->force[1] > 0 || (touch->flags & PAIR_DROPPED)))
            ADD_ROW(save, part->contacts, describe_contact(s, index));
    }
}

typedef struct piece_search {
    const scene *s;
    vec2 point;
    int colliders[2], pieces[2];
    float distances[2];
} piece_search;

static void keep_if_nearer(void *context, int index) {
    piece_search *search = context;
    int side = piece_at(search->s, index)->collider == search->colliders[1];
    if (piece_at(search->s, index)->collider != search->colliders[side])
        return;
    float distance = urto_distance_to_piece(search->s, index, search->point);
    if (distance < search->distances[side] ||
        (distance == search->distances[side] && index < search->pieces[side])) {
        search->distances[side] = distance;
        search->pieces[side] = index;
    }
}

/* The next step measures the pair, keeps its forces, and gives it to the solver. */
static void load_pair(scene *s, const int pieces[2], const contact_row *row) {
    int index = urto_pairs_add(s, pieces[0], pieces[1]);
    if (index == NONE || !(contact_at(s, index)->flags & PAIR_PUSHES))
        return;
    contact *touch = edit_contact(s, index);
    bool is_swapped = pair_at(s, index)->pieces[0] != pieces[0];
    touch->flags |= row->is_dropping ? PAIR_DROPPED : PAIR_TOUCHING;
    touch->point = row->point;
    touch->normal = is_swapped ? vec2_negate(row->normal) : row->normal;
    touch->separation[0] = 0;
    touch->force[0] = row->forces[is_swapped];
    touch->force[1] = row->forces[!is_swapped];
    touch->friction_force = row->friction_force;
}

/* A contact that an edit has parted since the last step is passed over. */
static bool add_contact(loading *load, const contact_row *row) {
    scene *s = load->s;
    float reach = s->tolerance.lookahead;
    piece_search search = {s, row->point, .pieces = {NONE, NONE}, .distances = {reach, reach}};
    if (!find_named_collider(&load->c, "a", row->colliders[0], &search.colliders[0]) ||
        !find_named_collider(&load->c, "b", row->colliders[1], &search.colliders[1]))
        return false;
    urto_visit_box(s, bounds_around(row->point, (vec2){reach, reach}), keep_if_nearer, &search);
    if (search.pieces[0] != NONE && search.pieces[1] != NONE &&
        urto_pairs_find(s, search.pieces[0], search.pieces[1]) == NONE)
        load_pair(s, search.pieces, row);
    return true;
}

bool urto_lasting_build_contacts(loading *load, const lasting_part *part) {
    if (!has_room(load, urto_scene_reserve_pairs(load->s, part->contacts.count)))
        return false;
    REQUIRE_OF_ROWS(load, part, contacts, add_contact(load, &part->contacts.items[row]));
    load->s->settings.filter_awaited = load->s->clock.steps + 1;
    return true;
}
