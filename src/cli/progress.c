#include "tilescope/cli/progress.h"

#include "tilescope/base/numbers.h"
#include "tilescope/base/platform.h"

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
    uint64_t tally; /* boards reached, or nodes added where boards are not stored */

    bool wants_bar;
    int bars_drawn;
    double started_at;
    double next_bar_at;
} Progress;

/* ---- Lines ---- */

static void count_added_node(Progress *progress, const SearchEvent *event) {
    const bool stores_boards = config_stores_boards(progress->config);
    if (stores_boards && event->counters->reached == progress->tally)
        return; /* another copy of a known board */
    progress->tally++;
    if (progress->tally % progress->line_every == 0) {
        console_status("%s %" PRIu64 ", frontier %" PRIu64 ", depth %" PRIu32 "\n",
                       stores_boards ? "reached" : "added", progress->tally,
                       event->counters->frontier, event->g);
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

/* Nobody knows how far a search has to go, but its nearest limit says how far it may. */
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

/* With no limit in sight, a mark goes round to show that the search is alive. */
static Text bar_text(double share, int bars_drawn) {
    char cells[BAR_WIDTH + 1] = "";
    memset(cells, '.', BAR_WIDTH);
    if (share < 0.01) {
        cells[bars_drawn % BAR_WIDTH] = '#';
        return text_of("[%s]", cells);
    }
    memset(cells, '#', (size_t)(share * BAR_WIDTH));
    return text_of("[%s] %.0f%% of the limit,", cells, share * 100);
}

static void draw_bar(Progress *progress, double seconds) {
    const SearchCounters *counters = progress->counters;
    Text line = bar_text(share_of_nearest_limit(progress, seconds), progress->bars_drawn++);
    text_append(&line, " %s expanded, ", figure_compact((double)counters->expanded).text);
    if (progress->config->algorithm->deepens)
        text_append(&line, "bound %s, ", figure_cost(counters->bound).text);
    text_append(&line, "%s, %.1f s", figure_bytes(counters->bytes).text, seconds);
    /* Wrapping is off meanwhile, or a narrow terminal would scroll with every redraw. */
    console_status("\r\033[K\033[?7l%s\033[?7h", line.text);
}

static bool redraw_and_ask_to_stop(void *context) {
    Progress *progress = context;
    if (progress->wants_bar && progress->counters) {
        const double now = platform_seconds();
        if (now >= progress->next_bar_at) {
            progress->next_bar_at = now + seconds_between_bars;
            draw_bar(progress, now - progress->started_at);
        }
    }
    const SearchObserver *watcher = progress->watcher;
    return console_interrupted() || (watcher && watcher->should_cancel(watcher->context));
}

SearchResult progress_run_search(const SearchConfig *config, const Puzzle *puzzle,
                                 uint64_t line_every) {
    return progress_watch_search(config, puzzle, line_every, NULL);
}

SearchResult progress_watch_search(const SearchConfig *config, const Puzzle *puzzle,
                                   uint64_t line_every, const SearchObserver *watcher) {
    Progress progress = {.config = config,
                         .watcher = watcher,
                         .line_every = line_every,
                         .wants_bar = line_every == 0 && console_can_redraw(),
                         .started_at = platform_seconds()};
    progress.next_bar_at = progress.started_at + seconds_before_bar;
    const SearchObserver observer = {.context = &progress,
                                     .events = (line_every > 0 ? EVENT_ADDED : 0) |
                                               (watcher ? EVENT_EXPANDED : 0),
                                     .on_event = pass_event_on,
                                     .should_cancel = redraw_and_ask_to_stop};
    Search *search = search_create(config, &puzzle->start, &puzzle->goal, &observer);
    if (!search)
        return search_result_without_memory();
    progress.counters = search_counters(search);
    search_advance(search, SEARCH_TO_THE_END);
    if (progress.bars_drawn > 0)
        console_status("\r\033[K");
    const SearchResult result = search_take_result(search);
    search_destroy(search);
    return result;
}
