/* How surfaces rub and bounce. */
#ifndef URTO_MATERIAL_H
#define URTO_MATERIAL_H

#include "urto/base.h"

/* How two colliders' values become one. When both pick a mode, the later in this list wins. */
typedef enum urto_combine {
    URTO_COMBINE_DEFAULT = 0, /* no pick: geometric mean for friction, maximum for bounciness */
    URTO_COMBINE_AVERAGE,
    URTO_COMBINE_GEOMETRIC_MEAN,
    URTO_COMBINE_MULTIPLY,
    URTO_COMBINE_MINIMUM,
    URTO_COMBINE_MAXIMUM,
} urto_combine;

typedef struct urto_material {
    float friction;   /* Coulomb coefficient, 0 to 1e6. Default 0.4 */
    float bounciness; /* share of the approach speed given back, 0 to 1. Default 0 */
    urto_combine friction_combine;
    urto_combine bounciness_combine;
} urto_material;

URTO_API urto_material urto_material_defaults(void);

#endif
