#include "colliders/tracks/guide.h"

#include <stdlib.h>
#include <string.h>

/* A cell has a corner in each of its quarters, anticlockwise from the least x and y. Its side k
 * runs from corner k to the next, and faces the cell at side_ways[k]. */
#define CORNERS 4
static const int corner_places[CORNERS][2] = {{0, 0}, {1, 0}, {1, 1}, {0, 1}};
static const int side_ways[CORNERS][2] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};

typedef struct linked_corner {
    dvec2 point;
    int links[2]; /* its neighbours round the loop, in no order */
} linked_corner;

/* Corner c is of cell c / CORNERS, and also names the side that runs from it. */
typedef struct maze {
    linked_corner *corners;
    int *open_sides; /* through which the tree has not tried to grow */
    int *squares;    /* by cell: row * span + column */
    bool *taken;     /* by square */
    int span, cell_count, open_count;
    double jitter;
} maze;

static int next_corner(int corner) { return corner - corner % CORNERS + (corner + 1) % CORNERS; }

static void add_cell(maze *m, int column, int row, dice *luck) {
    int first = m->cell_count * CORNERS;
    m->squares[m->cell_count++] = row * m->span + column;
    m->taken[row * m->span + column] = true;
    for (int k = 0; k < CORNERS; k++) {
        linked_corner *corner = &m->corners[first + k];
        corner->point.x = 2 * column + corner_places[k][0] + roll_between(luck, -1, 1) * m->jitter;
        corner->point.y = 2 * row + corner_places[k][1] + roll_between(luck, -1, 1) * m->jitter;
        corner->links[0] = next_corner(first + k);
        corner->links[1] = first + (k + CORNERS - 1) % CORNERS;
        m->open_sides[m->open_count++] = first + k;
    }
}

static void relink(maze *m, int corner, int old, int new) {
    int *links = m->corners[corner].links;
    links[links[0] == old ? 0 : 1] = new;
}

/* Opens two sides that face each other and joins their ends. Crossed or not, that makes one loop
 * out of two. */
static void join_sides(maze *m, int side, int facing, bool twisted) {
    int ours[2] = {side, next_corner(side)}, theirs[2] = {next_corner(facing), facing};
    for (int i = 0; i < 2; i++) {
        int j = twisted ? 1 - i : i;
        relink(m, ours[i], ours[1 - i], theirs[j]);
        relink(m, theirs[j], theirs[1 - j], ours[i]);
    }
}

static void grow_tree(maze *m, const guide_def *def, dice *luck) {
    add_cell(m, m->span / 2, m->span / 2, luck);
    while (m->cell_count < def->cells) {
        int *slot = &m->open_sides[roll_index(luck, m->open_count)];
        int side = *slot, square = m->squares[side / CORNERS];
        *slot = m->open_sides[--m->open_count];
        int column = square % m->span + side_ways[side % CORNERS][0];
        int row = square / m->span + side_ways[side % CORNERS][1];
        if (min_int(column, row) < 0 || max_int(column, row) >= m->span ||
            m->taken[row * m->span + column])
            continue;
        int facing = m->cell_count * CORNERS + (side + 2) % CORNERS;
        add_cell(m, column, row, luck);
        join_sides(m, side, facing, roll_chance(luck, def->twist_chance));
    }
}

/* So that the grid does not show. Two cells always lie in a row, and are squeezed along it. */
static void warp(maze *m, dice *luck) {
    double stretch = roll_between(luck, 0.8, 1.25);
    double shear = roll_between(luck, -0.4, 0.4);
    if (m->cell_count == 2)
        stretch *= abs(m->squares[1] - m->squares[0]) == 1 ? 0.6 : 1 / 0.6;
    for (int i = 0; i < m->cell_count * CORNERS; i++) {
        dvec2 *point = &m->corners[i].point;
        point->x = (point->x + point->y * shear) * stretch;
    }
}

/* The longest side that is still part of the loop. It becomes the main straight. */
static int longest_side(const maze *m) {
    int best = 0;
    double most = 0;
    for (int side = 0; side < m->cell_count * CORNERS; side++) {
        const linked_corner *from = &m->corners[side];
        double length = dvec2_distance(from->point, m->corners[next_corner(side)].point);
        if (from->links[0] == next_corner(side) && length > most) {
            best = side;
            most = length;
        }
    }
    return best;
}

/* From the middle of the longest side, either way round. */
static void trace_loop(const maze *m, guide *loop, dice *luck) {
    int previous = longest_side(m), corner = next_corner(previous);
    dvec2 origin = dvec2_lerp(m->corners[previous].point, m->corners[corner].point, 0.5);
    dvec2 axis = dvec2_unit(dvec2_sub(m->corners[corner].point, origin));
    dvec2 last = {0, 0};
    double distance = 0, mirror = roll_chance(luck, 0.5) ? 1 : -1;
    loop->count = 0;
    loop->corners[loop->count++] = (guide_corner){last, 0};
    for (int i = 0; i < m->cell_count * CORNERS; i++) {
        const linked_corner *here = &m->corners[corner];
        dvec2 point = dvec2_unrotate(dvec2_sub(here->point, origin), axis);
        point.y *= mirror;
        distance += dvec2_distance(last, point);
        loop->corners[loop->count++] = (guide_corner){point, distance};
        int next = here->links[here->links[0] == previous ? 1 : 0];
        previous = corner;
        corner = next;
        last = point;
    }
    loop->corners[loop->count++] = (guide_corner){{0, 0}, distance + dvec2_length(last)};
}

static void scale_loop(guide *loop, double length) {
    double scale = length / loop->corners[loop->count - 1].distance;
    for (int i = 0; i < loop->count; i++) {
        loop->corners[i].point = dvec2_scale(loop->corners[i].point, scale);
        loop->corners[i].distance *= scale;
    }
}

/* Of the square that the tree grows in. It is tight enough to fold a small tree. */
static int span_for(int cells) { return (int)sqrt(1.3 * (cells - 1)) + 1; }

bool urto_guide_create(const urto_allocator *allocator, guide *loop, int most_cells) {
    size_t cells = (size_t)most_cells, corners = cells * CORNERS;
    size_t span = (size_t)span_for(most_cells);
    loop->bytes = (corners + 2) * sizeof(guide_corner) + corners * sizeof(linked_corner) +
                  (corners + cells) * sizeof(int) + span * span * sizeof(bool);
    loop->corners = urto_allocate(allocator, loop->bytes);
    return loop->corners != NULL;
}

void urto_guide_release(const urto_allocator *allocator, guide *loop) {
    urto_release(allocator, loop->corners, loop->bytes);
}

void urto_guide_draw(guide *loop, const guide_def *def, dice *luck) {
    int corners = def->cells * CORNERS;
    /* A long loop has many places where it passes itself, and none of them may be tight. */
    maze m = {.corners = (linked_corner *)(loop->corners + corners + 2),
              .span = span_for(def->cells),
              .jitter = def->cells <= 8 ? 0.3 : 0.2};
    m.open_sides = (int *)(m.corners + corners);
    m.squares = m.open_sides + corners;
    m.taken = memset(m.squares + def->cells, 0, (size_t)m.span * (size_t)m.span * sizeof(bool));
    grow_tree(&m, def, luck);
    warp(&m, luck);
    trace_loop(&m, loop, luck);
    scale_loop(loop, def->length);
}

dvec2 urto_guide_point(const guide *loop, double distance) {
    int low = 0, high = loop->count - 1;
    while (high - low > 1) {
        int middle = (low + high) / 2;
        if (loop->corners[middle].distance <= distance)
            low = middle;
        else
            high = middle;
    }
    const guide_corner *from = &loop->corners[low], *to = &loop->corners[high];
    double share = (distance - from->distance) / (to->distance - from->distance);
    return dvec2_lerp(from->point, to->point, lesser(share, 1));
}
