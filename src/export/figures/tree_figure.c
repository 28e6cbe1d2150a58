/* Records a search's tree again, cuts it at the last whole step that fits the figure, and gives
 * each node its colour and labels. The SVG and DOT writers share this. */
#include "export/figures/tree_figure.h"

#include "tilescope/search/custom.h"
#include "tilescope/tree/card.h"

static uint32_t count_shown(const Tree *tree, uint32_t node_count) {
    uint32_t shown = 0;
    for (TreeId node = 0; node < node_count; node++)
        shown += tree_shows(tree, node, node_count, true);
    return shown;
}

static uint32_t last_step_within(const Tree *tree, uint32_t last_wanted, uint32_t most_nodes) {
    if (count_shown(tree, tree_count_at(tree, last_wanted)) <= most_nodes)
        return last_wanted;
    const uint32_t first_too_many = tree->nodes[most_nodes].added_at;
    return first_too_many > 0 ? first_too_many - 1 : 0;
}

static Text omission(const TreeFigure *figure, const ExportRequest *request, uint32_t last_wanted) {
    const Tree *tree = figure->tree;
    const TreeStep *step = &figure->step;
    if (step->number == last_wanted)
        return (Text){{0}};
    const bool goes_on = tree->status == SEARCH_RUNNING && request->until > tree->steps;
    return text_of(
        "Under a cap of %s nodes, it stops after step %s and leaves out %s%s of later steps.",
        figure_count(request->most_boards).text, figure_count(step->number).text,
        goes_on ? "more than " : "",
        text_counted(tree_count_at(tree, last_wanted) - step->node_count, "node").text);
}

static Text legend(const TreeFigure *figure) {
    const SearchConfig *config = &figure->tree->config;
    Text text =
        text_of("Tags give the order of expansion; a board without one is in the frontier.");
    text_append(&text, " Under each board: %s.", card_numbers_legend(config).text);
    if (algorithm_is_recursive(config->algorithm))
        text_append(&text, " An arrow leads to a backed-up or inherited f, and ≤ gives the limit "
                           "on f. Subtrees forgotten earlier are left out.");
    if (algorithm_anneals(config->algorithm))
        text_append(&text, " A move refused several times is shown once.");
    if (figure->bands.count > 0)
        text_append(&text, " Colours are bands of %c, and the filled boards were expanded.",
                    algorithm_rank_letter(config->algorithm));
    if (!figure->shows_duplicates)
        text_append(&text, " Repeats are hidden.");
    return text;
}

/* The window may not know it yet, or a file may be made without one. */
static int64_t cheapest_cost(const Tree *tree, const Subject *subject) {
    const SearchConfig checked = config_as_checked(&tree->config, &subject->searches[0].job.goal);
    return tree->goal != NO_TREE_NODE && config_finds_cheapest(&checked)
               ? (int64_t)tree->nodes[tree->goal].g
               : subject->cheapest_cost;
}

/* The whole tree is recorded, so that the figure can say how much it leaves out. */
bool tree_figure_open(TreeFigure *figure, Writing *writing) {
    const Job *job = &writing->subject.searches[0].job;
    Tree *tree =
        tree_record(&job->config, &job->start, &job->goal, TREE_MAX_NODES, writing->cancel);
    *figure = (TreeFigure){.tree = tree, .shows_duplicates = writing->subject.shows_duplicates};
    writing->lacks_solution = tree && tree->status == SEARCH_UNSOLVABLE && tree->steps == 0;
    if (writing->lacks_solution)
        text_fail(
            &writing->error,
            "there is no tree to draw, since the board cannot reach the goal and was not searched");
    if (!tree || writing->lacks_solution || !step_open(&figure->step, tree)) {
        tree_destroy(tree);
        return false;
    }
    const uint32_t last_wanted = (uint32_t)min_u64(writing->request.until, tree->steps);
    step_go_to(&figure->step, tree,
               last_step_within(tree, last_wanted, writing->request.most_boards));
    if (writing->subject.shows_contours && config_has_contours(&job->config))
        figure->bands =
            bands_make(tree->f_range, cheapest_cost(tree, &writing->subject), 1, MOST_BANDS);
    writing->note = omission(figure, &writing->request, last_wanted);
    figure->heading =
        (Heading){text_of("%s: the tree after %s", config_text(&job->config).text,
                          text_counted(figure->step.expanded_count, "expansion").text),
                  heading_puzzle(&writing->subject), legend(figure), writing->note};
    return true;
}

void tree_figure_close(TreeFigure *figure) {
    step_close(&figure->step);
    tree_destroy(figure->tree);
}

bool tree_figure_shows(const TreeFigure *figure, TreeId node) {
    return tree_shows(figure->tree, node, figure->step.node_count, figure->shows_duplicates);
}

NodeLook tree_figure_look(const TreeFigure *figure, const Svg *colours, TreeId node) {
    const Tree *tree = figure->tree;
    const Fate fate = tree_fate_at(tree, node, figure->step.number);
    NodeLook look = {
        .fate = fate,
        .is_dropped = fate_is_dropped(fate),
        .is_on_route = step_route_holds(&figure->step, tree, node),
        .edge = fate == FATE_WAITING ? colours->theme->map_waiting : colours->hue,
        .fill = colours->theme->control,
        .ink = colours->theme->text,
        .numbers = card_numbers(tree, node, figure->step.number, false),
        .tag = card_tag(tree, node, figure->step.number),
        .limit = card_limit(tree, node, figure->step.number),
    };
    if (look.is_dropped)
        look.edge = colours->theme->popup_edge;
    if (figure->bands.count > 0 && fate != FATE_DUPLICATE)
        look.edge = colours->theme->bands[bands_find(&figure->bands, tree_rank(tree, node))];
    if (figure->bands.count > 0 && tree_expanded_at(tree, node, figure->step.number) > 0) {
        look.fill = look.edge;
        look.ink = theme_ink_on(colours->theme, look.fill);
    }
    return look;
}
