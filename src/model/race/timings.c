#include "tilescope/model/race/timings.h"

#include <string.h>

double timings_agree(Timings *timings, const SearchConfig *config, Finish finish) {
    const Text name = config_text(config);
    for (size_t i = 0; i < min_u64(timings->count, MAX_TIMINGS); i++) {
        const Timing *known = &timings->items[i];
        if (known->finish.steps == finish.steps && strcmp(known->name.text, name.text) == 0)
            return known->finish.seconds;
    }
    timings->items[timings->count++ % MAX_TIMINGS] = (Timing){name, finish};
    return finish.seconds;
}
