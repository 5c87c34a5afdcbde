/* Sprites that are drawn in code, as masks. */
#ifndef VIEWER_SCENES_PIXELS_SPRITES_H
#define VIEWER_SCENES_PIXELS_SPRITES_H

#include "viewer/scenes/scene.h"

enum {
    SPRITE_SIZE = 48
};

typedef enum sprite {
    SPRITE_COG,
    SPRITE_MOON,
    SPRITE_GHOST,
    SPRITE_COUNT
} sprite;

/* Makes the scene's assets, once it has a world. */
bool sprites_load(viewer_scene *scene);
void sprites_release(viewer_scene *scene);
const urto_mask *sprites_mask(const viewer_scene *scene, int which);

/* Pixel (0, 0) has its corner at the pose, and a pixel is `pixel` wide and high. */
void sprites_draw(viewer_sketch *sketch, const urto_mask *mask, urto_pose pose, urto_vec2 pixel,
                  urto_color color);

#endif
