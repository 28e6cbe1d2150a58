/* The lines that the algorithms share: the general loop of loop.c, as the rules in force shape it.
 * They are short, to be read from the back of a room. */
#include "search/pseudocode.h"

#include "tilescope/search/wording.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

const char *const line_role_names[LINE_ROLE_COUNT] = {
    [LINE_START] = "start",     [LINE_LOOP] = "loop",
    [LINE_SELECT] = "select",   [LINE_POP] = "pop",
    [LINE_SKIP] = "skip",       [LINE_GOAL] = "goal",
    [LINE_LIMIT] = "limit",     [LINE_CHILD] = "child",
    [LINE_COST] = "cost",       [LINE_DUPLICATE] = "duplicate",
    [LINE_CUT] = "cut",         [LINE_PUSH] = "push",
    [LINE_BACK_UP] = "back-up", [LINE_COOL] = "cool",
    [LINE_ROUND] = "round",     [LINE_FAIL] = "fail"};

/* `count` if there is none. */
static int place_of(const Pseudocode *code, LineRole role) {
    int place = 0;
    while (place < code->count && code->lines[place].role != role)
        place++;
    return place;
}

const CodeLine *pseudocode_line(const Pseudocode *code, LineRole role) {
    const int place = place_of(code, role);
    return place < code->count ? &code->lines[place] : NULL;
}

void code_write(Pseudocode *code, LineRole role, int indent, const char *format, ...) {
    const int place = place_of(code, role);
    code->count += place == code->count;
    CodeLine *line = &code->lines[place];
    *line = (CodeLine){.role = role, .indent = indent};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line->text, sizeof line->text, format, arguments);
    va_end(arguments);
}

void code_move_above(Pseudocode *code, LineRole role, LineRole other) {
    const int from = place_of(code, role);
    const int to = place_of(code, other);
    const CodeLine line = code->lines[from];
    for (int i = from; i > to; i--)
        code->lines[i] = code->lines[i - 1];
    code->lines[to] = line;
}

void code_write_start(Pseudocode *code, const SearchConfig *config, const char *words) {
    const bool tests_it = config_goal_test(config) == GOAL_TEST_GENERATE;
    code_write(code, LINE_START, 0, "%s%s", words, tests_it ? ", and test it" : "");
}

void code_write_skip(Pseudocode *code, const SearchConfig *config, int indent) {
    if (rule_skips_expanded_boards(config_duplicates(config)))
        code_write(code, LINE_SKIP, indent, "if expanded before: skip it");
}

void code_write_goal_test(Pseudocode *code, const SearchConfig *config, GoalTest when, int indent) {
    if (config_goal_test(config) == when)
        code_write(code, LINE_GOAL, indent, "if %s is the goal: done",
                   when == GOAL_TEST_EXPAND ? "node" : "child");
}

static const char *duplicate_check(const SearchConfig *config) {
    static const char *const checks[DUPLICATES_COUNT] = {
        [DUPLICATES_REACHED] = "if reached before: drop it",
        [DUPLICATES_EXPANDED] = "if expanded before: drop it",
        [DUPLICATES_PATH] = "if on its own path: drop it",
        [DUPLICATES_PARENT] = "(the move back is left out)",
        [DUPLICATES_NONE] = "(repeats are kept)",
        [DUPLICATES_LATE] = "(repeats are kept for now)"};
    const Duplicates rule = config_duplicates(config);
    return rule == DUPLICATES_REACHED && algorithm_takes_cheaper_paths(config->algorithm)
               ? "if reached as cheaply: drop it"
               : checks[rule];
}

/* A stack is given the children in reverse, so that the first move comes off it first. */
static Text child_order(const SearchConfig *config, MovesOf moves_of) {
    MoveOrder order = config->order;
    for (int i = 0; i < MOVE_COUNT && config->algorithm->frontier == FRONTIER_STACK; i++)
        order.moves[i] = config->order.moves[MOVE_COUNT - 1 - i];
    return move_order_list(order, moves_of);
}

void code_write_children(Pseudocode *code, const SearchConfig *config, int indent) {
    static const char *const prices[] = {[COSTS_TILE_NUMBER] = "the tile's number",
                                         [COSTS_BY_DIRECTION] = "the move's price",
                                         [COSTS_BY_TILE] = "the tile's price"};
    const Costs *costs = config_costs(config);
    code_write(code, LINE_CHILD, indent,
               "for each child, by %s:", child_order(config, code->moves_of).text);
    if (algorithm_goes_by_cost(config->algorithm) && !costs_are_unit(costs))
        code_write(code, LINE_COST, indent + 1, "g grows by %s", prices[costs->kind]);
    code_write(code, LINE_DUPLICATE, indent + 1, "%s", duplicate_check(config));
}

Text code_least(const SearchConfig *config, const char *priority) {
    static const char *const winners[TIES_COUNT] = {
        [TIES_LOW_H] = "low h", [TIES_FIFO] = "oldest", [TIES_LIFO] = "newest",
        [TIES_HEAPQ] = "heapq", [TIES_JAVA] = "Java",   [TIES_BOARD] = "board",
        [TIES_LOW_G] = "low g"};
    /* Where h is the priority, or there is none, all that tie have the same h. */
    const Ties ties = config_ties(config);
    const bool is_moot = ties == TIES_LOW_H && config->algorithm->ranks_by != RANKS_BY_F;
    return text_of("least %s; ties: %s", priority, winners[is_moot ? TIES_LIFO : ties]);
}

/* What the algorithm ranks or bounds nodes by. */
static Text rank_of(const SearchConfig *config) {
    return config->algorithm->ranks_by == RANKS_BY_F
               ? config_f_formula(config)
               : text_of("%c", algorithm_rank_letter(config->algorithm));
}

static Text limit_of(const SearchConfig *config) {
    if (algorithm_uses(config->algorithm, USES_DEPTH_LIMIT))
        return text_of("%s", figure_count(config->depth_limit).text);
    return text_of("%s", config->algorithm->bound == BOUND_DEPTH ? "limit" : "bound");
}

static void write_cuts(Pseudocode *code, const SearchConfig *config, LineRole role) {
    const Algorithm *algorithm = config->algorithm;
    const bool is_of_node = role == LINE_LIMIT;
    if (is_of_node ? !algorithm->cuts_off_node : !algorithm->cuts_off_child)
        return;
    const Text measure = algorithm->bound == BOUND_DEPTH ? text_of("depth") : rank_of(config);
    const Text test =
        algorithm_is_bounded(algorithm)
            ? text_of("%s %s %s", measure.text, is_of_node ? "≥" : ">", limit_of(config).text)
            : text_of("it is ruled out");
    code_write(code, role, is_of_node ? 1 : 2, "if %s: %s", test.text,
               is_of_node ? "go no deeper" : "cut it off");
}

void code_write_loop(Pseudocode *code, const SearchConfig *config, const char *choice) {
    code_write_start(code, config, "push the start");
    code_write(code, LINE_LOOP, 0, "while the frontier has nodes:");
    code_write(code, LINE_POP, 1, "node ← pop %s", choice);
    code_write_skip(code, config, 1);
    code_write_goal_test(code, config, GOAL_TEST_EXPAND, 1);
    write_cuts(code, config, LINE_LIMIT);
    code_write_children(code, config, 1);
    write_cuts(code, config, LINE_CUT);
    code_write(code, LINE_PUSH, 2, "push child");
    code_write_goal_test(code, config, GOAL_TEST_GENERATE, 2);
    code_write(code, LINE_FAIL, 0, "give up");
}

/* For an algorithm that writes none of its own. */
static void write_from_declarations(Pseudocode *code, const SearchConfig *config) {
    const char *first = algorithm_frontier_words(config->algorithm)->first;
    const Text choice = first ? text_of("the %s", first) : code_least(config, rank_of(config).text);
    code_write_loop(code, config, choice.text);
    if (algorithm_deepens(config->algorithm)) {
        code_write(code, LINE_FAIL, 0, "if nothing was cut off: give up");
        code_write(code, LINE_ROUND, 0, "raise the %s; start again", limit_of(config).text);
    }
}

Pseudocode pseudocode_of(const SearchConfig *config, MovesOf moves_of) {
    Pseudocode code = {.moves_of = moves_of};
    (config->algorithm->write_code ? config->algorithm->write_code
                                   : write_from_declarations)(&code, config);
    return code;
}

LineSet pseudocode_differences(const Pseudocode *code, const Pseudocode *before) {
    LineSet differences = 0;
    for (int i = 0; i < code->count; i++) {
        const CodeLine *line = &code->lines[i];
        const CodeLine *old = pseudocode_line(before, line->role);
        if (!old || strcmp(old->text, line->text) != 0)
            differences |= 1U << line->role;
    }
    return differences;
}
