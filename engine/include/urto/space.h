/* Collision detection in 3D. */
#ifndef URTO_SPACE_H
#define URTO_SPACE_H

#include "urto/math.h"

#endif
