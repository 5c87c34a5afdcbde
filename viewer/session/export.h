/* Writing what is on show to files. The commands choose a new name in the working folder. */
#ifndef VIEWER_SESSION_EXPORT_H
#define VIEWER_SESSION_EXPORT_H

#include "urto/viewer.h"

/* What the camera sees. A failure goes to the on_error of the world on show. */
void urto_viewer_write_svg(urto_viewer *viewer, const char *path);

void urto_viewer_export_world(urto_viewer *viewer);
void urto_viewer_export_svg(urto_viewer *viewer);
/* After a frame is drawn, and before it is presented. */
void urto_viewer_export_screenshot(urto_viewer *viewer);

#endif
