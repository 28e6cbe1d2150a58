#include "tilescope/model/hint.h"

#include "tilescope/puzzle/parity.h"
#include "tilescope/runner/tasks/hint_task.h"

/* Only the very hardest 4x4 boards take anywhere near this. */
static const double LONGEST_THOUGHT_SECONDS = 60;

static void conclude(Guide *guide, GuideState state, size_t left, Move move) {
    guide->state = state;
    guide->left = left;
    guide->move = move;
}

static void drop_solution(Guide *guide) {
    advice_errand.destroy(guide->solution);
    guide->solution = NULL;
}

static void read_atlas(Guide *guide, const Distances *from_goal) {
    const int left = distances_of(from_goal, &guide->board);
    conclude(guide, GUIDE_EXACT, (size_t)left, MOVE_NONE);
    for (Move move = MOVE_UP; move < MOVE_NONE && guide->move == MOVE_NONE; move++) {
        Board next = guide->board;
        if (board_move(&next, move) && distances_of(from_goal, &next) < left)
            guide->move = move;
    }
}

static void read_solution(Guide *guide) {
    const SearchResult *solution = guide->solution;
    if (!solution || solution->status != SEARCH_SOLVED) {
        conclude(guide, GUIDE_AT_A_LOSS, 0, MOVE_NONE);
        return;
    }
    const size_t left = solution->path.length - guide->followed;
    conclude(guide, solution->shortest || left == 0 ? GUIDE_EXACT : GUIDE_AT_MOST, left,
             left > 0 ? (Move)solution->path.moves[guide->followed] : MOVE_NONE);
}

/* Whether `board` comes a little further along the solution at hand. */
static bool catch_up(Guide *guide, const Board *board) {
    if (!guide->solution)
        return false;
    const Path *path = &guide->solution->path;
    Board ahead = guide->board;
    for (size_t i = guide->followed; i < path->length && i < guide->followed + MAX_SIDE; i++) {
        board_move(&ahead, (Move)path->moves[i]);
        if (board_equal(&ahead, board)) {
            guide->followed = i + 1;
            return true;
        }
    }
    return false;
}

static void ask(Guide *guide, const Board *goal) {
    drop_solution(guide);
    guide->followed = 0;
    if (!guide->adviser)
        guide->adviser = errand_create(&advice_errand, guide->waker);
    conclude(guide, guide->adviser ? GUIDE_THINKING : GUIDE_AT_A_LOSS, 0, MOVE_NONE);
    Job job = {config_default(), guide->board, *goal};
    job.config.algorithm = &algorithm_auto;
    job.config.limits.seconds = LONGEST_THOUGHT_SECONDS;
    if (guide->adviser)
        errand_request(guide->adviser, &job);
}

void guide_follow(Guide *guide, const Board *board, const Board *goal, const Atlas *atlas) {
    if (!board_equal(&guide->board, board)) {
        const bool is_on_course = catch_up(guide, board);
        guide->board = *board;
        if (!parity_can_reach(board, goal))
            conclude(guide, GUIDE_HOPELESS, 0, MOVE_NONE);
        else if (atlas)
            read_atlas(guide, &atlas->from_goal);
        else if (is_on_course)
            read_solution(guide);
        else
            ask(guide, goal);
        if (guide->state != GUIDE_THINKING && !is_on_course)
            drop_solution(guide);
    }
    void *answer = NULL;
    if (guide->state == GUIDE_THINKING && errand_poll(guide->adviser, &answer)) {
        guide->solution = answer;
        read_solution(guide);
    }
}

void guide_give_up(Guide *guide) {
    if (guide->state == GUIDE_THINKING) {
        errand_request(guide->adviser, NULL);
        conclude(guide, GUIDE_AT_A_LOSS, 0, MOVE_NONE);
    }
}

void guide_rest(Guide *guide) {
    if (guide->adviser)
        errand_request(guide->adviser, NULL);
    drop_solution(guide);
    *guide = (Guide){.state = GUIDE_AT_A_LOSS, .waker = guide->waker, .adviser = guide->adviser};
}

void guide_close(Guide *guide) {
    guide_rest(guide);
    errand_destroy(guide->adviser);
}
