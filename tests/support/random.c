#include "tests/support/random.h"

/* SplitMix64, which mixes well even from the seeds 0, 1, 2. */
uint64_t random_bits(generator *source) {
    source->state += UINT64_C(0x9e3779b97f4a7c15);
    uint64_t bits = source->state;
    bits = (bits ^ (bits >> 30)) * UINT64_C(0xbf58476d1ce4e5b9);
    bits = (bits ^ (bits >> 27)) * UINT64_C(0x94d049bb133111eb);
    return bits ^ (bits >> 31);
}

int random_index(generator *source, int count) {
    return (int)(random_bits(source) % (uint64_t)count);
}

bool random_one_in(generator *source, int count) { return random_index(source, count) == 0; }

float random_between(generator *source, float low, float high) {
    float fraction = (float)(random_bits(source) >> 40) * 0x1p-24f;
    return low + (high - low) * fraction;
}

urto_vec2 random_vector(generator *source, float reach) {
    float x = random_between(source, -reach, reach);
    float y = random_between(source, -reach, reach);
    return (urto_vec2){x, y};
}
