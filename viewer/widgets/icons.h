/* Small pictures for buttons. */
#ifndef VIEWER_WIDGETS_ICONS_H
#define VIEWER_WIDGETS_ICONS_H

#include "viewer/paint/canvas.h"

typedef enum viewer_icon {
    VIEWER_ICON_PLAY,
    VIEWER_ICON_PAUSE,
    VIEWER_ICON_STEP,
    VIEWER_ICON_BACK,
    VIEWER_ICON_RESTART,
    VIEWER_ICON_FIT,
    VIEWER_ICON_Y_UP,
    VIEWER_ICON_Y_DOWN,
    VIEWER_ICON_POINTER,
    VIEWER_ICON_EDIT, /* a polygon with handles */
    VIEWER_ICON_MENU,
    VIEWER_ICON_SIDEBAR,
    VIEWER_ICON_SAVE,
    VIEWER_ICON_HELP,
    VIEWER_ICON_CLOSE,
    VIEWER_ICON_CHECK,
    VIEWER_ICON_PLUS,
    VIEWER_ICON_MINUS,
    VIEWER_ICON_LEFT, /* chevrons */
    VIEWER_ICON_RIGHT,
    VIEWER_ICON_DOWN,
    VIEWER_ICON_COUNT,
} viewer_icon;

/* It is 16 points square. */
void urto_viewer_icon_draw(viewer_canvas *canvas, viewer_icon icon, urto_vec2 center,
                           urto_color color);

#endif
