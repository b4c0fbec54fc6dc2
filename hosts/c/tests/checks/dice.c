#include "dice.h"

#include <float.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

static const float ODD_NUMBERS[] = {0, -1, 1e-30f, 1e4f, -1e9f, FLT_MAX, INFINITY, -INFINITY, NAN};
static const uint32_t ODD_IDS[] = {14, 63, 64, 255, 256, 65536, 0x80000000, GRISTLE_NONE};

unsigned seed_now;
static uint64_t state;
static unsigned accepted, refused;

void start_dice(unsigned seed) { state = seed_now = seed; }

uint32_t below(size_t bound) {
    state = state * 6364136223846793005u + 1442695040888963407u;
    return (uint32_t)((state >> 33) % bound);
}

float odd_number(void) { return ONE_OF(ODD_NUMBERS); }

float between(float low, float high) { return below(16) ? low + (high - low) * (float)below(1001) / 1000 : odd_number(); }

uint32_t id(uint32_t bound) { return below(12) ? below(bound) : ONE_OF(ODD_IDS); }

float *point(float *at) {
    at[0] = between(-1, 1);
    at[1] = between(0, 1.8f);
    at[2] = between(-0.3f, 0.3f);
    return at;
}

float *direction(float *along) {
    for (int axis = 0; axis < 3; axis++) along[axis] = between(-1, 1);
    return along;
}

GristleResult judge(GristleResult result, const char *call) {
    if (result >= GRISTLE_ERROR_BUSY || (result != GRISTLE_OK && !*gristle_error_message())) {
        fprintf(stderr, "seed %u: %s gave %u: %s\n", seed_now, call, result, gristle_error_message());
        exit(EXIT_FAILURE);
    }
    ++*(result == GRISTLE_OK ? &accepted : &refused);
    return result;
}

void expect_mixed_results(void) {
    EXPECT(accepted > refused && refused > accepted / 20);
    accepted = refused = 0;
}
