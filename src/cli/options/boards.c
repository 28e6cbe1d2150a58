/* The options that choose boards: their size and goal, how they are shuffled, and which of them
 * a study takes. */
#include "cli/options/options.h"
#include "tilescope/cli/options/table.h"

#include "tilescope/cli/options/values.h"
#include "tilescope/puzzle/notation.h"

#include <string.h>

static bool set_goal(Options *options, const char *value, Text *error) {
    (void)error;
    options->goal_text = value;
    options->goal_is_chosen = true;
    return true;
}

static bool set_size(Options *options, const char *value, Text *error) {
    return notation_read_size(value, strlen(value), &options->size, error);
}

static bool set_moves_of(Options *options, const char *value, Text *error) {
    int index = 0;
    if (!choice_find(moves_of_choice, "value", value, &index, error))
        return false;
    options->moves_of = (MovesOf)index;
    return true;
}

static bool set_moves(Options *options, const char *value, Text *error) {
    (void)error;
    options->moves = value;
    return true;
}

static bool set_walk(Options *options, const char *value, Text *error) {
    options->shuffle.kind = SHUFFLE_WALK;
    return value_count32(value, 0, SHUFFLE_MAX_WALK, &options->shuffle.walk, error);
}

static bool set_distance(Options *options, const char *value, Text *error) {
    options->shuffle.kind = SHUFFLE_DISTANCE;
    return value_count32(value, 0, SHUFFLE_MAX_WALK, &options->shuffle.distance, error);
}

static void set_uniform(Options *options) {
    options->shuffle.kind = SHUFFLE_UNIFORM;
}

static void set_all(Options *options) {
    options->lists_all = true;
}

static bool set_count(Options *options, const char *value, Text *error) {
    return value_count(value, 1, UINT64_MAX, &options->count, error);
}

static bool set_seed(Options *options, const char *value, Text *error) {
    if (!value_count(value, 0, UINT64_MAX, &options->seed, error))
        return false;
    options->seed_is_chosen = true;
    options->sampling.seed = options->seed;
    return true;
}

static bool set_boards(Options *options, const char *value, Text *error) {
    return value_count32(value, 1, STUDY_MAX_BOARDS, &options->sampling.boards, error);
}

static bool set_lengths(Options *options, const char *value, Text *error) {
    return value_lengths(value, &options->sampling.lengths, error);
}

static void set_accuracy(Options *options) {
    options->wants_accuracy = options->window.shows_accuracy = true;
}

_Static_assert(SHUFFLE_DEFAULT_WALK == 50, "the help names it");

static const Option rows[] = {
    {.name = "goal",
     .value = "GOAL",
     .summary = "The board to reach: any board, or one of these (default: the goal that INPUT "
                "gives, or else last).",
     .choices = goal_choice,
     .group = GROUP_BOARD,
     .commands = FOR_ALL | FOR_TABLES,
     .read = set_goal},
    {.name = "size",
     .value = "COLUMNSxROWS",
     .summary = "The size of boards to deal (default: 3x3; for tables, 4x4), and of a rectangle "
                "that is written as one flat list. Sides are 2 to 10.",
     .group = GROUP_BOARD,
     .commands = FOR_ALL | FOR_TABLES,
     .read = set_size},
    {.name = "moves-of",
     .value = "WHAT",
     .summary = "What the letters of a move list name (default: blank).",
     .choices = moves_of_choice,
     .group = GROUP_BOARD,
     .commands = (FOR_SEARCHES & ~FOR_STUDY) | FOR_CHECK,
     .tolerated = FOR_ALL,
     .read = set_moves_of},
    {.name = "moves",
     .value = "MOVES",
     .summary = "Also judge these moves: RRDL, r2dl, 'Up, Left', the tiles '8 6 3', or a file.",
     .group = GROUP_BOARD,
     .commands = FOR_CHECK,
     .read = set_moves},
    {.name = "walk",
     .value = "N",
     .summary = "Make N random moves that never undo the last (default: 50).",
     .group = GROUP_SHUFFLE,
     .commands = FOR_DEALS,
     .exclusion = EXCLUSION_SHUFFLE,
     .read = set_walk},
    {.name = "distance",
     .value = "N",
     .summary = "Deal a board exactly N moves from the goal; for up to 10 cells.",
     .group = GROUP_SHUFFLE,
     .commands = FOR_DEALS,
     .exclusion = EXCLUSION_SHUFFLE,
     .read = set_distance},
    {.name = "uniform",
     .summary = "Deal any solvable board, each equally likely.",
     .group = GROUP_SHUFFLE,
     .commands = FOR_DEALS,
     .exclusion = EXCLUSION_SHUFFLE,
     .set = set_uniform},
    {.name = "all",
     .summary = "Print every solvable board once, as for a table of your own heuristic's values; "
                "for up to 10 cells.",
     .group = GROUP_SHUFFLE,
     .is_later = true,
     .commands = FOR_SHUFFLE,
     .exclusion = EXCLUSION_SHUFFLE,
     .set = set_all},
    {.name = "count",
     .value = "N",
     .summary = "Print N boards (default: 1).",
     .group = GROUP_SHUFFLE,
     .commands = FOR_SHUFFLE,
     .tolerated = FOR_WINDOW,
     .read = set_count},
    {.name = "seed",
     .value = "N",
     .summary = "Deal the same boards every time, on every system. It also seeds the random moves "
                "of anneal and of hill's restarts (default for those: 1).",
     .group = GROUP_SHUFFLE,
     .commands = FOR_DEALS | FOR_SEARCHES,
     .read = set_seed},
    {.name = "boards",
     .value = "N",
     .summary = "Study N boards at each solution length (default: 20).",
     .group = GROUP_STUDY,
     .commands = FOR_SCENES | FOR_STUDY,
     .read = set_boards},
    {.name = "lengths",
     .value = "FIRST[-LAST[:STEP]]",
     .summary = "The solution lengths to study (default: 2-24:2).",
     .group = GROUP_STUDY,
     .commands = FOR_SCENES | FOR_STUDY,
     .read = set_lengths},
    {.name = "accuracy",
     .summary = "Instead, hold each heuristic, times any --weight, against the true distance of "
                "every board; for up to 10 cells.",
     .group = GROUP_STUDY,
     .commands = FOR_SCENES | FOR_STUDY,
     .set = set_accuracy},
};

_Static_assert(COUNT_OF(rows) <= MAX_OPTIONS_IN_PART, "the parser has no room for more options");

const OptionPart options_for_boards = {rows, COUNT_OF(rows)};
