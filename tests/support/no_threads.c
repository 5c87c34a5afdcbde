/* Stands in for pthread_create in the tests that ThreadSanitizer does not run. */
#include <stdio.h>
#include <stdlib.h>

_Noreturn void refuse_thread(void);

void refuse_thread(void) {
    fputs("This test starts a thread, so it needs the label that ThreadSanitizer goes by. Say in "
          "its source that it uses threads, and run CMake again.\n",
          stderr);
    exit(EXIT_FAILURE);
}
