/* Contours: the counts in each band, held against the reference's distances and heuristics, and the
 * screens that show them. */
#include "app/inspect.h"
#include "app/user.h"

#include "search/reference_heuristic.h"
#include "support/plain.h"
#include "support/testing.h"

#define SIX_CELLS "4 5 0/1 2 3"

typedef struct {
    const Model *model;
    const SearchConfig *config;
    Bands bands;
    BandCount counts[MOST_BANDS];
    bool *is_expanded; /* by plain_number_of; NULL on a large board */
} Expected;

static int band_by_reference(const Expected *expected, const Board *board, double g) {
    const SearchConfig *config = expected->config;
    const double h = strcmp(config->algorithm->name, "ucs") == 0
                         ? 0
                         : reference_heuristic(config, board, &expected->model->goal_board);
    const double f = g + config->weight * h + 1e-8;
    int band = 0;
    assert_true(f >= (double)expected->bands.starts[0]);
    while (band + 1 < expected->bands.count && f >= (double)expected->bands.starts[band + 1])
        band++;
    return band;
}

static void count_expansion(void *context, const Search *search, const SearchEvent *event) {
    Expected *expected = context;
    const Board board = search_node(search, event->node).board;
    BandCount *count = &expected->counts[band_by_reference(expected, &board, (double)event->g)];
    count->expansions++;
    if (expected->is_expanded) {
        count->boards += !expected->is_expanded[plain_number_of(&board)];
        expected->is_expanded[plain_number_of(&board)] = true;
    }
}

/* Lowers the cost of every board's neighbours until nothing changes. */
static void count_totals(Expected *expected) {
    const Board *start = &expected->model->start;
    const uint32_t count = plain_arrangement_count(start->size);
    uint32_t *costs = malloc(count * sizeof *costs);
    assert_non_null(costs);
    memset(costs, 0xff, count * sizeof *costs);
    costs[plain_number_of(start)] = 0;
    for (bool has_changed = true; has_changed;) {
        has_changed = false;
        for (uint32_t i = 0; i < count * MOVE_COUNT; i++) {
            const Board from = plain_arrangement(start->size, i / MOVE_COUNT);
            Board to = from;
            if (costs[i / MOVE_COUNT] == UINT32_MAX || !plain_move(&to, (Move)(i % MOVE_COUNT)))
                continue;
            const uint32_t cost =
                costs[i / MOVE_COUNT] +
                reference_price(&expected->config->costs, &from, (Move)(i % MOVE_COUNT));
            if (cost < costs[plain_number_of(&to)]) {
                costs[plain_number_of(&to)] = cost;
                has_changed = true;
            }
        }
    }
    for (uint32_t i = 0; i < count; i++) {
        const Board board = plain_arrangement(start->size, i);
        if (costs[i] != UINT32_MAX)
            expected->counts[band_by_reference(expected, &board, costs[i])].total++;
    }
    free(costs);
}

static Bands bands_of(const Model *model, int most, BandCount *counts) {
    const ContourCounts *contours = first_lane(model)->contours;
    assert_non_null(contours);
    const Bands bands = bands_make(contours->range, model_cheapest_cost(model),
                                   contour_counts_grain(contours), most);
    assert_in_range(bands.count, 2, most);
    contour_counts_by_band(contours, &bands, counts);
    return bands;
}

static void assert_counts(const Model *model, int most, bool has_totals) {
    BandCount counts[MOST_BANDS];
    bool is_expanded[720] = {false};
    Expected expected = {model, &first_lane(model)->config, bands_of(model, most, counts),
                         .is_expanded = has_totals ? is_expanded : NULL};
    assert_int_equal(first_lane(model)->contours->has_totals, has_totals);
    SearchConfig config = *expected.config;
    config.skips_fast_paths = true;
    const SearchObserver observer = {&expected, EVENT_EXPANDED, count_expansion, NO_CANCEL_TOKEN};
    Search *search = search_create(&config, &model->start, &model->goal_board, &observer);
    search_advance(search, first_lane(model)->now.counters.steps);
    search_destroy(search);
    if (has_totals)
        count_totals(&expected);
    for (int band = 0; band < expected.bands.count; band++) {
        assert_int_equal(counts[band].expansions, expected.counts[band].expansions);
        assert_int_equal(counts[band].boards, expected.counts[band].boards);
        assert_int_equal(counts[band].total, expected.counts[band].total);
    }
}

static void assert_full_below_cheapest(const Model *model) {
    BandCount counts[MOST_BANDS];
    const Bands bands = bands_of(model, MOST_BANDS, counts);
    assert_int_equal(bands.starts[bands.cheapest_band], first_lane(model)->result.cost);
    for (int band = 0; band < bands.count; band++) {
        if (band != bands.cheapest_band)
            assert_int_equal(counts[band].boards,
                             band < bands.cheapest_band ? counts[band].total : 0);
    }
}

TEST(counts_are_exact_however_late_they_are_switched_on) {
    static const struct {
        const char *start, *options;
        bool has_totals;
    } cases[] = {
        {SIX_CELLS, "-a astar", true},
        {SIX_CELLS, "-a astar:euclidean", true},
        {SIX_CELLS, "-a astar:misplaced --weight 0.5", true},
        {SIX_CELLS, "-a ucs --cost U=3,L=7", true},
        {SIX_CELLS, "-a astar --cost tile", true},
        {SIX_CELLS, "-a idastar:misplaced", true},
        {SIX_CELLS, "-a rbfs", true},
        {SIX_CELLS, "-a astar --weight 2.5", false},
        {SIX_CELLS, "-a astar --count-blank", false},
        {HARD_4X4, "-a astar --max-expanded 10000", false},
        {HARD_4X4, "-a astar:manhattan-cost --cost tile --weight 1000 --max-expanded 300", false},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Model *model = open_model(cases[i].start, cases[i].options);
        once(model, COMMAND_SKIP_FORWARD);
        assert_null(first_lane(model)->contours);
        once(model, COMMAND_SWITCH_CONTOURS);
        assert_true(race_is_search_over(model_race(model)));
        assert_counts(model, i % 2 ? LEAST_BANDS : MOST_BANDS, cases[i].has_totals);
        if (cases[i].has_totals)
            assert_full_below_cheapest(model);
        perform(model, (Command){.kind = COMMAND_SEEK, .moment = {PHASE_SEARCH, 0.6}});
        assert_counts(model, 7, cases[i].has_totals);
        model_destroy(model);
    }
}

TEST(bands_are_named_by_the_values_in_them) {
    FRange range = {0};
    f_range_add(&range, 8, true);
    f_range_add(&range, 10, true);
    Bands bands = bands_make(range, 20, 1, 5);
    const char *const names[] = {"8–10", "12–14", "16–18", "20", "22+"};
    assert_int_equal(bands.count, COUNT_OF(names));
    for (int i = 0; i < bands.count; i++)
        assert_string_equal(band_name(&bands, i, false).text, names[i]);
    f_range_add(&range, 9.5, true);
    bands = bands_make(range, 20, 1, 5);
    assert_string_equal(band_condition(&bands, bands_find(&bands, 19.99), 'f').text, "16 ≤ f < 20");
    assert_string_equal(band_condition(&bands, bands.cheapest_band, 'f').text, "20 ≤ f < 21");
}

TEST(a_search_without_f_has_no_contours) {
    Shell *shell = open_shell(SIX_CELLS, "-a greedy");
    once(shell->model, COMMAND_ENLARGE_MAP);
    assert_null(look_for(shell, "contours", 0));
    press(shell, "O");
    assert_false(shell->model->shows_contours);
    configure(shell->model, "-a ucs");
    click(shell, "contours", 0);
    settle(shell->model);
    assert_non_null(look_for(shell, "band", 0));
    assert_true(model_scene(shell->model).shows_contours);
    shell_destroy(shell);
}

TEST(every_screen_with_contours_is_tidy) {
    static const char *const lanes[] = {"-a astar:euclidean", "-a ucs --max-expanded 2000",
                                        "-a greedy", "-a idastar:conflict"};
    for (int i = 0; i < 5; i++) {
        Scene scene = scene_of("4 1 3/7 2 6/5 8 0", i == 0 ? "-a astar --cost tile" : lanes[0]);
        scene.screen = i < 2 ? SCREEN_SOLVE : i == 2 ? SCREEN_TREE : SCREEN_COMPARE;
        scene.is_map_enlarged = i == 1;
        scene.shows_contours = scene.is_in_solution = true;
        for (int lane = 0; i > 2 && lane < 2 * (i - 2); lane++)
            scene.configs[(scene.config_count = lane + 1) - 1] = config_of(lanes[lane]);
        Shell *shell = open_shell_on(&scene);
        assert_non_null(look_for(shell, "cheapest", 0));
        assert_tidy_at_every_size(shell, text_of("contours %d", i).text);
        press(shell, "F5");
        assert_tidy_at_every_size(shell, text_of("presented contours %d", i).text);
        shell_destroy(shell);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(counts_are_exact_however_late_they_are_switched_on),
        cmocka_unit_test(bands_are_named_by_the_values_in_them),
        cmocka_unit_test(a_search_without_f_has_no_contours),
        cmocka_unit_test(every_screen_with_contours_is_tidy),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
