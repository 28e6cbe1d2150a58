/* The defaults of the options, and what follows from them once all are parsed: which searches a
 * command is to run, and on boards of what size. */
#include "cli/options/options.h"

#include "tilescope/base/numbers.h"
#include "tilescope/base/platform.h"
#include "tilescope/model/export_kind.h"
#include "tilescope/puzzle/notation.h"
#include "tilescope/search/algorithm.h"
#include "tilescope/search/custom.h"

enum { DEFAULT_SIDE = 3 };

Options options_default(const CliCommand *command) {
    return (Options){
        .command = command,
        .size = ANY_SIZE,
        .goal_text = goal_name(GOAL_LAST),
        .shared = {.config = config_default()},
        .shuffle = {.kind = SHUFFLE_WALK, .walk = SHUFFLE_DEFAULT_WALK},
        .count = 1,
        .seed = platform_fresh_seed(),
        .sampling = SAMPLING_USUAL,
        .max_nodes = USUAL_FIGURE_BOARDS,
        .window = {.screen = DEFAULT_SCREEN, .theme = THEME_DARK, .speed = {SPEED_AUTO, 1}},
    };
}

SearchRequest *options_current_search(Options *options) {
    const int count = options->search_count;
    return count > 0 ? &options->searches[count - 1] : &options->shared;
}

/* Auto picks its own heuristic and rules, so it becomes A* if the user has chosen any of them. It
 * also becomes A* for match and study, which are about the counts of one fixed algorithm. */
static void resolve_auto(Options *options) {
    const bool has_choices = options->shared.chosen != 0 || options->order_is_chosen;
    if (options->command->bit == FOR_SOLVE && !has_choices)
        options->shared.config.algorithm = &algorithm_auto;
    for (int i = 0; i < options->search_count; i++) {
        SearchConfig *config = &options->searches[i].config;
        const bool has_own_choices =
            options->searches[i].chosen != 0 ||
            move_order_index(config->order) != move_order_index(options->shared.config.order);
        if (config->algorithm == &algorithm_auto &&
            (has_own_choices || (options->command->bit & (FOR_MATCH | FOR_STUDY))))
            config->algorithm = config_default().algorithm;
    }
}

/* Costs belong to the puzzle, like the goal, so they hold for every search wherever they stand. */
static void share_costs_and_seed(Options *options) {
    for (int i = -1; i < options->search_count; i++) {
        SearchConfig *config = i < 0 ? &options->shared.config : &options->searches[i].config;
        config->costs = options->costs;
        if (options->seed_is_chosen)
            config->seed = options->seed;
    }
}

void options_add_default_searches(Options *options) {
    const char *const *names = options->command->default_algorithms;
    share_costs_and_seed(options);
    resolve_auto(options);
    if (options->search_count > 0)
        return;
    for (int i = 0; i < MAX_DEFAULT_ALGORITHMS && names[i]; i++) {
        SearchRequest *search = &options->searches[options->search_count++];
        *search = (SearchRequest){.config = options->shared.config};
        search->config.algorithm = algorithm_named(names[i]);
    }
}

int options_search_count(const Options *options) {
    return max_int(1, options->search_count);
}

const SearchConfig *options_search(const Options *options, int index) {
    return options->search_count > 0 ? &options->searches[index].config : &options->shared.config;
}

bool options_check_goal(const Options *options, const Board *goal, Text *error) {
    if (!costs_check_size(&options->costs, goal->size, error))
        return text_fail(error, "--cost: %s", error->text);
    if (!(options->command->bit & FOR_SEARCHES))
        return true;
    for (int i = 0; i < options_search_count(options); i++) {
        const Heuristic *heuristic = config_heuristic(options_search(options, i));
        const char *why_not = heuristic ? heuristic_why_not(heuristic, goal) : NULL;
        if (why_not) {
            return text_fail(error, "the heuristic %s does not work on %s %dx%d board. %s",
                             heuristic->name,
                             size_equal(goal->size, (BoardSize){3, 3}) ? "this" : "a",
                             goal->size.columns, goal->size.rows, why_not);
        }
        if (heuristic && !options->is_pasted &&
            !heuristic_try(heuristic, config_costs(options_search(options, i)), goal, NULL,
                           console_cancel_token(), error))
            return false;
    }
    return true;
}

const char *options_goal_argument(const Options *options) {
    return options->goal.kind == GOAL_CUSTOM ? options->goal_text : NULL;
}

BoardSize options_deal_size(const Options *options) {
    if (options->goal.kind == GOAL_CUSTOM)
        return options->goal.custom.size;
    return size_is_chosen(options->size) ? options->size : (BoardSize){DEFAULT_SIDE, DEFAULT_SIDE};
}
