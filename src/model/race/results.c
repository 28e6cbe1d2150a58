#include "tilescope/model/race/results.h"

#include <string.h>

void results_add(Results *results, const SearchConfig *config, const SearchResult *result) {
    const Text name = config_text(config);
    int replaced = 0;
    while (replaced < results->count && replaced + 1 < MAX_RESULTS &&
           strcmp(config_text(&results->items[replaced].config).text, name.text) != 0)
        replaced++;
    results->count += replaced == results->count;
    memmove(&results->items[1], &results->items[0], replaced * sizeof results->items[0]);
    results->items[0] =
        (PastResult){*config, result->status, result->counters, result->path.length, result->cost};
}
