#include "engine/stages/movers/move.h"

void urto_movers_move(scene *s, strike_list *strikes) {
    (void)s;
    (void)strikes;
}
