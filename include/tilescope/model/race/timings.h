/* The time of each search that has been measured on the present board. A search is run anew by
 * every screen that shows it, and no two measurements are alike, so all of them show the first. */
#ifndef TILESCOPE_MODEL_RACE_TIMINGS_H
#define TILESCOPE_MODEL_RACE_TIMINGS_H

#include "tilescope/runner/report.h"

enum { MAX_TIMINGS = 32 };

typedef struct {
    Text name; /* of the search, from config_text */
    Finish finish;
} Timing;

/* All zeros is an empty list. */
typedef struct {
    Timing items[MAX_TIMINGS];
    size_t count; /* of all that were ever added; the newest replaces the oldest */
} Timings;

/* The seconds to show for a search that ends at `finish`: those of an earlier run that ended at the
 * same step, or else its own, which are then kept. */
double timings_agree(Timings *timings, const SearchConfig *config, Finish finish);

#endif
