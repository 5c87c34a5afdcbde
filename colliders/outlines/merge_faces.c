/* Removes every seam that convexity does not need (Hertel and Mehlhorn 1983), longest first, so
 * that the pieces are cut apart at their necks. */
#include "colliders/outlines/mesh.h"

/* Seams are ordered by these top bits of their squared length, to within a few percent. */
enum {
    LENGTH_BITS = 13
};

/* `notes` holds, for each triangle, the face that took it in, or else its corners, negated. */
static void number_triangles(mesh *m) {
    mesh_side *sides = m->sides.items;
    m->notes.count = 0;
    for (int side = m->first_seam; side < m->sides.count; side++) {
        if (sides[side].face != NONE)
            continue;
        sides[side].face = sides[sides[side].next].face = sides[sides[side].previous].face =
            m->notes.count;
        PUSH(m->notes, -3);
    }
}

static int whole_face(int *owners, int face) {
    while (owners[face] >= 0) {
        int owner = owners[face];
        if (owners[owner] >= 0)
            owners[face] = owners[owner];
        face = owner;
    }
    return face;
}

/* How the boundary would turn at the start of a seam without it. */
static int turn_without(const mesh_side *sides, int seam) {
    int onward = sides[twin_of(seam)].next;
    return side_of(sides[sides[seam].previous].start, sides[seam].start,
                   sides[sides[onward].next].start);
}

static bool is_needed(const mesh_side *sides, int seam) {
    return turn_without(sides, seam) < 0 || turn_without(sides, twin_of(seam)) < 0;
}

static void try_removing(mesh *m, int seam, int most_corners) {
    mesh_side *sides = m->sides.items;
    int twin = twin_of(seam), *owners = m->notes.items;
    int start_turn = turn_without(sides, seam), end_turn = turn_without(sides, twin);
    if (start_turn < 0 || end_turn < 0)
        return;
    int kept = whole_face(owners, sides[seam].face), taken = whole_face(owners, sides[twin].face);
    int corners = -owners[kept] - owners[taken] - 4 + start_turn + end_turn;
    if (corners > most_corners)
        return;
    owners[taken] = kept;
    owners[kept] = -corners;
    join_sides(sides, sides[seam].previous, sides[twin].next);
    join_sides(sides, sides[twin].previous, sides[seam].next);
    sides[seam].junction = sides[twin].junction = NONE;
}

bool urto_merge_faces(mesh *m, int most_corners) {
    const mesh_side *sides = m->sides.items;
    if (!RENEW(m->allocator, m->keys, m->sides.count - m->first_seam))
        return false;
    number_triangles(m);
    for (int seam = m->first_seam; seam < m->sides.count; seam += 2) {
        vec2 along = vec2_sub(sides[seam].start, sides[twin_of(seam)].start);
        if (!is_needed(sides, seam))
            PUSH(m->keys, make_key(~float_bits(vec2_dot(along, along)), seam));
    }
    int count = m->keys.count;
    if (count > 1)
        urto_sort_keys(m->keys.items, m->keys.items + count, count, 64 - LENGTH_BITS);
    for (int i = 0; i < count; i++)
        try_removing(m, key_low(m->keys.items[i]), most_corners);
    return true;
}
