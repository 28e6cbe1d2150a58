/* Keeps the hint in step with the board. When the board changes, the answer comes from parity, from
 * the state map, or from the solution found earlier if the player is still on it; only otherwise
 * does a new search begin. */
#include "tilescope/model/hint.h"

#include "tilescope/puzzle/parity.h"
#include "tilescope/runner/tasks/hint_task.h"

/* Only the very hardest 4x4 boards take anywhere near this. */
static const double SEARCH_LIMIT_SECONDS = 60;

static void set_answer(Hint *hint, HintState state, PathCost left, Move move) {
    hint->state = state;
    hint->left = left;
    hint->move = move;
}

static void drop_solution(Hint *hint) {
    hint_task.destroy(hint->solution);
    hint->solution = NULL;
}

static void read_state_map(Hint *hint, const StateMap *state_map, const Costs *costs) {
    const int left = state_map_cost_left(state_map, &hint->board);
    set_answer(hint, HINT_EXACT, (PathCost)left, MOVE_NONE);
    for (Move move = MOVE_UP; move < MOVE_NONE && hint->move == MOVE_NONE; move++) {
        Board next = hint->board;
        if (!board_move(&next, move))
            continue;
        const int price = (int)move_cost(costs, next.tiles[hint->board.blank], move);
        if (price + state_map_cost_left(state_map, &next) == left)
            hint->move = move;
    }
}

static void read_solution(Hint *hint, const Costs *costs) {
    const SearchResult *solution = hint->solution;
    if (!solution || solution->status != SEARCH_SOLVED) {
        set_answer(hint, HINT_NOT_FOUND, 0, MOVE_NONE);
        return;
    }
    Path rest = {.length = solution->path.length - hint->followed};
    rest.moves = rest.length > 0 ? solution->path.moves + hint->followed : NULL;
    const PathCost left = path_cost(&rest, &hint->board, costs);
    set_answer(hint, solution->cheapest || left == 0 ? HINT_EXACT : HINT_AT_MOST, left,
               left > 0 ? (Move)solution->path.moves[hint->followed] : MOVE_NONE);
}

/* Whether `board` comes a little further along the solution at hand. */
static bool catch_up(Hint *hint, const Board *board) {
    if (!hint->solution)
        return false;
    const Path *path = &hint->solution->path;
    Board ahead = hint->board;
    for (size_t i = hint->followed; i < path->length && i < hint->followed + MAX_SIDE; i++) {
        board_move(&ahead, (Move)path->moves[i]);
        if (board_equal(&ahead, board)) {
            hint->followed = i + 1;
            return true;
        }
    }
    return false;
}

static void ask(Hint *hint, const Board *goal, const Costs *costs) {
    drop_solution(hint);
    hint->followed = 0;
    if (!hint->task)
        hint->task = background_task_create(&hint_task, hint->waker);
    set_answer(hint, hint->task ? HINT_SEARCHING : HINT_NOT_FOUND, 0, MOVE_NONE);
    Job job = {config_default(), hint->board, *goal};
    job.config.algorithm = &algorithm_auto;
    job.config.costs = *costs;
    job.config.limits.seconds = SEARCH_LIMIT_SECONDS;
    if (hint->task)
        background_task_request(hint->task, &job);
}

void hint_follow(Hint *hint, const Board *board, const Board *goal, const Costs *costs,
                 const StateMap *state_map) {
    if (!board_equal(&hint->board, board)) {
        const bool is_on_course = catch_up(hint, board);
        hint->board = *board;
        if (!parity_can_reach(board, goal))
            set_answer(hint, HINT_UNSOLVABLE, 0, MOVE_NONE);
        else if (state_map)
            read_state_map(hint, state_map, costs);
        else if (is_on_course)
            read_solution(hint, costs);
        else
            ask(hint, goal, costs);
        if (hint->state != HINT_SEARCHING && !is_on_course)
            drop_solution(hint);
    }
    void *answer = NULL;
    if (hint->state == HINT_SEARCHING && background_task_poll(hint->task, &answer)) {
        hint->solution = answer;
        read_solution(hint, costs);
    }
}

void hint_give_up(Hint *hint) {
    if (hint->state == HINT_SEARCHING) {
        background_task_request(hint->task, NULL);
        set_answer(hint, HINT_NOT_FOUND, 0, MOVE_NONE);
    }
}

void hint_rest(Hint *hint) {
    if (hint->task)
        background_task_request(hint->task, NULL);
    drop_solution(hint);
    *hint = (Hint){.state = HINT_NOT_FOUND, .waker = hint->waker, .task = hint->task};
}

void hint_close(Hint *hint) {
    hint_rest(hint);
    background_task_destroy(hint->task);
}
