/* Triangulates in sweep order, in linear time. Each corner cuts off the ears that it can see among
 * the corners already passed. One that opens a notch in the solid is first joined to the latest
 * corner there, which `notes` keeps for the span under each stretch of solid. */
#include "colliders/outlines/pieces/mesh.h"

/* Joins the starts of two sides. Returns the seam that leaves the start of `from`. */
static int add_seam(mesh *m, int from, int to) {
    mesh_side *sides = m->sides.items;
    int seam = m->sides.count;
    PUSH(m->sides, sides[from]);
    PUSH(m->sides, sides[to]);
    join_sides(sides, sides[from].previous, seam);
    join_sides(sides, sides[to].previous, twin_of(seam));
    join_sides(sides, seam, to);
    join_sides(sides, twin_of(seam), from);
    return seam;
}

/* Whether the two sides from `first` on make a triangle that is passed and not yet a face. */
static bool is_ear(const mesh_side *sides, int first, int corner) {
    int second = sides[first].next, third = sides[second].next;
    int other = first == corner ? third : first, now = sides[corner].junction;
    return sides[second].junction < now && sides[other].junction < now &&
           sides[third].next != first &&
           side_of(sides[first].start, sides[second].start, sides[third].start) > 0;
}

/* Returns the side that then leaves the corner. */
static int cut_ears(mesh *m, int corner) {
    const mesh_side *sides = m->sides.items;
    while (is_ear(sides, sides[sides[corner].previous].previous, corner))
        add_seam(m, sides[sides[corner].previous].previous, corner);
    while (is_ear(sides, corner, corner))
        corner = add_seam(m, corner, sides[sides[corner].next].next);
    return corner;
}

static void pass_corners(mesh *m, const arrangement *graph, const junction *at) {
    const span *spans = graph->spans.items;
    int *latest = m->notes.items;
    if (at->first_arrival == at[1].first_arrival && spans[at->first_leaving].solid == SOLID_BELOW)
        latest[at->below] = cut_ears(m, add_seam(m, at[1].first_leaving - 1, latest[at->below]));
    for (int i = at->first_arrival; i < at[1].first_arrival; i++) {
        int side = graph->arrivals.items[i];
        if (spans[side].solid != SOLID_BELOW)
            continue;
        side = cut_ears(m, side);
        if (i == at->first_arrival)
            latest[at->below] = side;
    }
    for (int side = at->first_leaving; side < at[1].first_leaving; side++)
        if (spans[side].solid == SOLID_ABOVE)
            latest[side] = cut_ears(m, side);
}

static void prefetch_corners(const mesh *m, const arrangement *graph, int arrival) {
    if (arrival + 2 * PREFETCH_DISTANCE + 1 >= graph->arrivals.count)
        return;
    const mesh_side *sides = m->sides.items;
    const int *soon = graph->arrivals.items + arrival + PREFETCH_DISTANCE;
    const int *later = soon + PREFETCH_DISTANCE;
    for (int i = 0; i < 2; i++) {
        prefetch(&sides[later[i]]);
        prefetch(&graph->spans.items[later[i]]);
        prefetch(&sides[sides[soon[i]].next]);
        prefetch(&sides[sides[soon[i]].previous]);
    }
}

bool urto_triangulate(mesh *m, const arrangement *graph, int ring_count) {
    int borders = graph->spans.count, most_triangles = borders + 2 * ring_count;
    if (!RENEW(m->allocator, m->sides, 3 * most_triangles) ||
        !RENEW(m->allocator, m->notes, 2 * most_triangles))
        return false;
    mesh_side *sides = m->sides.items;
    sides[borders] = (mesh_side){.junction = NONE};
    for (int i = 0; i < borders; i++) {
        const span *border = &graph->spans.items[i];
        sides[i].junction = border_start(border);
        sides[i].start = junction_point(graph, sides[i].junction);
        sides[i].face = NONE;
        join_sides(sides, i, border->next);
    }
    m->sides.count = m->first_seam = borders + borders % 2;
    for (int i = 0; i < graph->junctions.count; i++) {
        prefetch_corners(m, graph, graph->junctions.items[i].first_arrival);
        pass_corners(m, graph, &graph->junctions.items[i]);
    }
    m->standing = m->sides.count - borders % 2;
    return true;
}
