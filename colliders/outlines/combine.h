/* Combining outlines that the engine itself has made. */
#ifndef URTO_COLLIDERS_OUTLINES_COMBINE_H
#define URTO_COLLIDERS_OUTLINES_COMBINE_H

#include "engine/base/checks.h"
#include "urto/outline.h"

/* As urto_region_merge, with no check of the argument and no limit on its points or the result's.
 */
urto_region *urto_merge_outlines(call *c, const urto_region *region);

#endif
