/* A debugger for any world. It is the library urto::viewer, which needs SDL2. */
#ifndef URTO_VIEWER_H
#define URTO_VIEWER_H

#include "urto/draw.h"

#endif
