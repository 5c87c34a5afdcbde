/* The names and numbers that the panels print. */
#ifndef VIEWER_PANELS_WORDING_H
#define VIEWER_PANELS_WORDING_H

#include "urto/shape.h"
#include "viewer/panels/panels.h"

/* Returned by value, so that `urto_viewer_reading(x).text` can be an argument. */
typedef struct viewer_words {
    char text[96];
} viewer_words;

/* The number of its slot, which the engine may give to another once it is destroyed. */
uint32_t urto_viewer_handle_number(uint64_t id);
const char *urto_viewer_shape_name(urto_shape shape);
const char *urto_viewer_body_type_name(const urto_world *world, urto_body body);
/* The game's own, or else "Box 12", or "Coin 12" on a layer with that name. The handle may be
 * stale. */
viewer_words urto_viewer_collider_name(const viewer_subject *subject, urto_collider collider);
viewer_words urto_viewer_body_name(urto_body body);
viewer_words urto_viewer_layer_name(const urto_world *world, int layer);

/* For what changes from step to step: the decimals hold still. */
viewer_words urto_viewer_reading(float value);
viewer_words urto_viewer_vector_reading(urto_vec2 value);
viewer_words urto_viewer_angle_reading(float radians);
/* For what was set: no more digits than it needs. */
viewer_words urto_viewer_setting(float value);
viewer_words urto_viewer_vector_setting(urto_vec2 value);
/* With commas between thousands. */
viewer_words urto_viewer_count(int64_t count);

#endif
