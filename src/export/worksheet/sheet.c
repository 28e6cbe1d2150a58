/* Records the search, and chooses how its first expansions go on the page. */
#include "export/worksheet/sheet.h"

#include "tilescope/search/custom.h"

#include <math.h>
#include <string.h>

/* Enough for the steps of any worksheet, with the room that the recorder keeps spare. */
enum { RECORDED_NODES = 2 * SHEET_MOST_CARDS };

static SheetValues values_of(const Tree *tree, uint32_t node_count) {
    const SearchConfig *config = &tree->config;
    const Heuristic *heuristic = config_heuristic(config);
    SheetValues values = {"g", .is_h_given = heuristic && !sheet_can_state(heuristic)};
    if (config->algorithm->ranks_by == RANKS_BY_F)
        memcpy(values.letters, "ghf", sizeof "ghf");
    else if (heuristic)
        values.letters[0] = 'h';
    if (values.letters[0] == 'h' && config_ties(config) == TIES_LOW_G)
        memcpy(values.letters, "gh", sizeof "gh");
    for (TreeId node = 0; node < node_count; node++)
        values.is_long |= strlen(figure_cost(tree_f(tree, node)).text) > 2 ||
                          strlen(figure_cost(tree->nodes[node].h).text) > 2;
    return values;
}

static Sheet sheet_of(const Writing *writing, const Tree *tree, uint32_t asked) {
    const uint32_t step = (uint32_t)min_u64(asked, tree->steps);
    const uint32_t node_count = tree_count_at(tree, step);
    return (Sheet){tree,
                   &writing->subject.searches[0].job.goal,
                   writing->subject.moves_of,
                   asked,
                   step,
                   node_count,
                   values_of(tree, node_count)};
}

/* With a weight such as 1.2, two values of f can be equal on paper and differ in their last bit. */
static bool hangs_on_rounding(const Sheet *sheet) {
    for (TreeId a = 0; a < sheet->node_count; a++) {
        for (TreeId b = 0; b < a; b++) {
            const double gap = fabs(tree_rank(sheet->tree, a) - tree_rank(sheet->tree, b));
            if (gap > 0 && gap < 1e-11)
                return true;
        }
    }
    return false;
}

typedef enum { FIT_FOUND, FIT_NONE, FIT_NO_MEMORY } Fit;

/* A recursion expands a node again with new children, which one tree cannot show. */
static Fit fit_page(const Sheet *sheet, SheetRules *rules, SheetPlacing *placing) {
    if (!algorithm_is_recursive(sheet->tree->config.algorithm)) {
        TreeLayout layout;
        if (!layout_make(&layout, sheet->tree, sheet->node_count, true))
            return FIT_NO_MEMORY;
        *rules = sheet_rules(sheet, false);
        const bool fits = sheet_place_tree(placing, sheet, &layout, sheet_room(rules));
        layout_free(&layout);
        if (fits)
            return FIT_FOUND;
    }
    *rules = sheet_rules(sheet, true);
    return sheet_place_pieces(placing, sheet, sheet_room(rules)) ? FIT_FOUND : FIT_NONE;
}

static bool refuse_for_room(Writing *writing, const Tree *tree, uint32_t asked) {
    SheetRules rules;
    SheetPlacing placing;
    for (uint32_t fewer = asked - 1; fewer > 0; fewer--) {
        const Sheet sheet = sheet_of(writing, tree, fewer);
        if (fit_page(&sheet, &rules, &placing) == FIT_FOUND)
            return text_fail(&writing->error,
                             "a page has room to write %s of this search, and not %u",
                             text_counted(fewer, "expansion").text, asked);
    }
    return text_fail(&writing->error,
                     "the rules of this search leave no room on the page for its boards");
}

static bool has_expansions(Writing *writing, const Tree *tree) {
    const Heuristic *heuristic = config_heuristic(&tree->config);
    if (heuristic && heuristic->custom && heuristic_has_failed(heuristic, &writing->error))
        return false;
    writing->lacks_solution = tree->expanded_count == 0;
    if (tree->status == SEARCH_UNSOLVABLE && tree->steps == 0)
        return text_fail(
            &writing->error,
            "there is nothing to ask, since the board cannot reach the goal and was not searched");
    return tree->expanded_count > 0 ||
           text_fail(&writing->error, "there is nothing to ask, since %s",
                     tree->status == SEARCH_SOLVED ? "the start is the goal"
                                                   : "the search ends before its first expansion");
}

static bool write_page(Writing *writing, const Tree *tree) {
    const uint64_t until = writing->request.until;
    const uint32_t asked = until == SEARCH_TO_THE_END
                               ? USUAL_SHEET_EXPANSIONS
                               : (uint32_t)min_u64(until, MOST_SHEET_EXPANSIONS);
    const Sheet sheet = sheet_of(writing, tree, asked);
    if (hangs_on_rounding(&sheet))
        return text_fail(&writing->error,
                         "two nodes tie on paper but not in binary fractions, so the answer would "
                         "hang on rounding; choose a weight such as 1.5 or 2");
    SheetRules rules;
    SheetPlacing placing;
    const Fit fit = fit_page(&sheet, &rules, &placing);
    if (fit != FIT_FOUND)
        return fit == FIT_NONE && refuse_for_room(writing, tree, asked);
    if (tree->expanded_count < asked)
        writing->note = text_of("The search ends after %s.",
                                text_counted(tree->expanded_count, "expansion").text);
    sheet_draw(writing, &sheet, &rules, &placing);
    return true;
}

/* The page states no limit on expansions, so the search has none. */
bool write_worksheet_svg(Writing *writing) {
    const Job *job = &writing->subject.searches[0].job;
    const char *why_not = worksheet_why_not(&job->config, job->start.size);
    if (why_not)
        return text_fail(&writing->error, "%s", why_not);
    SearchConfig config = config_to_watch(&job->config, job->start.size);
    config.limits = config_default().limits;
    Tree *tree = tree_record(&config, &job->start, &job->goal, RECORDED_NODES, writing->cancel);
    const bool went_well = tree && has_expansions(writing, tree) && write_page(writing, tree);
    tree_destroy(tree);
    return went_well;
}
