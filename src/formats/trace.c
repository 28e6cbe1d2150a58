#include "tilescope/formats/trace.h"

#include "tilescope/search/waiting.h"

#include <inttypes.h>
#include <math.h>

typedef struct {
    const char *name; /* NULL if the search has no column of its own */
    double value;
} OwnColumn;

static OwnColumn own_column(const SearchConfig *config, const SearchCounters *counters) {
    if (algorithm_is_recursive(config->algorithm))
        return (OwnColumn){"limit", counters->bound};
    if (algorithm_anneals(config->algorithm))
        return (OwnColumn){"temperature", counters->temperature};
    return (OwnColumn){config_is_random(config) ? "restarts" : NULL, counters->round - 1.0};
}

TraceTable trace_begin(Printer out, const SearchConfig *config, MovesOf moves_of,
                       bool shows_frontier) {
    TraceTable table = {out, *config, moves_of, .shows_frontier = shows_frontier};
    table.config.skips_fast_paths |= shows_frontier;
    const char *own = own_column(config, &(SearchCounters){0}).name;
    printer_put(out, text_of("step,board,move,g,h,f,frontier%s%s%s\n", own ? "," : "",
                             own ? own : "", shows_frontier ? ",waiting" : "")
                         .text);
    return table;
}

/* "1 2/0 3 (f=4); 0 2/1 3 (f=6)". It has no comma, so the cell needs no quotes. */
static void print_waiting(TraceTable *table, const Search *search, const SearchCounters *counters) {
    WaitingNode waiting[TRACE_MOST_WAITING];
    if (counters->frontier > TRACE_MOST_WAITING) {
        printer_put(table->out, "too many to list");
        if (table->first_unlisted == 0)
            table->first_unlisted = counters->expanded;
        return;
    }
    table->lacks_memory |= !search_list_waiting(search, waiting);
    for (size_t i = 0; i < counters->frontier && !table->lacks_memory; i++) {
        const NodeView node = search_node(search, waiting[i].node);
        printer_put(table->out,
                    text_of("%s%s (%c=%.9g%s)", i > 0 ? "; " : "", board_text(&node.board).text,
                            algorithm_rank_letter(table->config.algorithm), waiting[i].rank,
                            node.from_goal ? " from the goal" : "")
                        .text);
    }
}

void trace_add_row(TraceTable *table, const Search *search, const SearchEvent *event) {
    const NodeView node = search_node(search, event->node);
    char move[2] = "";
    if (node.move != MOVE_NONE)
        move[0] = move_letter(node.move, table->moves_of);
    Text row = text_of("%" PRIu64 ",%s,%s,%" PRIu64 ",%.9g,%.9g,%" PRIu64,
                       event->counters->expanded, board_text(&node.board).text, move, node.g,
                       node.h, node.f, event->counters->frontier);
    const OwnColumn own = own_column(&table->config, event->counters);
    if (own.name)
        text_append(&row, ",%s", isinf(own.value) ? "" : text_of("%.9g", own.value).text);
    printer_put(table->out, row.text);
    if (table->shows_frontier) {
        printer_put(table->out, ",");
        print_waiting(table, search, event->counters);
    }
    printer_put(table->out, "\n");
}

Text trace_omission(const TraceTable *table) {
    if (table->first_unlisted == 0)
        return (Text){{0}};
    return text_of("A frontier of more than %s nodes is not listed; the first is in step %s.",
                   figure_count(TRACE_MOST_WAITING).text, figure_count(table->first_unlisted).text);
}
