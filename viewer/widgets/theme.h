/* The viewer's colours and sizes. */
#ifndef VIEWER_WIDGETS_THEME_H
#define VIEWER_WIDGETS_THEME_H

#include "urto/draw.h"

#define VIEWER_CLEAR ((urto_color){0, 0, 0, 0})
#define VIEWER_PANEL ((urto_color){27, 32, 41, 255})
#define VIEWER_WELL ((urto_color){20, 24, 31, 255}) /* sunk into a panel */
#define VIEWER_BORDER ((urto_color){48, 56, 70, 255})
#define VIEWER_CONTROL ((urto_color){42, 49, 62, 255})
#define VIEWER_CONTROL_HOVERED ((urto_color){56, 65, 82, 255})
#define VIEWER_TEXT ((urto_color){226, 231, 239, 255})
#define VIEWER_TEXT_DIM ((urto_color){150, 161, 179, 255})
#define VIEWER_TEXT_FAINT ((urto_color){98, 108, 126, 255})
#define VIEWER_ACCENT ((urto_color){96, 165, 250, 255})
#define VIEWER_ACCENT_DIM ((urto_color){39, 66, 105, 255})
#define VIEWER_GOOD ((urto_color){104, 211, 145, 255})
#define VIEWER_WARNING ((urto_color){246, 190, 92, 255})
#define VIEWER_BAD ((urto_color){248, 122, 122, 255})
/* The two picked colliders, in the panels and in the world. */
#define VIEWER_PICK_A ((urto_color){255, 224, 102, 255})
#define VIEWER_PICK_B ((urto_color){255, 138, 216, 255})

/* In points. */
#define VIEWER_ROW_HEIGHT 20.0f
#define VIEWER_CONTROL_HEIGHT 26.0f
#define VIEWER_PADDING 12.0f
#define VIEWER_GAP 6.0f
#define VIEWER_ROUNDING 4.0f
/* Of a row, for the name before a value or a control. */
#define VIEWER_NAME_SHARE 0.42f

#endif
