#include "viewer/panels/profile.h"

#include "urto/world.h"
#include "viewer/panels/wording.h"
#include "viewer/widgets/widgets.h"

#include <math.h>

#define LEAST_GRAPH_HEIGHT 80.0f
#define FIGURE_HEIGHT 16.0f
#define FIGURES_HEIGHT (8 * FIGURE_HEIGHT + 16)

static const urto_color phase_colors[URTO_PHASE_COUNT] = {
    [URTO_PHASE_EDITS] = {148, 163, 184, 255},  [URTO_PHASE_ISLANDS] = {178, 150, 245, 255},
    [URTO_PHASE_SOLVE] = {96, 165, 250, 255},   [URTO_PHASE_CONTINUOUS] = {248, 122, 122, 255},
    [URTO_PHASE_BROAD] = {246, 190, 92, 255},   [URTO_PHASE_NARROW] = {104, 211, 145, 255},
    [URTO_PHASE_EVENTS] = {240, 150, 210, 255},
};

/* In seconds. */
typedef struct summary {
    float phases[URTO_PHASE_COUNT]; /* means */
    float totals[VIEWER_PROFILE_STEPS];
    int count;
    float mean, worst;
} summary;

void urto_viewer_profile_record(viewer_profile *profile, const urto_world *world) {
    for (int phase = 0; phase < URTO_PHASE_COUNT; phase++)
        profile->seconds[profile->next][phase] =
            (float)urto_world_phase_time(world, (urto_phase)phase);
    profile->next = (profile->next + 1) % VIEWER_PROFILE_STEPS;
    profile->count = SDL_min(profile->count + 1, VIEWER_PROFILE_STEPS);
}

static const float *step_before(const viewer_profile *profile, int age) {
    return profile
        ->seconds[(profile->next + VIEWER_PROFILE_STEPS - 1 - age) % VIEWER_PROFILE_STEPS];
}

static summary summarise(const viewer_profile *profile) {
    summary all = {.count = profile->count};
    for (int age = 0; age < profile->count; age++) {
        float total = 0;
        for (int phase = 0; phase < URTO_PHASE_COUNT; phase++) {
            total += step_before(profile, age)[phase];
            all.phases[phase] += step_before(profile, age)[phase] / (float)profile->count;
        }
        all.totals[age] = total;
        all.mean += total / (float)profile->count;
        all.worst = fmaxf(all.worst, total);
    }
    return all;
}

/* Milliseconds, unless `typical` would then have too few digits. */
static viewer_words duration(float seconds, float typical) {
    viewer_words made;
    if (typical < 2e-4f)
        snprintf(made.text, sizeof made.text, "%.1f " VIEWER_MICRO "s", (double)seconds * 1e6);
    else
        snprintf(made.text, sizeof made.text, "%.2f ms", (double)seconds * 1e3);
    return made;
}

static int count_longer(const summary *all, float seconds) {
    int count = 0;
    for (int i = 0; i < all->count; i++)
        count += all->totals[i] > seconds;
    return count;
}

/* 1, 2 or 5 times a power of ten. Rare spikes are cut off, so that the rest can still be read. */
static float graph_top(const summary *all) {
    static const float factors[] = {2, 2.5f, 2};
    float top = 1e-6f;
    for (int i = 0; count_longer(all, top) > all->count / 16; i++)
        top *= factors[i % 3];
    return top;
}

static void draw_bars(viewer_canvas *canvas, viewer_rect plot, const viewer_profile *profile,
                      float top) {
    float width = plot.width / (float)SDL_max(profile->count, VIEWER_PROFILE_STEPS / 4);
    for (int age = 0; age < profile->count; age++) {
        float right = plot.x + plot.width - width * (float)age;
        float left = plot.x + plot.width - width * (float)(age + 1), low = plot.y + plot.height;
        for (int phase = 0; phase < URTO_PHASE_COUNT; phase++) {
            float high = fmaxf(low - step_before(profile, age)[phase] / top * plot.height, plot.y);
            const urto_vec2 bar[] = {{left, low}, {right, low}, {right, high}, {left, high}};
            urto_viewer_canvas_fill(canvas, bar, 4, phase_colors[phase]);
            low = high;
        }
    }
}

static void draw_level(viewer_canvas *canvas, viewer_rect plot, float share, urto_color color) {
    viewer_rect line = {plot.x, plot.y + plot.height * (1 - share), plot.width, 1};
    urto_viewer_canvas_rectangle(canvas, line, color);
}

static void show_graph(viewer_ui *ui, viewer_rect well, const viewer_profile *profile,
                       const summary *all, float fixed_dt) {
    viewer_canvas *canvas = urto_viewer_ui_canvas(ui);
    urto_viewer_canvas_rounded(canvas, well, VIEWER_ROUNDING, VIEWER_WELL, VIEWER_BORDER);
    viewer_rect plot = urto_viewer_rect_inset(well, 4, 4);
    viewer_rect caption = urto_viewer_rect_inset(urto_viewer_cut_top(&plot, 16), 3, 0);
    urto_viewer_ui_show(ui, plot, "Graph");
    float top = graph_top(all);
    draw_level(canvas, plot, 1, VIEWER_BORDER);
    draw_level(canvas, plot, 0.5f, VIEWER_CONTROL);
    draw_bars(canvas, plot, profile, top);
    if (fixed_dt <= top) {
        draw_level(canvas, plot, fixed_dt / top, VIEWER_TEXT);
        urto_viewer_tooltip(ui, "A step above the white line is slower than real time");
    }
    viewer_text_style style = {VIEWER_FONT_SMALL, VIEWER_TEXT_DIM, VIEWER_ALIGN_LEFT};
    bool is_short = top < 0.9e-3f;
    urto_viewer_label(ui, caption, style, "%.0f %s", (double)top * (is_short ? 1e6 : 1e3),
                      is_short ? VIEWER_MICRO "s" : "ms");
    style.align = VIEWER_ALIGN_RIGHT;
    urto_viewer_label(ui, caption, style, "worst of %d steps: %s", profile->count,
                      duration(all->worst, all->worst).text);
}

/* Two to a row. Returns the place of figure `index`, which it takes from the column in pairs. */
static viewer_rect next_place(viewer_ui *ui, viewer_rect *row, int index) {
    if (index % 2 == 0)
        *row = urto_viewer_row(ui, FIGURE_HEIGHT);
    float width = (row->width - 20) / 2;
    return (viewer_rect){row->x + (index % 2 ? row->width - width : 0), row->y, width, row->height};
}

static void show_figure(viewer_ui *ui, viewer_rect place, const char *name, const char *figure) {
    viewer_canvas *canvas = urto_viewer_ui_canvas(ui);
    urto_viewer_ui_show(ui, place, name);
    urto_viewer_ui_note(ui, figure);
    viewer_text_style style = {VIEWER_FONT_SMALL, VIEWER_TEXT, VIEWER_ALIGN_RIGHT};
    urto_viewer_text_draw(canvas, place, style, figure);
    urto_viewer_cut_right(&place, urto_viewer_text_width(canvas, style.font, figure) + 3);
    style = (viewer_text_style){VIEWER_FONT_SMALL, VIEWER_TEXT_DIM, VIEWER_ALIGN_LEFT};
    urto_viewer_text_draw(canvas, place, style, name);
}

static void show_phases(viewer_ui *ui, const summary *all) {
    viewer_rect row = {0};
    for (int phase = 0; phase < URTO_PHASE_COUNT; phase++) {
        viewer_rect place = next_place(ui, &row, phase), swatch = urto_viewer_cut_left(&place, 14);
        urto_viewer_canvas_rounded(urto_viewer_ui_canvas(ui),
                                   (viewer_rect){swatch.x, swatch.y + 4, 8, 8}, 2,
                                   phase_colors[phase], VIEWER_CLEAR);
        char name[32];
        snprintf(name, sizeof name, "%s", urto_phase_name((urto_phase)phase));
        name[0] = (char)SDL_toupper(name[0]);
        show_figure(ui, place, name, duration(all->phases[phase], all->mean).text);
    }
    show_figure(ui, next_place(ui, &row, URTO_PHASE_COUNT), "Mean step",
                duration(all->mean, all->mean).text);
}

static void show_counts(viewer_ui *ui, const urto_world *world) {
    urto_stats stats = urto_world_stats(world);
    const struct {
        const char *name;
        int count;
    } counts[] = {{"Awake bodies", stats.awake_bodies},
                  {"Awake islands", stats.awake_islands},
                  {"Colliders", stats.colliders},
                  {"Joints", stats.joints},
                  {"Near pairs", stats.pairs},
                  {"Contacts solved", stats.contacts},
                  {"Sweeps", stats.sweeps},
                  {"Impacts", stats.impacts}};
    viewer_rect row = urto_viewer_row(ui, 9);
    urto_viewer_canvas_rectangle(urto_viewer_ui_canvas(ui), urto_viewer_rect_inset(row, 0, 4),
                                 VIEWER_BORDER);
    for (int i = 0; i < (int)SDL_arraysize(counts); i++)
        show_figure(ui, next_place(ui, &row, i), counts[i].name,
                    urto_viewer_count(counts[i].count).text);
}

void urto_viewer_profile_panel(viewer_ui *ui, viewer_rect area, const viewer_profile *profile,
                               const urto_world *world) {
    summary all = summarise(profile);
    urto_viewer_column_begin(ui, "Step time", area);
    float height = fmaxf(urto_viewer_column_rest(ui).height - FIGURES_HEIGHT, LEAST_GRAPH_HEIGHT);
    show_graph(ui, urto_viewer_row(ui, height), profile, &all, (float)urto_world_fixed_dt(world));
    urto_viewer_row(ui, VIEWER_GAP);
    show_phases(ui, &all);
    show_counts(ui, world);
    urto_viewer_column_end(ui);
}
