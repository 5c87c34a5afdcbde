/* Making a strip from inside another public call. */
#ifndef URTO_COLLIDERS_CURVES_STRIP_H
#define URTO_COLLIDERS_CURVES_STRIP_H

#include "engine/base/checks.h"
#include "urto/strip.h"

/* As urto_strip_create, but reporting through `c`. */
urto_strip *urto_make_strip(call *c, const urto_spline *spline, const urto_strip_def *def);

#endif
