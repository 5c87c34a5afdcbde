/* Taking in what the user changed between steps. It costs nothing for what they did not. */
#ifndef URTO_STAGES_EDITS_H
#define URTO_STAGES_EDITS_H

#include "engine/stages/broad_phase.h"
#include "engine/stages/narrow_phase.h"

/* False for lack of memory. The edits then wait for the next call. */
bool urto_take_in_edits(scene *s, broad_phase *broad, narrow_phase *narrow, team *crew);

#endif
