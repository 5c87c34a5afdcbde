/* The kernels of each kind of joint. */
#ifndef URTO_DYNAMICS_JOINTS_KINDS_H
#define URTO_DYNAMICS_JOINTS_KINDS_H

#include "dynamics/solver/kernels.h"

DECLARE_KERNELS(joint_kernels, urto_pin_kernels)
DECLARE_KERNELS(joint_kernels, urto_hinge_kernels)
DECLARE_KERNELS(joint_kernels, urto_slider_kernels)
DECLARE_KERNELS(joint_kernels, urto_wheel_kernels)
DECLARE_KERNELS(joint_kernels, urto_distance_kernels)
DECLARE_KERNELS(joint_kernels, urto_tether_kernels)

static inline const joint_kernels *kernels_of_kind(joint_kind kind, urto_simd simd) {
    static const joint_kernels *(*const table[JOINT_KINDS])(urto_simd) = {
        [PIN_KIND] = urto_pin_kernels,           [HINGE_KIND] = urto_hinge_kernels,
        [SLIDER_KIND] = urto_slider_kernels,     [WHEEL_KIND] = urto_wheel_kernels,
        [DISTANCE_KIND] = urto_distance_kernels, [TETHER_KIND] = urto_tether_kernels,
    };
    return table[kind](simd);
}

#endif
