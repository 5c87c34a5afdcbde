/* Masks to test with. Those made from the ledger's context are accounted for when a test ends. */
#ifndef URTO_TESTS_PICTURES_H
#define URTO_TESTS_PICTURES_H

#include "tests/support/check.h"
#include "tests/support/ledger.h"
#include "tests/support/random.h"
#include "tests/support/reports.h"

/* The test fails if it leaks, or makes a report that it does not claim. */
#define MASK_RULE(name) cmocka_unit_test_setup_teardown(name, begin_mask_test, end_mask_test)

extern ledger accounts;
extern urto_context context;

int begin_mask_test(void **state);
int end_mask_test(void **state);

/* Rows of '#' and '.', each ended by a newline. */
urto_mask *draw_mask(const char *rows);
urto_mask *noise_mask(generator *source, int width, int height, float share);
/* Noise, blobs or thin lines, with sides of up to `largest`. */
urto_mask *random_mask(generator *source, int largest);
/* Hills with caves. */
urto_mask *terrain_mask(generator *source, int width, int height);

#endif
