/* The verdict on a formula, as the wall time of a whole process. */
#include "bench/measures.h"
#include "bench/trial.h"

#include "tilescope/base/platform.h"

#include "support/testing.h"
#include "window/launch.h"

enum { RUNS = 5, BOARDS = 181440 };

void measure_verdict(const char *const *arguments, double figures[MAX_FIGURES]) {
    double seconds[RUNS];
    for (int i = 0; i < RUNS; i++) {
        const double began = platform_seconds();
        const Run run = program_finish(launch(measured_program(), arguments, NULL));
        seconds[i] = platform_seconds() - began;
        if (run.code != 0 || count_in(field(run, "boards")) != BOARDS)
            FAIL("the formula was not judged on the whole space: %s", run.err);
    }
    figures[0] = median_of(seconds, RUNS);
}
