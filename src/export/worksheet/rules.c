/* The rules of a search as instructions to a student. They depend on the configuration alone, and
 * never on what the search does, so they give no answer away. Each must leave nothing to choose:
 * docs/search-rules.md is their source. */
#include "export/worksheet/sheet.h"

#include "tilescope/search/cost_wording.h"
#include "tilescope/search/wording.h"

#include <string.h>

/* None is the letter of a move. */
char sheet_mark(Fate fate) {
    static const char marks[FATE_COUNT] = {
        [FATE_GOAL] = 'G',       [FATE_MEETING] = 'M',  [FATE_DUPLICATE] = 'X',
        [FATE_OVER_BOUND] = 'C', [FATE_AT_LIMIT] = 'C', [FATE_SKIPPED] = 'S',
        [FATE_SUPERSEDED] = 'T', [FATE_DISCARDED] = 'T'};
    return marks[fate];
}

/* ---- Moves and values ---- */

static Text moves_rule(const Sheet *sheet) {
    const SearchConfig *config = &sheet->tree->config;
    const Text order = move_order_list(config->order, sheet->moves_of);
    Text text = text_of("U, D, L and R say where the %s goes: up, down, left, right. ",
                        sheet->moves_of == MOVES_OF_BLANK ? "blank" : "sliding tile");
    if (config->algorithm->frontier == FRONTIER_STACK)
        text_append(&text,
                    "Draw a node's children from left to right in the order %s, but make, check "
                    "and add them one at a time from right to left.",
                    order.text);
    else
        text_append(&text,
                    "Make, check and add a node's children one at a time in the order %s, and draw "
                    "them from left to right.",
                    order.text);
    return text;
}

/* The usual sentence cuts a long list of prices short. */
static Text cost_rule(const SearchConfig *config) {
    const Costs *costs = config_costs(config);
    Text text = costs->kind == COSTS_BY_TILE
                    ? text_of("A move costs 1, except for these tiles (tile=cost): %s.",
                              costs_text(costs).text)
                    : costs_sentence(costs);
    text_append(&text, " g is the cost of the path from the root.");
    if (algorithm_is_bidirectional(config->algorithm) && costs->kind == COSTS_BY_DIRECTION)
        text_append(&text, " In the goal's tree, a move costs what its opposite does.");
    if (config->algorithm->ranks_by == RANKS_BY_F)
        text_append(&text, " f = %s.", config_f_formula(config).text);
    if (algorithm_is_recursive(config->algorithm))
        text_append(
            &text,
            " If that is less than its parent's f at the time, a child takes the parent's f.");
    return text;
}

/* NULL for one that comes from a table or a program. */
static const char *definition_of(const Heuristic *heuristic) {
    static const char *const definitions[][2] = {
        {"misplaced", "the number of tiles that are not on their goal cell"},
        {"manhattan",
         "the sum, over the tiles, of the rows plus the columns between a tile and its goal cell"},
        {"manhattan-cost", "the sum, over the tiles, of what the row and column moves that take a "
                           "tile to its goal cell would cost if no tile were in its way"},
        {"euclidean", "the sum, over the tiles, of the straight-line distance from a tile to its "
                      "goal cell. Write two decimals, but compare exact values"},
        {"conflict", "the sum, over the tiles, of the rows plus the columns between a tile and its "
                     "goal cell, plus 2 for each tile that must leave a line: in each row and each "
                     "column, of the tiles that belong in it, count the fewest to take out so that "
                     "the rest are in their goal order"},
        {"gaschnig",
         "the fewest moves to the goal if any tile may jump into the gap from anywhere"},
        {"nilsson", "the sum, over the tiles, of the rows plus the columns between a tile and its "
                    "goal cell, plus 3 if a tile is in the centre, plus 6 for each tile on the rim "
                    "whose next cell clockwise does not hold the next tile (after 8 comes 1)"},
    };
    for (int i = 0; i < COUNT_OF(definitions) && !heuristic->custom; i++) {
        if (strcmp(heuristic->name, definitions[i][0]) == 0)
            return definitions[i][1];
    }
    return NULL;
}

bool sheet_can_state(const Heuristic *heuristic) {
    return definition_of(heuristic) != NULL;
}

static Text heuristic_rule(const Heuristic *heuristic) {
    if (!sheet_can_state(heuristic))
        return text_of("h is given with each child, and with the start.");
    return text_of("h is %s. The blank %s.", definition_of(heuristic),
                   heuristic->counts_blank ? "counts as a tile" : "does not count");
}

/* ---- Which node is next ---- */

static Text frontier_rule(const SearchConfig *config) {
    const Algorithm *algorithm = config->algorithm;
    switch (algorithm->kind) {
    case KIND_BIDIRECTIONAL:
        return text_of(
            "Grow one tree from the start and one from the goal, with one queue that begins with "
            "the start and then the goal. Take the node that was added first.");
    case KIND_BEAM:
        return text_of(
            "Finish each depth before the next. Before you begin a depth, keep its %s with the "
            "lowest h and discard the others (T). Take those kept in order, lowest h first.",
            text_counted(config->beam_width, "node").text);
    case KIND_LOCAL: {
        Text text = text_of("Begin at the start. After an expansion, take the child with the "
                            "lowest h and discard the others (T). If its h is not lower than its "
                            "parent's, discard it too, and the search is over");
        if (config->sideways > 0)
            text_append(&text, "; but an equal h is allowed for up to %s in a row",
                        text_counted(config->sideways, "step").text);
        text_append(&text, ".");
        return text;
    }
    case KIND_RECURSIVE:
        return text_of(
            "Expand the start, with the limit ∞. At a node, sort its children by f, leaving equals "
            "as they stand. If the first is within the node's limit, take it, with the lower of "
            "that limit and the second child's f as its limit. If not, forget the children, give "
            "the node their lowest f (∞ if there are none), go back to its parent and sort again. "
            "A node that is taken again is expanded again.");
    default:
        break;
    }
    if (algorithm_has_priority_queue(algorithm))
        return text_of("It begins with the start. Take the node with the lowest %c.",
                       algorithm_rank_letter(algorithm));
    return algorithm->frontier == FRONTIER_STACK
               ? text_of("A stack, which begins with the start. Take the node that was added last.")
               : text_of(
                     "A queue, which begins with the start. Take the node that was added first.");
}

static Text ties_rule(const SearchConfig *config) {
    static const char by_board[] =
        "the board with the lower number in the first cell that differs, reading row by row with "
        "the blank as 0; then the one added first";
    const char letter = algorithm_rank_letter(config->algorithm);
    Text text = text_of("Of nodes with the same %c, prefer ", letter);
    const Ties ties = config_ties(config);
    if (ties == TIES_LOW_H && letter == 'f')
        text_append(&text, "the lowest h; then ");
    if (ties == TIES_LOW_G && letter != 'g')
        text_append(&text, "the lowest g; then ");
    if (ties == TIES_BOARD || ties == TIES_LOW_G)
        text_append(&text, "%s.", by_board);
    else
        text_append(&text, "the one added %s.", ties == TIES_FIFO ? "first" : "last");
    return text;
}

static Text bound_rule(const SearchConfig *config) {
    static const char at_limit[] = "A node that is as many moves from the start as the limit is "
                                   "taken, but cut off (C) and not expanded.";
    static const char new_round[] =
        "When the stack is empty, forget all boards and begin a new tree from the start, with";
    if (!algorithm_deepens(config->algorithm))
        return text_of("The limit is %u. %s", config->depth_limit, at_limit);
    if (config->algorithm->bound == BOUND_DEPTH)
        return text_of("The first limit is 0. %s %s a limit that is 1 higher.", at_limit,
                       new_round);
    return text_of(
        "The first limit is f of the start. A child that is no repeat, but whose f is over the "
        "limit, is cut off (C) and not added. %s the lowest f that was cut off as the limit.",
        new_round);
}

/* ---- What ends it, and what is dropped ---- */

static Text goal_rule(const SearchConfig *config) {
    if (algorithm_is_bidirectional(config->algorithm))
        return text_of("The search ends at once at a child whose board is in the other tree (M).");
    if (config_goal_test(config) == GOAL_TEST_GENERATE)
        return text_of("Test each child as it is added. At the goal (G) the search ends at once, "
                       "and makes no more children.");
    return text_of("Test a node as soon as it is taken, and not when it is added. The goal (G) "
                   "ends the search, and is not expanded.");
}

static Text duplicates_rule(const SearchConfig *config) {
    static const char skipping[] =
        "Skip a node (S) if its board has been expanded by the time it is taken.";
    const char *reverse = "Make the move back to the parent too.";
    switch (config_duplicates(config)) {
    case DUPLICATES_REACHED:
        if (algorithm_is_bidirectional(config->algorithm))
            return text_of("%s Drop a child (X) whose board is already in its own tree.", reverse);
        return text_of("%s Drop a child (X) whose board was ever added, as the start was%s.",
                       reverse,
                       algorithm_takes_cheaper_paths(config->algorithm)
                           ? ", unless its g is lower than any that the board had. Then add it, "
                             "and take the costlier node out (T) if it still waits"
                           : ", whatever its g");
    case DUPLICATES_EXPANDED:
        return text_of("%s Drop a child (X) whose board has been expanded; add any other, even if "
                       "its board already waits. %s",
                       reverse, skipping);
    case DUPLICATES_LATE:
        return text_of("%s Drop no child as a repeat. %s", reverse, skipping);
    case DUPLICATES_PATH:
        return text_of("%s Drop a child (X) only if its board is on its own path from the start.",
                       reverse);
    case DUPLICATES_PARENT:
        return text_of("Never make the move back to the parent. No other repeat is looked for.");
    default:
        return text_of("%s No repeat is looked for.", reverse);
    }
}

/* ---- The task ---- */

static Text task(const Sheet *sheet) {
    if (sheet->asked == 1)
        return text_of(
            "Carry out the first expansion, and stop as soon as its children are dealt with.");
    return text_of("Carry out the first %u expansions. Stop as soon as the children of the last "
                   "are dealt with, or where the search ends, if that is sooner.",
                   sheet->asked);
}

static Text filling_in(const Sheet *sheet, bool is_in_pieces) {
    const Algorithm *algorithm = sheet->tree->config.algorithm;
    Text text = text_of("%s", is_in_pieces ? "Each numbered card is the node of that expansion, "
                                             "and its children follow the arrow. "
                                           : "");
    text_append(&text,
                "Give each card its board and values, and each child its move in the square. In %s "
                "circle write the number of the %sexpansion that expands it, or the letter that "
                "these rules give in brackets; otherwise leave it empty.",
                is_in_pieces ? "a child's" : "a node's",
                algorithm_is_recursive(algorithm) ? "first " : "");
    if (algorithm_is_recursive(algorithm))
        text_append(&text, " A child keeps its first f on its card.");
    if (algorithm_deepens(algorithm) || algorithm_is_recursive(algorithm))
        text_append(&text, " The box over %s is for the limit.",
                    is_in_pieces ? "a numbered card" : "a root");
    return text;
}

static void add(SheetRules *rules, const char *name, Text text) {
    rules->items[rules->count++] = (SheetRule){name, text};
}

SheetRules sheet_rules(const Sheet *sheet, bool is_in_pieces) {
    const SearchConfig *config = &sheet->tree->config;
    const Algorithm *algorithm = config->algorithm;
    SheetRules rules = {.count = 0};
    add(&rules, "Task", task(sheet));
    add(&rules, "Moves", moves_rule(sheet));
    const Heuristic *heuristic = config_heuristic(config);
    if (strchr(sheet->values.letters, 'g') || (heuristic && heuristic->priced_tile_cost))
        add(&rules, "Costs", cost_rule(config));
    if (heuristic)
        add(&rules, "Heuristic", heuristic_rule(heuristic));
    add(&rules, "Frontier", frontier_rule(config));
    if (algorithm_has_priority_queue(algorithm))
        add(&rules, "Ties", ties_rule(config));
    if (algorithm_is_bounded(algorithm) && !algorithm_is_recursive(algorithm))
        add(&rules, "Limit", bound_rule(config));
    add(&rules, "Goal test", goal_rule(config));
    add(&rules, "Repeats", duplicates_rule(config));
    add(&rules, "Fill in", filling_in(sheet, is_in_pieces));
    return rules;
}
