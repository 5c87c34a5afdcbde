#include "colliders/space/face_pairs.h"

#include "engine/base/vector.h"

static bool precedes(urto_face_pair first, urto_face_pair second) {
    return first.a != second.a ? first.a < second.a : first.b < second.b;
}

/* Puts `pair` in the heap instead of what is at `place`. */
static void sink(urto_face_pair *heap, int count, int place, urto_face_pair pair) {
    for (int child = 2 * place + 1; child < count; child = 2 * place + 1) {
        child += child + 1 < count && precedes(heap[child], heap[child + 1]);
        if (!precedes(pair, heap[child]))
            break;
        heap[place] = heap[child];
        place = child;
    }
    heap[place] = pair;
}

static void make_heap(urto_face_pair *heap, int count) {
    for (int place = count / 2 - 1; place >= 0; place--)
        sink(heap, count, place, heap[place]);
}

void urto_face_pairs_add(face_pairs *pairs, urto_face_pair pair) {
    if (pairs->count < pairs->capacity)
        pairs->items[pairs->count] = pair;
    else if (pairs->capacity > 0 && precedes(pair, pairs->items[0]))
        sink(pairs->items, pairs->capacity, 0, pair);
    if (++pairs->count == pairs->capacity)
        make_heap(pairs->items, pairs->count);
}

void urto_face_pairs_sort(face_pairs *pairs) {
    int kept = min_int(pairs->count, pairs->capacity);
    make_heap(pairs->items, kept);
    for (int last = kept - 1; last > 0; last--) {
        urto_face_pair top = pairs->items[0];
        sink(pairs->items, last, 0, pairs->items[last]);
        pairs->items[last] = top;
    }
}
