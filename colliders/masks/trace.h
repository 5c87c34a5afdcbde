/* From a mask to outlines. */
#ifndef URTO_COLLIDERS_MASKS_TRACE_H
#define URTO_COLLIDERS_MASKS_TRACE_H

#include "engine/base/checks.h"
#include "urto/mask.h"

/* Checks its arguments; a NULL `def` means the defaults. NULL once a failure is reported. An empty
 * mask gives a region of no outlines. It sets the float mode itself. */
urto_region *urto_trace(call *c, const urto_mask *mask, const urto_trace_def *def);

#endif
