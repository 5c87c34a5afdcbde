/* Drawing in world coordinates, with no SDL in sight. Widths and dots are in points, which are
 * pixels on a screen of ordinary density. What is out of view is left out. */
#ifndef VIEWER_PAINT_SKETCH_H
#define VIEWER_PAINT_SKETCH_H

#include "urto/draw.h"

#ifdef __GNUC__
#define VIEWER_PRINTS(index) __attribute__((format(printf, index, (index) + 1)))
#else
#define VIEWER_PRINTS(index)
#endif

typedef struct viewer_sketch viewer_sketch;

/* World units a point. */
float urto_viewer_sketch_pixel_size(const viewer_sketch *sketch);
void urto_viewer_sketch_view(const viewer_sketch *sketch, urto_vec2 *min, urto_vec2 *max);

/* As the functions of urto_drawer. */
void urto_viewer_sketch_shape(viewer_sketch *sketch, const urto_vec2 *points, int count,
                              float radius, urto_color fill, urto_color outline);
void urto_viewer_sketch_fill(viewer_sketch *sketch, const urto_vec2 *points, int count,
                             urto_color color);
void urto_viewer_sketch_triangle(viewer_sketch *sketch, const urto_vec2 points[3],
                                 const urto_color colors[3]);
void urto_viewer_sketch_line(viewer_sketch *sketch, urto_vec2 from, urto_vec2 to, float width,
                             urto_color color);
void urto_viewer_sketch_arrow(viewer_sketch *sketch, urto_vec2 from, urto_vec2 to,
                              urto_color color);
void urto_viewer_sketch_dot(viewer_sketch *sketch, urto_vec2 at, float radius, urto_color color);
/* Text of a fixed size, centred on a point. */
void urto_viewer_sketch_label(viewer_sketch *sketch, urto_vec2 at, urto_color color,
                              const char *format, ...) VIEWER_PRINTS(4);
void urto_viewer_sketch_collider(viewer_sketch *sketch, const urto_world *world,
                                 urto_collider collider, urto_color color);

#endif
