/* The layer matrix. Its headings stay in sight as it scrolls. */
#include "urto/layer.h"
#include "urto/world.h"
#include "viewer/panels/panels.h"
#include "viewer/panels/wording.h"
#include "viewer/widgets/widgets.h"

#include <math.h>

#define CELL 22.0f
#define LONGEST_HEADING 104.0f
#define NONE (-1)

typedef struct matrix {
    viewer_ui *ui;
    const viewer_subject *subject;
    int count, layers[URTO_MAX_LAYERS];
    viewer_words names[URTO_MAX_LAYERS];
    float heading;              /* the room for a name */
    viewer_rect cells;          /* all of them, in sight or not */
    int picked[2];              /* the layers of A and B */
    int hovered[2], clicked[2]; /* row and column */
} matrix;

static uint64_t layers_in_use(const urto_world *world) {
    int count = urto_world_colliders(world, NULL, 0);
    if (count <= 0)
        return 0;
    urto_collider *colliders = SDL_malloc((size_t)count * sizeof *colliders);
    if (!colliders)
        return UINT64_MAX;
    urto_world_colliders(world, colliders, count);
    uint64_t used = 0;
    for (int i = 0; i < count; i++)
        used |= URTO_LAYER_BIT(urto_collider_layer(world, colliders[i]));
    SDL_free(colliders);
    return used;
}

static void list_layers(matrix *grid) {
    const urto_world *world = grid->subject->world;
    uint64_t used = layers_in_use(world);
    for (int layer = 0; layer < URTO_MAX_LAYERS; layer++) {
        if (!(used & URTO_LAYER_BIT(layer)) && urto_layer_name(world, layer)[0] == '\0')
            continue;
        viewer_words *name = &grid->names[grid->count];
        *name = urto_viewer_layer_name(world, layer);
        grid->layers[grid->count++] = layer;
        float width =
            urto_viewer_text_width(urto_viewer_ui_canvas(grid->ui), VIEWER_FONT_BODY, name->text);
        grid->heading = fmaxf(grid->heading, fminf(ceilf(width) + 1, LONGEST_HEADING) + VIEWER_GAP);
    }
}

static int layer_of(const urto_world *world, urto_collider collider) {
    return urto_collider_is_valid(world, collider) ? urto_collider_layer(world, collider) : NONE;
}

static viewer_rect cell_at(const matrix *grid, int row, int column) {
    return (viewer_rect){grid->cells.x + CELL * (float)column, grid->cells.y + CELL * (float)row,
                         CELL, CELL};
}

static void show_cell(matrix *grid, int row, int column) {
    viewer_ui *ui = grid->ui;
    viewer_rect cell = cell_at(grid, row, column);
    viewer_rect seen = urto_viewer_rect_overlap(cell, urto_viewer_ui_visible(ui));
    if (seen.width == 0 || seen.height == 0)
        return;
    int a = grid->layers[row], b = grid->layers[column];
    if (a == grid->picked[0] && b == grid->picked[1])
        urto_viewer_canvas_rounded(urto_viewer_ui_canvas(ui), cell, 6, VIEWER_CLEAR, VIEWER_PICK_A);
    char label[2 * sizeof(viewer_words) + 8];
    snprintf(label, sizeof label, "%s " VIEWER_TIMES " %s", grid->names[row].text,
             grid->names[column].text);
    viewer_touch touch = urto_viewer_ui_touch(ui, cell, label);
    urto_viewer_check_mark(ui, urto_viewer_rect_center(cell),
                           urto_layers_collide(grid->subject->world, a, b), touch.hovered);
    urto_viewer_tooltip(ui, label);
    if (touch.hovered) {
        grid->hovered[0] = row;
        grid->hovered[1] = column;
    }
    if (touch.clicked) {
        grid->clicked[0] = a;
        grid->clicked[1] = b;
    }
}

static void show_cells(matrix *grid) {
    viewer_ui *ui = grid->ui;
    bool enabled = urto_viewer_ui_enable(ui, !grid->subject->read_only);
    for (int row = 0; row < grid->count; row++)
        for (int column = 0; column < grid->count; column++)
            show_cell(grid, row, column);
    urto_viewer_ui_enable(ui, enabled);
    if (grid->hovered[0] == NONE)
        return;
    viewer_rect cell = cell_at(grid, grid->hovered[0], grid->hovered[1]), all = grid->cells;
    urto_color light = viewer_faded(VIEWER_TEXT, 0.06f);
    urto_viewer_canvas_rectangle(urto_viewer_ui_canvas(ui),
                                 (viewer_rect){all.x, cell.y, all.width, CELL}, light);
    urto_viewer_canvas_rectangle(urto_viewer_ui_canvas(ui),
                                 (viewer_rect){cell.x, all.y, CELL, all.height}, light);
}

/* `axis` is 0 for the rows' and 1 for the columns'. */
static void show_headings(const matrix *grid, viewer_rect strip, int axis) {
    viewer_ui *ui = grid->ui;
    const urto_color picks[] = {VIEWER_PICK_A, VIEWER_PICK_B};
    float length = grid->heading - VIEWER_GAP;
    urto_viewer_ui_clip(ui, strip);
    for (int i = 0; i < grid->count; i++) {
        viewer_rect cell = cell_at(grid, i, i);
        viewer_text_style style = {.color =
                                       i == grid->hovered[axis] ? VIEWER_TEXT : VIEWER_TEXT_DIM};
        if (grid->layers[i] == grid->picked[axis])
            style.color = picks[axis];
        if (axis == 0) {
            style.align = VIEWER_ALIGN_RIGHT;
            urto_viewer_label(ui, (viewer_rect){strip.x, cell.y, length, CELL}, style, "%s",
                              grid->names[i].text);
        } else {
            urto_viewer_text_draw_upright(urto_viewer_ui_canvas(ui),
                                          (viewer_rect){cell.x, strip.y, CELL, length}, style,
                                          grid->names[i].text);
        }
    }
}

static void show_matrix(matrix *grid) {
    viewer_ui *ui = grid->ui;
    float side = CELL * (float)grid->count;
    urto_viewer_column_widen(ui, grid->heading + side);
    viewer_rect whole = urto_viewer_row(ui, grid->heading + side);
    grid->cells = (viewer_rect){whole.x + grid->heading, whole.y + grid->heading, side, side};
    viewer_rect seen = urto_viewer_rect_inset(urto_viewer_ui_visible(ui), VIEWER_PADDING, 8);
    viewer_rect top = urto_viewer_cut_top(&seen, grid->heading);
    urto_viewer_cut_left(&top, grid->heading);
    viewer_rect left = urto_viewer_cut_left(&seen, grid->heading);
    urto_viewer_ui_clip(ui, seen);
    show_cells(grid);
    show_headings(grid, left, 0);
    show_headings(grid, top, 1);
}

bool urto_viewer_layers_panel(viewer_ui *ui, viewer_rect area, const viewer_subject *subject) {
    urto_world *world = subject->world;
    matrix grid = {
        .ui = ui,
        .subject = subject,
        .picked = {layer_of(world, subject->picks->a), layer_of(world, subject->picks->b)},
        .hovered = {NONE, NONE},
        .clicked = {NONE, NONE}};
    list_layers(&grid);
    urto_viewer_cut_top(&area, 8);
    urto_viewer_label(ui, urto_viewer_rect_inset(urto_viewer_cut_top(&area, 22), VIEWER_PADDING, 0),
                      (viewer_text_style){.color = VIEWER_TEXT_DIM}, "%s",
                      subject->read_only ? "Which layers met. The past is read-only."
                                         : "Which layers meet, triggers included");
    urto_viewer_column_begin(ui, "Layers", area);
    show_matrix(&grid);
    urto_viewer_column_end(ui);
    int a = grid.clicked[0], b = grid.clicked[1];
    return a != NONE &&
           urto_layers_set_collide(world, a, b, !urto_layers_collide(world, a, b)) == URTO_OK;
}
