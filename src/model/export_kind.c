#include "tilescope/model/export_kind.h"

#include "tilescope/base/numbers.h"
#include "tilescope/search/algorithm.h"

#include <string.h>
#include <strings.h>

static const ExportWords kinds[EXPORT_KIND_COUNT] = {
    [EXPORT_PICTURE] = {"picture", ".png", "PNG", "Picture",
                        "The screen as it is now, or only its board, map or chart.",
                        .is_drawn = true},
    [EXPORT_ANIMATION] = {"animation", ".gif", "GIF", "Animation",
                          "The whole run from its start, at the chosen speed.", .is_drawn = true},
    [EXPORT_SOLUTION] = {"solution", ".svg", "SVG", "Solution",
                         "A strip of the boards from the start to the goal.", .is_figure = true,
                         .is_of_one_search = true},
    [EXPORT_TREE] = {"tree", ".svg", "SVG", "Tree",
                     "The search tree as a drawing that stays sharp at any size.",
                     .is_figure = true, .is_of_one_search = true},
    [EXPORT_GRAPH] = {"tree", ".dot", "DOT", "Tree for Graphviz",
                      "The search tree as text, to edit and to lay out with dot.",
                      .is_figure = true, .is_of_one_search = true},
    [EXPORT_WORKSHEET] = {"worksheet", ".svg", "SVG", "Worksheet",
                          "A page to print, with the rules and an empty tree to fill in by hand.",
                          .is_of_one_search = true, .is_sheet = true},
    [EXPORT_ANSWERS] = {"answers", ".svg", "SVG", "Answers", "The worksheet's page, filled in.",
                        .is_of_one_search = true, .is_sheet = true},
    [EXPORT_RESULTS] = {"results", ".csv", "CSV", "Results",
                        .summary = "What each search found and what it cost, as a table."},
    [EXPORT_TRACE] = {"trace", ".csv", "CSV", "Trace",
                      "A row for each expansion of the whole search.", .is_of_one_search = true},
};

const ExportWords *export_words(ExportKind kind) {
    return &kinds[kind];
}

bool export_is_offered(ExportKind kind) {
    return TILESCOPE_HAS_GIF || kind != EXPORT_ANIMATION;
}

const RuleWords picture_of_words[PICTURE_OF_COUNT] = {
    [PICTURE_OF_SCREEN] = {"screen", "Screen", "The whole window."},
    [PICTURE_OF_BOARD] = {"board", "Board", "Only the board of each search, beside the goal."},
    [PICTURE_OF_MAP] = {"map", "Map", "Only the map of each search, with its legend."},
    [PICTURE_OF_CHART] = {"chart", "Chart", "Only a chart, with a line for each search."},
};

const char *worksheet_why_not(const SearchConfig *config, BoardSize size) {
    enum { LONGEST_SIDE = 5 };
    const SearchConfig watched = config_to_watch(config, size);
    if (max_int(size.rows, size.columns) > LONGEST_SIDE)
        return "A page has no room for boards of more than 5 rows or columns.";
    if (!algorithm_has_rules(watched.algorithm))
        return "Row by row follows a method, and grows no tree to fill in. Choose a search.";
    if (algorithm_anneals(watched.algorithm))
        return "Annealing moves at random, so a worksheet would have no one answer.";
    if (config_is_random(&watched))
        return "A restart walks at random, so a worksheet would have no one answer. Allow none.";
    if (config_ties(&watched) == TIES_HEAPQ || config_ties(&watched) == TIES_JAVA)
        return "Ties that are left to a heap follow no rule that a worksheet could state. Choose "
               "another rule for ties.";
    return NULL;
}

static bool ends_in(const char *path, const char *ending) {
    const size_t length = strlen(path);
    return length >= strlen(ending) && strcasecmp(path + length - strlen(ending), ending) == 0;
}

bool export_has_ending(const char *path, ExportKind kind) {
    return ends_in(path, kinds[kind].ending) || (kind == EXPORT_GRAPH && ends_in(path, ".gv"));
}
