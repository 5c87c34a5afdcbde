#include "engine/base/tracked_array.h"

void urto_mark_bytes(const page_marks *marks, size_t start, size_t size) {
    size_t first = start / PAGE_BYTES, end = size > 0 ? (start + size - 1) / PAGE_BYTES + 1 : 0;
    end = end < marks->page_count ? end : marks->page_count;
    while (first < end) {
        if (first % PAGES_PER_WORD == 0 && end - first >= PAGES_PER_WORD) {
            marks->words[first / PAGES_PER_WORD] = UINT32_MAX;
            first += PAGES_PER_WORD;
        } else {
            mark_page(marks, first++);
        }
    }
}

void urto_mark_listed(const page_marks *marks, size_t item_size, const int *indices, size_t stride,
                      int count) {
    /* A list of half of the items leaves few pages out. */
    if ((size_t)count * item_size * 2 >= marks->page_count * PAGE_BYTES) {
        urto_mark_bytes(marks, 0, marks->page_count * PAGE_BYTES);
        return;
    }
    /* Neighbours in a list are often neighbours in memory. */
    size_t marked_page = SIZE_MAX;
    for (size_t i = 0; i < (size_t)count; i++) {
        size_t start = (size_t)indices[i * (stride / sizeof *indices)] * item_size;
        size_t first = start / PAGE_BYTES, last = (start + item_size - 1) / PAGE_BYTES;
        if (first != marked_page)
            mark_page(marks, first);
        if (last != first)
            mark_page(marks, last);
        marked_page = last;
    }
}

bool urto_tracked_cover(const urto_allocator *allocator, tracked_ints *array, int count) {
    if (!RESERVE(allocator, *array, count))
        return false;
    while (array->count < count)
        *EDIT(*array, array->count++) = NONE;
    return true;
}
