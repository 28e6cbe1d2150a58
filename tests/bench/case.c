/* The two ways to run a case: once against its targets, or in turns against another build. */
#include "bench/case.h"
#include "bench/trial.h"

#include <math.h>
#include <stdio.h>

typedef struct {
    double figures[MAX_FIGURES];
} Measurement;

static void print_title(const Case *chosen) {
    printf("%s: %s\n", chosen->name, chosen->title);
    fflush(stdout);
}

/* `program` is NULL for this build. */
static Measurement measure(const Case *chosen, const char *program) {
    select_program(program);
    use_empty_cache("scratch");
    Measurement measurement = {{0}};
    chosen->measure(chosen->arguments, measurement.figures);
    return measurement;
}

/* ---- Against the targets ---- */

/* Returns false if the figure misses its target. */
static bool report(const Metric *metric, double figure) {
    static const char *const words[] = {
        [UNDER] = "under", [AT_MOST] = "at most", [AT_LEAST] = "at least"};
    if (isnan(figure)) {
        printf("  %-30s  unknown\n", metric->name);
        return true;
    }
    const double precision = pow(10, metric->decimals);
    const double shown = round(figure * precision) / precision;
    printf("  %-30s %8.*f %-2s", metric->name, metric->decimals, shown, metric->unit);
    if (metric->bound == NO_TARGET || metric->bound == AT_MOST_OF_BASELINE) {
        printf("\n");
        return true;
    }
    const bool is_met = shown == metric->target
                            ? metric->bound != UNDER
                            : (shown > metric->target) == (metric->bound == AT_LEAST);
    printf("   %-8s %4g %-2s  %s\n", words[metric->bound], metric->target, metric->unit,
           is_met ? "met" : "MISSED");
    return is_met;
}

bool case_check_targets(const Case *chosen) {
    print_title(chosen);
    const Measurement measurement = measure(chosen, NULL);
    bool are_all_met = true;
    for (int i = 0; i < MAX_FIGURES && chosen->metrics[i].name; i++)
        are_all_met &= report(&chosen->metrics[i], measurement.figures[i]);
    return are_all_met;
}

/* ---- Against another build ---- */

typedef struct {
    Measurement ours;
    Measurement theirs;
} Turn;

/* A ratio is taken within each turn, so a slow spell of the machine falls on both of its sides. */
static void report_ratio(const Case *chosen, int figure, const Turn *turns, int count) {
    const Metric *metric = &chosen->metrics[figure];
    double ours[MAX_TURNS];
    double theirs[MAX_TURNS];
    double ratios[MAX_TURNS];
    bool has_ratio = true;
    for (int i = 0; i < count; i++) {
        ours[i] = turns[i].ours.figures[figure];
        theirs[i] = turns[i].theirs.figures[figure];
        if (isnan(ours[i]) || isnan(theirs[i])) {
            printf("  %-30s  unknown\n", metric->name);
            return;
        }
        has_ratio &= ours[i] >= 0 && theirs[i] > 0;
        ratios[i] = has_ratio ? ours[i] / theirs[i] : 0;
    }

    const int decimals = metric->decimals + 1;
    printf("  %-30s %9.*f %-2s %9.*f %-2s", metric->name, decimals, median_of(ours, count),
           metric->unit, decimals, median_of(theirs, count), metric->unit);
    if (has_ratio) {
        const double median = median_of(ratios, count); /* which also sorts them */
        printf(" %7.3f  %.3f to %.3f", median, ratios[0], ratios[count - 1]);
        if (metric->bound == AT_MOST_OF_BASELINE)
            printf("  at most %g if the other is " BASELINE_COMMIT ": %s", metric->target,
                   median <= metric->target ? "met" : "MISSED");
    }
    printf("\n");
}

void case_compare(const Case *chosen, const char *other_program, int turns) {
    print_title(chosen);
    Turn measured[MAX_TURNS];
    for (int i = 0; i < turns; i++) {
        /* The builds go first alternately, since the second may find the processor warmed up. */
        const bool is_ours_first = i % 2 == 0;
        if (is_ours_first)
            measured[i].ours = measure(chosen, NULL);
        measured[i].theirs = measure(chosen, other_program);
        if (!is_ours_first)
            measured[i].ours = measure(chosen, NULL);
    }
    printf("  %-30s %9s    %9s    %7s  %s\n", "", "this", "other", "ratio", "range");
    for (int i = 0; i < MAX_FIGURES && chosen->metrics[i].name; i++)
        report_ratio(chosen, i, measured, turns);
}
