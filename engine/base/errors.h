/* Reporting a refused call. */
#ifndef URTO_BASE_ERRORS_H
#define URTO_BASE_ERRORS_H

#include "urto/base.h"

/* Sends "call: cause" to `on_error`, or to standard error when that is NULL. */
void urto_report(urto_error_fn *on_error, void *context, urto_status status, const char *call,
                 const char *cause);

#endif
