/* Questions about what is where in a world. */
#ifndef URTO_QUERY_H
#define URTO_QUERY_H

#include "urto/math.h"

#endif
