/* What a log holds. Its size is fixed: the oldest rows go, and a crowded step is only counted. */
#ifndef VIEWER_PANELS_LOG_STORE_H
#define VIEWER_PANELS_LOG_STORE_H

#include "viewer/panels/log.h"

enum {
    VIEWER_LOG_ROWS = 2048,
    VIEWER_LOG_STAYS = 512,
    VIEWER_LOG_ROWS_A_STEP = 64, /* events with a picked collider are let in beyond this */
};

typedef enum viewer_log_kind {
    VIEWER_LOG_ENTER,
    VIEWER_LOG_STAY,
    VIEWER_LOG_EXIT,
    VIEWER_LOG_HIT,
    VIEWER_LOG_LINE,
    VIEWER_LOG_UNLISTED,
} viewer_log_kind;

typedef struct viewer_log_row {
    uint64_t serial; /* the order of arrival; 0 for a Stay's slot that is free */
    int64_t step, last_step;
    urto_collider a, b;
    viewer_log_kind kind;
    bool is_trigger;
    float impulse;
    int unlisted;
} viewer_log_row;

typedef struct viewer_log_text {
    char line[200];
    float height, wrapped_to; /* as last measured, and for what width */
} viewer_log_text;

struct viewer_log {
    bool shows[VIEWER_LOG_LINE + 1];
    bool only_picked;
    viewer_picks picks; /* as the panel last saw them */

    uint64_t serial;
    viewer_log_row rows[VIEWER_LOG_ROWS]; /* a ring, with all but the Stays */
    viewer_log_text texts[VIEWER_LOG_ROWS];
    int first, count;
    viewer_log_row stays[VIEWER_LOG_STAYS]; /* a hash table, by pair */

    int64_t step; /* the latest, which these three are about */
    int listed, unlisted_stays;
    viewer_log_row *overflow;
};

bool urto_viewer_log_is_picked(const viewer_log *log, const viewer_log_row *row);

#endif
