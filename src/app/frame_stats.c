#include "app/frame_stats.h"

#include <math.h>

static const double BIN_MS = 0.01;

void frame_stats_add(FrameStats *stats, double work_seconds) {
    const double milliseconds = work_seconds * 1000;
    stats->frames++;
    stats->bins[(int)fmin(milliseconds / BIN_MS, FRAME_BINS - 1)]++;
    stats->longest_ms = fmax(stats->longest_ms, milliseconds);
}

double frame_stats_percentile(const FrameStats *stats, double share) {
    const double wanted = ceil(share * (double)stats->frames);
    uint64_t counted = 0;
    for (int bin = 0; bin + 1 < FRAME_BINS; bin++) {
        counted += stats->bins[bin];
        if ((double)counted >= wanted)
            return fmin((bin + 1) * BIN_MS, stats->longest_ms);
    }
    return stats->longest_ms;
}

Text frame_stats_json(const FrameStats *stats) {
    Text json =
        text_of("{\"frames\":%llu,\"work_ms_p50\":%.2f,\"work_ms_p99\":%.2f,"
                "\"work_ms_max\":%.2f,\"first_frame_ms\":%.1f,\"frames_per_second\":",
                (unsigned long long)stats->frames, frame_stats_percentile(stats, 0.5),
                frame_stats_percentile(stats, 0.99), stats->longest_ms, stats->first_frame_ms);
    if (stats->animated_seconds > 0)
        text_append(&json, "%.1f}", (double)stats->animated_frames / stats->animated_seconds);
    else
        text_append(&json, "null}");
    return json;
}
