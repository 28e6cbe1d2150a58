/* How long frames take to make, in a fixed amount of memory however long the window is open. */
#ifndef TILESCOPE_APP_FRAME_STATS_H
#define TILESCOPE_APP_FRAME_STATS_H

#include "tilescope/base/text.h"

/* Each bin is 10 microseconds wide; the last holds all that took 200 ms or more. */
enum { FRAME_BINS = 20000 };

typedef struct {
    uint64_t frames;
    uint32_t bins[FRAME_BINS];
    double longest_ms;
    double first_frame_ms;
    uint64_t animated_frames; /* those that followed another without a rest */
    double animated_seconds;
} FrameStats;

void frame_stats_add(FrameStats *stats, double work_seconds);

/* The work that this share of frames stayed within, in milliseconds. */
double frame_stats_percentile(const FrameStats *stats, double share);

Text frame_stats_json(const FrameStats *stats);

#endif
