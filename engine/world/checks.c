#include "engine/world/checks.h"

#include "engine/base/errors.h"

#include <stdarg.h>
#include <stdio.h>

bool urto_refuse(call *c, urto_status status, const char *format, ...) {
    char cause[240];
    va_list arguments;
    va_start(arguments, format);
    /* NOLINTNEXTLINE(clang-analyzer-valist.Uninitialized): it was started on the line above */
    (void)vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    c->status = status;
    if (c->world)
        urto_report(c->world->on_error, c->world->error_context, status, c->name, cause);
    else
        urto_report(c->on_error, c->error_context, status, c->name, cause);
    return false;
}

bool urto_check_number(call *c, const char *name, double value, double low, double high) {
    if (value >= low && value <= high)
        return true;
    if (!isfinite(value))
        return urto_refuse(c, URTO_ERROR_ARGUMENT, "%s is %s, but must be finite", name,
                           isnan(value) ? "NaN" : "infinite");
    return urto_refuse(c, URTO_ERROR_ARGUMENT, "%s is %g, but must be at %s %g", name, value,
                       value < low ? "least" : "most", value < low ? low : high);
}

bool urto_check_integer(call *c, const char *name, int value, int low, int high) {
    return (value >= low && value <= high) ||
           urto_refuse(c, URTO_ERROR_ARGUMENT, "%s is %d, but must be at %s %d", name, value,
                       value < low ? "least" : "most", value < low ? low : high);
}

bool urto_check_vector(call *c, const char *name, vec2 value, float limit) {
    if (fabsf(value.x) <= limit && fabsf(value.y) <= limit)
        return true;
    bool x_is_sound = fabsf(value.x) <= limit;
    char part[80];
    (void)snprintf(part, sizeof part, "%s.%c", name, x_is_sound ? 'y' : 'x');
    return check_range(c, part, x_is_sound ? value.y : value.x, -limit, limit);
}

bool urto_check_buffer(call *c, const char *name, const void *buffer, int capacity) {
    return urto_check_integer(c, "capacity", capacity, 0, INT32_MAX) &&
           (capacity == 0 || check_pointer(c, name, buffer));
}

bool urto_check_idle(call *c) {
    return c->world->events.callback_depth == 0 ||
           urto_refuse(c, URTO_ERROR_STATE,
                       "world is running a callback; call this after it returns");
}

void urto_refuse_handle(call *c, const char *name, uint64_t id) {
    urto_refuse(c, URTO_ERROR_HANDLE,
                id == 0 ? "%s is the none handle" : "%s was destroyed, or is not of this world",
                name);
}

const body_record *urto_read_body(call c, urto_body handle) {
    static const body_record nothing = {0};
    int index;
    return find_body(&c, handle, &index) ? body_at(&c.world->s, index) : &nothing;
}

const body_state *urto_read_state(call c, urto_body handle) {
    static const body_state nothing = {0};
    int index;
    return find_body(&c, handle, &index) ? state_at(&c.world->s, index) : &nothing;
}

const collider_record *urto_read_collider(call c, urto_collider handle) {
    static const collider_record nothing = {0};
    int index;
    return find_collider(&c, handle, &index) ? collider_at(&c.world->s, index) : &nothing;
}

const scene_settings *urto_read_settings(call c) {
    static const scene_settings nothing = {0};
    return check_world(&c) ? &c.world->s.settings : &nothing;
}
