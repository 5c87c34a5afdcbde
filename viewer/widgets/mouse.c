#include "viewer/widgets/ui_state.h"

static urto_vec2 in_points(int x, int y, float to_points) {
    return (urto_vec2){(float)x * to_points, (float)y * to_points};
}

/* The last place in the queue is kept for a release, so that nothing is left held. */
static void queue_change(viewer_mouse *mouse, bool down) {
    if (mouse->change_count < VIEWER_MOST_BUTTON_CHANGES - down)
        mouse->changes[mouse->change_count++] = (viewer_button_change){down, mouse->at};
}

static bool handle_button(viewer_ui *ui, int button, bool down) {
    viewer_mouse *mouse = &ui->mouse;
    uint32_t bit = 1U << (button & 31);
    bool ours = down ? urto_viewer_ui_covers(ui, mouse->at) : (mouse->ours & bit) != 0;
    bool lost_release = down && !ours && (mouse->ours & bit);
    mouse->ours &= ~bit;
    mouse->theirs &= ~bit;
    if (down)
        *(ours ? &mouse->ours : &mouse->theirs) |= bit;
    if (button == SDL_BUTTON_LEFT && (ours || lost_release))
        queue_change(mouse, down && ours);
    return ours;
}

static bool handle_wheel(viewer_ui *ui, const SDL_MouseWheelEvent *wheel) {
    viewer_mouse *mouse = &ui->mouse;
    if (!mouse->in_window || !urto_viewer_ui_covers(ui, mouse->at))
        return false;
    urto_vec2 turn = {wheel->preciseX, wheel->preciseY};
    if (turn.x == 0 && turn.y == 0)
        turn = (urto_vec2){(float)wheel->x, (float)wheel->y};
    if (SDL_GetModState() & KMOD_SHIFT)
        turn = (urto_vec2){turn.x - turn.y, 0};
    mouse->wheel = urto_vec2_add(mouse->wheel, turn);
    return true;
}

bool urto_viewer_ui_handle(viewer_ui *ui, const SDL_Event *event, float to_points) {
    viewer_mouse *mouse = &ui->mouse;
    switch (event->type) {
    case SDL_MOUSEMOTION:
        mouse->at = in_points(event->motion.x, event->motion.y, to_points);
        mouse->in_window = true;
        return mouse->ours != 0 && mouse->theirs == 0;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        mouse->at = in_points(event->button.x, event->button.y, to_points);
        mouse->in_window = true;
        return handle_button(ui, event->button.button, event->type == SDL_MOUSEBUTTONDOWN);
    case SDL_MOUSEWHEEL:
        return handle_wheel(ui, &event->wheel);
    case SDL_WINDOWEVENT:
        mouse->in_window &= event->window.event != SDL_WINDOWEVENT_LEAVE;
        return false;
    default:
        return false;
    }
}

bool urto_viewer_ui_has_queued_input(const viewer_ui *ui) { return ui->mouse.change_count > 0; }

static bool take_change(viewer_mouse *mouse, bool down, urto_vec2 *at) {
    if (mouse->change_count == 0 || mouse->changes[0].down != down)
        return false;
    *at = mouse->changes[0].at;
    SDL_memmove(mouse->changes, mouse->changes + 1,
                (size_t)--mouse->change_count * sizeof *mouse->changes);
    return true;
}

void urto_viewer_mouse_advance(viewer_mouse *mouse) {
    mouse->pressed = take_change(mouse, true, &mouse->pressed_at);
    mouse->released = take_change(mouse, false, &mouse->released_at);
}
