/* Row by row, as a person solves the puzzle: put the top row in place and leave it alone, then
 * the next, and so on. It needs no search tree, so it works at once on any size, but its
 * solution is long.
 *
 * The method itself is in puzzle/rows.c. Here its whole route is worked out before the first
 * step, and each node is given one child, by the route's next move, so that it can be watched
 * like any search. */
#include "search/loop.h"
#include "search/pseudocode.h"

#include "tilescope/puzzle/rows.h"

static Path *route_of(Search *search) {
    return (Path *)search->own_state;
}

static NodeId pop_next_on_route(Search *search) {
    const Plan *plan = &search->plan;
    if (search->current == NO_NODE && !rows_solve(&plan->start, &plan->goal, route_of(search))) {
        ending_memory_refused(search);
        return NO_NODE;
    }
    return loop_pop(search);
}

static bool is_on_route(const Search *search, uint32_t depth, Move move) {
    const Path *route = (const Path *)search->own_state;
    return depth <= route->length && route->moves[depth - 1] == move;
}

/* The route ends short of the goal only on an unsolvable board. */
static void give_up(Search *search) {
    ending_stuck(search, text_of("The last two tiles are the wrong way round."), "");
}

static void free_route(Search *search) {
    path_free(route_of(search));
}

static void write_code(Pseudocode *code, const SearchConfig *config) {
    code_write(code, LINE_START, 0, "plan a route, one row after another");
    code_write(code, LINE_LOOP, 0, "repeat, from the start:");
    code_write(code, LINE_POP, 1, "node ← the board it has come to");
    code_write_goal_test(code, config, GOAL_TEST_EXPAND, 1);
    code_write(code, LINE_FAIL, 1, "if the route is used up: give up");
    code_write(code, LINE_CHILD, 1, "child ← the route's next move");
    code_write(code, LINE_PUSH, 1, "go to child");
}

const Algorithm algorithm_rows = {
    .name = "rows",
    .title = "Row by row",
    .summary = "It places one row after another, as a person does, with no frontier.",
    .family = FAMILY_INFORMED,
    .hue = HUE_SILVER,
    .kind = KIND_CONSTRUCTIVE,
    .frontier = FRONTIER_QUEUE,
    .default_duplicates = DUPLICATES_NONE,
    .pop = pop_next_on_route,
    .on_empty_frontier = give_up,
    .allows_move = is_on_route,
    .own_state_bytes = sizeof(Path),
    .free_own_state = free_route,
    .write_code = write_code,
};
