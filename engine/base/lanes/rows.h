/* gather and scatter, for a back end that has transpose, load_row and store_row. */

ALWAYS_INLINE lane_quad gather(const void *first, size_t stride, const int *indices) {
    return transpose(
        (lane_quad){load_row(first, stride, indices), load_row(first, stride, indices + 1),
                    load_row(first, stride, indices + 2), load_row(first, stride, indices + 3)});
}

ALWAYS_INLINE void scatter(void *first, size_t stride, const int *indices, lane_quad quad) {
    lane_quad rows = transpose(quad);
    store_row(first, stride, indices, rows.x);
    store_row(first, stride, indices + 1, rows.y);
    store_row(first, stride, indices + 2, rows.z);
    store_row(first, stride, indices + 3, rows.w);
}
