/* Curves, splines, strips and OBJ text must have the same bits on every platform. */
#ifndef URTO_TESTS_CURVE_DIGEST_H
#define URTO_TESTS_CURVE_DIGEST_H

#include "urto/base.h"

/* Of single curves, and of a spline through a run of edits. Failures go to the context. */
uint64_t digest_curves(const urto_context *context);
uint64_t digest_splines(const urto_context *context);

#endif
