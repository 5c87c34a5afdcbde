/* Flips seams towards the constrained Delaunay triangulation (Lawson 1977), which has the fattest
 * triangles and changes only locally with its outline. That can take n^2 flips, so they are
 * rationed. Only the test that a flip is possible needs to be exact. */
#include "colliders/outlines/pieces/mesh.h"

enum {
    FLIPS_PER_SEAM = 8,
    SPARE_FLIPS = 4096, /* lets small outlines finish, whatever their shape */
    IS_LISTED = 0       /* in a seam's `face`, until there are faces */
};

/* Four points this near to one circle are left as they are. */
#define CIRCLE_SHARE 1e-9

static double corner_dot(vec2 corner, vec2 a, vec2 b) {
    return ((double)a.x - (double)corner.x) * ((double)b.x - (double)corner.x) +
           ((double)a.y - (double)corner.y) * ((double)b.y - (double)corner.y);
}

/* Whether the two angles that face the seam a-b add up to more than a half turn. */
static bool should_flip(vec2 a, vec2 b, vec2 left, vec2 right) {
    double first = corner_dot(left, a, b) * estimate_turn(right, b, a).value;
    double second = corner_dot(right, a, b) * estimate_turn(left, a, b).value;
    return first + second < -CIRCLE_SHARE * (fabs(first) + fabs(second)) &&
           side_of(right, left, a) > 0 && side_of(right, left, b) < 0;
}

static void list_seam(mesh *m, int side) {
    int seam = side & ~1;
    if (side < m->first_seam || m->sides.items[seam].face == IS_LISTED)
        return;
    m->sides.items[seam].face = IS_LISTED;
    PUSH(m->notes, seam);
}

/* Makes a triangle of two sides and a seam from the start of `far`. */
static void close_triangle(mesh_side *sides, int first, int second, int seam, int far) {
    sides[seam].start = sides[far].start;
    sides[seam].junction = sides[far].junction;
    join_sides(sides, first, second);
    join_sides(sides, second, seam);
    join_sides(sides, seam, first);
}

static bool try_flip(mesh *m, int seam) {
    mesh_side *sides = m->sides.items;
    int twin = twin_of(seam);
    const int rim[] = {sides[seam].next, sides[seam].previous, sides[twin].next,
                       sides[twin].previous};
    if (!should_flip(sides[seam].start, sides[twin].start, sides[rim[1]].start,
                     sides[rim[3]].start))
        return false;
    close_triangle(sides, rim[1], rim[2], seam, rim[3]);
    close_triangle(sides, rim[3], rim[0], twin, rim[1]);
    for (int i = 0; i < 4; i++)
        list_seam(m, rim[i]);
    return true;
}

/* Seams join in sweep order, each with its ration, so one hard stretch cannot starve the rest. */
void urto_fatten_triangles(mesh *m) {
    mesh_side *sides = m->sides.items;
    for (int seam = m->first_seam; seam < m->sides.count; seam += 2)
        sides[seam].face = IS_LISTED;
    int flips_left = SPARE_FLIPS;
    m->notes.count = 0;
    for (int newest = m->first_seam; newest < m->sides.count; newest += 2) {
        prefetch_faces(m, newest);
        prefetch_faces(m, twin_of(newest));
        PUSH(m->notes, newest);
        flips_left += FLIPS_PER_SEAM;
        while (m->notes.count > 0 && flips_left > 0) {
            int seam = m->notes.items[--m->notes.count];
            sides[seam].face = NONE;
            flips_left -= try_flip(m, seam);
        }
    }
    while (m->notes.count > 0)
        sides[m->notes.items[--m->notes.count]].face = NONE;
}
