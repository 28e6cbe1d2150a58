/* The benchmark's table of cases and its command line. A new case is a new row. */
#define _XOPEN_SOURCE 700 /* for realpath */

#include "bench/case.h"
#include "bench/reference.h"
#include "bench/trial.h"

#include "tilescope/base/macros.h"

#include "cli/program.h"
#include "support/boards.h"

#include <errno.h>
#include <libgen.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { EXIT_MISSED = 1, EXIT_USAGE = 2 };

static const Metric frame_metrics[MAX_FIGURES] = {
    {"frames a second", "", 0, AT_LEAST, 60},
    {"work, median", "ms", 2, NO_TARGET, 0},
    {"work, 99th percentile", "ms", 2, UNDER, 8},
};

static const Metric race_metrics[MAX_FIGURES] = {
    {"frames a second", "", 0, AT_LEAST, 60},
    {"work, median", "ms", 2, NO_TARGET, 0},
    {"work, 99th percentile", "ms", 2, UNDER, 8},
    {"length of the run", "s", 1, UNDER, 35},
};

static const Metric fast_race_metrics[MAX_FIGURES] = {
    {"frames a second", "", 0, AT_LEAST, 60},
    {"work, median", "ms", 2, AT_MOST_OF_BASELINE, 0.5},
    {"work, 99th percentile", "ms", 2, NO_TARGET, 0},
};

static const Metric four_lane_metrics[MAX_FIGURES] = {
    {"frames a second", "", 0, NO_TARGET, 0},
    {"work, median", "ms", 2, NO_TARGET, 0},
    {"work, 99th percentile", "ms", 2, UNDER, 16},
};

static const Metric tree_metrics[MAX_FIGURES] = {
    {"frames a second", "", 0, AT_LEAST, 60},
    {"work, median", "ms", 2, NO_TARGET, 0},
    {"work, 99th percentile", "ms", 2, UNDER, 16},
};

static const Metric start_metrics[MAX_FIGURES] = {
    {"by the program's clock", "ms", 0, UNDER, 200},
    {"from the start of the process", "ms", 0, UNDER, 200},
};

static const Metric idle_metrics[MAX_FIGURES] = {{"share of a core", "%", 2, UNDER, 1}};

static const Metric exhaustive_bfs_metrics[MAX_FIGURES] = {
    {"time", "ms", 2, UNDER, 10},
    {"time of the reference", "ms", 2, NO_TARGET, 0},
    {"ratio to the reference", "", 2, NO_TARGET, 0},
    {"memory of the search", "MB", 1, UNDER, 8},
    {"memory of the whole process", "MB", 1, NO_TARGET, 0},
};

#define TIME_METRICS(units)                                                                        \
    {"time", "s", 2, NO_TARGET, 0}, {                                                              \
        "in units", "", 3, AT_MOST, units                                                          \
    }
#define METRICS(...) ((const Metric[MAX_FIGURES]){__VA_ARGS__})

static const Metric unit_metrics[MAX_FIGURES] = {
    {"one unit", "s", 2, NO_TARGET, 0},
    {"millions of expansions", "", 1, NO_TARGET, 0},
};

static const Metric astar_metrics[MAX_FIGURES] = {
    TIME_METRICS(0.4),
    {"a board, held by the search", "B", 1, AT_MOST, 24},
    {"a board, by the whole process", "B", 1, AT_MOST, 24},
};

static const Metric build_metrics[MAX_FIGURES] = {
    TIME_METRICS(15),
    {"memory of the whole process", "GB", 2, AT_MOST, 3},
};

static const Metric hard_metrics[MAX_FIGURES] = {
    TIME_METRICS(0.3),
    {"the slowest, in units", "", 3, NO_TARGET, 0},
};

static const Metric metrics_5x5[MAX_FIGURES] = {
    {"a board, on average", "s", 2, NO_TARGET, 0},
    {"the slowest", "s", 2, AT_MOST, 5},
    {"moves, on average", "", 1, NO_TARGET, 0},
    {"excess over the shortest", "%", 1, AT_MOST, 20},
};

static const Metric rows_metrics[MAX_FIGURES] = {
    {"the slowest", "ms", 1, UNDER, 100},
    {"moves, on average", "", 0, NO_TARGET, 0},
};

#define UNTHROTTLED                                                                                \
    "--play", "--speed", "max", "--max-seconds", "3", "--max-memory", "1G", "--quit-when-done",    \
        "--frame-stats"

#define AT_AUTO_PACE "--play", "--quit-when-done", "--frame-stats"

#define FAST_RACE_IN(size)                                                                         \
    ARGS("--play", "--quit-when-done", "--frame-stats", "162573048", "--screen", "compare",        \
         "--speed", "20000", "--window", size)

static const Case window_cases[] = {
    {"frames-3x3", "Iterative deepening on a 3x3, unthrottled", measure_frames,
     ARGS(UNTHROTTLED, "8 6 7/2 5 4/3 0 1", "-a", "iddfs", "--duplicates", "none"), frame_metrics},
    {"frames-4x4", "A* on a hard 4x4, unthrottled", measure_frames,
     ARGS(UNTHROTTLED, HARD_4X4, "-a", "astar"), frame_metrics},
    {"race", "Depth-first against A*, at the Auto pace", measure_frames,
     ARGS(AT_AUTO_PACE, "162573048", "--screen", "compare"), race_metrics},
    {"race-800", "That race at 20,000 expansions a second, at 1280x800", measure_frames,
     FAST_RACE_IN("1280x800"), fast_race_metrics},
    {"race-1080", "The same at 1920x1080", measure_frames, FAST_RACE_IN("1920x1080"),
     fast_race_metrics},
    {"race-4k", "The same at 3840x2160", measure_frames, FAST_RACE_IN("3840x2160"),
     fast_race_metrics},
    {"four-lanes", "Four unthrottled lanes on a hard 4x4", measure_frames,
     ARGS(UNTHROTTLED, HARD_4X4, "--screen", "compare", "-a", "bfs", "-a", "dfs", "-a", "astar",
          "-a", "iddfs"),
     four_lane_metrics},
    {"wide-tree", "The breadth-first tree of all 181,440 boards", measure_frames,
     ARGS(AT_AUTO_PACE, UNSOLVABLE_BOARD, "--no-parity-check", "--screen", "tree", "-a", "bfs"),
     tree_metrics},
    {"deep-tree", "The depth-first tree of all 181,440 boards", measure_frames,
     ARGS(AT_AUTO_PACE, UNSOLVABLE_BOARD, "--no-parity-check", "--screen", "tree", "-a", "dfs"),
     tree_metrics},
    {"start", "The first frame", measure_first_frame, ARGS("--seed", "1", "--frame-stats"),
     start_metrics},
    {"idle", "The open window, left alone", measure_idling, ARGS("--seed", "1"), idle_metrics},
    {"minimised", "The minimised window, playing a search", measure_minimised,
     ARGS(COURSE_BOARD, "-a", "bfs", "--play", "--speed", "100"),
     METRICS({"share of a core", "%", 2, UNDER, 5})},
};

#define PLAIN_IDASTAR "-a", "idastar:manhattan", "--order", "ULRD"
#define NO_OPTIONS ARGS(NULL)

static const Case search_cases[] = {
    {"bfs", "Breadth-first over all 181,440 boards", measure_exhaustive_bfs,
     ARGS("solve", UNSOLVABLE_BOARD, "--no-parity-check", "-a", "bfs", "--json"),
     exhaustive_bfs_metrics},
    {"formula", "The verdict on a typed formula over all 181,440 boards", measure_verdict,
     ARGS("study", "--accuracy", "--heuristic", "max(manhattan, gaschnig)", "--json"),
     METRICS({"time", "s", 2, UNDER, 1})},
    {"unit", "The reference IDA* on the first ten 4x4 boards", measure_unit, NO_OPTIONS,
     unit_metrics},
    {"idastar", "IDA* on those ten, with exact counts", measure_exact_ten, ARGS(PLAIN_IDASTAR),
     METRICS(TIME_METRICS(0.75))},
    {"fast", "The same with --fast", measure_ten, ARGS(PLAIN_IDASTAR, "--fast"),
     METRICS(TIME_METRICS(0.2))},
    {"astar", "A* on the easiest six of those ten", measure_easy_six, ARGS("-a", "astar:manhattan"),
     astar_metrics},
    {"cold", "All the 4x4 boards, from an empty cache", measure_cold, NO_OPTIONS,
     METRICS(TIME_METRICS(0.2))},
    {"cached", "All the 4x4 boards, with the tables cached", measure_cached, NO_OPTIONS,
     METRICS(TIME_METRICS(0.04))},
    {"5x5", "Each 5x5 board", measure_5x5, NO_OPTIONS, metrics_5x5},
    {"rows", "Row by row on each 10x10 board", measure_10x10, ARGS("-a", "rows"), rows_metrics},
};

static const Case large_cases[] = {
    {"build-7-8", "Building the 7-8 tables", measure_large_build, NO_OPTIONS, build_metrics},
    {"cached-7-8", "All the 4x4 boards, with the 7-8 tables", measure_large_cached, NO_OPTIONS,
     METRICS(TIME_METRICS(0.02))},
    {"hard", "A very hard 4x4, on average, with the 7-8 tables", measure_hard, NO_OPTIONS,
     hard_metrics},
};

#define BY_SIGNALS                                                                                 \
    {"SIGINT", "ms", 0, UNDER, 200}, {                                                             \
        "SIGTERM", "ms", 0, UNDER, 200                                                             \
    }

static const Metric stop_metrics[MAX_FIGURES] = {BY_SIGNALS};
static const Metric quit_metrics[MAX_FIGURES] = {BY_SIGNALS, {"close button", "ms", 0, UNDER, 200}};

#define AT_MAX_SPEED "--play", "--speed", "max"

static const Case quitting_cases[] = {
    {"stop-large", "Stopping breadth-first on a 4x4 at 2 GB", measure_stopping_large,
     ARGS("solve", HARD_4X4, "-a", "bfs"), stop_metrics},
    {"stop-fast", "Stopping a fast search", measure_stopping,
     ARGS("solve", HARD_4X4, "-a", "idastar", "--fast"), stop_metrics},
    {"stop-tables", "Stopping the build of the 7-8 tables", measure_stopping,
     ARGS("tables", "build", "--large"), stop_metrics},
    {"stop-study", "Stopping a study", measure_stopping,
     ARGS("study", "--size", "4", "--lengths", "40-50"), stop_metrics},
    {"stop-match", "Stopping a match", measure_stopping,
     ARGS("match", HARD_4X4, "-a", "bfs", "--expanded", "50000000"), stop_metrics},
    {"stop-gif", "Stopping the rendering of a GIF", measure_stopping,
     ARGS("render", COURSE_BOARD, "-o", "run.gif"), stop_metrics},
    {"stop-input", "Stopping a wait for input", measure_stopping, ARGS("solve", "-"), stop_metrics},
    {"quit-large", "Quitting breadth-first on a 10x10 at 2 GB", measure_quitting_large,
     ARGS(AT_MAX_SPEED, "--size", "10", "--uniform", "-a", "bfs"), quit_metrics},
    {"quit-fast", "Quitting a fast search", measure_quitting,
     ARGS(AT_MAX_SPEED, "--size", "10", "--uniform", "-a", "auto"), quit_metrics},
    {"quit-tables", "Quitting a table build", measure_quitting,
     ARGS(AT_MAX_SPEED, "--size", "5", "-a", "idastar:pdb"), quit_metrics},
    {"quit-study", "Quitting a study", measure_quitting,
     ARGS("--play", "--screen", "study", "--size", "4"), quit_metrics},
    {"quit-map", "Quitting while four lanes list 1,814,400 boards", measure_quitting,
     ARGS("--size", "5x2", "--heuristic", "perfect", "--screen", "compare", "-a", "astar", "-a",
          "greedy", "-a", "idastar", "-a", "beam"),
     quit_metrics},
    {"quit-saving", "Quitting while a picture is saved", measure_quitting_saving,
     ARGS(COURSE_BOARD, "--picture", "builtin"), quit_metrics},
};

static const Metric soak_metrics[MAX_FIGURES] = {
    {"memory at the end", "MB", 1, NO_TARGET, 0},
    {"growth of memory", "%", 1, UNDER, 10},
    {"growth of threads", "", 0, AT_MOST, 0},
    {"growth of open files", "", 0, AT_MOST, 0},
};

static const Case soak_cases[] = {
    {"ten-minutes", "Shuffles and races for ten minutes", measure_soak,
     ARGS("--seed", "1", "--picture", "builtin", "--screen", "compare", "-a", "bfs", "-a", "dfs",
          "-a", "astar", "-a", "bidir"),
     soak_metrics},
};

static const Metric web_start_metrics[MAX_FIGURES] = {
    {"a first visit", "s", 2, UNDER, 2},
    {"a second visit", "s", 2, UNDER, 2},
};

static const Metric web_frame_metrics[MAX_FIGURES] = {
    {"frames a second", "", 0, AT_LEAST, 60},
    {"work, median", "ms", 2, NO_TARGET, 0},
    {"work, 99th percentile", "ms", 2, NO_TARGET, 0},
    {"length of the run", "s", 1, NO_TARGET, 0},
};

static const Metric web_search_metrics[MAX_FIGURES] = {
    {"in the browser", "s", 2, NO_TARGET, 0},
    {"natively", "s", 2, NO_TARGET, 0},
    {"ratio", "", 2, AT_MOST, 2.5},
};

static const Metric web_memory_metrics[MAX_FIGURES] = {
    {"memory of the search", "MB", 0, AT_MOST, 512},
    {"the whole heap", "MB", 0, NO_TARGET, 0},
};

#define WEB_RACE(density) ARGS("frames", density, "162573048", "--screen", "compare")
#define WEB_SEARCH(algorithm, expansions)                                                          \
    ARGS("search", "solve", HARD_4X4, "--json", "-a", algorithm, "--max-expanded", expansions)

static const Case web_cases[] = {
    {"web-size", "All the site's files, gzipped", measure_in_browser, ARGS("size"),
     METRICS({"size", "MB", 2, UNDER, 2})},
    {"web-start", "From asking for the page to its first frame", measure_in_browser,
     ARGS("start", "--seed", "1"), web_start_metrics},
    {"web-race", "The default race in a tab of 1280x800", measure_in_browser, WEB_RACE("1"),
     web_frame_metrics},
    {"web-race-2x", "The same at double density", measure_in_browser, WEB_RACE("2"),
     web_frame_metrics},
    {"web-idle", "The open page, left alone", measure_in_browser, ARGS("idle", "--seed", "1"),
     METRICS({"frames in 5 seconds", "", 0, AT_MOST, 0})},
    {"web-bfs", "Breadth-first on a hard 4x4", measure_browser_against_native,
     WEB_SEARCH("bfs", "5000000"), web_search_metrics},
    {"web-iddfs", "Iterative deepening on it", measure_browser_against_native,
     WEB_SEARCH("iddfs", "20000000"), web_search_metrics},
    {"web-astar", "A* on it", measure_browser_against_native,
     WEB_SEARCH("astar:manhattan", "5000000"), web_search_metrics},
    {"web-idastar", "IDA* on it", measure_browser_against_native,
     WEB_SEARCH("idastar:manhattan", "200000000"), web_search_metrics},
    {"web-pdb", "IDA* with pattern databases on it", measure_browser_against_native,
     WEB_SEARCH("idastar:pdb", "50000000"), web_search_metrics},
    {"web-memory", "Breadth-first on it, with --max-memory 4G", measure_in_browser,
     ARGS("memory", "solve", HARD_4X4, "--json", "-a", "bfs", "--max-memory", "4G"),
     web_memory_metrics},
};

typedef struct {
    const char *name;
    const Case *cases;
    int count;
    bool is_on_request;
} Group;

static const Group groups[] = {
    {"window", window_cases, COUNT_OF(window_cases), false},
    {"search", search_cases, COUNT_OF(search_cases), false},
    {"large", large_cases, COUNT_OF(large_cases), true},
    {"quitting", quitting_cases, COUNT_OF(quitting_cases), true},
    {"soak", soak_cases, COUNT_OF(soak_cases), true},
    {"web", web_cases, COUNT_OF(web_cases), true},
};

/* Each takes a file. Boards are read before lengths, wherever they stand in the command. */
static const struct {
    const char *name;
    void (*read)(SuiteKind kind, const char *path);
    SuiteKind suite;
} file_options[] = {
    {"--boards", suite_read_boards, SUITE_4X4},
    {"--lengths", suite_read_lengths, SUITE_4X4},
    {"--hard-boards", suite_read_boards, SUITE_HARD},
    {"--5x5-boards", suite_read_boards, SUITE_5X5},
    {"--5x5-lengths", suite_read_lengths, SUITE_5X5},
};

/* A group, or one case as a group of its own; empty if there is neither. */
static Group group_named(const char *name) {
    for (const Group *group = groups; group < groups + COUNT_OF(groups); group++) {
        if (strcmp(group->name, name) == 0)
            return *group;
        for (int i = 0; i < group->count; i++) {
            if (strcmp(group->cases[i].name, name) == 0)
                return (Group){name, &group->cases[i], 1, false};
        }
    }
    return (Group){0};
}

/* What --against and --turns ask for. */
typedef struct {
    Text other_program; /* empty without --against */
    int turns;
} Comparison;

static bool run_group(Group group, const Comparison *comparison) {
    bool are_all_met = true;
    for (int i = 0; i < group.count; i++) {
        if (comparison->other_program.text[0] != '\0')
            case_compare(&group.cases[i], comparison->other_program.text, comparison->turns);
        else
            are_all_met &= case_check_targets(&group.cases[i]);
    }
    return are_all_met;
}

static int refuse(const char *word) {
    fprintf(stderr, "\"%s\" is no case, group or option with a value; there are:\n", word);
    for (const Group *group = groups; group < groups + COUNT_OF(groups); group++) {
        fprintf(stderr, "%s%s\n", group->name, group->is_on_request ? " (only on request)" : "");
        for (int i = 0; i < group->count; i++)
            fprintf(stderr, "  %-12s %s\n", group->cases[i].name, group->cases[i].title);
    }
    for (int i = 0; i < COUNT_OF(file_options); i++)
        fprintf(stderr, "%s FILE\n", file_options[i].name);
    fprintf(stderr, "--against EXECUTABLE\n--turns N\n");
    return EXIT_USAGE;
}

/* The words of the command line that no option has taken. */
typedef struct {
    char **words;
    int count;
} Arguments;

/* Removes each `name VALUE` from the arguments, and returns the last value, or NULL. */
static const char *take_option(Arguments *arguments, const char *name) {
    const char *value = NULL;
    int kept = 0;
    for (int i = 0; i < arguments->count; i++) {
        if (i + 1 < arguments->count && strcmp(arguments->words[i], name) == 0)
            value = arguments->words[++i];
        else
            arguments->words[kept++] = arguments->words[i];
    }
    arguments->count = kept;
    return value;
}

static void take_file_options(Arguments *arguments) {
    for (int i = 0; i < COUNT_OF(file_options); i++) {
        const char *path = take_option(arguments, file_options[i].name);
        if (path)
            file_options[i].read(file_options[i].suite, path);
    }
}

/* The `tilescope` of the build that `executable` belongs to. A build has it one folder above its
 * tilescope_bench, and any other executable is taken to be the program itself. The path is made
 * absolute, since some cases change the working folder. */
static Text program_of_build(const char *executable) {
    char path[PATH_MAX];
    if (!realpath(executable, path))
        give_up(text_of("--against: %s: %s", executable, strerror(errno)));
    const bool is_benchmark = strcmp(strrchr(path, '/'), "/tilescope_bench") == 0;
    const Text program =
        is_benchmark ? text_of("%s/tilescope", dirname(dirname(path))) : text_of("%s", path);
    if (access(program.text, X_OK) != 0)
        give_up(text_of("--against: %s: %s", program.text, strerror(errno)));
    return program;
}

static int read_turns(const char *text) {
    char *end = NULL;
    const long turns = strtol(text, &end, 10);
    if (*end != '\0' || turns < 1 || turns > MAX_TURNS)
        give_up(text_of("--turns: expected a number from 1 to %d, not \"%s\"", MAX_TURNS, text));
    return (int)turns;
}

static Comparison take_comparison(Arguments *arguments) {
    const char *executable = take_option(arguments, "--against");
    const char *turns = take_option(arguments, "--turns");
    if (turns && !executable)
        give_up(text_of("--turns needs --against EXECUTABLE"));
    Comparison comparison = {.turns = turns ? read_turns(turns) : DEFAULT_TURNS};
    if (executable)
        comparison.other_program = program_of_build(executable);
    return comparison;
}

int main(int argc, char **argv) {
    if (argc == 2 && strcmp(argv[1], REFERENCE_ARGUMENT) == 0)
        return reference_main();
    if (argc == 2 && strcmp(argv[1], REFERENCE_IDASTAR_ARGUMENT) == 0)
        return reference_idastar_main();
    Arguments arguments = {argv + 1, argc - 1};
    take_file_options(&arguments);
    const Comparison comparison = take_comparison(&arguments);
    char *const *names = arguments.words;
    const int count = arguments.count;
    for (int i = 0; i < count; i++) {
        if (group_named(names[i]).count == 0)
            return refuse(names[i]);
    }
    bool are_all_met = true;
    for (int i = 0; i < count; i++)
        are_all_met &= run_group(group_named(names[i]), &comparison);
    for (int i = 0; count == 0 && i < COUNT_OF(groups); i++)
        are_all_met &= groups[i].is_on_request || run_group(groups[i], &comparison);
    return are_all_met ? EXIT_SUCCESS : EXIT_MISSED;
}
