#include "viewer/program/options.h"

#include "viewer/layout/layout.h"
#include "viewer/program/controls.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define MOST_PIXELS 4096

bool viewer_numbers_parse(const char *text, char separator, float *numbers, int count) {
    for (int i = 0; i < count; i++) {
        char *end = NULL;
        numbers[i] = strtof(text, &end);
        if (end == text || !(fabsf(numbers[i]) <= URTO_MAX_LENGTH) ||
            *end != (i + 1 < count ? separator : '\0'))
            return false;
        text = end + 1;
    }
    return true;
}

static bool read_count(const char *text, int *count) {
    char *end = NULL;
    long number = strtol(text, &end, 10);
    *count = (int)number;
    return end != text && *end == '\0' && number >= 0 && number <= 1000000000;
}

static bool read_steps(viewer_options *o, const char *text) { return read_count(text, &o->steps); }
static bool read_back(viewer_options *o, const char *text) { return read_count(text, &o->back); }

static bool read_scene(viewer_options *o, const char *text) {
    o->scene = viewer_scene_named(text);
    return o->scene != NULL;
}

static bool read_setting(viewer_options *o, const char *text) {
    if (o->setting_count == VIEWER_MAX_REPEATS || !strchr(text, '='))
        return false;
    o->settings[o->setting_count++] = text;
    return true;
}

static bool read_size(viewer_options *o, const char *text) {
    float size[2];
    if (!viewer_numbers_parse(text, 'x', size, 2))
        return false;
    o->def.width = (int)size[0];
    o->def.height = (int)size[1];
    return fminf(size[0], size[1]) >= 1 && fmaxf(size[0], size[1]) <= MOST_PIXELS;
}

static bool read_scale(viewer_options *o, const char *text) {
    return viewer_numbers_parse(text, ',', &o->def.ui_scale, 1) &&
           o->def.ui_scale >= VIEWER_LEAST_SCALE && o->def.ui_scale <= VIEWER_MOST_SCALE;
}

static bool read_view(viewer_options *o, const char *text) {
    float corners[4];
    if (!viewer_numbers_parse(text, ',', corners, 4))
        return false;
    o->def.view_min = (urto_vec2){corners[0], corners[1]};
    o->def.view_max = (urto_vec2){corners[2], corners[3]};
    return corners[0] < corners[2] && corners[1] < corners[3];
}

static bool read_pick(viewer_options *o, const char *text) {
    float at[2];
    if (o->pick_count == 2 || !viewer_numbers_parse(text, ',', at, 2))
        return false;
    o->picks[o->pick_count++] = (urto_vec2){at[0], at[1]};
    return true;
}

static bool is_word(const char *text, size_t length, const char *word) {
    return strlen(word) == length && strncmp(text, word, length) == 0;
}

static bool read_overlay(viewer_options *o, const char *text, size_t length) {
    unsigned bits = is_word(text, length, "all") ? URTO_DRAW_ALL : 0;
    for (int i = 0; i < VIEWER_OVERLAYS; i++)
        bits |=
            is_word(text, length, urto_viewer_overlays[i].name) ? urto_viewer_overlays[i].bit : 0;
    o->show |= bits;
    return bits != 0;
}

static bool read_panel(viewer_options *o, const char *text, size_t length) {
    static const char *const upper[] = {"inspect", "why", "layers"};
    static const char *const lower[] = {"events", "time"};
    static const char *const others[] = {"none", "scenes", "help", "editor"};
    bool *const flags[] = {&o->hide_panels, &o->show_picker, &o->show_help, &o->edit};
    for (int i = 0; i < (int)SDL_arraysize(others); i++) {
        if (is_word(text, length, others[i]))
            *flags[i] = true;
        else if (i < (int)SDL_arraysize(upper) && is_word(text, length, upper[i]))
            o->upper_tab = i;
        else if (i < (int)SDL_arraysize(lower) && is_word(text, length, lower[i]))
            o->lower_tab = i;
        else
            continue;
        return true;
    }
    return false;
}

static bool read_list(viewer_options *o, const char *text,
                      bool (*read_word)(viewer_options *, const char *, size_t)) {
    for (;; text++) {
        size_t length = strcspn(text, ",");
        if (!read_word(o, text, length))
            return false;
        text += length;
        if (!*text)
            return true;
    }
}

static bool read_overlays(viewer_options *o, const char *text) {
    return read_list(o, text, read_overlay);
}

static bool read_panels(viewer_options *o, const char *text) {
    return read_list(o, text, read_panel);
}

#define FIELD(name) offsetof(viewer_options, name)

/* One with no `read` sets a field: a flag if it has no `value`, or else a path. */
static const struct option {
    const char *name, *value, *meaning;
    bool (*read)(viewer_options *options, const char *text);
    size_t field;
} table[] = {
    {"--list", NULL, "list the scenes and end", NULL, FIELD(list)},
    {"--scene", "NAME", "a scene that --list names", read_scene, 0},
    {"--set", "LABEL=VALUE", "one of the scene's controls; it may be repeated", read_setting, 0},
    {"--steps", "N", "take N steps first, from 0; a window then opens paused", read_steps, 0},
    {"--headless", NULL, "open no window: print what the scene says, and the hash", NULL,
     FIELD(headless)},
    {"--screenshot", "FILE", "write the viewer as a BMP, with no window", NULL, FIELD(screenshot)},
    {"--save", "FILE", "write a world file, with no window", NULL, FIELD(save)},
    {"--svg", "FILE", "write the world as SVG, with no window", NULL, FIELD(svg)},
    {"--size", "WxH", "in points, each 1 to 4096 (1280x800)", read_size, 0},
    {"--scale", "FACTOR", "the size of the interface, 0.5 to 4 (1)", read_scale, 0},
    {"--view", "X,Y,X,Y", "the least and the greatest corner of what is in sight", read_view, 0},
    {"--y-down", NULL, "y points down the screen", NULL, FIELD(def.y_down)},
    {"--show", "LIST",
     "overlays: all, joints, contacts, normals, impulses, bounds, pieces, centers, velocities, "
     "disabled",
     read_overlays, 0},
    {"--panels", "LIST", "none, inspect, why, layers, events, time, editor, scenes, help",
     read_panels, 0},
    {"--pick", "X,Y", "pick the collider at a point; at most twice", read_pick, 0},
    {"--back", "N", "go N moments back along the timeline, from 0", read_back, 0},
    {"--help", NULL, "print this and end", NULL, FIELD(help)},
    {"--version", NULL, "print the version and end", NULL, FIELD(version)},
};

void viewer_options_usage(FILE *out) {
    fputs("Usage: urto-viewer [OPTION...] [FILE]\n\n"
          "Debugs a world file, or one of Urto's scenes. H shows the keys, and Ctrl+Q quits.\n"
          "With no display and no arguments, it prints the events of the first scene.\n\n",
          out);
    for (size_t i = 0; i < SDL_arraysize(table); i++)
        fprintf(out, "  %s %-*s %s\n", table[i].name, 17 - (int)strlen(table[i].name),
                table[i].value ? table[i].value : "", table[i].meaning);
    fputs("\nThe exit status is 1 if something fails, and 2 if the arguments are wrong.\n", out);
}

static const struct option *find_option(const char *name) {
    for (size_t i = 0; i < SDL_arraysize(table); i++)
        if (strcmp(strcmp(name, "-h") == 0 ? "--help" : name, table[i].name) == 0)
            return &table[i];
    return NULL;
}

static bool read_value(viewer_options *options, const struct option *option, const char *text) {
    if (option->read)
        return option->read(options, text);
    memcpy((char *)options + option->field, &text, sizeof text);
    return text[0] != '\0';
}

/* Returns how many of the arguments it used, or 0 on failure. They end in NULL. */
static int read_argument(viewer_options *options, char **arguments, FILE *errors) {
    const struct option *option = find_option(arguments[0]);
    if (!option && arguments[0][0] != '-' && !options->file) {
        options->file = arguments[0];
        return 1;
    }
    if (!option) {
        fprintf(errors, "urto-viewer: unknown argument '%s'; try --help\n", arguments[0]);
        return 0;
    }
    if (!option->value) {
        *((bool *)((char *)options + option->field)) = true;
        return 1;
    }
    if (arguments[1] && read_value(options, option, arguments[1]))
        return 2;
    fprintf(errors, "urto-viewer: %s needs %s (%s), not '%s'\n", option->name, option->value,
            option->meaning, arguments[1] ? arguments[1] : "");
    return 0;
}

static bool choose_scene(viewer_options *options, FILE *errors) {
    if (options->file && (options->scene || options->setting_count > 0)) {
        fputs("urto-viewer: --scene and --set do not go with a file\n", errors);
        return false;
    }
    if (options->file)
        return true;
    options->scene = options->scene ? options->scene : viewer_scene_at(0);
    for (int i = 0; i < VIEWER_MAX_CONTROLS; i++)
        options->controls[i] = options->scene->controls[i].initial;
    for (int i = 0; i < options->setting_count; i++)
        if (!viewer_control_parse(options->scene, options->controls, options->settings[i], errors))
            return false;
    return true;
}

bool viewer_options_parse(viewer_options *options, int argc, char **argv, FILE *errors) {
    *options = (viewer_options){
        .steps = -1, .def = urto_viewer_defaults(), .upper_tab = -1, .lower_tab = -1};
    for (int i = 1, used = 0; i < argc; i += used) {
        used = read_argument(options, argv + i, errors);
        if (used == 0)
            return false;
    }
    return choose_scene(options, errors);
}
