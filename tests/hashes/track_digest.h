/* Generated tracks must have the same bits on every platform. */
#ifndef URTO_TESTS_TRACK_DIGEST_H
#define URTO_TESTS_TRACK_DIGEST_H

#include "urto/track.h"

typedef struct track_digest {
    uint64_t layout; /* of the splines' control points, which is what a stored seed stands for */
    uint64_t mesh;   /* of all that follows from them */
} track_digest;

void add_track(track_digest *digest, const urto_track *track);
/* Of a fixed spread of definitions. A track that fails is reported to the context. */
track_digest digest_sample_tracks(const urto_context *context);

#endif
