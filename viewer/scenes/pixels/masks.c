/* Turned and scaled sprites are tested pixel by pixel, and the shared pixels light up. */
#include "viewer/scenes/catalogue.h"
#include "viewer/scenes/kit/kit.h"
#include "viewer/scenes/pixels/sprites.h"

#include <stdio.h>

enum {
    SCALE,
    FLIP
};
enum {
    PROBE = SPRITE_COUNT
};

static const viewer_region roaming = {{100, 62}, {150, 44}};

typedef struct masks_state {
    urto_vec2 probe;
} masks_state;

static urto_placement placement_of(const viewer_scene *scene, int index) {
    static const urto_vec2 places[] = {{40, 44}, {100, 80}, {160, 44}};
    urto_placement placement = urto_placement_defaults();
    placement.pivot = (urto_vec2){SPRITE_SIZE / 2.0f, SPRITE_SIZE / 2.0f};
    placement.angle =
        index == SPRITE_GHOST ? 0.3f * kit_wave(scene->world, 4) : 0.3f * kit_seconds(scene->world);
    placement.position =
        index == PROBE ? ((const masks_state *)scene->state)->probe : places[index];
    float scale = index == PROBE ? scene->controls[SCALE] : 1.2f;
    placement.scale =
        (urto_vec2){index != PROBE && scene->controls[FLIP] != 0 ? -scale : scale, scale};
    return placement;
}

static int shared_area(const viewer_scene *scene, int index) {
    urto_placement own = placement_of(scene, PROBE), other = placement_of(scene, index);
    return urto_masks_overlap_area_placed(sprites_mask(scene, PROBE), &own,
                                          sprites_mask(scene, index), &other);
}

static urto_mask *as_drawn(const viewer_scene *scene, int index, urto_pixel *at) {
    urto_placement placement = placement_of(scene, index);
    return urto_mask_transform(urto_world_context(scene->world), sprites_mask(scene, index),
                               &placement, at);
}

static void draw_at(viewer_sketch *sketch, const urto_mask *mask, urto_pixel at, urto_color color) {
    sprites_draw(sketch, mask, (urto_pose){.position = {(float)at.x, (float)at.y}},
                 (urto_vec2){1, 1}, color);
}

/* The probe is drawn red, and then covered in white but for what the others carve out of it. */
static void draw_over(const viewer_scene *scene, viewer_sketch *sketch) {
    urto_pixel probe_at, at;
    urto_mask *probe = as_drawn(scene, PROBE, &probe_at), *bare = as_drawn(scene, PROBE, NULL);
    for (int i = 0; probe && bare && i < SPRITE_COUNT; i++) {
        urto_mask *other = as_drawn(scene, i, &at);
        if (!other)
            continue;
        draw_at(sketch, other, at, kit_ink(shared_area(scene, i) > 0 ? KIT_YELLOW : KIT_BLUE));
        urto_mask_carve_mask(bare, other, (urto_pixel){at.x - probe_at.x, at.y - probe_at.y});
        urto_mask_destroy(other);
    }
    if (probe && bare) {
        draw_at(sketch, probe, probe_at, kit_ink(KIT_RED));
        draw_at(sketch, bare, probe_at, kit_ink(KIT_WHITE));
    }
    urto_mask_destroy(probe);
    urto_mask_destroy(bare);
}

static bool build(viewer_scene *scene) {
    ((masks_state *)scene->state)->probe = roaming.center;
    return viewer_scene_make_world(scene, NULL) && sprites_load(scene);
}

static void hover(viewer_scene *scene, const viewer_input *input) {
    ((masks_state *)scene->state)->probe = kit_probe(scene->world, input, roaming);
}

static void status(const viewer_scene *scene, char *text, size_t capacity) {
    snprintf(text, capacity, "Pixels shared with\nthe cog: %d\nthe moon: %d\nthe ghost: %d\n",
             shared_area(scene, SPRITE_COG), shared_area(scene, SPRITE_MOON),
             shared_area(scene, SPRITE_GHOST));
}

const viewer_scene_type viewer_masks_scene = {
    .name = "masks",
    .group = "Pixel masks",
    .summary = "Pixel-exact overlap of turning sprites",
    .hint = "The white cog follows the pointer. Make it small, and put it in the other's hole.",
    .view = {.center = {100, 60}, .size = {200, 120}},
    .y_down = true,
    .preview_steps = 135,
    .state_size = sizeof(masks_state),
    .controls = {[SCALE] = {"Scale", VIEWER_SLIDER, 0.9f, 0.3f, 2, 0.1f, .rebuilds = false},
                 [FLIP] = {"Flip the others", VIEWER_SWITCH, .rebuilds = false}},
    .build = build,
    .release = sprites_release,
    .hover = hover,
    .draw_over = draw_over,
    .status = status,
};
