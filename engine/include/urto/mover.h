/* The character mover. */
#ifndef URTO_MOVER_H
#define URTO_MOVER_H

#include "urto/math.h"

#endif
