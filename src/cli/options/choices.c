/* The names that options accept, with a summary of each for the help. Where another module has a
 * table of such names, as for the algorithms, they come from there. */
#include "tilescope/cli/options/choices.h"

#include "tilescope/model/export_kind.h"
#include "tilescope/model/scene.h"
#include "tilescope/model/screens/screen.h"
#include "tilescope/search/algorithm.h"
#include "tilescope/search/heuristic.h"

static Choice choice_of_words(const RuleWords *words, int count, int index) {
    if (index >= count)
        return (Choice){0};
    return (Choice){words[index].name, text_of("%s", words[index].summary)};
}

Choice algorithm_choice(int index) {
    if (index == algorithm_count())
        return (Choice){"auto", text_of("Whatever is quickest: a shortest path up to 16 cells, and "
                                        "beyond that the best found in 3 seconds.")};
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
    if (index == GOAL_AUTO + 1)
        return (Choice){"next", text_of("The boards of INPUT are pairs: a start, then its goal.")};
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
    if (index >= SCREEN_COUNT)
        return (Choice){0};
    const ScreenRow *screen = screen_row((Screen)index);
    return (Choice){screen->name, text_of("%s", screen->summary)};
}

Choice theme_choice(int index) {
    return choice_of_words(theme_words, THEME_COUNT, index);
}

/* A name that two kinds share is listed once. */
Choice series_choice(int index) {
    static const RuleWords words[SERIES_COUNT] = {
        [SERIES_FRONTIER] = {"frontier", .summary = "The nodes that wait."},
        [SERIES_DEPTH] = {"depth", .summary = "The depth of the node expanded."},
        [SERIES_STORED] = {"held", .summary = "The nodes held."},
        [SERIES_DISTANCE] = {"distance",
                             .summary = "Its fewest moves to the goal; up to 10 cells."},
        [SERIES_ESTIMATE] = {"h", .summary = "Its estimate."},
        [SERIES_MEMORY] = {"memory", .summary = "The bytes in use."},
        [SERIES_TEMPERATURE] = {"temperature", .summary = "Of annealing."},
    };
    return choice_of_words(words, SERIES_COUNT, index);
}

Choice axes_choice(int index) {
    static const RuleWords words[] = {{"linear", .summary = "The default for one search."},
                                      {"log", .summary = "The default for a race."}};
    return choice_of_words(words, COUNT_OF(words), index);
}

Choice content_choice(int index) {
    const ExportKind kind = (ExportKind)(index + (index >= EXPORT_GRAPH));
    if (kind >= EXPORT_KIND_COUNT) {
        Choice figure = choice_of_words(picture_of_words, PICTURE_OF_COUNT,
                                        PICTURE_OF_BOARD + (int)(kind - EXPORT_KIND_COUNT));
        text_append(&figure.summary, " In a .png or .gif file.");
        return figure;
    }
    const ExportWords *words = export_words(kind);
    return (Choice){words->name, text_of("In a %s%s file.", words->ending,
                                         kind == EXPORT_TREE ? " or .dot" : "")};
}
