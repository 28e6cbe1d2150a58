/* The lists of choices. Where the engine has a table of names, they come from there. */
#include "tilescope/cli/choices.h"

#include "tilescope/model/scene.h"
#include "tilescope/search/algorithm.h"
#include "tilescope/search/heuristic.h"

static Choice choice_of_words(const RuleWords *words, int count, int index) {
    if (index >= count)
        return (Choice){0};
    return (Choice){words[index].name, text_of("%s", words[index].summary)};
}

Choice algorithm_choice(int index) {
    if (index == algorithm_count())
        return (Choice){
            "auto", text_of("%s, which finds a shortest path.", config_default().algorithm->title)};
    if (index > algorithm_count())
        return (Choice){0};
    const Algorithm *algorithm = algorithm_at(index);
    return (Choice){algorithm->name, text_of("%s. %s", algorithm->title, algorithm->summary)};
}

Choice heuristic_choice(int index) {
    if (index >= heuristic_count())
        return (Choice){0};
    return (Choice){heuristic_at(index)->name, text_of("%s", heuristic_at(index)->summary)};
}

Choice goal_choice(int index) {
    if (index == GOAL_AUTO)
        return (Choice){goal_name(GOAL_AUTO), text_of("The first of these that INPUT can reach.")};
    if (index > GOAL_AUTO)
        return (Choice){0};
    const Board example = goal_pattern((GoalKind)index, (BoardSize){3, 3});
    return (Choice){goal_name((GoalKind)index), board_text(&example)};
}

Choice moves_of_choice(int index) {
    static const RuleWords words[] = {
        [MOVES_OF_BLANK] = {.name = "blank", .summary = "U means that the blank goes up."},
        [MOVES_OF_TILE] = {.name = "tile", .summary = "U means that a tile slides up."},
    };
    return choice_of_words(words, COUNT_OF(words), index);
}

Choice goal_test_choice(int index) {
    return choice_of_words(goal_test_words, GOAL_TEST_COUNT, index);
}

Choice duplicates_choice(int index) {
    return choice_of_words(duplicates_words, DUPLICATES_COUNT, index);
}

Choice ties_choice(int index) {
    return choice_of_words(ties_words, TIES_COUNT, index);
}

Choice screen_choice(int index) {
    static const RuleWords words[] = {
        [SCREEN_SOLVE] = {.name = "solve", .summary = "One algorithm on a large board."},
        [SCREEN_COMPARE] = {.name = "compare", .summary = "Two to four algorithms race."},
        [SCREEN_TREE] = {.name = "tree", .summary = "One search, an expansion at a time."},
        [SCREEN_STUDY] = {.name = "study", .summary = "Cost against solution length."},
    };
    _Static_assert(COUNT_OF(words) == SCREEN_COUNT, "every screen needs a name");
    return choice_of_words(words, COUNT_OF(words), index);
}

Choice theme_choice(int index) {
    static const RuleWords words[] = {
        [THEME_DARK] = {.name = "dark", .summary = "For screens."},
        [THEME_LIGHT] = {.name = "light", .summary = "For projectors and print."},
    };
    _Static_assert(COUNT_OF(words) == THEME_COUNT, "every theme needs a name");
    return choice_of_words(words, COUNT_OF(words), index);
}
