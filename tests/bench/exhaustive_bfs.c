/* A search of the whole 3x3 space, against the reference. Each run is a fresh process, since a
 * user pays for cold caches and untouched pages too. The two take turns, so that whatever else
 * the machine is doing falls on both. */
#define _DEFAULT_SOURCE /* for wait4 */

#include "bench/measures.h"
#include "bench/reference.h"
#include "bench/trial.h"

#include "support/testing.h"
#include "window/launch.h"

#include <sys/resource.h>
#include <sys/wait.h>

enum { RUNS = 21, BOARDS = 181440, KILOBYTE = 1024 };

typedef struct {
    double milliseconds;
    double held_megabytes;
    double resident_megabytes;
} Cost;

static Cost cost_of(const char *program, const char *const *arguments) {
    const Process process = launch(program, arguments, NULL);
    struct rusage usage;
    char line[2048] = "";
    if (wait4(process.id, NULL, 0, &usage) != process.id || fseek(process.out, 0, SEEK_SET) != 0 ||
        !fgets(line, sizeof line, process.out))
        FAIL("%s printed no result", program);
    fclose(process.out);
    fclose(process.err);
    cJSON *result = cJSON_Parse(line);
    if (cJSON_GetNumberValue(cJSON_GetObjectItem(result, "expanded")) != BOARDS)
        FAIL("%s did not expand the whole space: %s", program, line);
    const Cost cost = {cJSON_GetNumberValue(cJSON_GetObjectItem(result, "seconds")) * 1000,
                       cJSON_GetNumberValue(cJSON_GetObjectItem(result, "peak_bytes")) / KILOBYTE /
                           KILOBYTE,
                       (double)usage.ru_maxrss / KILOBYTE};
    cJSON_Delete(result);
    return cost;
}

void measure_exhaustive_bfs(const char *const *arguments, double figures[MAX_FIGURES]) {
    double ours[RUNS];
    double reference[RUNS];
    double held[RUNS];
    double resident[RUNS];
    for (int i = 0; i < RUNS; i++) {
        const Cost cost = cost_of(measured_program(), arguments);
        ours[i] = cost.milliseconds;
        held[i] = cost.held_megabytes;
        resident[i] = cost.resident_megabytes;
        reference[i] = cost_of(BENCH_EXECUTABLE, ARGS(REFERENCE_ARGUMENT)).milliseconds;
    }
    figures[0] = median_of(ours, RUNS);
    figures[1] = median_of(reference, RUNS);
    figures[2] = figures[0] / figures[1];
    figures[3] = median_of(held, RUNS);
    figures[4] = median_of(resident, RUNS);
}
