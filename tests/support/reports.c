#include "tests/support/reports.h"

#include "tests/support/fixture.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

enum {
    MAX_REPORTS = 32,
    MAX_MESSAGE = 512,
};

typedef struct report {
    urto_status status;
    bool printed; /* it came by standard error, so has no status */
    char message[MAX_MESSAGE];
} report;

static report reports[MAX_REPORTS];
static int report_count;
static int faulty_refusals;

static int count_before;
static uint64_t hash_before;
static FILE *capture;
static int real_standard_error;

static void add_report(urto_status status, bool printed, const char *message) {
    if (report_count < MAX_REPORTS) {
        report *added = &reports[report_count++];
        added->status = status;
        added->printed = printed;
        snprintf(added->message, sizeof added->message, "%s", message);
    }
}

void collect_report(urto_status status, const char *message, void *context) {
    (void)context;
    add_report(status, false, message);
}

void expect_reports_on_standard_error(void) {
    capture = tmpfile();
    assert_non_null(capture);
}

int claim_reports(urto_status status) {
    int kept = 0;
    for (int i = 0; i < report_count; i++) {
        if (reports[i].status != status) {
            reports[kept++] = reports[i];
        }
    }
    int claimed = report_count - kept;
    report_count = kept;
    return claimed;
}

bool close_reports(void) {
    for (int i = 0; i < report_count; i++) {
        print_error("unexpected report: %s\n", reports[i].message);
    }
    bool clean = report_count == 0 && faulty_refusals == 0;
    report_count = 0;
    faulty_refusals = 0;
    if (capture) {
        fclose(capture);
        capture = NULL;
    }
    return clean;
}

static void start_capture(void) {
    assert_int_equal(ftruncate(fileno(capture), 0), 0);
    assert_int_equal(lseek(fileno(capture), 0, SEEK_SET), 0);
    real_standard_error = dup(STDERR_FILENO);
    assert_int_equal(dup2(fileno(capture), STDERR_FILENO), STDERR_FILENO);
}

static void stop_capture(void) {
    fflush(stderr);
    assert_int_equal(dup2(real_standard_error, STDERR_FILENO), STDERR_FILENO);
    close(real_standard_error);
    char text[MAX_MESSAGE] = {0};
    assert_true(pread(fileno(capture), text, sizeof text - 1, 0) >= 0);
    char *line = text;
    for (char *end = strchr(line, '\n'); end; end = strchr(line, '\n')) {
        *end = '\0';
        add_report(URTO_OK, true, line);
        line = end + 1;
    }
}

void begin_refusal(void) {
    count_before = report_count;
    hash_before = hash_of_every_world();
    if (capture) {
        start_capture();
    }
}

static const char *fault_in_report(const report *given, const char *text, urto_status status,
                                   const char *argument) {
    const char *call = strstr(text, "urto_");
    char opening[MAX_MESSAGE];
    snprintf(opening, sizeof opening, "%.*s: ", (int)strcspn(call, "("), call);
    const char *start = strstr(given->message, opening);
    if (given->printed != (capture != NULL)) {
        return "the report went to the wrong place";
    }
    if (!start || (!given->printed && start != given->message)) {
        return "the report does not open with the call";
    }
    const char *cause = start + strlen(opening);
    if (!strstr(cause, argument) || strlen(cause) <= strlen(argument)) {
        return "the report lacks the argument or a cause";
    }
    if (strchr(cause, '\n')) {
        return "the report is not one line";
    }
    return given->printed || given->status == status ? NULL : "the report has the wrong status";
}

void end_refusal(bool outcome, const char *text, urto_status status, const char *argument,
                 const char *file, int line) {
    if (capture) {
        stop_capture();
    }
    const char *fault = NULL;
    if (report_count != count_before + 1) {
        fault = "there was not exactly one report";
    } else if (!outcome) {
        fault = "the result is wrong";
    } else if (hash_of_every_world() != hash_before) {
        fault = "a world changed";
    } else {
        fault = fault_in_report(&reports[count_before], text, status, argument);
    }
    if (fault) {
        faulty_refusals++;
        print_error("%s:%d: %s: %s (expected %s, \"%s\")\n", file, line, text, fault,
                    urto_status_name(status), argument);
        for (int i = count_before; i < report_count; i++) {
            print_error("    %s\n", reports[i].message);
        }
    }
    report_count = count_before;
}
