// Seeded arguments, most of them sound and some senseless, and the judge of what a call makes of them.
#ifndef DICE_H
#define DICE_H

#include "checks.h"

#define COUNT(list) (sizeof(list) / sizeof *(list))
#define ONE_OF(list) ((list)[below(COUNT(list))])
// Any error is allowed but that of a bug, and each must have a message.
#define TRY(call) judge((call), #call)

extern unsigned seed_now;

void start_dice(unsigned seed);
uint32_t below(size_t bound);
float odd_number(void);
// These are usually within their bounds.
float between(float low, float high);
uint32_t id(uint32_t bound);
// A point among the bodies.
float *point(float *at);
float *direction(float *along);

GristleResult judge(GristleResult result, const char *call);
// Fails if the calls since the last time were nearly all refused, or if hardly any was: such a run tries little.
void expect_mixed_results(void);

#endif
