/* Moving characters, once every other body has its final pose. */
#ifndef URTO_STAGES_MOVERS_MOVE_H
#define URTO_STAGES_MOVERS_MOVE_H

#include "engine/stages/strikes.h"

void urto_movers_move(scene *s, strike_list *strikes);

#endif
