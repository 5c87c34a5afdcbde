#include "engine/scene/component.h"

const component urto_mover_component = {0};
