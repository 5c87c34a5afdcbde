/* Where a strip's rows go along a spline, and how each lies. */
#ifndef URTO_COLLIDERS_CURVES_ROWS_H
#define URTO_COLLIDERS_CURVES_ROWS_H

#include "colliders/curves/spline.h"

typedef struct strip_row {
    dvec3 center, left, normal;
    double distance;
} strip_row;

typedef void strip_row_fn(const strip_row *row, void *context);

/* The spline has some length. The count is a double because it may be huge. */
double urto_count_rows(const urto_spline *spline, float resolution);
void urto_lay_rows(const urto_spline *spline, float resolution, strip_row_fn *take, void *context);

#endif
