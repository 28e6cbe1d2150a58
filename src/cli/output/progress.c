/* Runs a search or a table build while showing its progress on standard error, as lines
 * (--progress) or as a bar on a terminal. The work polls its cancel token often, so the bar is
 * redrawn from that callback and needs no thread. */
#include "cli/output/progress.h"

#include "tilescope/base/numbers.h"
#include "tilescope/base/platform.h"
#include "tilescope/search/feasibility.h"

#include <inttypes.h>
#include <string.h>

enum { BAR_WIDTH = 16 };

/* A search that is over at once gets no bar, which would only flicker. */
static const double seconds_before_bar = 0.3;
static const double seconds_between_bars = 0.1;

typedef struct {
    const SearchConfig *config;
    const SearchCounters *counters; /* NULL until the search exists */
    const SearchObserver *watcher;  /* may be NULL */

    uint64_t line_every;
    uint64_t node_count; /* boards reached, or nodes added where boards are not stored */

    bool wants_bar;
    int bars_drawn;
    double started_at;
    double next_bar_at;
} Progress;

/* ---- Lines ---- */

static void count_added_node(Progress *progress, const SearchEvent *event) {
    const bool stores_boards = config_stores_boards(progress->config);
    if (stores_boards && event->counters->reached == progress->node_count)
        return; /* another copy of a known board */
    progress->node_count++;
    if (progress->node_count % progress->line_every == 0) {
        console_status("%s %" PRIu64 ", frontier %" PRIu64 ", depth %" PRIu32 "\n",
                       stores_boards ? "reached" : "added", progress->node_count,
                       event->counters->frontier, event->depth);
    }
}

static void pass_event_on(void *context, const Search *search, const SearchEvent *event) {
    Progress *progress = context;
    if (event->kind == EVENT_ADDED)
        count_added_node(progress, event);
    else
        progress->watcher->on_event(progress->watcher->context, search, event);
}

/* ---- The bar ---- */

/* A search's total work is unknown, so the bar shows how near it is to its nearest limit. */
static double share_of_nearest_limit(const Progress *progress, double seconds) {
    const SearchLimits *limits = &progress->config->limits;
    const double shares[] = {
        (double)progress->counters->bytes / (double)limits->bytes,
        (double)progress->counters->expanded / (double)max_u64(1, limits->expansions),
        seconds / limits->seconds,
    };
    double largest = 0;
    for (int i = 0; i < COUNT_OF(shares); i++)
        largest = clamp_double(shares[i], largest, 1);
    return largest;
}

static Text empty_bar(void) {
    Text bar = text_of("[%*s]", BAR_WIDTH, "");
    memset(bar.text + 1, '.', BAR_WIDTH);
    return bar;
}

static Text filled_bar(double share) {
    Text bar = empty_bar();
    memset(bar.text + 1, '#', (size_t)(share * BAR_WIDTH));
    text_append(&bar, " %.0f%%", share * 100);
    return bar;
}

/* While every limit is far off, a moving mark shows that the search is running. */
static Text limit_bar(double share, int bars_drawn) {
    if (share >= 0.01)
        return text_of("%s of the limit,", filled_bar(share).text);
    Text bar = empty_bar();
    bar.text[1 + bars_drawn % BAR_WIDTH] = '#';
    return bar;
}

static Text search_line(const Progress *progress, double seconds) {
    const SearchCounters *counters = progress->counters;
    Text line = limit_bar(share_of_nearest_limit(progress, seconds), progress->bars_drawn);
    text_append(&line, " %s expanded, ", figure_compact((double)counters->expanded).text);
    if (algorithm_deepens(progress->config->algorithm))
        text_append(&line, "bound %s, ", figure_cost(counters->bound).text);
    text_append(&line, "%s", figure_bytes(counters->bytes).text);
    return line;
}

static void draw_bar(Progress *progress, double seconds) {
    double share = 0;
    const bool is_building = tables_progress(&share);
    if (!is_building && !progress->counters)
        return;
    const Text line = is_building
                          ? text_of("%s of the pattern databases built", filled_bar(share).text)
                          : search_line(progress, seconds);
    /* Wrapping is off meanwhile, or a narrow terminal would scroll with every redraw. */
    console_status("\r\033[K\033[?7l%s, %.1f s\033[?7h", line.text, seconds);
    progress->bars_drawn++;
}

static void start_bar(Progress *progress) {
    progress->wants_bar = progress->line_every == 0 && console_can_redraw();
    progress->started_at = platform_seconds();
    progress->next_bar_at = progress->started_at + seconds_before_bar;
}

static void erase_bar(const Progress *progress) {
    if (progress->bars_drawn > 0)
        console_status("\r\033[K");
}

static bool redraw_and_ask_to_stop(void *context) {
    Progress *progress = context;
    if (progress->wants_bar) {
        const double now = platform_seconds();
        if (now >= progress->next_bar_at) {
            progress->next_bar_at = now + seconds_between_bars;
            draw_bar(progress, now - progress->started_at);
        }
    }
    const SearchObserver *watcher = progress->watcher;
    return console_interrupted() || (watcher && cancel_requested(watcher->cancel));
}

SearchResult progress_run_search(const SearchConfig *config, const Puzzle *puzzle,
                                 uint64_t line_every) {
    return progress_watch_search(config, puzzle, line_every, NULL);
}

SearchResult progress_watch_search(const SearchConfig *config, const Puzzle *puzzle,
                                   uint64_t line_every, const SearchObserver *watcher) {
    if (search_is_endless(config, &puzzle->start, &puzzle->goal)) {
        console_message(
            "note: this board is unsolvable, and %s cannot find that out, so it will not end "
            "before Ctrl+C or a limit such as --max-expanded",
            config->algorithm->name);
    }
    Progress progress = {.config = config, .watcher = watcher, .line_every = line_every};
    start_bar(&progress);
    const SearchObserver observer = {.context = &progress,
                                     .events = (line_every > 0 ? EVENT_ADDED : 0) |
                                               (watcher ? EVENT_EXPANDED : 0),
                                     .on_event = pass_event_on,
                                     .cancel = {redraw_and_ask_to_stop, &progress}};
    Search *search = search_create(config, &puzzle->start, &puzzle->goal, &observer);
    if (!search)
        return search_result_without_memory();
    progress.counters = search_counters(search);
    search_advance(search, SEARCH_TO_THE_END);
    erase_bar(&progress);
    const SearchResult result = search_take_result(search);
    search_destroy(search);
    return result;
}

TablesOutcome progress_build_tables(TableKind kind, int threads, TableSet **set) {
    Progress progress = {0};
    start_bar(&progress);
    const TableRequest request = {{redraw_and_ask_to_stop, &progress}, .threads = threads};
    const TablesOutcome outcome = table_set_build(kind, &request, set);
    erase_bar(&progress);
    return outcome;
}
