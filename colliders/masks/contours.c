/* One scan down the lines between rows finds every corner. A corner has one level arm and one
 * upright arm, so it links to its neighbour in the line and to its neighbour in the column. */
#include "colliders/masks/contours.h"

typedef struct scan {
    contours *found;
    int *column_ends; /* by x: the last corner whose arm goes on down */
    int wall;         /* the last of those that this line has passed */
} scan;

/* The four pixels around a point. */
typedef struct quad {
    bool upper_left, upper_right, lower_left, lower_right;
} quad;

static void join(scanned_corner *corners, int earlier, int later, bool runs_forwards) {
    corners[runs_forwards ? earlier : later].next = runs_forwards ? later : earlier;
}

/* `above` is the corner that its upright arm reaches, or NONE if that goes down. */
static void add_corner(scan *s, pixel_corner at, quad pixels, bool reaches_left, int above) {
    int index = s->found->scanned.count++;
    scanned_corner *corners = s->found->scanned.items;
    corners[index] = (scanned_corner){at, NONE, s->wall, NONE, NONE};
    if (reaches_left)
        join(corners, index - 1, index, pixels.lower_left);
    if (above == NONE)
        s->column_ends[at.x] = index;
    else
        join(corners, above, index, pixels.upper_left);
}

static void visit_point(scan *s, int x, int y, quad pixels) {
    bool goes_up = pixels.upper_left != pixels.upper_right;
    bool goes_down = pixels.lower_left != pixels.lower_right;
    bool goes_left = pixels.upper_left != pixels.lower_left;
    int above = goes_up ? s->column_ends[x] : NONE;
    pixel_corner at = {.x = (uint16_t)x, .y = (uint16_t)y};
    if (goes_up != goes_down) {
        add_corner(s, at, pixels, goes_left, above);
    } else if (goes_left) {
        int8_t drop = pixels.lower_left ? -1 : 1; /* towards the empty pixel on the left */
        pixel_corner left = {at.x, at.y, -1, drop, false},
                     right = {at.x, at.y, 1, (int8_t)-drop, false};
        add_corner(s, left, pixels, true, drop < 0 ? above : NONE);
        add_corner(s, right, pixels, false, drop < 0 ? NONE : above);
    }
    if (goes_down)
        s->wall = s->column_ends[x];
}

static void scan_line(scan *s, const urto_mask *mask, int y) {
    uint64_t upper = 0, lower = 0;
    s->wall = NONE;
    for (int strip = 0; strip <= mask->width / WORD_BITS; strip++) {
        uint64_t upper_left = upper >> (WORD_BITS - 1), lower_left = lower >> (WORD_BITS - 1);
        upper = strip_of(mask, strip)[y - 1];
        lower = strip_of(mask, strip)[y];
        upper_left |= upper << 1;
        lower_left |= lower << 1;
        for (uint64_t rest = (upper ^ upper_left) | (lower ^ lower_left); rest; rest &= rest - 1) {
            int bit = lowest_bit(rest);
            visit_point(s, strip * WORD_BITS + bit, y,
                        (quad){upper_left >> bit & 1, upper >> bit & 1, lower_left >> bit & 1,
                               lower >> bit & 1});
        }
    }
}

static bool scan_lines(call *c, const urto_mask *mask, scan *s) {
    urto_allocator allocator = call_context(c).allocator;
    contours *found = s->found;
    for (int y = 0; y <= mask->height; y++) {
        if (!RESERVE_MORE(&allocator, found->scanned, 2 * (mask->width + 1)))
            return refuse_for_memory(c);
        PUSH(found->line_starts, found->scanned.count);
        scan_line(s, mask, y);
        if (found->scanned.count > URTO_MAX_MASK_CORNERS)
            return urto_refuse(c, URTO_ERROR_LIMIT, "mask has more than %d corners",
                               URTO_MAX_MASK_CORNERS);
    }
    PUSH(found->line_starts, found->scanned.count);
    return true;
}

/* Names the ring on each of its corners, and returns the area within it: negative for a hole. */
static int64_t claim_corners(scanned_corner *corners, int start, int ring) {
    int64_t area = 0;
    for (scanned_corner *at = &corners[start]; at->ring == NONE; at = &corners[at->next]) {
        at->ring = ring;
        area += (int64_t)at->at.x * (corners[at->next].at.y - at->at.y);
    }
    return area;
}

/* The nearest ring to the left of a ring's first corner is either around it or beside it. */
static int parent_of(const contours *found, int wall, bool is_hole) {
    if (wall == NONE)
        return NONE;
    int neighbour = found->scanned.items[wall].ring;
    const contour *ring = &found->rings.items[neighbour];
    return ring->is_hole == is_hole ? ring->parent : neighbour;
}

static void follow_ring(contours *found, int start, const urto_trace_def *def) {
    scanned_corner *corners = found->scanned.items;
    int64_t area = claim_corners(corners, start, found->rings.count);
    contour ring = {.first = found->path.count, .next_hole = NONE, .is_hole = area < 0};
    ring.parent = parent_of(found, corners[start].wall, ring.is_hole);
    contour *parent = ring.parent == NONE ? NULL : &found->rings.items[ring.parent];
    bool is_wanted = ring.is_hole ? -area >= def->min_hole_area : area >= def->min_island_area;
    if (is_wanted && (!parent || parent->count > 0)) {
        for (scanned_corner *at = &corners[start]; at->place == NONE; at = &corners[at->next]) {
            at->place = found->path.count;
            PUSH(found->path, at->at);
        }
        ring.count = found->path.count - ring.first;
        if (parent && ring.is_hole) {
            ring.next_hole = parent->next_hole;
            parent->next_hole = found->rings.count;
        }
    }
    PUSH(found->rings, ring);
}

static bool follow_rings(const urto_allocator *allocator, const urto_trace_def *def,
                         contours *found) {
    const int fewest_corners = 4;
    if (!RESERVE(allocator, found->path, found->scanned.count) ||
        !RESERVE(allocator, found->ranks, found->scanned.count) ||
        !RESERVE(allocator, found->rings, found->scanned.count / fewest_corners))
        return false;
    for (int i = 0; i < found->scanned.count; i++)
        if (found->scanned.items[i].ring == NONE)
            follow_ring(found, i, def);
    return true;
}

bool urto_contours_find(call *c, const urto_mask *mask, const urto_trace_def *def,
                        contours *found) {
    urto_allocator allocator = call_context(c).allocator;
    int_array column_ends = {0};
    if (!RESERVE(&allocator, found->line_starts, mask->height + 2) ||
        !urto_array_cover(&allocator, &column_ends, mask->width + 1))
        return refuse_for_memory(c);
    bool is_scanned = scan_lines(c, mask, &(scan){found, column_ends.items, NONE});
    RELEASE(&allocator, column_ends);
    return is_scanned && (follow_rings(&allocator, def, found) || refuse_for_memory(c));
}

void urto_contours_release(const urto_allocator *allocator, contours *found) {
    RELEASE(allocator, found->scanned);
    RELEASE(allocator, found->line_starts);
    RELEASE(allocator, found->path);
    RELEASE(allocator, found->ranks);
    RELEASE(allocator, found->rings);
}
