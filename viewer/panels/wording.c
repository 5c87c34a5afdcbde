#include "viewer/panels/wording.h"

#include "urto/body.h"
#include "urto/layer.h"
#include "viewer/paint/text.h"

#include <inttypes.h>
#include <math.h>

static viewer_words words(const char *format, ...) SDL_PRINTF_VARARG_FUNC(1);

static viewer_words words(const char *format, ...) {
    viewer_words made;
    VIEWER_FORMAT(made.text, format);
    return made;
}

uint32_t urto_viewer_handle_number(uint64_t id) { return (uint32_t)id; }

const char *urto_viewer_shape_name(urto_shape shape) {
    static const char *const names[] = {"Collider", "Box",  "Circle",  "Capsule",
                                        "Polygon",  "Edge", "Tile map"};
    return names[(size_t)shape < SDL_arraysize(names) ? shape : URTO_SHAPE_NONE];
}

const char *urto_viewer_body_type_name(const urto_world *world, urto_body body) {
    static const char *const names[] = {"Dynamic", "Kinematic", "Static"};
    return names[body.id ? urto_body_type_of(world, body) : URTO_STATIC];
}

viewer_words urto_viewer_collider_name(const viewer_subject *subject, urto_collider collider) {
    const char *given = subject->name ? subject->name(collider, subject->name_context) : NULL;
    if (given)
        return words("%s", given);
    const urto_world *world = subject->world;
    const char *noun = urto_viewer_shape_name(URTO_SHAPE_NONE);
    if (urto_collider_is_valid(world, collider)) {
        int layer = urto_collider_layer(world, collider);
        noun = layer > 0 ? urto_layer_name(world, layer) : "";
        if (noun[0] == '\0')
            noun = urto_viewer_shape_name(urto_collider_shape(world, collider));
    }
    return words("%s %" PRIu32, noun, urto_viewer_handle_number(collider.id));
}

viewer_words urto_viewer_body_name(urto_body body) {
    return body.id ? words("Body %" PRIu32, urto_viewer_handle_number(body.id))
                   : words("The world");
}

viewer_words urto_viewer_layer_name(const urto_world *world, int layer) {
    const char *name = urto_layer_name(world, layer);
    return name[0] ? words("%s", name) : words("Layer %d", layer);
}

viewer_words urto_viewer_reading(float value) {
    float size = fabsf(value);
    if (size >= 1e7f)
        return words("%.3g", (double)value);
    return words("%.*f", size < 1000 ? 3 : 1, size < 0.0005f ? 0 : (double)value);
}

viewer_words urto_viewer_vector_reading(urto_vec2 value) {
    return words("%s,  %s", urto_viewer_reading(value.x).text, urto_viewer_reading(value.y).text);
}

viewer_words urto_viewer_angle_reading(float radians) {
    double degrees = (double)radians * 180 / (double)URTO_PI;
    return words("%.1f" VIEWER_DEGREE, fabs(degrees) < 0.05 ? 0 : degrees);
}

viewer_words urto_viewer_setting(float value) {
    return words("%.*g", fabsf(value) < 1000 ? 4 : 7, value == 0 ? 0 : (double)value);
}

viewer_words urto_viewer_vector_setting(urto_vec2 value) {
    return words("%s,  %s", urto_viewer_setting(value.x).text, urto_viewer_setting(value.y).text);
}

viewer_words urto_viewer_count(int64_t count) {
    if (count < 1000)
        return words("%" PRId64, count);
    return words("%s,%03d", urto_viewer_count(count / 1000).text, (int)(count % 1000));
}
