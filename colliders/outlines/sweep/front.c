#include "colliders/outlines/sweep/front.h"

#include "colliders/outlines/scratch.h"

#define EMPTY_PLACE ((front_place){.tenant = {.span = NONE, .end = NONE}})

bool urto_front_reset(const urto_allocator *allocator, front *line) {
    if (!RENEW(allocator, line->places, 1))
        return false;
    PUSH(line->places, EMPTY_PLACE);
    line->root = line->first_free = NO_PLACE;
    return true;
}

static void adopt(front_place *places, int parent, int side, int child) {
    places[parent].children[side] = child;
    places[child].parent = parent;
}

/* Hangs `heir` where `place` hangs. */
static void replace(front *line, int place, int heir) {
    front_place *places = line->places.items;
    int parent = places[place].parent;
    places[heir].parent = parent;
    if (parent == NO_PLACE)
        line->root = heir;
    else
        places[parent].children[places[parent].children[1] == place] = heir;
}

static int child_height(const front_place *places, int place, int side) {
    return places[places[place].children[side]].height;
}

static void measure(front_place *places, int place) {
    places[place].height =
        1 + max_int(child_height(places, place, 0), child_height(places, place, 1));
}

/* Lifts the child on one side into its parent's position, and returns it. */
static int lift_child(front *line, int place, int side) {
    front_place *places = line->places.items;
    int child = places[place].children[side];
    replace(line, place, child);
    adopt(places, place, side, places[child].children[!side]);
    adopt(places, child, !side, place);
    measure(places, place);
    measure(places, child);
    return child;
}

static void rebalance(front *line, int place) {
    front_place *places = line->places.items;
    for (; place != NO_PLACE; place = places[place].parent) {
        int old_height = places[place].height;
        int lean = child_height(places, place, 1) - child_height(places, place, 0);
        if (lean < -1 || lean > 1) {
            int side = lean > 0, child = places[place].children[side];
            if (child_height(places, child, !side) > child_height(places, child, side))
                lift_child(line, child, !side);
            place = lift_child(line, place, side);
        } else {
            measure(places, place);
        }
        if (places[place].height == old_height)
            return;
    }
}

int urto_front_insert(front *line, int below) {
    front_place *places = line->places.items;
    int place = line->first_free, above = places[below].above;
    if (place == NO_PLACE)
        place = line->places.count++;
    else
        line->first_free = places[place].above;
    places[place] = (front_place){.height = 1, .below = below, .above = above};
    places[below].above = places[above].below = place;

    if (line->root == NO_PLACE)
        line->root = place;
    else if (below != NO_PLACE && places[below].children[1] == NO_PLACE)
        adopt(places, below, 1, place);
    else
        adopt(places, above, 0, place);
    rebalance(line, places[place].parent);
    return place;
}

/* For a place with at most one child. */
static void cut_out(front *line, int place) {
    const front_place *cut = &line->places.items[place];
    replace(line, place, cut->children[cut->children[0] == NO_PLACE]);
    rebalance(line, cut->parent);
}

void urto_front_remove(front *line, int place) {
    front_place *places = line->places.items, *old = &places[place];
    if (old->children[0] == NO_PLACE || old->children[1] == NO_PLACE) {
        cut_out(line, place);
    } else {
        int heir = old->above;
        cut_out(line, heir);
        replace(line, place, heir);
        adopt(places, heir, 0, old->children[0]);
        adopt(places, heir, 1, old->children[1]);
        places[heir].height = old->height;
    }
    places[old->below].above = old->above;
    places[old->above].below = old->below;
    *old = EMPTY_PLACE;
    old->above = line->first_free;
    line->first_free = place;
}

int urto_front_find(const front *line, vec2 point) {
    int found = NO_PLACE;
    for (int place = line->root; place != NO_PLACE;) {
        const front_place *here = &line->places.items[place];
        bool is_under = side_of(here->tenant.from, here->tenant.to, point) > 0;
        found = is_under ? place : found;
        place = here->children[is_under];
    }
    return found;
}
