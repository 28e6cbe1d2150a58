/* tilescope without a command: the scene that the window opens with. Whatever can be wrong with it
 * is found here, while there is still a terminal to say so on. */
#include "cli/input.h"
#include "cli/puzzles.h"
#include "tilescope/model/screens/screen.h"

static bool copy_searches(const Options *options, Scene *scene, Text *error) {
    if (options->search_count > MAX_LANES)
        return text_fail(error, "the window takes at most %d algorithms", MAX_LANES);
    scene->shared = options->shared.config;
    scene->config_count = options->search_count;
    for (int i = 0; i < options->search_count; i++)
        scene->configs[i] = options->searches[i].config;
    scene->memory_is_chosen = options->memory_is_chosen;
    return true;
}

static void overrule_goals(const Options *options, BoardList *list) {
    bool agrees = true;
    for (size_t i = 0; i < list->count; i++) {
        Board chosen;
        Text unused;
        agrees &= !board_list_has_goal(list, i) ||
                  (goal_resolve(&options->goal, &list->boards[i], &chosen, &unused) &&
                   board_equal(&chosen, &list->goals[i]));
        list->goals[i] = (Board){0};
    }
    if (!agrees)
        list->first_note = text_of(NOTE_GOAL_IS_OVERRULED);
}

static bool read_start(const Options *options, Scene *scene, Text *error) {
    Board goal;
    if (!input_read_board_list(options->inputs[0], options->origin, options->size,
                               options->goal_is_next, &scene->list, error))
        return false;
    scene->list.is_only_goal = false; /* there is no other board for it to be the goal of */
    if (options->goal_is_chosen)
        overrule_goals(options, &scene->list);
    else if (board_list_may_be_pair(&scene->list))
        console_message("note: " NOTE_MAY_BE_PAIR);
    if (scene->list.first_note.text[0] != '\0')
        console_message("note: %s", scene->list.first_note.text);
    if (board_list_has_goal(&scene->list, 0))
        scene->goal = goal_from_board(&scene->list.goals[0]);
    if (scene->list.first_problem.text[0] != '\0')
        console_message("%s", scene->list.first_problem.text);
    scene->has_start = true;
    scene->start = scene->list.boards[0];
    scene->size = scene->start.size;
    return goal_resolve(&scene->goal, &scene->start, &goal, error);
}

/* Only dealing shows whether a board lies that far away. The seed moves on past the deal, so that
 * the window's next shuffle gives another board. */
static bool deal_at_distance(Scene *scene, Text *error) {
    const Board goal = goal_for_size(&scene->goal, scene->size);
    Dealer dealer;
    if (!dealer_open(&dealer, &scene->shuffle, &goal, error))
        return false;
    if (!scene->has_start) {
        Random random = random_seeded(scene->seed);
        scene->start = dealer_deal(&dealer, &random);
        scene->has_start = true;
        scene->seed = random.state;
    }
    dealer_close(&dealer);
    return true;
}

static bool check_goal_of(const Options *options, const Scene *scene, Text *error) {
    Board goal = goal_for_size(&scene->goal, scene->size);
    return (!scene->has_start || goal_resolve(&scene->goal, &scene->start, &goal, error)) &&
           options_check_goal(options, &goal, error);
}

bool window_make_scene(const Options *options, Scene *scene, Text *error) {
    *scene = options->window;
    scene->size = options_deal_size(options);
    scene->goal = options->goal;
    scene->sources[SOURCE_BOARDS] = options->inputs[0];
    scene->sources[SOURCE_GOAL] = options_goal_argument(options);
    scene->shuffle = options->shuffle;
    scene->seed = options->seed;
    scene->sampling = options->sampling;
    scene->moves_of = options->moves_of;
    if (scene->shows_accuracy)
        scene->screen = SCREEN_STUDY;
    if (scene->races_by_time && options->has_at)
        return text_fail(error, "choose one of --at and --by-time");
    if (scene->at_fine > 0 && scene->is_in_solution)
        return text_fail(error, "choose one of --at-fine and --at-move");
    if (scene->at_fine > 0 && !screen_row(scene->screen)->shows_tree)
        return text_fail(error, "--at-fine needs --screen tree");
    const bool is_made =
        copy_searches(options, scene, error) &&
        (options->input_count == 0 || read_start(options, scene, error)) &&
        check_goal_of(options, scene, error) &&
        (scene->shuffle.kind != SHUFFLE_DISTANCE || deal_at_distance(scene, error));
    if (!is_made)
        window_free_scene(scene);
    return is_made;
}

void window_free_scene(Scene *scene) {
    board_list_free(&scene->list);
}
