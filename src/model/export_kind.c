#include "tilescope/model/export_kind.h"

#include <string.h>
#include <strings.h>

static const ExportWords kinds[EXPORT_KIND_COUNT] = {
    [EXPORT_PICTURE] = {"picture", ".png", "PNG", "Picture", "The screen as it is now.",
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

static bool ends_in(const char *path, const char *ending) {
    const size_t length = strlen(path);
    return length >= strlen(ending) && strcasecmp(path + length - strlen(ending), ending) == 0;
}

bool export_has_ending(const char *path, ExportKind kind) {
    return ends_in(path, kinds[kind].ending) || (kind == EXPORT_GRAPH && ends_in(path, ".gv"));
}
