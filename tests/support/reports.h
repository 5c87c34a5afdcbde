/* Collects what the engine reports. A report that no assertion claims fails the test. */
#ifndef URTO_TESTS_REPORTS_H
#define URTO_TESTS_REPORTS_H

#include "tests/support/check.h"

/* Asserts that `outcome` holds, that the first urto_ call in it gave exactly one report, which
 * names that call and `argument`, and that no world's hash changed. A test carries on after one of
 * these fails, so that one run lists every faulty call. */
#define assert_fails(outcome, status, argument)                                                    \
    (begin_refusal(), end_refusal(outcome, #outcome, status, argument, __FILE__, __LINE__))
/* The same for a call that returns its status. */
#define assert_refused(call, status, argument) assert_fails((call) == (status), status, argument)

void collect_report(urto_status status, const char *message, void *context);
/* For the rest of the test, refusals must be printed instead of reaching collect_report. */
void expect_reports_on_standard_error(void);
/* Claims the reports so far that have this status, and returns how many. */
int claim_reports(urto_status status);
/* Prints the unclaimed reports and forgets them. True when nothing was amiss. */
bool close_reports(void);

void begin_refusal(void);
void end_refusal(bool outcome, const char *text, urto_status status, const char *argument,
                 const char *file, int line);

#endif
