/* Hulls and bounds. */
#ifndef URTO_BOUNDS_H
#define URTO_BOUNDS_H

#include "urto/math.h"

#endif
