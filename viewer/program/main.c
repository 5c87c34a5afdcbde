#include "urto/base.h"

#include <stdio.h>

int main(void) {
    printf("urto-viewer %s\n", urto_version());
    return 0;
}
