#include "urto/viewer.h"
