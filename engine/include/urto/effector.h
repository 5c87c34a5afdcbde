/* Forces on the bodies in a collider, and explosions. */
#ifndef URTO_EFFECTOR_H
#define URTO_EFFECTOR_H

#include "urto/math.h"

#endif
