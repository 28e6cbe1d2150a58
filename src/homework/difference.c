/* Explains the first step at which a student's search differs from ours. It replays our search
 * up to that step, noting what became of the board that each of the two expands there, and puts
 * that into words. */
#include "homework/hints.h"

#include "tilescope/puzzle/parity.h"

/* What happened to one board in the current round, before the step. */
typedef struct {
    Board board;
    bool is_added; /* and not expanded since */
    NodeView node;
    uint64_t added_at;     /* the step, or 0 for a root */
    uint64_t expanded_at;  /* or 0 */
    uint64_t neighbour_at; /* the last step to expand a board one move from it, or 0 */
    PathCost g_by_neighbour;
    bool is_waiting;
    bool is_improved; /* a path with a lower g came while it waited */
    double bound;     /* of the round */
} BoardHistory;

typedef struct {
    const Question *question;
    SearchConfig config;
    StateShape shape;
    uint64_t step;
    uint32_t round;
    uint64_t waiting;
    BoardHistory ours;
    BoardHistory theirs;
    BoardHistory theirs_last_round;
} Replay;

/* ---- Watching ---- */

static double priority_of(const Replay *replay, const NodeView *node) {
    return config_priority(&replay->config, node->g, node->h);
}

/* Of two copies of a board, whether the later would be taken first. */
static bool overtakes(const Replay *replay, const NodeView *later, const NodeView *earlier) {
    const FrontierKind frontier = replay->config.algorithm->frontier;
    if (frontier != FRONTIER_PRIORITY)
        return frontier == FRONTIER_STACK;
    const double lead = priority_of(replay, earlier) - priority_of(replay, later);
    return lead > 0 || (lead == 0 && config_ties(&replay->config) != TIES_FIFO);
}

static void note_event(const Replay *replay, BoardHistory *history, const SearchEvent *event,
                       const NodeView *node) {
    const uint64_t step = event->counters->expanded;
    const bool is_this_board = board_equal(&node->board, &history->board);
    if (event->kind == EVENT_EXPANDED && is_this_board) {
        history->expanded_at = step;
        history->is_added = false;
    } else if (event->kind == EVENT_EXPANDED &&
               boards_are_neighbours(&node->board, &history->board)) {
        history->neighbour_at = step;
        const int cell = history->board.blank;
        history->g_by_neighbour =
            node->g + move_cost(config_costs(&replay->config), node->board.tiles[cell],
                                board_move_towards(&node->board, cell));
    } else if (is_this_board && (!history->is_added || overtakes(replay, node, &history->node))) {
        history->is_improved = history->is_added && node->g < history->node.g;
        history->is_added = true;
        history->node = *node;
        history->added_at = node->depth == 0 ? 0 : step;
    }
}

static void begin_round(Replay *replay, const SearchCounters *counters) {
    replay->round = counters->round;
    replay->theirs_last_round = replay->theirs;
    replay->ours = (BoardHistory){.board = replay->ours.board, .bound = counters->bound};
    replay->theirs = (BoardHistory){.board = replay->theirs.board, .bound = counters->bound};
}

static void watch(void *context, const Search *search, const SearchEvent *event) {
    Replay *replay = context;
    if (event->counters->expanded >= replay->step) {
        if (event->kind == EVENT_EXPANDED) {
            replay->ours.node = search_node(search, event->node);
            replay->ours.board = replay->ours.node.board;
        }
        return;
    }
    if (event->counters->round != replay->round)
        begin_round(replay, event->counters);
    const NodeView node = search_node(search, event->node);
    note_event(replay, &replay->ours, event, &node);
    note_event(replay, &replay->theirs, event, &node);
}

static void look_for_theirs(void *context, const uint64_t *state) {
    Replay *replay = context;
    const State theirs = state_from_board(replay->shape, &replay->theirs.board);
    replay->theirs.is_waiting |= state_equal(replay->shape, state, theirs.words);
}

static void play(Replay *replay, Search *search) {
    replay->round = 0;
    search_change_rules(search, &replay->config);
    search_advance(search, replay->step - 1);
    replay->waiting = search_counters(search)->frontier;
    search_visit_frontier(search, SIZE_MAX, look_for_theirs, replay);
    search_advance(search, 1);
}

/* ---- Words ---- */

/* "f = 9 (g 4 + h 5)": the number that the algorithm goes by. */
static Text rank_text(const Replay *replay, const NodeView *node) {
    const SearchConfig *config = &replay->config;
    if (!config_heuristic(config))
        return text_of("g = %s", figure_count(node->g).text);
    if (config->algorithm->ranks_by == RANKS_BY_H)
        return text_of("h = %s", figure_cost(node->h).text);
    const bool is_weighted = algorithm_uses(config->algorithm, USES_WEIGHT) && config->weight != 1;
    return text_of("f = %s (g %s + %sh %s)", figure_cost(node->f).text, figure_count(node->g).text,
                   is_weighted ? text_of("%g * ", config->weight).text : "",
                   figure_cost(node->h).text);
}

static Text added_text(const BoardHistory *history) {
    if (history->added_at == 0)
        return text_of("added at the outset");
    return text_of("added in step %s", figure_count(history->added_at).text);
}

static Text why_ours(const Replay *replay) {
    const Algorithm *algorithm = replay->config.algorithm;
    const BoardHistory *ours = &replay->ours;
    const Text rank = rank_text(replay, &ours->node);
    if (algorithm_deepens(algorithm) && ours->node.depth == 0) {
        return text_of("It is the start: a new round begins here, with the bound %s.",
                       figure_cost(ours->bound).text);
    }
    if (algorithm->frontier == FRONTIER_RECURSION)
        return text_of("It has %s, and is the best child of the node that the recursion is in.",
                       rank.text);
    if (!algorithm_has_priority_queue(algorithm)) {
        const FrontierWords *frontier = algorithm_frontier_words(algorithm);
        return text_of(
            "It has %s, and is the %s node %s%s, %s.", rank.text, frontier->first, frontier->place,
            algorithm->bound == BOUND_DEPTH ? " above the depth limit" : "", added_text(ours).text);
    }
    if (algorithm_discards_nodes(algorithm))
        return text_of("It has %s, the lowest of those left at its depth.", rank.text);
    return text_of("It has %s, the lowest of the %s waiting, and was %s.", rank.text,
                   text_counted(replay->waiting, "node").text, added_text(ours).text);
}

static Text why_later(const Replay *replay, bool oldest_first) {
    const BoardHistory *theirs = &replay->theirs;
    const char *rule = oldest_first ? "oldest" : "newest";
    if (theirs->added_at != replay->ours.added_at || theirs->added_at == 0)
        return text_of("it was %s, and the %s goes first.", added_text(theirs).text, rule);
    const bool is_ranked = algorithm_has_priority_queue(replay->config.algorithm);
    return text_of("both were %s, it by the blank's move %c and ours by %c; the order is %s%s.",
                   added_text(theirs).text, move_letter(theirs->node.move, MOVES_OF_BLANK),
                   move_letter(replay->ours.node.move, MOVES_OF_BLANK),
                   move_order_text(replay->config.order).text,
                   is_ranked ? text_of(", and the %s goes first", rule).text : "");
}

static Text why_it_waits(const Replay *replay) {
    const Algorithm *algorithm = replay->config.algorithm;
    const NodeView *theirs = &replay->theirs.node;
    const NodeView *ours = &replay->ours.node;
    const Text rank = rank_text(replay, theirs);
    if (algorithm->frontier == FRONTIER_RECURSION)
        return text_of("It is waiting with %s, but the recursion has not turned to it.", rank.text);
    if (!algorithm_has_priority_queue(algorithm)) {
        return text_of("It is waiting with %s, but further back: %s", rank.text,
                       why_later(replay, algorithm->frontier == FRONTIER_QUEUE).text);
    }
    if (algorithm_discards_nodes(algorithm) && theirs->depth != ours->depth) {
        return text_of("It is waiting at depth %s, but this step takes from depth %s.",
                       figure_count(theirs->depth).text, figure_count(ours->depth).text);
    }
    if (priority_of(replay, theirs) != priority_of(replay, ours)) {
        return text_of("It is waiting, but with %s, which is higher than %s.", rank.text,
                       figure_cost(priority_of(replay, ours)).text);
    }
    const Ties ties = config_ties(&replay->config);
    if (ties == TIES_LOW_H && theirs->h != ours->h) {
        return text_of("It is waiting with %s too, but loses the tie: its h is higher than %s.",
                       rank.text, figure_cost(ours->h).text);
    }
    if (ties == TIES_HEAPQ || ties == TIES_JAVA)
        return text_of("It is waiting with %s too, but lies further down in the heap.", rank.text);
    if (ties == TIES_BOARD || ties == TIES_LOW_G) {
        return text_of("It is waiting with %s too, but loses the tie: %s.", rank.text,
                       ties == TIES_LOW_G && theirs->g != ours->g ? "its g is higher"
                                                                  : "its board sorts later");
    }
    return text_of("It is waiting with %s too, but loses the tie: %s", rank.text,
                   why_later(replay, ties == TIES_FIFO).text);
}

static Text why_never_added(const Replay *replay) {
    const BoardHistory *theirs = &replay->theirs;
    const Algorithm *algorithm = replay->config.algorithm;
    if (!algorithm_is_bidirectional(algorithm) &&
        !parity_can_reach(&replay->question->start, &theirs->board))
        return text_of("No moves lead to it from the start: two tiles have changed places.");
    if (theirs->neighbour_at > 0 && algorithm->bound == BOUND_COST) {
        return text_of("It is a child of step %s with g = %s, which puts its f over this round's "
                       "bound of %s.",
                       figure_count(theirs->neighbour_at).text,
                       figure_count(theirs->g_by_neighbour).text, figure_cost(theirs->bound).text);
    }
    return text_of("It has not been reached yet: no board expanded so far%s is one move from it.",
                   algorithm_deepens(algorithm) ? " in this round" : "");
}

static Text why_not_theirs(const Replay *replay) {
    const BoardHistory *theirs = &replay->theirs;
    if (theirs->is_added && replay->config.algorithm->bound == BOUND_DEPTH &&
        theirs->node.depth >= theirs->bound) {
        return text_of("It lies at the depth limit of %s, where a node is tested but not expanded.",
                       figure_cost(theirs->bound).text);
    }
    if (theirs->is_added && theirs->is_waiting)
        return why_it_waits(replay);
    if (theirs->expanded_at > 0) {
        return text_of("It was already expanded in step %s, and its turn has not come again.",
                       figure_count(theirs->expanded_at).text);
    }
    if (theirs->is_added) {
        return text_of("It was %s with %s, but thrown away for better boards.",
                       added_text(theirs).text, rank_text(replay, &theirs->node).text);
    }
    return why_never_added(replay);
}

static void word_ending(const Replay *replay, Search *search, Difference *difference) {
    SearchResult result = search_take_result(search);
    const Text after = text_counted(result.counters.expanded, "expansion");
    const bool stops_on_adding = config_goal_test(&replay->config) == GOAL_TEST_GENERATE;
    if (result.status == SEARCH_SOLVED) {
        difference->why_ours = text_of("The search is over: it %s the goal after %s.",
                                       stops_on_adding ? "has found" : "takes", after.text);
    } else {
        difference->why_ours = text_of("The search is over. %s", result.reason.text);
    }
    difference->why_not_theirs = text_of("Your program goes on where it should stop.");
    difference->hint =
        text_of("Check your goal test: what it compares with, and that it leaves the loop.");
    search_result_free(&result);
}

static Evidence evidence_of(const Replay *replay) {
    const BoardHistory *theirs = &replay->theirs;
    const bool is_waiting = theirs->is_added && theirs->is_waiting;
    const double priority = priority_of(replay, &theirs->node);
    const bool is_outranked = is_waiting && priority > priority_of(replay, &replay->ours.node);
    return (Evidence){
        .is_theirs_unreached =
            !theirs->is_added && theirs->expanded_at == 0 && theirs->neighbour_at == 0,
        .is_theirs_repeated = !is_waiting && theirs->expanded_at > 0,
        .is_theirs_waiting = is_waiting,
        .is_theirs_outranked = is_outranked,
        .is_theirs_newest = is_waiting && theirs->added_at + 1 == replay->step &&
                            replay->ours.added_at < theirs->added_at,
        .our_move = replay->ours.node.move,
        .ours_added_at = replay->ours.added_at,
        .is_ours_a_better_path =
            replay->ours.is_improved && algorithm_goes_by_cost(replay->config.algorithm),
    };
}

static void word_step(Replay *replay, Search *search, Difference *difference) {
    play(replay, search); /* only the first play has shown which board of ours to watch */
    /* If this step begins a round, the student's program is still in the last one. */
    if (replay->round > 1 && replay->ours.node.depth == 0)
        replay->theirs = replay->theirs_last_round;
    difference->has_ours = true;
    difference->ours = replay->ours.board;
    difference->why_ours = why_ours(replay);
    difference->why_not_theirs = difference->has_theirs
                                     ? why_not_theirs(replay)
                                     : text_of("Your trace ends here, before the search is over.");
}

bool difference_explain(const Question *question, const Transcript *transcript, Combination rules,
                        const Agreement *agreement, Difference *difference) {
    const SearchConfig config = combination_config(rules, &question->config);
    const WrongValue *wrong = &agreement->wrong;
    if (wrong->letter) {
        const Board board = transcript_board(transcript, wrong->at);
        *difference = (Difference){.step = wrong->step,
                                   .at = wrong->at,
                                   .has_ours = true,
                                   .ours = board,
                                   .has_theirs = true,
                                   .theirs = board};
        return hint_for_value(question, &config, transcript, wrong, difference);
    }
    *difference = (Difference){.step = agreement->next_step,
                               .at = agreement->end,
                               .has_theirs = agreement->verdict != VERDICT_STOPS_EARLY};
    difference->theirs =
        difference->has_theirs ? transcript_board(transcript, agreement->end) : question->start;
    Replay replay = {.question = question,
                     .config = config,
                     .shape = transcript->shape,
                     .step = difference->step,
                     .ours = {.board = question->start},
                     .theirs = {.board = difference->theirs}};
    Trials trials = {.question = *question,
                     .observer = {&replay, EVENT_ADDED | EVENT_EXPANDED, watch, NO_CANCEL_TOKEN}};
    Search *search = trials_begin(&trials, rules);
    if (!search)
        return false;
    play(&replay, search);
    if (agreement->verdict == VERDICT_RUNS_ON)
        word_ending(&replay, search, difference);
    else
        word_step(&replay, search, difference);
    if (agreement->verdict == VERDICT_DIFFERS) {
        Evidence evidence = evidence_of(&replay);
        evidence.audit = audit_log(question, &config, transcript);
        difference->hint = hint_for_board(&config, transcript, difference, &evidence);
    }
    trials_close(&trials);
    return true;
}
