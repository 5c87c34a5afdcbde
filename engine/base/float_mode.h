/* Games and audio libraries often flush denormals to zero, which would change results. The engine
 * computes in plain IEEE mode and gives the caller's mode back. */
#ifndef URTO_BASE_FLOAT_MODE_H
#define URTO_BASE_FLOAT_MODE_H

#include <stdint.h>

/* The control bits that differ from IEEE defaults; zero nearly always. */
typedef uint32_t float_mode;

/* Switches this thread to IEEE mode, and returns what urto_float_mode_leave needs to undo that. */
float_mode urto_float_mode_enter(void);
void urto_float_mode_leave(float_mode callers);

/* For a public call's one statement that computes. It must not call back into the user. */
#define IN_IEEE_MODE(statement)                                                                    \
    do {                                                                                           \
        float_mode callers_mode = urto_float_mode_enter();                                         \
        statement;                                                                                 \
        urto_float_mode_leave(callers_mode);                                                       \
    } while (0)

#endif
