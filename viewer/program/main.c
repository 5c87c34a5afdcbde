#include "viewer/program/run.h"

int main(int argc, char **argv) { return viewer_main(argc, argv, stdout, stderr); }
