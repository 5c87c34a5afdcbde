/* One log for all the listeners of a test. An event reads "[label: ]kind self other", where the
 * sides are the colliders' user data, taken as strings, and the kinds are enter, stay, exit, hit,
 * trigger-enter, trigger-stay and trigger-exit. */
#ifndef URTO_TESTS_EVENT_LOG_H
#define URTO_TESTS_EVENT_LOG_H

#include "tests/support/check.h"

/* Which callbacks a logger has, for collisions and triggers alike. */
enum {
    ENTERS = 1,
    STAYS = 2,
    EXITS = 4,
    HITS = 8,
    CHANGES = ENTERS | EXITS,
    TOUCHES = ENTERS | STAYS | EXITS,
    EVERYTHING = TOUCHES | HITS,
};

typedef struct logged_event {
    urto_event_type type;
    urto_collision data; /* a trigger event fills the fields that it shares */
    urto_contact_point points[URTO_MAX_CONTACT_POINTS];
    char text[80];
} logged_event;

/* Runs inside the callback, once the event is in the log. */
typedef void reaction_fn(urto_world *world, const logged_event *event);

/* A new listener, which lasts until the test ends. The label and the reaction may be NULL. */
const urto_callbacks *logger(const char *label, int kinds, reaction_fn *reaction);
/* Gives the world a logger with no label and no reaction. */
void log_world(urto_world *world, int kinds);

int log_length(void);
const logged_event *log_entry(int index);
int count_logged(urto_event_type type);
/* Fails unless the log has exactly one event of this type. */
const logged_event *only_logged(urto_event_type type);
/* Adds a line of the test's own, to show when something happened among the events. */
void log_note(const char *note);
void clear_log(void);
void reset_event_log(void);

/* Compare the log with entries joined by ", ", then clear it. */
#define assert_log(expected) check_log(expected, true, __FILE__, __LINE__)
#define assert_log_in_any_order(expected) check_log(expected, false, __FILE__, __LINE__)
void check_log(const char *expected, bool ordered, const char *file, int line);

#endif
