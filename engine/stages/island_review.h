/* Every few steps: islands split, shed substeps that they no longer need, and fall asleep. */
#ifndef URTO_STAGES_ISLAND_REVIEW_H
#define URTO_STAGES_ISLAND_REVIEW_H

#include "engine/scene/scene.h"

void urto_review_islands(scene *s, team *crew);

#endif
