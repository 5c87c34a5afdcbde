#include "viewer/scenes/kit/kit.h"

#include <stdio.h>

static void add_caption(viewer_scene *scene, urto_body body, urto_vec2 at, const char *text) {
    if (scene->caption_count == VIEWER_MAX_CAPTIONS) {
        scene->errors++;
        viewer_scene_say(scene, "%s: more than %d captions", scene->type->name,
                         VIEWER_MAX_CAPTIONS);
        return;
    }
    viewer_caption *caption = &scene->captions[scene->caption_count++];
    *caption = (viewer_caption){.at = at, .body = body};
    snprintf(caption->text, sizeof caption->text, "%s", text);
}

void kit_caption(viewer_scene *scene, float x, float y, const char *text) {
    add_caption(scene, URTO_NO_BODY, (urto_vec2){x, y}, text);
}

void kit_tag(viewer_scene *scene, urto_body body, float above, const char *text) {
    add_caption(scene, body, (urto_vec2){0, above}, text);
}

void kit_draw_captions(const viewer_scene *scene, viewer_sketch *sketch) {
    for (int i = 0; i < scene->caption_count; i++) {
        const viewer_caption *caption = &scene->captions[i];
        urto_vec2 at = caption->at;
        if (urto_body_is_valid(scene->world, caption->body))
            at = urto_vec2_add(at, urto_body_render_pose(scene->world, caption->body).position);
        else if (caption->body.id != 0)
            continue;
        urto_viewer_sketch_label(sketch, at, kit_ink(KIT_WHITE), "%s", caption->text);
    }
}
