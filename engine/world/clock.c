/* From frame time to fixed steps. */
#include "engine/stages/polling.h"
#include "engine/world/checks.h"

/* Frame times that are meant to add up to a step may fall short of it by rounding. */
#define STEP_SLACK 1e-6

urto_status urto_world_step(urto_world *world) {
    call c = THIS_CALL(world);
    if (!check_world(&c) || !urto_check_idle(&c))
        return c.status;
    urto_polling_begin(&world->s);
    world->s.clock.interpolation = 1;
    bool completed = urto_take_step(world);
    polling_publish(&world->s);
    if (!completed)
        refuse_for_memory(&c);
    return c.status;
}

static bool is_step_due(const scene *s) {
    return s->clock.left_over >= s->settings.fixed_dt * (1 - STEP_SLACK);
}

int urto_world_advance(urto_world *world, double elapsed) {
    call c = THIS_CALL(world);
    if (!check_world(&c) || !urto_check_idle(&c) ||
        !urto_check_number(&c, "elapsed", elapsed, 0, DBL_MAX))
        return -1;
    scene *s = &world->s;
    urto_polling_begin(s);
    s->clock.left_over += elapsed;
    s->clock.interpolation = 1;

    int steps = 0;
    bool completed = true;
    for (; completed && is_step_due(s) && steps < s->settings.max_steps_per_advance; steps++) {
        s->clock.left_over -=
            s->clock.left_over < s->settings.fixed_dt ? s->clock.left_over : s->settings.fixed_dt;
        completed = urto_take_step(world);
    }
    double due = s->clock.left_over / s->settings.fixed_dt,
           fraction = due < 1e15 ? due - floor(due + STEP_SLACK) : 0;
    fraction = fraction > 0 ? fraction : 0;
    if (is_step_due(s))
        s->clock.left_over = fraction * s->settings.fixed_dt;
    s->clock.interpolation = (float)fraction;
    polling_publish(s);
    return completed || refuse_for_memory(&c) ? steps : -1;
}

uint64_t urto_world_step_count(const urto_world *world) {
    return check_world(&THIS_CALL(world)) ? world->s.clock.steps : 0;
}
double urto_world_time(const urto_world *world) {
    return check_world(&THIS_CALL(world)) ? world->s.clock.time : 0;
}
float urto_world_interpolation(const urto_world *world) {
    return check_world(&THIS_CALL(world)) ? world->s.clock.interpolation : 0;
}

urto_status urto_world_set_fixed_update(urto_world *world, urto_fixed_update_fn *update,
                                        void *context) {
    call c = THIS_CALL(world);
    if (check_world(&c)) {
        world->s.settings.fixed_update = update;
        world->s.settings.fixed_update_context = context;
    }
    return c.status;
}
