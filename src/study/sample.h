/* Different boards that all lie exactly so many moves from the goal. */
#ifndef TILESCOPE_STUDY_SAMPLE_H
#define TILESCOPE_STUDY_SAMPLE_H

#include "tilescope/base/cancel.h"
#include "tilescope/puzzle/space.h"
#include "tilescope/study/plan.h"

typedef struct {
    Board goal;
    Sampling sampling;
    Distances from_goal; /* only where the space can be enumerated */
    Board *boards;       /* those last dealt */
    uint32_t count;
} Sampler;

/* Returns false, holding nothing, if interrupted or out of memory. */
bool sampler_open(Sampler *sampler, const Board *goal, const Sampling *sampling,
                  CancelToken cancel);
void sampler_close(Sampler *sampler);

/* No board lies further away than this, as far as is known. */
uint32_t sampler_longest(const Sampler *sampler);

/* Deals as many boards as were asked for, or as many as can be had. They depend on no other
 * length. Returns false if it is interrupted. */
bool sampler_deal(Sampler *sampler, uint32_t length, CancelToken cancel);

#endif
