#include "tilescope/study/wording.h"

#include "tilescope/puzzle/space.h"

#include <math.h>
#include <stdio.h>

const RuleWords measure_words[MEASURE_COUNT] = {
    [MEASURE_EXPANDED] = {"expanded", "Expansions", "Nodes whose children were generated."},
    [MEASURE_GENERATED] = {"generated", "Nodes generated", "Children made, dropped ones included."},
    [MEASURE_FRONTIER] = {"max_frontier", "Peak frontier", "The most nodes waiting at once."},
    [MEASURE_STORED] = {"max_stored", "Peak nodes held",
                        "The most nodes that the algorithm had to hold at once: its space."},
    [MEASURE_SECONDS] = {"seconds", "Time", "Time spent searching, which differs by machine."},
    [MEASURE_MOVES] = {"moves", "Length found", "Moves in the solution that the search returned."},
    [MEASURE_COST] = {"cost", "Cost of the path", "The prices of the solution's moves, added up."},
    [MEASURE_BRANCHING] = {"branching_factor", "Branching factor",
                           "The effective branching factor b*: a tree as deep as the shortest "
                           "solution, with b* children a node, holds all the nodes generated."},
    [MEASURE_SOLVED] = {"share_solved", "Boards solved",
                        "The share of the boards that the search solved, without getting stuck or "
                        "hitting a limit."},
};

static Figure with_decimals(double value, int decimals) {
    Figure figure;
    (void)snprintf(figure.text, sizeof figure.text, "%.*f", decimals, value);
    return figure;
}

/* Only none is 0%, and only all is 100%. */
static Figure percentage(double share) {
    Figure figure;
    (void)snprintf(figure.text, sizeof figure.text, "%.0f%%",
                   share > 0 && share < 100 ? fmin(fmax(share, 1), 99) : share);
    return figure;
}

Figure measure_figure(Measure measure, double mean) {
    if (measure == MEASURE_SOLVED)
        return percentage(mean);
    if (measure == MEASURE_SECONDS)
        return figure_seconds(mean);
    if (measure == MEASURE_BRANCHING)
        return with_decimals(mean, 2);
    return mean < 99.95 ? with_decimals(mean, 1) : figure_count((uint64_t)round(mean));
}

const char *cell_status_name(CellStatus status) {
    static const char *const names[] = {
        [CELL_SKIPPED] = "skipped", [CELL_NO_BOARDS] = "no boards",  [CELL_LIMIT] = "limit",
        [CELL_STUCK] = "stuck",     [CELL_UNFINISHED] = "cancelled", [CELL_SOLVED] = "solved",
    };
    return names[status];
}

static void append_share(Text *text, uint32_t count, uint32_t boards, const char *what) {
    if (count > 0) {
        text_append(text, "%s%s of %s %s", text->text[0] ? ", " : "", figure_count(count).text,
                    figure_count(boards).text, what);
    }
}

Text study_cell_caveat(const StudyRow *row, int search) {
    const StudyCell *cell = &row->cells[search];
    if (cell->is_skipped)
        return text_of("skipped, as all of a shorter length hit a limit");
    if (!row->is_dealt)
        return text_of("not searched");
    if (row->boards == 0)
        return text_of("no board could be proved to lie this far away");
    Text text = {{0}};
    append_share(&text, cell->limited, row->boards, "hit a limit");
    append_share(&text, cell->stuck, row->boards, "got stuck");
    append_share(&text, row->boards - cell->solved - cell->limited - cell->stuck, row->boards,
                 "not searched");
    return text;
}

const char *study_sampling_note(BoardSize size) {
    if (space_is_enumerable(size))
        return "Every search gets the same boards, drawn evenly from all at that length. Where "
               "fewer exist, each is used once.";
    return "This space is too large to list, so the boards come from random walks, not an even "
           "draw. Each is proved to need exactly that many moves.";
}
