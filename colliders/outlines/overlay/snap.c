/* Snap rounding (Greene 1986, Hobby 1999). A pixel is hot if it holds an end or a crossing, and a
 * span is bent through the centre of every hot pixel that it meets. One pass leaves no crossing
 * (Guibas and Marimont 1998), but only on an even grid, which floats are not. So pixels are twice
 * the spacing of floats at the largest coordinate, which makes their centres and sides floats. */
#include "colliders/outlines/overlay/overlay.h"

#include <float.h>

enum {
    PIXEL_BITS = FLT_MANT_DIG - 1, /* of a coordinate's magnitude, in pixels */
    DEEPEST_TREE = 32,
    MOST_BENDS = 4 * URTO_MAX_CROSSINGS
};

typedef struct pixel {
    int x, y;
} pixel;

/* Whole pixels, from `low` to `high`. A pixel has its lower sides and not its upper ones. */
typedef struct pixel_box {
    pixel low, high;
} pixel_box;

/* Node i has children 2i and 2i + 1. Nodes from `first_leaf` on are the hot pixels. */
typedef struct pixel_tree {
    ARRAY_OF(pixel_box) boxes;
    int first_leaf;
    double size; /* of a pixel */
} pixel_tree;

#define NO_PIXELS ((pixel_box){{INT32_MAX, INT32_MAX}, {INT32_MIN, INT32_MIN}})

static double pixel_size_for(const point_array *points) {
    float largest = 0;
    for (int i = 0; i < points->count; i++)
        largest =
            max_float(largest, max_float(fabsf(points->items[i].x), fabsf(points->items[i].y)));
    double size = 2 * (double)FLT_TRUE_MIN;
    while (size * ((1 << PIXEL_BITS) - 1) < (double)largest)
        size *= 2;
    return size;
}

/* `excess` settles a crossing that was rounded onto the side of a pixel. */
static int pixel_along(float coordinate, int excess, double size) {
    double scaled = (double)coordinate / size, whole = floor(scaled), side = whole + 0.5;
    return (int)whole + (scaled > side || (scaled == side && excess >= 0));
}

static pixel pixel_of(crossing at, double size) {
    return (pixel){pixel_along(at.point.x, at.excess_x, size),
                   pixel_along(at.point.y, at.excess_y, size)};
}

static pixel pixel_at(vec2 point, double size) { return pixel_of((crossing){point, 0, 0}, size); }

static vec2 center_of(pixel at, double size) {
    return (vec2){(float)(at.x * size), (float)(at.y * size)};
}

/* Interleaves the coordinates' bits, so that near pixels sort near each other. */
static uint64_t key_of(pixel at) {
    uint64_t x = (uint32_t)(at.x + (1 << PIXEL_BITS)), y = (uint32_t)(at.y + (1 << PIXEL_BITS));
    uint64_t key = 0;
    for (int bit = 0; bit <= PIXEL_BITS; bit++)
        key |= (x >> bit & 1) << 2 * bit | (y >> bit & 1) << (2 * bit + 1);
    return key;
}

static pixel pixel_of_key(uint64_t key) {
    pixel at = {-(1 << PIXEL_BITS), -(1 << PIXEL_BITS)};
    for (int bit = 0; bit <= PIXEL_BITS; bit++) {
        at.x += (int)(key >> 2 * bit & 1) << bit;
        at.y += (int)(key >> (2 * bit + 1) & 1) << bit;
    }
    return at;
}

static bool list_hot_pixels(overlay *work, double size) {
    const arrangement *graph = &work->graph;
    int count = graph->junctions.count + graph->crossings.count;
    if (!RENEW(graph->allocator, work->keys, 2 * count))
        return false;
    for (int i = 0; i < graph->junctions.count; i++)
        PUSH(work->keys, key_of(pixel_at(junction_point(graph, i), size)));
    for (int i = 0; i < graph->crossings.count; i++)
        PUSH(work->keys, key_of(pixel_of(graph->crossings.items[i].at, size)));
    uint64_t *keys = work->keys.items;
    urto_sort_keys(keys, keys + count, count, 0);
    work->keys.count = 0;
    for (int i = 0; i < count; i++)
        if (i == 0 || keys[i] != keys[i - 1])
            PUSH(work->keys, keys[i]);
    return true;
}

static bool build_tree(overlay *work, pixel_tree *tree) {
    while (tree->first_leaf < work->keys.count)
        tree->first_leaf *= 2;
    if (!RENEW(work->graph.allocator, tree->boxes, 2 * tree->first_leaf))
        return false;
    pixel_box *boxes = tree->boxes.items;
    for (int i = 0; i < tree->first_leaf; i++)
        boxes[tree->first_leaf + i] = NO_PIXELS;
    for (int i = 0; i < work->keys.count; i++) {
        pixel at = pixel_of_key(work->keys.items[i]);
        boxes[tree->first_leaf + i] = (pixel_box){at, at};
    }
    for (int node = tree->first_leaf - 1; node > 0; node--) {
        int child = 2 * node;
        pixel_box a = boxes[child], b = boxes[child + 1];
        boxes[node] = (pixel_box){{min_int(a.low.x, b.low.x), min_int(a.low.y, b.low.y)},
                                  {max_int(a.high.x, b.high.x), max_int(a.high.y, b.high.y)}};
    }
    return true;
}

/* For a span that does not go left. Of a box's corners, only the lowest belongs to it. */
static bool meets_box(pixel from, pixel to, pixel_box box) {
    if (box.high.x < from.x || box.low.x > to.x || box.high.y < min_int(from.y, to.y) ||
        box.low.y > max_int(from.y, to.y))
        return false;
    int64_t run = to.x - from.x, rise = to.y - from.y;
    int64_t left = 2 * (box.low.x - from.x) - 1, right = 2 * (box.high.x - from.x) + 1;
    int64_t bottom = 2 * (box.low.y - from.y) - 1, top = 2 * (box.high.y - from.y) + 1;
    if (rise < 0)
        return run * bottom - rise * left <= 0 && run * top - rise * right > 0;
    return run * bottom - rise * right < 0 && run * top - rise * left > 0;
}

static bool is_same_pixel(pixel a, pixel b) { return a.x == b.x && a.y == b.y; }

static bool find_bends(overlay *work, const pixel_tree *tree, int index) {
    const span *part = &work->graph.spans.items[index];
    pixel from = pixel_at(junction_point(&work->graph, part->from), tree->size);
    pixel to = pixel_at(junction_point(&work->graph, part->to), tree->size);
    int stack[DEEPEST_TREE] = {1};
    for (int depth = 1; depth > 0; work->pixel_tests_left--) {
        int node = stack[--depth];
        pixel_box box = tree->boxes.items[node];
        if (!meets_box(from, to, box))
            continue;
        if (node < tree->first_leaf) {
            stack[depth++] = 2 * node;
            stack[depth++] = 2 * node + 1;
        } else if (!is_same_pixel(box.low, from) && !is_same_pixel(box.low, to)) {
            if (!RESERVE_MORE(work->graph.allocator, work->bends, 1))
                return false;
            PUSH(work->bends, ((bend){index, center_of(box.low, tree->size)}));
        }
    }
    work->is_too_tangled = work->pixel_tests_left < 0 || work->bends.count > MOST_BENDS;
    return !work->is_too_tangled;
}

static bool sweep_on_grid(overlay *work, const drawing *lines, double size) {
    drawing snapped = *lines;
    if (!RENEW(work->graph.allocator, work->redrawn.points, lines->points.count))
        return false;
    for (int i = 0; i < lines->points.count; i++)
        PUSH(work->redrawn.points, center_of(pixel_at(lines->points.items[i], size), size));
    snapped.points = work->redrawn.points;
    return urto_overlay_sweep(work, &snapped);
}

bool urto_snap_round(overlay *work, const drawing *lines) {
    pixel_tree tree = {.first_leaf = 1, .size = pixel_size_for(&lines->points)};
    if (!sweep_on_grid(work, lines, tree.size) || !list_hot_pixels(work, tree.size) ||
        !build_tree(work, &tree))
        return false;
    work->bends.count = 0;
    for (int i = 0; i < work->graph.spans.count; i++)
        if (!find_bends(work, &tree, i))
            return false;
    RELEASE(work->graph.allocator, tree.boxes);
    return urto_bend_spans(work) && urto_overlay_sweep(work, &work->redrawn);
}
