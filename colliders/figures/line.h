/* An endless line against another core. It has no difference to walk round, and needs none, since
 * its normal is the only axis. */
#ifndef URTO_COLLIDERS_FIGURES_LINE_H
#define URTO_COLLIDERS_FIGURES_LINE_H

#include "colliders/figures/gap.h"

core_gap urto_line_gap(const figure_core *line, const figure_core *other);
/* A point of `other` that is closest to the line, or on it. */
dvec2 urto_line_nearest(const figure_core *line, const figure_core *other);

#endif
