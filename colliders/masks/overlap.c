/* Two upright masks: their boxes first, then a word at a time. */
#include "colliders/masks/overlap.h"

ALWAYS_INLINE bool pair_up(call *c, const urto_mask *a, urto_pixel a_at, const urto_mask *b,
                           urto_pixel b_at, mask_pair *pair) {
    if (!check_pointer(c, "a", a) || !check_pointer(c, "b", b) || !check_pixel(c, "a_at", a_at) ||
        !check_pixel(c, "b_at", b_at))
        return false;
    urto_pixel offset = {b_at.x - a_at.x, b_at.y - a_at.y};
    *pair = (mask_pair){a, b, offset, shared_box(box_of(a), box_at(b, offset))};
    return true;
}

bool urto_masks_overlap(const urto_mask *a, urto_pixel a_at, const urto_mask *b, urto_pixel b_at,
                        urto_pixel *first) {
    mask_pair pair;
    if (!pair_up(&MASK_CALL(a), a, a_at, b, b_at, &pair) || box_is_empty(pair.box) ||
        !urto_overlap_kernels(a->simd)->find(&pair, first))
        return false;
    if (first)
        *first = (urto_pixel){a_at.x + first->x, a_at.y + first->y};
    return true;
}

int urto_masks_overlap_area(const urto_mask *a, urto_pixel a_at, const urto_mask *b,
                            urto_pixel b_at) {
    mask_pair pair;
    if (!pair_up(&MASK_CALL(a), a, a_at, b, b_at, &pair))
        return -1;
    return box_is_empty(pair.box) ? 0 : urto_overlap_kernels(a->simd)->count(&pair);
}
