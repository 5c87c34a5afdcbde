#include "engine/stages/effectors/apply.h"

void urto_effectors_apply(scene *s) { (void)s; }
