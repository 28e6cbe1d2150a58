/* The benchmark's table of cases, and its report. A new case is a new row. */
#include "bench/measures.h"
#include "bench/reference.h"

#include "tilescope/base/macros.h"

#include "cli/program.h"
#include "support/boards.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { EXIT_MISSED = 1, EXIT_USAGE = 2 };

typedef enum { NO_TARGET, UNDER, AT_LEAST } Bound;

/* A figure is held against its target as it is printed, with that many decimals. */
typedef struct {
    const char *name;
    const char *unit;
    int decimals;
    Bound bound;
    double target;
} Gauge;

typedef struct {
    const char *name;
    const char *title;
    Measure *measure;
    const char *const *arguments;
    const Gauge *gauges; /* in the order of the measure's figures */
} Case;

static const Gauge frame_gauges[MAX_FIGURES] = {
    {"frames a second", "", 0, AT_LEAST, 60},
    {"work, median", "ms", 2, NO_TARGET, 0},
    {"work, 99th percentile", "ms", 2, UNDER, 8},
};

static const Gauge race_gauges[MAX_FIGURES] = {
    {"frames a second", "", 0, AT_LEAST, 60},
    {"work, median", "ms", 2, NO_TARGET, 0},
    {"work, 99th percentile", "ms", 2, UNDER, 8},
    {"length of the run", "s", 1, UNDER, 35},
};

static const Gauge crowded_gauges[MAX_FIGURES] = {
    {"frames a second", "", 0, NO_TARGET, 0},
    {"work, median", "ms", 2, NO_TARGET, 0},
    {"work, 99th percentile", "ms", 2, UNDER, 16},
};

static const Gauge tree_gauges[MAX_FIGURES] = {
    {"frames a second", "", 0, AT_LEAST, 60},
    {"work, median", "ms", 2, NO_TARGET, 0},
    {"work, 99th percentile", "ms", 2, UNDER, 16},
};

static const Gauge start_gauges[MAX_FIGURES] = {
    {"by the program's clock", "ms", 0, UNDER, 200},
    {"from the start of the process", "ms", 0, UNDER, 200},
};

static const Gauge idle_gauges[MAX_FIGURES] = {{"share of a core", "%", 2, UNDER, 1}};

static const Gauge sweep_gauges[MAX_FIGURES] = {
    {"time", "ms", 2, UNDER, 10},
    {"time of the reference", "ms", 2, NO_TARGET, 0},
    {"ratio to the reference", "", 2, NO_TARGET, 0},
    {"memory of the search", "MB", 1, UNDER, 8},
    {"memory of the whole process", "MB", 1, NO_TARGET, 0},
};

#define UNTHROTTLED                                                                                \
    "--play", "--speed", "max", "--max-seconds", "3", "--max-memory", "1G", "--quit-when-done",    \
        "--frame-stats"

#define AT_AUTO_PACE "--play", "--quit-when-done", "--frame-stats"

static const Case cases[] = {
    {"frames-3x3", "Iterative deepening on a 3x3, unthrottled", measure_frames,
     ARGS(UNTHROTTLED, "8 6 7/2 5 4/3 0 1", "-a", "iddfs", "--duplicates", "none"), frame_gauges},
    {"frames-4x4", "A* on a hard 4x4, unthrottled", measure_frames,
     ARGS(UNTHROTTLED, HARD_4X4, "-a", "astar"), frame_gauges},
    {"race", "Depth-first against A*, at the Auto pace", measure_frames,
     ARGS(AT_AUTO_PACE, "162573048", "--screen", "compare"), race_gauges},
    {"four-lanes", "Four unthrottled lanes on a hard 4x4", measure_frames,
     ARGS(UNTHROTTLED, HARD_4X4, "--screen", "compare", "-a", "bfs", "-a", "dfs", "-a", "astar",
          "-a", "iddfs"),
     crowded_gauges},
    {"wide-tree", "The breadth-first tree of all 181,440 boards", measure_frames,
     ARGS(AT_AUTO_PACE, UNSOLVABLE_BOARD, "--no-parity-check", "--screen", "tree", "-a", "bfs"),
     tree_gauges},
    {"deep-tree", "The depth-first tree of all 181,440 boards", measure_frames,
     ARGS(AT_AUTO_PACE, UNSOLVABLE_BOARD, "--no-parity-check", "--screen", "tree", "-a", "dfs"),
     tree_gauges},
    {"start", "The first frame", measure_first_frame, ARGS("--seed", "1", "--frame-stats"),
     start_gauges},
    {"idle", "The open window, left alone", measure_idling, ARGS("--seed", "1"), idle_gauges},
    {"bfs", "Breadth-first over all 181,440 boards", measure_sweep,
     ARGS("solve", UNSOLVABLE_BOARD, "--no-parity-check", "-a", "bfs", "--json"), sweep_gauges},
};

/* Returns false if the figure misses its target. */
static bool report(const Gauge *gauge, double figure) {
    const double precision = pow(10, gauge->decimals);
    const double shown = round(figure * precision) / precision;
    printf("  %-30s %8.*f %-2s", gauge->name, gauge->decimals, shown, gauge->unit);
    if (gauge->bound == NO_TARGET) {
        printf("\n");
        return true;
    }
    const bool is_met = gauge->bound == UNDER ? shown < gauge->target : shown >= gauge->target;
    printf("   %-8s %3g %-2s  %s\n", gauge->bound == UNDER ? "under" : "at least", gauge->target,
           gauge->unit, is_met ? "met" : "MISSED");
    return is_met;
}

static bool run_case(const Case *chosen) {
    printf("%s: %s\n", chosen->name, chosen->title);
    fflush(stdout);
    double figures[MAX_FIGURES] = {0};
    chosen->measure(chosen->arguments, figures);
    bool are_all_met = true;
    for (int i = 0; i < MAX_FIGURES && chosen->gauges[i].name; i++)
        are_all_met &= report(&chosen->gauges[i], figures[i]);
    return are_all_met;
}

static const Case *case_named(const char *name) {
    for (int i = 0; i < COUNT_OF(cases); i++) {
        if (strcmp(cases[i].name, name) == 0)
            return &cases[i];
    }
    return NULL;
}

static int refuse(const char *name) {
    fprintf(stderr, "no case is called \"%s\"; there are:\n", name);
    for (int i = 0; i < COUNT_OF(cases); i++)
        fprintf(stderr, "  %-12s %s\n", cases[i].name, cases[i].title);
    return EXIT_USAGE;
}

int main(int argc, char **argv) {
    if (argc == 2 && strcmp(argv[1], REFERENCE_ARGUMENT) == 0)
        return reference_main();
    for (int i = 1; i < argc; i++) {
        if (!case_named(argv[i]))
            return refuse(argv[i]);
    }
    bool are_all_met = true;
    for (int i = 0; i < (argc > 1 ? argc - 1 : COUNT_OF(cases)); i++)
        are_all_met &= run_case(argc > 1 ? case_named(argv[i + 1]) : &cases[i]);
    return are_all_met ? EXIT_SUCCESS : EXIT_MISSED;
}
