/* How much of this process is in memory. */
#ifndef BENCH_RESIDENT_H
#define BENCH_RESIDENT_H

#ifdef __linux__
#define CAN_MAKE_CODE_RESIDENT 1
#else
#define CAN_MAKE_CODE_RESIDENT 0
#endif

/* Reads in the program and its libraries, so that no engine is charged for running code. */
void make_code_resident(void);
double peak_resident_bytes(void);

#endif
