#include "viewer/scenes/kit/kit.h"

#include <math.h>

urto_color kit_ink(kit_hue hue) {
    static const urto_color inks[] = {
        [KIT_USUAL] = {240, 180, 90, 255},  [KIT_RED] = {240, 88, 88, 255},
        [KIT_GREEN] = {104, 208, 128, 255}, [KIT_BLUE] = {84, 156, 248, 255},
        [KIT_YELLOW] = {250, 220, 84, 255}, [KIT_PURPLE] = {184, 136, 240, 255},
        [KIT_WHITE] = {220, 226, 236, 255}, [KIT_GREY] = {128, 140, 162, 255},
    };
    return inks[hue];
}

urto_color kit_faint(kit_hue hue, int alpha) {
    urto_color color = kit_ink(hue);
    color.alpha = (uint8_t)alpha;
    return color;
}

static uint8_t mix(uint8_t from, uint8_t to, float share) {
    return (uint8_t)((float)from + (float)(to - from) * fminf(fmaxf(share, 0), 1));
}

urto_color kit_blend(urto_color from, urto_color to, float share) {
    return (urto_color){mix(from.red, to.red, share), mix(from.green, to.green, share),
                        mix(from.blue, to.blue, share), mix(from.alpha, to.alpha, share)};
}

void kit_tint(urto_world *world, urto_collider collider, kit_hue hue) {
    urto_collider_set_user_id(world, collider, (uint64_t)hue);
}

urto_body kit_tint_body(urto_world *world, urto_body body, kit_hue hue) {
    kit_tint(world, kit_collider(world, body), hue);
    return body;
}

urto_color kit_color(const viewer_scene *scene, urto_collider collider, urto_color usual) {
    uint64_t hue = urto_collider_user_id(scene->world, collider);
    return hue == KIT_USUAL || hue > KIT_GREY ? usual : kit_faint((kit_hue)hue, usual.alpha);
}
