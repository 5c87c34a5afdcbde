/* What is drawn over the colliders. */
#ifndef URTO_TOOLS_DRAW_OVERLAYS_H
#define URTO_TOOLS_DRAW_OVERLAYS_H

#include "engine/tools/draw/pen.h"

#define PIECE_OVERLAYS                                                                             \
    (URTO_DRAW_CONTACTS | URTO_DRAW_NORMALS | URTO_DRAW_IMPULSES | URTO_DRAW_BOUNDS)
#define BODY_OVERLAYS (URTO_DRAW_CENTERS | URTO_DRAW_VELOCITIES)

/* Its box, and the contacts whose points lie on it. */
void urto_draw_piece_overlays(const pen *p, int piece_index);
void urto_draw_body_overlays(const pen *p, int body_index);
void urto_draw_joint(const pen *p, int joint_index);

#endif
