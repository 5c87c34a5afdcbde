#include "viewer/session/viewer.h"
#include "viewer/tools/pick.h"

#include <math.h>

/* In points: how near a collider is hit, and how far a click may wander. */
#define REACH 4.0f
#define ZOOM_A_NOTCH 1.2f

urto_vec2 urto_viewer_pointer_in_world(const urto_viewer *viewer) {
    return urto_viewer_sketch_to_world(&viewer->camera.sketch, viewer->pointer.at);
}

static bool tell_host(urto_viewer *viewer, viewer_stroke stroke) {
    return viewer->host.stroke &&
           viewer->host.stroke(stroke, urto_viewer_pointer_in_world(viewer),
                               1 / viewer->camera.sketch.zoom, viewer->def.context);
}

void urto_viewer_pointer_cancel(urto_viewer *viewer) {
    if (viewer->pointer.gesture == VIEWER_HOSTS_GESTURE)
        tell_host(viewer, VIEWER_STROKE_ENDS);
    viewer->pointer.gesture = VIEWER_NO_GESTURE;
}

/* SDL's own state is for a key that went down while another window had the focus. */
static bool holds(const viewer_pointer *pointer, unsigned modifiers) {
    return (pointer->modifiers | SDL_GetModState()) & modifiers;
}

static bool can_pan(const urto_viewer *viewer) {
    return viewer->camera.mode != VIEWER_CAMERA_GAMES;
}

/* A second click on one place goes on to what lies beneath. */
static void click(urto_viewer *viewer) {
    viewer_pointer *pointer = &viewer->pointer;
    viewer_picks *picks = &viewer->picks;
    bool second = holds(pointer, KMOD_SHIFT) && picks->a.id;
    bool again = urto_vec2_distance(pointer->pressed_at, pointer->clicked_at) <= REACH;
    urto_collider *pick = second ? &picks->b : &picks->a;
    *pick = urto_viewer_pick_next(&pointer->under, again ? *pick : URTO_NO_COLLIDER);
    if (second && picks->b.id == picks->a.id)
        picks->b = urto_viewer_pick_next(&pointer->under, picks->a);
    if (!second)
        *picks = (viewer_picks){.a = picks->a};
    pointer->clicked_at = pointer->pressed_at;
    if (pick->id)
        viewer->layout.upper_tab = second ? VIEWER_TAB_WHY : VIEWER_TAB_INSPECT;
}

/* Scenery moves only with Ctrl, so that a drag that starts on it can pan. */
static urto_collider choose_grip(const urto_viewer *viewer) {
    const viewer_pointer *pointer = &viewer->pointer;
    const urto_world *world = urto_viewer_playback_shown(viewer).world;
    urto_collider chosen = URTO_NO_COLLIDER;
    for (int i = 0; i < pointer->under.count; i++) {
        urto_collider collider = pointer->under.colliders[i];
        if ((!chosen.id || collider.id == viewer->picks.a.id) &&
            (holds(pointer, KMOD_CTRL | KMOD_GUI) ||
             urto_viewer_collider_type(world, collider) != URTO_STATIC))
            chosen = collider;
    }
    return chosen;
}

static viewer_gesture_kind press_left(urto_viewer *viewer) {
    viewer_pointer *pointer = &viewer->pointer;
    bool plain = !holds(pointer, KMOD_SHIFT | KMOD_CTRL | KMOD_GUI | KMOD_ALT);
    if (plain && urto_viewer_editor_press(viewer))
        return VIEWER_EDITING;
    if (plain && !viewer->editor.active && !viewer->playback.in_past &&
        tell_host(viewer, VIEWER_STROKE_BEGINS))
        return VIEWER_HOSTS_GESTURE;
    urto_vec2 at = urto_viewer_pointer_in_world(viewer);
    pointer->under =
        urto_viewer_pick(urto_viewer_playback_shown(viewer).world, at,
                         REACH / viewer->camera.sketch.zoom, viewer->def.show & URTO_DRAW_DISABLED);
    viewer->drag.collider = choose_grip(viewer);
    if (viewer->drag.collider.id)
        urto_viewer_drag_grip(viewer, viewer->drag.collider, at);
    /* Over the game's art, a press on nothing is the game's. */
    return pointer->under.count > 0 || can_pan(viewer) ? VIEWER_CLICKING : VIEWER_NO_GESTURE;
}

static bool press(urto_viewer *viewer, int button) {
    viewer_pointer *pointer = &viewer->pointer;
    if (pointer->gesture != VIEWER_NO_GESTURE)
        return true;
    if (!pointer->over_world || !viewer->world)
        return false;
    pointer->button = button;
    pointer->pressed_at = pointer->at;
    pointer->has_moved = false;
    if (button == SDL_BUTTON_LEFT)
        pointer->gesture = press_left(viewer);
    else if (button == SDL_BUTTON_RIGHT && urto_viewer_editor_delete(viewer))
        return true;
    else if (can_pan(viewer))
        pointer->gesture = VIEWER_PANNING;
    return pointer->gesture != VIEWER_NO_GESTURE;
}

static bool release(urto_viewer *viewer, int button) {
    viewer_pointer *pointer = &viewer->pointer;
    if (pointer->gesture == VIEWER_NO_GESTURE || button != pointer->button)
        return false;
    if (pointer->gesture == VIEWER_CLICKING)
        click(viewer);
    urto_viewer_pointer_cancel(viewer);
    return true;
}

/* `from` is where the pointer was. */
static void go_on(urto_viewer *viewer, urto_vec2 from) {
    viewer_pointer *pointer = &viewer->pointer;
    if (pointer->gesture == VIEWER_HOSTS_GESTURE) {
        tell_host(viewer, VIEWER_STROKE_MOVES);
        return;
    }
    if (!pointer->has_moved) {
        if (urto_vec2_distance(pointer->at, pointer->pressed_at) <= REACH)
            return;
        pointer->has_moved = true;
        from = pointer->pressed_at;
    }
    if (pointer->gesture == VIEWER_CLICKING) {
        bool drags = viewer->drag.collider.id && urto_viewer_playback_allows_edits(viewer);
        pointer->gesture = drags ? VIEWER_DRAGGING : VIEWER_PANNING;
    }
    if (pointer->gesture == VIEWER_PANNING)
        urto_viewer_camera_pan(viewer, urto_vec2_sub(pointer->at, from));
    else if (pointer->gesture == VIEWER_EDITING)
        urto_viewer_editor_move(viewer);
    else
        urto_viewer_drag_carry(viewer);
}

static bool move(urto_viewer *viewer, int x, int y, float to_points) {
    viewer_pointer *pointer = &viewer->pointer;
    urto_vec2 from = pointer->at;
    pointer->at = (urto_vec2){(float)x * to_points, (float)y * to_points};
    pointer->over_world = urto_viewer_rect_contains(viewer->camera.sketch.area, pointer->at) &&
                          !urto_viewer_ui_covers(viewer->ui, pointer->at);
    if (pointer->over_world)
        pointer->last_in_world = urto_viewer_pointer_in_world(viewer);
    if (pointer->gesture != VIEWER_NO_GESTURE &&
        (from.x != pointer->at.x || from.y != pointer->at.y))
        go_on(viewer, from);
    return pointer->gesture != VIEWER_NO_GESTURE;
}

static bool turn_wheel(urto_viewer *viewer, const SDL_MouseWheelEvent *wheel) {
    if (!viewer->pointer.over_world || !can_pan(viewer))
        return false;
    float notches = wheel->preciseY != 0 ? wheel->preciseY : (float)wheel->y;
    urto_viewer_camera_zoom(viewer, viewer->pointer.at, powf(ZOOM_A_NOTCH, notches));
    return true;
}

bool urto_viewer_pointer_handle(urto_viewer *viewer, const SDL_Event *event, float to_points,
                                bool for_panels) {
    if (event->type == SDL_MOUSEMOTION)
        return move(viewer, event->motion.x, event->motion.y, to_points);
    if (event->type == SDL_MOUSEWHEEL)
        return !for_panels && turn_wheel(viewer, &event->wheel);
    move(viewer, event->button.x, event->button.y, to_points);
    if (event->type == SDL_MOUSEBUTTONUP)
        return release(viewer, event->button.button);
    return !for_panels && press(viewer, event->button.button);
}
