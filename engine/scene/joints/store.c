#include "engine/scene/component.h"

const component urto_joint_component = {0};
