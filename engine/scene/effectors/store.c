#include "engine/scene/component.h"

const component urto_effector_component = {0};
