/* The speed of `solve`, in units: one is the time that the reference IDA* takes, in this same run,
 * for the first ten 4x4 boards. */
#include "bench/measures.h"
#include "bench/reference.h"
#include "bench/trial.h"

#include "tilescope/base/numbers.h"

#include "cli/program.h"

#include <math.h>

enum { UNIT_BOARDS = 10, EASY_BOARDS = 6, CACHED_RUNS = 5, MAX_ARGUMENTS = 16 };

/* Some boards of one suite. */
typedef struct {
    GoalKind goal;
    int count;
    Task *tasks[MAX_BOARDS];
} Batch;

static Batch batch_of(SuiteKind kind, int first, int most) {
    Suite *suite = suite_of(kind);
    Batch batch = {.goal = suite->goal, .count = min_int(most, suite->count - first)};
    for (int i = 0; i < batch.count; i++)
        batch.tasks[i] = &suite->tasks[first + i];
    return batch;
}

static Trial solve(Batch batch, const char *const *options) {
    const char *arguments[MAX_ARGUMENTS + 1] = {"solve", "-", "--json", "--goal",
                                                goal_name(batch.goal)};
    for (int i = 5; i < MAX_ARGUMENTS && *options; i++)
        arguments[i] = *options++;
    return trial_run(measured_program(), arguments, batch.tasks, batch.count);
}

static Trial solve_shortest(Batch batch, const char *const *options) {
    const Trial trial = solve(batch, options);
    for (int i = 0; i < batch.count; i++) {
        if (!trial.answers[i].is_shortest)
            give_up(text_of("no shortest path for %s", board_text(&batch.tasks[i]->board).text));
    }
    return trial;
}

/* ---- What several cases need ---- */

/* The reference IDA* runs once, when it is first needed. */
static const Trial *reference(void) {
    static Trial trial;
    if (trial.seconds == 0) {
        const Batch ten = batch_of(SUITE_4X4, 0, UNIT_BOARDS);
        trial = trial_run(BENCH_EXECUTABLE, ARGS(REFERENCE_IDASTAR_ARGUMENT), ten.tasks, ten.count);
    }
    return &trial;
}

static void give_time(double seconds, double figures[MAX_FIGURES]) {
    figures[0] = seconds;
    figures[1] = seconds / reference()->seconds;
}

/* Builds the 7-8 tables for that goal, unless they are there, and leaves their cache in use. */
static Trial large_tables(GoalKind goal) {
    use_private_cache("large");
    return trial_run(measured_program(),
                     ARGS("tables", "build", "--large", "--size", "4x4", "--goal", goal_name(goal)),
                     NULL, 0);
}

/* ---- Manhattan distance ---- */

void measure_unit(const char *const *arguments, double figures[MAX_FIGURES]) {
    (void)arguments;
    figures[0] = reference()->seconds;
    for (int i = 0; i < UNIT_BOARDS; i++)
        figures[1] += reference()->answers[i].expanded / 1e6;
}

void measure_exact_ten(const char *const *arguments, double figures[MAX_FIGURES]) {
    const Batch ten = batch_of(SUITE_4X4, 0, UNIT_BOARDS);
    const Trial trial = solve_shortest(ten, arguments);
    for (int i = 0; i < ten.count; i++) {
        const double expected = reference()->answers[i].expanded;
        if (trial.answers[i].expanded != expected)
            give_up(text_of("%.0f expansions, where the reference has %.0f, for %s",
                            trial.answers[i].expanded, expected,
                            board_text(&ten.tasks[i]->board).text));
    }
    give_time(trial.seconds, figures);
}

void measure_ten(const char *const *arguments, double figures[MAX_FIGURES]) {
    give_time(solve_shortest(batch_of(SUITE_4X4, 0, UNIT_BOARDS), arguments).seconds, figures);
}

/* Those of the ten that the reference found easiest: of Korf's, numbers 2, 4, 5, 6, 8 and 9. */
static Batch easy_boards(void) {
    const Batch ten = batch_of(SUITE_4X4, 0, UNIT_BOARDS);
    const Answer *answers = reference()->answers;
    Batch easy = {.goal = ten.goal};
    for (int i = 0; i < ten.count; i++) {
        int easier = 0;
        for (int other = 0; other < ten.count; other++)
            easier += answers[other].expanded < answers[i].expanded;
        if (easier < EASY_BOARDS)
            easy.tasks[easy.count++] = ten.tasks[i];
    }
    return easy;
}

void measure_easy_six(const char *const *arguments, double figures[MAX_FIGURES]) {
    const Batch easy = easy_boards();
    const Trial trial = solve_shortest(easy, arguments);
    give_time(trial.seconds, figures);
    double most_reached = 0;
    double most_bytes = 0;
    for (int i = 0; i < easy.count; i++) {
        most_reached = fmax(most_reached, trial.answers[i].reached);
        most_bytes = fmax(most_bytes, trial.answers[i].peak_bytes);
    }
    figures[2] = most_bytes / most_reached;
    figures[3] = trial.resident_bytes / most_reached;
}

/* ---- Tables ---- */

static double seconds_for_all(const char *const *arguments) {
    return solve_shortest(batch_of(SUITE_4X4, 0, MAX_BOARDS), arguments).seconds;
}

static double median_seconds_for_all(const char *const *arguments) {
    double seconds[CACHED_RUNS];
    for (int i = 0; i < CACHED_RUNS; i++)
        seconds[i] = seconds_for_all(arguments);
    return median_of(seconds, CACHED_RUNS);
}

void measure_cold(const char *const *arguments, double figures[MAX_FIGURES]) {
    use_empty_cache("default");
    give_time(seconds_for_all(arguments), figures);
}

void measure_cached(const char *const *arguments, double figures[MAX_FIGURES]) {
    use_private_cache("default");
    seconds_for_all(arguments); /* builds the tables if they are not there */
    give_time(median_seconds_for_all(arguments), figures);
}

void measure_large_build(const char *const *arguments, double figures[MAX_FIGURES]) {
    (void)arguments;
    use_empty_cache("large");
    const Trial build = large_tables(suite_of(SUITE_4X4)->goal);
    give_time(build.seconds, figures);
    figures[2] = build.resident_bytes / (1 << 30);
}

void measure_large_cached(const char *const *arguments, double figures[MAX_FIGURES]) {
    large_tables(suite_of(SUITE_4X4)->goal);
    give_time(median_seconds_for_all(arguments), figures);
}

/* ---- A process for each board ---- */

void measure_hard(const char *const *arguments, double figures[MAX_FIGURES]) {
    const Suite *suite = suite_of(SUITE_HARD);
    large_tables(suite->goal);
    double total = 0;
    for (int i = 0; i < suite->count; i++) {
        const double seconds = solve_shortest(batch_of(SUITE_HARD, i, 1), arguments).seconds;
        total += seconds;
        figures[2] = fmax(figures[2], seconds / reference()->seconds);
    }
    give_time(total / suite->count, figures);
}

void measure_5x5(const char *const *arguments, double figures[MAX_FIGURES]) {
    const Suite *suite = suite_of(SUITE_5X5);
    use_empty_cache("5x5");
    for (int i = 0; i < suite->count; i++) {
        const Trial trial = solve(batch_of(SUITE_5X5, i, 1), arguments);
        const double length = trial.answers[0].length;
        const int shortest = suite->tasks[i].shortest;
        figures[0] += trial.seconds / suite->count;
        figures[1] = fmax(figures[1], trial.seconds);
        figures[2] += length / suite->count;
        figures[3] += shortest > 0 ? (length / shortest - 1) * 100 / suite->count : (double)NAN;
    }
}

void measure_10x10(const char *const *arguments, double figures[MAX_FIGURES]) {
    const int count = suite_of(SUITE_10X10)->count;
    for (int i = 0; i < count; i++) {
        const Trial trial = solve(batch_of(SUITE_10X10, i, 1), arguments);
        figures[0] = fmax(figures[0], trial.seconds * 1000);
        figures[1] += (double)trial.answers[0].length / count;
    }
}
