#include "search/ending.h"

#include "search/custom/estimate.h"
#include "tilescope/base/platform.h"
#include "tilescope/puzzle/goal.h"
#include "tilescope/puzzle/parity.h"

#include <math.h>
#include <string.h>

static void end(Search *search, SearchStatus status, Text reason, const char *advice) {
    if (search->status != SEARCH_RUNNING)
        return;
    search->status = status;
    search->result.reason = reason;
    search->result.advice = text_of("%s", advice);
}

static bool trace_path(const NodePool *pool, NodeId goal, Path *path) {
    const Node *node = pool_node(pool, goal);
    if (!path_allocate(path, node->depth))
        return false;
    for (; node->parent != NO_NODE; node = pool_node(pool, node->parent))
        path->moves[node->depth - 1] = node->move;
    return true;
}

static bool leads_to_goal(const Plan *plan, const Path *path) {
    Board board = plan->start;
    return path_play(path, &board) == path->length && board_equal(&board, &plan->goal);
}

void ending_solved_by(Search *search, Path path, bool is_shortest) {
    const SearchConfig *config = &search->plan.config;
    if (search->status == SEARCH_RUNNING && leads_to_goal(&search->plan, &path)) {
        search->status = SEARCH_SOLVED;
        search->result.path = path;
        search->result.cost = path_cost(&path, &search->plan.start, &config->costs);
        search->result.shortest = is_shortest;
        search->result.cheapest =
            costs_are_level(&config->costs) ? is_shortest : config_finds_cheapest(config);
        return;
    }
    path_free(&path);
    end(search, SEARCH_STUCK, text_of("The path found does not lead to the goal."),
        "This is a fault in Tilescope; please report it with the board.");
}

/* The goal takes the place of the start, as the current node. */
void ending_solved_without_nodes(Search *search, Path path, bool is_shortest) {
    pool_clear(&search->pool);
    frontier_pop(&search->frontier);
    search->current = pool_append(&search->pool, search->plan.goal_state.words, NO_NODE, MOVE_NONE,
                                  (uint32_t)path.length, path.length);
    ending_solved_by(search, path, is_shortest);
}

void ending_solved(Search *search, NodeId goal) {
    if (search->status != SEARCH_RUNNING)
        return;
    Path path;
    search->current = goal;
    if (!trace_path(&search->pool, goal, &path)) {
        ending_memory_refused(search);
        return;
    }
    ending_solved_by(search, path, config_finds_shortest(&search->plan.config));
    if (search->status == SEARCH_SOLVED)
        engine_notify(search, EVENT_GOAL, goal);
}

static void end_unsolvable(Search *search, Text reason) {
    GoalKind reachable = GOAL_LAST;
    if (goal_first_reachable(&search->plan.start, &reachable)) {
        text_append(&reason, " It can reach the goal \"%s\".", goal_name(reachable));
        end(search, SEARCH_UNSOLVABLE, reason, "Choose that goal, or swap any two tiles.");
    } else {
        end(search, SEARCH_UNSOLVABLE, reason, "Swap any two tiles to make it solvable.");
    }
}

void ending_ruled_out_by_parity(Search *search) {
    end_unsolvable(search, text_of("This board cannot reach the goal: their parities differ."));
}

void ending_ruled_out_by_heuristic(Search *search) {
    end_unsolvable(search, text_of("This board cannot reach the goal: its h is infinite."));
}

static bool is_solvable(const Search *search) {
    return parity_can_reach(&search->plan.start, &search->plan.goal);
}

void ending_stuck(Search *search, Text reason, const char *advice) {
    if (is_solvable(search)) {
        end(search, SEARCH_STUCK, reason, advice);
    } else {
        text_append(&reason, " This board cannot reach the goal at all.");
        end_unsolvable(search, reason);
    }
}

void ending_frontier_empty(Search *search) {
    ending_stuck(search,
                 text_of("The frontier ran out after %s.",
                         text_counted(search->counters.expanded, "expansion").text),
                 "Try an algorithm that keeps every board it finds, such as A*.");
}

static const char *advice_at_limit(const Search *search) {
    const Plan *plan = &search->plan;
    const Algorithm *algorithm = plan->algorithm;
    if (!is_solvable(search))
        return "This board cannot reach the goal, however long the search.";
    if (plan->config.is_fast || algorithm_is_constructive(algorithm) ||
        algorithm->kind == KIND_LOCAL)
        return "Raise the limit.";
    if (!config_stores_boards(&plan->config) && !algorithm_is_bounded(algorithm))
        return "These rules let the search repeat boards. Drop the boards already reached.";
    if (space_is_enumerable(plan->start.size)) {
        const bool is_astar = algorithm == algorithm_named("astar");
        return is_astar && plan->heuristic->strength >= STRENGTH_MANHATTAN
                   ? "Raise the limit."
                   : "Raise the limit, or try A* with linear conflict.";
    }
    if (plan->shape.cells > PACKED_MAX_CELLS)
        return "Try auto, which finds a short path in a few seconds.";
    return "Try auto, which finds a shortest path by IDA* with pattern databases.";
}

static void end_at_limit(Search *search, Text reason) {
    end(search, SEARCH_LIMIT, reason, advice_at_limit(search));
}

void ending_out_of_memory(Search *search) {
    const Budget *budget = &search->budget;
    if (budget->system_refused) {
        end_at_limit(search, text_of("The system had no more memory to give after %s.",
                                     figure_bytes(budget->peak).text));
    } else {
        end_at_limit(search,
                     text_of("The search could not grow further within its limit of %s of memory.",
                             figure_bytes(budget->limit).text));
    }
}

void ending_memory_refused(Search *search) {
    search->budget.system_refused = true;
    ending_out_of_memory(search);
}

static void end_for_heuristic(Search *search, const char *failure) {
    end(search, SEARCH_STUCK,
        text_of("The heuristic failed: %s%s", failure,
                failure[strlen(failure) - 1] == '?' ? "" : "."),
        "Correct it, or choose another heuristic.");
}

void ending_if_heuristic_failed(Search *search) {
    const char *failure = custom_failure(search->plan.estimator.custom);
    if (!failure)
        return;
    search_result_free(&search->result);
    search->result = (SearchResult){0};
    search->status = SEARCH_RUNNING;
    end_for_heuristic(search, failure);
}

void ending_without_tables(Search *search, TablesOutcome outcome) {
    if (outcome == TABLES_CANCELLED) {
        ending_cancelled(search);
    } else if (outcome == TABLES_FAILED) {
        end_for_heuristic(search, search->plan.estimator.failure.text);
    } else if (outcome == TABLES_OVER_LIMIT) {
        end(search, SEARCH_LIMIT,
            text_of("The pattern databases do not fit into the limit of %s of memory.",
                    figure_bytes(search->budget.limit).text),
            "Raise the limit, or use linear conflict, which needs no tables.");
    } else {
        end(search, SEARCH_LIMIT, text_of("The system had no memory for the heuristic's tables."),
            "Use linear conflict, which needs no tables.");
    }
}

void ending_too_deep(Search *search) {
    end_at_limit(search, text_of("The search went %s moves deep, which is as far as it can count.",
                                 figure_count(NODE_MAX_DEPTH).text));
}

void ending_expansion_limit(Search *search) {
    end_at_limit(search, text_of("The search reached its limit of %s.",
                                 text_counted(search->counters.expanded, "expansion").text));
}

void search_stop_for_time(Search *search, double seconds_allowed) {
    end_at_limit(search, text_of("The search reached its time limit of %s.",
                                 figure_seconds(seconds_allowed).text));
}

void ending_cancelled(Search *search) {
    Text reason = text_of("The search was interrupted.");
    if (!is_solvable(search))
        text_append(&reason, " This board is unsolvable: its parity differs from the goal's.");
    end(search, SEARCH_CANCELLED, reason, "");
}

bool ending_poll(Search *search) {
    const SearchObserver *observer = &search->plan.observer;
    const double allowed = search->plan.config.limits.seconds;
    if (cancel_requested(observer->cancel)) {
        ending_cancelled(search);
    } else if (isfinite(allowed) &&
               search->counters.seconds + platform_seconds() - search->resumed_at >= allowed) {
        search_stop_for_time(search, allowed);
    }
    return search->status != SEARCH_RUNNING;
}

static bool poll_search(void *search) {
    return ending_poll(search);
}

CancelToken ending_cancel_token(Search *search) {
    return (CancelToken){poll_search, search};
}
