/* Joints between bodies. */
#ifndef URTO_JOINT_H
#define URTO_JOINT_H

#include "urto/math.h"

#endif
