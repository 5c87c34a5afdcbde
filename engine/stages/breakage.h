/* Breaking the joints that the last solve overloaded. */
#ifndef URTO_STAGES_BREAKAGE_H
#define URTO_STAGES_BREAKAGE_H

#include "engine/stages/events/dispatcher.h"

/* Tells of each, in order of index, and then destroys it. */
void urto_break_joints(dispatcher *events);

#endif
