/* Urto, a 2D rigid-body physics engine. This header includes all the others.
 *
 * Units: kilograms, seconds and radians. Lengths are in your own unit, metres by default.
 * Failure: a call that fails changes nothing, reports one line to the world's on_error, and
 * returns a nonzero urto_status, a none handle or -1. A getter that fails returns zero.
 * Arrays: input is copied. Output goes to your buffer, and the result is the full count, so a
 * call with NULL and capacity 0 asks for the size. */
#ifndef URTO_URTO_H
#define URTO_URTO_H

#include "urto/base.h"
#include "urto/body.h"
#include "urto/bounds.h"
#include "urto/circuit.h"
#include "urto/collider.h"
#include "urto/contact.h"
#include "urto/curve.h"
#include "urto/debug.h"
#include "urto/draw.h"
#include "urto/effector.h"
#include "urto/elevation.h"
#include "urto/event.h"
#include "urto/figure.h"
#include "urto/file.h"
#include "urto/fracture.h"
#include "urto/handle.h"
#include "urto/jobs.h"
#include "urto/joint.h"
#include "urto/layer.h"
#include "urto/mask.h"
#include "urto/material.h"
#include "urto/math.h"
#include "urto/mover.h"
#include "urto/outline.h"
#include "urto/query.h"
#include "urto/shape.h"
#include "urto/snapshot.h"
#include "urto/space.h"
#include "urto/spline.h"
#include "urto/stats.h"
#include "urto/strip.h"
#include "urto/tile_map.h"
#include "urto/track.h"
#include "urto/world.h"

#endif
