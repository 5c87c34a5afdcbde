#include "engine/stages/movers/move.h"

void urto_movers_move(scene *s, strike_list *strikes) {
    (void)s;
    (void)strikes;
}

void urto_movers_depart(scene *s) { (void)s; }

void urto_movers_arrive(scene *s, broad_phase *broad, strike_list *strikes) {
    (void)s, (void)broad, (void)strikes;
}
