/* urto-viewer itself. */
#ifndef VIEWER_PROGRAM_RUN_H
#define VIEWER_PROGRAM_RUN_H

#include <stdio.h>

/* As main. */
int viewer_main(int argc, char **argv, FILE *out, FILE *errors);

#endif
