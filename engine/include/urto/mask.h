/* Pixel masks. */
#ifndef URTO_MASK_H
#define URTO_MASK_H

#include "urto/math.h"

#endif
