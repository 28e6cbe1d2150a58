/* Each typical mistake leaves a mark in a log: a max-heap takes the worst node, a missing test for
 * the edge makes the blank jump, and a wrong formula for h is wrong in the same way on every board.
 * This file looks for those marks. */
#include "homework/hints.h"

#include "tilescope/puzzle/goal.h"

#include <math.h>

/* ---- A wrong board ---- */

static Text illegal_move_hint(const Transcript *transcript, const Difference *difference) {
    const Board *theirs = &difference->theirs;
    const int cells = size_cells(theirs->size);
    for (size_t i = 0; i < difference->at; i++) {
        const Board parent = transcript_board(transcript, i);
        Board moved = parent;
        board_swap(&moved, parent.blank, theirs->blank);
        const int jump = (parent.blank - theirs->blank + cells) % cells;
        const int least = min_int(jump, cells - jump);
        if (board_equal(&moved, theirs) &&
            cell_distance(theirs->size, parent.blank, theirs->blank) > 1 &&
            (least == 1 || least == theirs->size.columns)) {
            return text_of("It is the board of line %d with the blank moved over the edge. Test "
                           "the blank's %s before you move it, and not only its index.",
                           transcript->lines[i], least == 1 ? "column" : "row");
        }
    }
    return text_of("Check how a child is made: it must be a copy of its parent, with the blank "
                   "moved by one cell.");
}

static bool is_in_log(const Transcript *transcript, const Board *board, size_t from) {
    const State state = state_from_board(transcript->shape, board);
    for (size_t i = from; i < transcript->count; i++) {
        if (state_equal(transcript->shape, transcript_state(transcript, i), state.words))
            return true;
    }
    return false;
}

/* Whether any board of the log has its blank in that row or column, whichever the move changes. */
static bool reaches_line_of(const Transcript *transcript, int cell, Move move) {
    for (size_t i = 0; i < transcript->count; i++) {
        const CellOffset offset =
            cell_offset(transcript->size, cell,
                        state_blank(transcript->shape, transcript_state(transcript, i)));
        if ((move <= MOVE_DOWN ? offset.rows : offset.columns) == 0)
            return true;
    }
    return false;
}

/* Why a child that should have come never does. */
static Text missing_child_words(const Transcript *transcript, const Board *child, Move move) {
    static const char *const directions[MOVE_COUNT] = {"up", "down", "left", "right"};
    Text words = text_of("by moving the blank %s. ", directions[move]);
    if (reaches_line_of(transcript, child->blank, move))
        text_append(&words,
                    "Check that move's test for the edge, your test for duplicates, and your h.");
    else
        text_append(&words, "Your blank never enters that %s: check the test for the edge.",
                    move <= MOVE_DOWN ? "row" : "column");
    return words;
}

/* A tie that falls another way is no fault, but the log may show one further on. */
static Text tie_hint(const Transcript *transcript, const LogAudit *audit, char rank) {
    if (!audit->has_passed_over && audit->checked < transcript->count / 2)
        return text_of("Both boards are equally good, so this may be a harmless order that none of "
                       "our rules gives.");
    if (!audit->has_passed_over)
        return text_of(
            "This tie is harmless: each of your first %s has the lowest %c of those that wait.",
            text_counted(audit->checked, "board").text, rank);
    return text_of("The tie is harmless, but on line %d you take %c = %s while %s waits with %s. "
                   "Line %d makes it %s",
                   transcript->lines[audit->at], rank, figure_cost(audit->their_rank).text,
                   board_text(&audit->better).text, figure_cost(audit->better_rank).text,
                   transcript->lines[audit->parent_at],
                   missing_child_words(transcript, &audit->better, audit->move).text);
}

Text hint_for_board(const SearchConfig *config, const Transcript *transcript,
                    const Difference *difference, const Evidence *evidence) {
    const char rank = algorithm_rank_letter(config->algorithm);
    const bool is_ranked = algorithm_has_priority_queue(config->algorithm);
    if (evidence->is_theirs_unreached)
        return illegal_move_hint(transcript, difference);
    if (evidence->audit.takes_worst)
        return text_of("Your program takes the highest %c each time. Check the direction of your "
                       "comparison: std::priority_queue, for one, pops the largest.",
                       rank);
    if (evidence->is_theirs_repeated)
        return text_of(
            "Check where boards join your closed set, and that it compares them by their tiles.");
    if (!evidence->is_theirs_waiting)
        return (Text){{0}};
    if (evidence->is_ours_a_better_path && evidence->is_theirs_outranked)
        return text_of("Our board was first reached by a longer path. A child with a lower g must "
                       "be pushed even if its board has been seen.");
    if (is_ranked && !evidence->is_theirs_outranked)
        return tie_hint(transcript, &evidence->audit, rank);
    if (evidence->is_theirs_newest && config->algorithm->frontier == FRONTIER_QUEUE)
        return text_of("Yours is among the newest. Check that you take from the front of the "
                       "queue, as with popleft().");
    if (evidence->our_move != MOVE_NONE && difference->at + 1 < transcript->count &&
        !is_in_log(transcript, &difference->ours, difference->at))
        return text_of("Your log never has our board, which step %s makes %s",
                       figure_count(evidence->ours_added_at).text,
                       missing_child_words(transcript, &difference->ours, evidence->our_move).text);
    if (is_ranked)
        return text_of("Check what your queue is ordered by. Print g and h with each board, and "
                       "they are checked too.");
    return text_of("Check that the moves are tried in the same order at every board, and which "
                   "node you take next.");
}

/* ---- A wrong value ---- */

/* Whether the heuristic, measured to that goal, gives every h at the head of the log. */
static bool explains_h(const Transcript *transcript, const Heuristic *heuristic, const Costs *costs,
                       const Board *goal) {
    enum { MOST_BOARDS = 200 };
    Estimator estimator;
    if (!heuristic || heuristic_needs_tables(heuristic) || heuristic_why_not(heuristic, goal) ||
        !estimator_open(&estimator, heuristic, costs, goal, (CancelToken){0}))
        return false;
    bool explains = true;
    for (size_t i = 0; i < min_u64(transcript->count, MOST_BOARDS) && explains; i++) {
        const Board board = transcript_board(transcript, i);
        explains =
            !(fabs(transcript->costs[i].h - estimator_value(&estimator, board.tiles)) > 0.0501);
    }
    estimator_close(&estimator);
    return explains;
}

static Text other_formula_hint(const Question *question, const Transcript *transcript,
                               const Heuristic *heuristic) {
    const Costs *costs = &question->config.costs;
    if (explains_h(transcript, heuristic->counting_blank, costs, &question->goal))
        return text_of(
            "Your h is %s with the blank counted as a tile. Skip tile 0 in your heuristic.",
            heuristic->short_title);
    if (explains_h(transcript, heuristic, costs, &question->goal))
        return text_of("Your h is %s throughout.", heuristic->short_title);
    for (GoalKind kind = GOAL_LAST; kind < GOAL_AUTO; kind++) {
        const Board other = goal_pattern(kind, transcript->size);
        if (explains_h(transcript, heuristic, costs, &other) ||
            explains_h(transcript, heuristic->counting_blank, costs, &other))
            return text_of("Your h is %s to another goal, %s. Check where your heuristic takes "
                           "each tile's home to be.",
                           heuristic->short_title, board_text(&other).text);
    }
    return (Text){{0}};
}

static bool value_of(const Question *question, const Heuristic *heuristic, const Board *board,
                     double *value) {
    Estimator estimator;
    if (!estimator_open(&estimator, heuristic, &question->config.costs, &question->goal,
                        (CancelToken){0}))
        return false;
    *value = estimator_value(&estimator, board->tiles);
    estimator_close(&estimator);
    return true;
}

static bool word_wrong_h(const Question *question, const SearchConfig *config,
                         const Transcript *transcript, const WrongValue *wrong,
                         Difference *difference) {
    const Heuristic *heuristic = config->heuristic;
    double plain = wrong->ours;
    double with_blank = 0;
    if (heuristic->counting_blank &&
        (!value_of(question, heuristic, &difference->theirs, &plain) ||
         !value_of(question, heuristic->counting_blank, &difference->theirs, &with_blank)))
        return false;
    difference->why_ours =
        text_of("%s is %s", text_capitalised(heuristic->short_title).text, figure_cost(plain).text);
    if (heuristic->counting_blank)
        text_append(&difference->why_ours, ", or %s with the blank", figure_cost(with_blank).text);
    text_append(&difference->why_ours, ".");
    difference->hint = other_formula_hint(question, transcript, heuristic);
    for (int i = 0; i < heuristic_count() && !difference->hint.text[0]; i++)
        difference->hint = other_formula_hint(question, transcript, heuristic_at(i));
    if (!difference->hint.text[0])
        difference->hint = text_of("Add up your heuristic for this board by hand, and check that "
                                   "it is given the child and not its parent.");
    return true;
}

bool hint_for_value(const Question *question, const SearchConfig *config,
                    const Transcript *transcript, const WrongValue *wrong, Difference *difference) {
    const Figure ours = figure_cost(wrong->ours);
    difference->why_not_theirs =
        text_of("Your %c for this board is %s.", wrong->letter, figure_cost(wrong->theirs).text);
    if (wrong->letter == 'h')
        return word_wrong_h(question, config, transcript, wrong, difference);
    if (wrong->letter == 'g') {
        difference->why_ours = text_of("The path to it costs g = %s.", ours.text);
        difference->hint =
            text_of("The start has g = 0, and a child has its parent's g plus the cost of the "
                    "move. Check where you set it, also when a better path is found.");
    } else {
        difference->why_ours = text_of("Its f is %s.", ours.text);
        difference->hint =
            text_of("Check that f is g + h, both of this very node, and whether your h is %s.",
                    config->heuristic->short_title);
    }
    return true;
}
