#include "urto/layer.h"
#include "urto/query.h"
#include "urto/tile_map.h"
#include "viewer/panels/inspector/sections.h"

#include <string.h>

#define MOST_CONTACTS 256

static void show_shape(viewer_inspection *of) {
    const urto_world *world = of->world;
    urto_collider collider = of->collider;
    urto_shape shape = urto_collider_shape(world, collider);
    const char *name = urto_viewer_shape_name(shape);
    urto_vec2 size = urto_collider_size(world, collider);
    if (shape == URTO_SHAPE_POLYGON || shape == URTO_SHAPE_EDGE) {
        urto_viewer_value(of->ui, "Shape", "%s,  %s points", name,
                          urto_viewer_count(urto_collider_points(world, collider, NULL, 0)).text);
    } else if (shape == URTO_SHAPE_TILE_MAP) {
        urto_viewer_value(of->ui, "Shape", "%s,  %d " VIEWER_TIMES " %d", name,
                          urto_tile_map_columns(world, collider),
                          urto_tile_map_rows(world, collider));
        urto_viewer_value(of->ui, "Cell size", "%s", urto_viewer_vector_setting(size).text);
        return;
    } else if (shape == URTO_SHAPE_CIRCLE) {
        urto_viewer_value(of->ui, "Shape", "%s", name);
    } else {
        urto_viewer_value(of->ui, "Shape", "%s,  %s " VIEWER_TIMES " %s", name,
                          urto_viewer_setting(size.x).text, urto_viewer_setting(size.y).text);
    }
    if (urto_collider_radius(world, collider) > 0)
        urto_viewer_inspect_setting(of, "Radius", urto_collider_radius(world, collider));
}

static void show_unless(viewer_inspection *of, const char *name, urto_vec2 value, float usual) {
    if (value.x != usual || value.y != usual)
        urto_viewer_value(of->ui, name, "%s", urto_viewer_vector_setting(value).text);
}

static void show_placement(viewer_inspection *of) {
    const urto_world *world = of->world;
    urto_collider collider = of->collider;
    urto_vec2 offset = urto_collider_offset(world, collider);
    if (of->body.id) {
        show_unless(of, "Offset", offset, 0);
    } else {
        urto_viewer_value(of->ui, "Type", "Static, with no body");
        urto_viewer_value(of->ui, "Position", "%s", urto_viewer_vector_reading(offset).text);
    }
    if (urto_collider_angle(world, collider) != 0)
        urto_viewer_value(of->ui, of->body.id ? "Local angle" : "Angle", "%s",
                          urto_viewer_angle_reading(urto_collider_angle(world, collider)).text);
    show_unless(of, "Scale", urto_collider_scale(world, collider), 1);
    urto_elevation_range range = urto_collider_world_elevation_range(world, collider);
    bool has_low = range.low > -URTO_MAX_LENGTH, has_high = range.high < URTO_MAX_LENGTH;
    if (has_low || has_high)
        urto_viewer_value(of->ui, "Elevations", "%s to %s",
                          has_low ? urto_viewer_reading(range.low).text : "open",
                          has_high ? urto_viewer_reading(range.high).text : "open");
}

static void show_layer_set(viewer_inspection *of, const char *name, uint64_t layers) {
    char list[256] = "";
    for (int layer = 0; layer < URTO_MAX_LAYERS; layer++) {
        size_t length = strlen(list);
        if (layers & URTO_LAYER_BIT(layer))
            snprintf(list + length, sizeof list - length, "%s%s", length > 0 ? ", " : "",
                     urto_viewer_layer_name(of->world, layer).text);
    }
    if (layers != 0)
        urto_viewer_value(of->ui, name, "%s", layers == UINT64_MAX ? "Every layer" : list);
}

static void show_filtering(viewer_inspection *of) {
    static const char *const sides[] = {"Both", "Left", "Right", "Inside", "Outside"};
    const urto_world *world = of->world;
    urto_collider collider = of->collider;
    urto_viewer_value(of->ui, "Layer", "%s",
                      urto_viewer_layer_name(world, urto_collider_layer(world, collider)).text);
    show_layer_set(of, "Includes", urto_collider_include_layers(world, collider));
    show_layer_set(of, "Excludes", urto_collider_exclude_layers(world, collider));
    if (urto_collider_group(world, collider) != 0)
        urto_viewer_value(of->ui, "Group", "%d", urto_collider_group(world, collider));
    show_unless(of, "One-way", urto_collider_one_way(world, collider), 0);
    if (urto_collider_shape(world, collider) == URTO_SHAPE_EDGE)
        urto_viewer_value(of->ui, "Solid side", "%s",
                          sides[urto_collider_solid_side(world, collider)]);
    if (urto_collider_filter_contacts(world, collider))
        urto_viewer_value(of->ui, "Contact filter", "Yes");
}

static void show_material(viewer_inspection *of, urto_material material) {
    static const char *const combines[] = {
        "", ",  average", ",  geometric mean", ",  multiply", ",  minimum", ",  maximum"};
    urto_viewer_value(of->ui, "Friction", "%s%s", urto_viewer_setting(material.friction).text,
                      combines[material.friction_combine]);
    urto_viewer_value(of->ui, "Bounciness", "%s%s", urto_viewer_setting(material.bounciness).text,
                      combines[material.bounciness_combine]);
    if (material.rolling_resistance != 0)
        urto_viewer_inspect_setting(of, "Rolling resistance", material.rolling_resistance);
    if (material.surface_speed != 0)
        urto_viewer_inspect_setting(of, "Surface speed", material.surface_speed);
}

void urto_viewer_inspect_collider(viewer_inspection *of) {
    const urto_world *world = of->world;
    urto_collider collider = of->collider;
    bool is_trigger = urto_collider_is_trigger(world, collider);
    urto_viewer_heading(of->ui, "Collider");
    viewer_rect row = urto_viewer_row(of->ui, 24);
    if (urto_viewer_inspect_flag(of, row, 0, "Enabled", urto_collider_enabled(world, collider),
                                 true))
        of->set_on_collider = urto_collider_set_enabled;
    if (urto_viewer_inspect_flag(of, row, 1, "Trigger", is_trigger, true))
        of->set_on_collider = urto_collider_set_is_trigger;
    show_shape(of);
    show_placement(of);
    show_filtering(of);
    if (!is_trigger)
        show_material(of, urto_collider_material(world, collider));
    if (!is_trigger && of->body.id)
        urto_viewer_inspect_setting(of, "Density", urto_collider_density(world, collider));
    urto_viewer_inspect_user_id(of, "User id", urto_collider_user_id(world, collider));
}

static void show_tile_kind(viewer_inspection *of, urto_tile tile) {
    int index = (int)(tile.cell & ~URTO_TILE_FLIPS) - 1;
    if (index < 0) {
        urto_viewer_value(of->ui, "Kind", "Empty");
        return;
    }
    urto_viewer_value(of->ui, "Kind", "%d%s%s%s", index,
                      tile.cell & URTO_TILE_FLIP_X ? ",  flip x" : "",
                      tile.cell & URTO_TILE_FLIP_Y ? ",  flip y" : "",
                      tile.cell & URTO_TILE_FLIP_DIAGONAL ? ",  diagonal" : "");
    if (index >= urto_tile_map_kind_count(of->world, of->collider))
        return;
    urto_tile_kind kind = urto_tile_map_kind(of->world, of->collider, index);
    if (kind.is_empty)
        urto_viewer_value(of->ui, "Solid", "No");
    if (kind.has_material)
        show_material(of, kind.material);
    show_unless(of, "One-way", kind.one_way, 0);
    urto_viewer_inspect_user_id(of, "Kind's user id", kind.user_id);
}

void urto_viewer_inspect_tile(viewer_inspection *of) {
    if (urto_collider_shape(of->world, of->collider) != URTO_SHAPE_TILE_MAP)
        return;
    urto_viewer_heading(of->ui, "Tile under the pointer");
    urto_vec2 pointer = of->subject->pointer;
    bool in_range = urto_vec2_length(pointer) < URTO_MAX_LENGTH;
    int part = in_range ? urto_tile_map_part_at(of->world, of->collider, pointer) : -1;
    if (part < 0) {
        urto_viewer_value(of->ui, "Cell", "Off the map");
        urto_viewer_value(of->ui, "Kind", VIEWER_DASH);
        return;
    }
    urto_tile tile = urto_tile_map_tile(of->world, of->collider, part);
    urto_viewer_value(of->ui, "Cell", "%d,  %d", tile.column, tile.row);
    show_tile_kind(of, tile);
}

static void show_contents(viewer_inspection *of, const urto_filter *filter) {
    urto_collider inside[VIEWER_MOST_LISTED];
    int count = urto_trigger_contents(of->world, of->collider, filter, inside, VIEWER_MOST_LISTED);
    urto_viewer_heading(of->ui, count > 0 ? "Inside it" : "Nothing is inside it");
    for (int i = 0; i < SDL_min(count, VIEWER_MOST_LISTED); i++)
        urto_viewer_inspect_link(of, inside[i], NULL);
    urto_viewer_inspect_unlisted(of, count - VIEWER_MOST_LISTED);
}

/* The points on the first one's other collider make one row. Returns how many they are. */
static int show_contact(viewer_inspection *of, const urto_contact *contacts, int count) {
    int points = 0;
    float impulse = 0;
    for (; points < count && contacts[points].other.id == contacts->other.id; points++)
        impulse += contacts[points].at.normal_impulse;
    char detail[160];
    snprintf(detail, sizeof detail, "%d point%s,  impulse %s", points, points == 1 ? "" : "s",
             urto_viewer_reading(impulse).text);
    urto_viewer_inspect_link(of, contacts->other, detail);
    return points;
}

void urto_viewer_inspect_touching(viewer_inspection *of) {
    urto_filter filter = urto_filter_defaults();
    if (urto_collider_is_trigger(of->world, of->collider)) {
        filter.triggers = true;
        show_contents(of, &filter);
        return;
    }
    urto_contact contacts[MOST_CONTACTS];
    int count = urto_collider_contacts(of->world, of->collider, &filter, contacts, MOST_CONTACTS);
    int known = SDL_min(count, MOST_CONTACTS), shown = 0;
    urto_viewer_heading(of->ui, count > 0 ? "Touching" : "Touching nothing");
    for (int row = 0; row < VIEWER_MOST_LISTED && shown < known; row++)
        shown += show_contact(of, contacts + shown, known - shown);
    if (count > shown)
        urto_viewer_value(of->ui, "Other points", "%s", urto_viewer_count(count - shown).text);
}
