/* What the tables say, against plain searches that share no code with them. */
#include "pdb/table_builder.h"
#include "tilescope/base/numbers.h"
#include "tilescope/puzzle/goal.h"
#include "tilescope/puzzle/shuffle.h"

#include "search/problem.h"
#include "support/boards.h"
#include "support/plain.h"
#include "support/testing.h"

enum { UNREACHED = UINT8_MAX };

/* Some tiles of a goal, and the fewest moves of those tiles from each state to that goal. */
typedef struct {
    Board goal;
    int count;
    uint8_t tiles[PATTERN_MAX_TILES];
    uint8_t *costs; /* by state_number */
} Group;

static int cell_of(const Board *board, int tile) {
    int cell = 0;
    while (board->tiles[cell] != tile)
        cell++;
    return cell;
}

static int tile_distance(const Board *board, const Board *goal, int tile) {
    const int columns = board->size.columns;
    const int cell = cell_of(board, tile);
    const int home = cell_of(goal, tile);
    return abs(cell % columns - home % columns) + abs(cell / columns - home / columns);
}

static int manhattan(const Board *board, const Board *goal) {
    int sum = 0;
    for (int tile = 1; tile < size_cells(board->size); tile++)
        sum += tile_distance(board, goal, tile);
    return sum;
}

static size_t state_number(const Group *group, const Board *board, int blank) {
    size_t number = 0;
    for (int i = 0; i < group->count; i++)
        number = number * size_cells(board->size) + cell_of(board, group->tiles[i]);
    return number * size_cells(board->size) + blank;
}

/* Improves on neighbours until nothing changes. The queue holds one board for each improvement. */
static void measure_group(Group *group) {
    size_t states = 1;
    for (int i = 0; i <= group->count; i++)
        states *= size_cells(group->goal.size);
    Board *queue = malloc(states * sizeof *queue);
    group->costs = malloc(states);
    assert_true(queue && group->costs);
    memset(group->costs, UNREACHED, states);
    group->costs[state_number(group, &group->goal, group->goal.blank)] = 0;
    queue[0] = group->goal;
    for (size_t taken = 0, added = 1; taken < added; taken++) {
        const Board board = queue[taken % states];
        for (Move move = MOVE_UP; move < MOVE_NONE; move++) {
            Board next = board;
            if (!plain_move(&next, move))
                continue;
            const bool counts = memchr(group->tiles, next.tiles[board.blank], group->count);
            const int cost = group->costs[state_number(group, &board, board.blank)] + counts;
            uint8_t *known = &group->costs[state_number(group, &next, next.blank)];
            if (cost < *known) {
                *known = (uint8_t)cost;
                assert_true(added - taken < states);
                queue[added++ % states] = next;
            }
        }
    }
    free(queue);
}

static int plain_detours(const Group *group, const Board *board) {
    int cost = UNREACHED;
    for (int blank = 0; blank < size_cells(board->size); blank++)
        cost = min_int(cost, group->costs[state_number(group, board, blank)]);
    for (int i = 0; i < group->count; i++)
        cost -= tile_distance(board, &group->goal, group->tiles[i]);
    assert_true(cost >= 0 && cost % 2 == 0);
    return cost / 2;
}

static Pdb open_pdb(const Board *goal) {
    Pdb pdb;
    assert_int_equal(pdb_open(&pdb, goal, &(TableRequest){0}), TABLES_READY);
    return pdb;
}

static Board scrambled_goal(BoardSize size, int blank, Random *random) {
    const Board last = goal_pattern(GOAL_LAST, size);
    Board goal = shuffle_uniform(&last, random);
    board_swap(&goal, goal.blank, blank);
    return goal;
}

/* ---- Whole heuristics ---- */

static void check_whole_space(const Board *goal) {
    Pdb pdb = open_pdb(goal);
    int *distances = plain_distances(goal);
    uint32_t above_manhattan = 0;
    for (uint32_t number = 0; number < plain_arrangement_count(goal->size); number++) {
        if (distances[number] == PLAIN_UNREACHABLE)
            continue;
        const Board board = plain_arrangement(goal->size, number);
        const int detours = pdb_detours(&pdb, board.tiles);
        if (detours < 0 || manhattan(&board, goal) + 2 * detours > distances[number])
            FAIL("%d detours from %s to %s", detours, board_text(&board).text,
                 board_text(goal).text);
        above_manhattan += detours > 0;
    }
    assert_true(above_manhattan > 0 || size_cells(goal->size) == 4);
    free(distances);
    pdb_close(&pdb);
}

TEST(they_never_overestimate_wherever_the_blank_belongs) {
    static const BoardSize sizes[] = {{2, 2}, {3, 2}, {2, 3}, {4, 2}};
    Random random = random_seeded(1);
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        for (int blank = 0; blank < size_cells(sizes[i]); blank++) {
            const Board goal = scrambled_goal(sizes[i], blank, &random);
            check_whole_space(&goal);
        }
    }
}

/* search/test_heuristics.c has the goal with the blank in a corner. */
TEST(they_never_overestimate_on_3x3) {
    static const char *const goals[] = {"1 2 3/8 0 4/7 6 5", "4 7 2/8 1 0/3 6 5"};
    for (int i = 0; i < COUNT_OF(goals); i++) {
        const Board goal = board_of(goals[i]);
        check_whole_space(&goal);
    }
}

static Group group_in(const PatternView *view, int number, const Board *goal) {
    Group group = {.goal = *goal};
    for (int tile = 1; tile < size_cells(goal->size); tile++) {
        if (view->group_of[tile] == number)
            group.tiles[group.count++] = (uint8_t)tile;
    }
    measure_group(&group);
    return group;
}

/* The plain groups are measured on the board as it lies, so this checks the turning too. */
static void check_views(const Board *goal, int view_count, Random *random) {
    Pdb pdb = open_pdb(goal);
    assert_int_equal(pdb.group_count, 2);
    assert_int_equal(pdb.view_count, view_count);
    for (const PatternView *view = pdb.views; view < pdb.views + view_count; view++) {
        const Group groups[] = {group_in(view, 0, goal), group_in(view, 1, goal)};
        for (int i = 0; i < 1000; i++) {
            const Board board = shuffle_uniform(goal, random);
            assert_int_equal(pdb_view_detours(&pdb, view, board.tiles),
                             plain_detours(&groups[0], &board) + plain_detours(&groups[1], &board));
        }
        free(groups[0].costs);
        free(groups[1].costs);
    }
    pdb_close(&pdb);
}

TEST(each_view_equals_a_plain_search_of_its_groups) {
    static const struct {
        BoardSize size;
        int blank;
        int views;
    } cases[] = {{{3, 3}, 8, 2}, {{3, 3}, 4, 2}, {{3, 3}, 3, 2}, {{4, 2}, 6, 1}, {{3, 2}, 4, 2}};
    Random random = random_seeded(2);
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const Board goal = scrambled_goal(cases[i].size, cases[i].blank, &random);
        check_views(&goal, cases[i].views, &random);
    }
}

TEST(a_board_and_its_mirror_image_get_the_better_of_two_values) {
    static const uint8_t transposed[] = {0, 3, 6, 1, 4, 7, 2, 5, 8};
    const Board goal = goal_pattern(GOAL_FIRST, (BoardSize){3, 3});
    Pdb pdb = open_pdb(&goal);
    Random random = random_seeded(3);
    int mirror_wins = 0;
    for (int i = 0; i < 200; i++) {
        const Board board = shuffle_uniform(&goal, &random);
        uint8_t image[9];
        for (int cell = 0; cell < 9; cell++)
            image[transposed[cell]] = transposed[board.tiles[cell]];
        const int direct = pdb_view_detours(&pdb, &pdb.views[0], board.tiles);
        const int mirrored = pdb_view_detours(&pdb, &pdb.views[0], image);
        assert_int_equal(pdb_detours(&pdb, board.tiles), max_int(direct, mirrored));
        mirror_wins += mirrored > direct;
    }
    assert_true(mirror_wins > 0);
    pdb_close(&pdb);
}

/* ---- Single tables ---- */

static void count_placements(void *total, uint64_t placements) {
    *(uint64_t *)total += placements;
}

/* `placements` leaves out the goal's. */
static uint8_t *build_group(const Group *group, size_t bytes, uint64_t placements) {
    TileGroup homes = {.tile_count = group->count};
    for (int i = 0; i < group->count; i++)
        homes.homes[i] = (uint8_t)cell_of(&group->goal, group->tiles[i]);
    uint8_t *entries = calloc(bytes, 1);
    assert_non_null(entries);
    uint64_t told = 0;
    const TableJob job = {{group->goal.size, group->goal.blank, false},
                          &homes,
                          entries,
                          &(TableRequest){.threads = 1},
                          count_placements,
                          &told};
    assert_int_equal(table_build(&job), TABLES_READY);
    assert_int_equal(told, placements);
    return entries;
}

static uint32_t key_of(const Group *group, const Board *board) {
    const int bits = size_cells(board->size) > 16 ? 5 : 4;
    uint32_t key = 0;
    for (int i = 0; i < group->count; i++)
        key |= (uint32_t)cell_of(board, group->tiles[i]) << i * bits;
    return key;
}

TEST(small_groups_on_large_boards_equal_a_plain_search) {
    Random random = random_seeded(4);
    for (uint8_t side = 4; side <= 5; side++) {
        Group group = {goal_pattern(GOAL_FIRST, (BoardSize){side, side}), 3, {side, 2, 1}, NULL};
        measure_group(&group);
        const uint64_t cells = (uint64_t)side * side;
        uint8_t *entries = build_group(&group, 1 << 14, cells * (cells - 1) * (cells - 2) - 1);
        for (int i = 0; i < 20000; i++) {
            const Board board = shuffle_uniform(&group.goal, &random);
            assert_int_equal(
                pattern_detours(&(PatternTable){entries, 3, NULL}, key_of(&group, &board)),
                plain_detours(&group, &board));
        }
        free(entries);
        free(group.costs);
    }
}

/* With every tile in the group, a cost is a distance. */
static void check_ranked_table(const char *printed_goal) {
    Group group = {.goal = board_of(printed_goal), .tiles = {3, 1, 4, 7, 5, 2, 6, 8}};
    const int cells = size_cells(group.goal.size);
    const uint32_t arrangements = plain_arrangement_count(group.goal.size);
    group.count = cells - 1;
    const Ranking ranking = ranking_for(group.count);
    uint8_t *entries = build_group(&group, arrangements / 2, arrangements / 2 - 1);
    const PatternTable table = {entries, group.count, &ranking};
    int *distances = plain_distances(&group.goal);
    for (uint32_t number = 0; number < arrangements; number += 5) {
        const Board board = plain_arrangement(group.goal.size, number);
        const int detours = pattern_detours(&table, key_of(&group, &board));
        if (distances[number] != PLAIN_UNREACHABLE)
            assert_int_equal(manhattan(&board, &group.goal) + 2 * detours, distances[number]);
    }
    free(distances);
    free(entries);
}

TEST(ranked_tables_of_all_the_tiles_give_the_true_distance) {
    check_ranked_table("1 2/3 4/5 6/7 0");
    check_ranked_table("1 0 2/3 4 5/6 7 8");
}

static uint32_t plain_order(const uint8_t *cells, int count) {
    uint32_t order = 0;
    for (int slot = 1; slot < count; slot++) {
        order *= slot + 1;
        for (int lower = 0; lower < slot; lower++)
            order += cells[lower] < cells[slot];
    }
    return order;
}

static void check_ranks(int count, uint32_t orders, Random *random) {
    const Ranking ranking = ranking_for(count);
    uint32_t sets_before = 0;
    for (unsigned mask = 0; mask < 1U << 16; mask++) {
        if (__builtin_popcount(mask) != count)
            continue;
        uint8_t cells[PATTERN_MAX_TILES] = {0};
        for (unsigned rest = mask, dealt = 0; rest; rest &= rest - 1, dealt++) {
            const size_t slot = random_below(random, dealt + 1);
            cells[dealt] = cells[slot];
            cells[slot] = (uint8_t)__builtin_ctz(rest);
        }
        uint32_t key = 0;
        for (int slot = 0; slot < count; slot++)
            key |= (uint32_t)cells[slot] << 4 * slot;
        assert_int_equal(pattern_ranked_entry(&ranking, key),
                         sets_before++ * orders + plain_order(cells, count));
    }
}

TEST(every_set_of_sixteen_cells_has_its_rank) {
    Random random = random_seeded(8);
    check_ranks(7, 5040, &random);
    check_ranks(8, 40320, &random);
}

/* ---- Partitions ---- */

static void check_partition(TableKind kind, const Board *goal) {
    const Partition partition = partition_of(kind);
    PatternView views[PDB_MAX_VIEWS];
    const int view_count = partition_views(&partition, goal, views);
    assert_in_range(view_count, 1, 2);
    uint32_t homes = 1U << kind.blank;
    for (const TileGroup *group = partition.groups;
         group < partition.groups + partition.group_count; group++) {
        assert_in_range(group->tile_count, 1, kind.is_large ? 8 : 6);
        for (int slot = 0; slot < group->tile_count; slot++) {
            assert_false(homes >> group->homes[slot] & 1U);
            homes |= 1U << group->homes[slot];
        }
    }
    assert_int_equal(homes, (1U << size_cells(goal->size)) - 1);
}

TEST(every_tile_is_in_one_group_on_every_size) {
    Random random = random_seeded(5);
    int sizes = 0;
    for (int i = 0; i < 9 * 9; i++) {
        const BoardSize size = {(uint8_t)(2 + i % 9), (uint8_t)(2 + i / 9)};
        sizes += !pdb_why_not(size);
        for (int blank = 0; !pdb_why_not(size) && blank < size_cells(size); blank++) {
            const Board goal = scrambled_goal(size, blank, &random);
            TableKind kind = kind_for_goal(&goal);
            check_partition(kind, &goal);
            kind.is_large = kind_can_be_large(kind);
            check_partition(kind, &goal);
        }
    }
    assert_int_equal(sizes, 13 + 5 + 1 + 1); /* with a side of 2; of 3; 4x4; 5x5 */
}

TEST(goals_share_tables_up_to_symmetry) {
    static const uint8_t kinds[] = {0, 1, 1, 0, 1, 5, 5, 1, 1, 5, 5, 1, 0, 1, 1, 0};
    Random random = random_seeded(6);
    for (int blank = 0; blank < 16; blank++) {
        const Board goal = scrambled_goal((BoardSize){4, 4}, blank, &random);
        assert_true(kind_equal(kind_for_goal(&goal), (TableKind){{4, 4}, kinds[blank], false}));
    }
    const Board wide = goal_pattern(GOAL_LAST, (BoardSize){5, 3});
    assert_true(kind_equal(kind_for_goal(&wide), (TableKind){{3, 5}, 0, false}));
}

/* ---- Searching with an inconsistent heuristic ---- */

static void check_promise(Problem problem, int distance, int *longer_paths) {
    SearchConfig *config = &problem.config;
    for (config->goal_test = 0; config->goal_test <= GOAL_TEST_GENERATE; config->goal_test++) {
        for (config->duplicates = 0; config->duplicates < DUPLICATES_DEFAULT;
             config->duplicates++) {
            SearchResult result = problem_run(&problem);
            assert_int_equal(result.shortest, result.status == SEARCH_SOLVED &&
                                                  config->duplicates != DUPLICATES_EXPANDED &&
                                                  config->duplicates != DUPLICATES_LATE);
            if (result.shortest && (int)result.path.length != distance)
                FAIL("%s: %zu moves", problem_text(&problem).text, result.path.length);
            *longer_paths += (int)result.path.length > distance;
            search_result_free(&result);
        }
    }
}

/* The first board is one of the few on which the rule `expanded` does go wrong. */
TEST(astar_is_shortest_under_every_rule_that_lets_it_reopen_a_board) {
    Problem problem = problem_of("0 2 3/5 7 8/4 6 1", "last", "-a astar:pdb --max-expanded 1000");
    int *distances = plain_distances(&problem.goal);
    Random random = random_seeded(7);
    int longer_paths = 0;
    for (int i = 0; i < 60; i++) {
        problem.config.ties = (Ties)(i % TIES_COUNT);
        check_promise(problem, distances[plain_number_of(&problem.start)], &longer_paths);
        problem.start = shuffle_uniform(&problem.goal, &random);
    }
    assert_true(longer_paths > 0);
    free(distances);
}

TEST(a_groups_detours_are_not_assigned_to_any_one_tile) {
    const Board board = board_of("0 8 7/6 5 4/3 2 1");
    const Board goal = goal_pattern(GOAL_LAST, board.size);
    Estimator estimator;
    assert_true(
        estimator_open(&estimator, heuristic_named("pdb"), &UNIT_COSTS, &goal, NO_CANCEL_TOKEN));
    const HeuristicShares shares = estimator_shares(&estimator, &board);
    for (int cell = 1; cell < 9; cell++) {
        assert_near(shares.own[cell], tile_distance(&board, &goal, board.tiles[cell]), 0);
        assert_near(shares.extra[cell], 0, 0);
    }
    assert_true(shares.of_groups > 0);
    assert_near(20 + shares.of_groups, estimator_value(&estimator, board.tiles), 0);
    estimator_close(&estimator);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(they_never_overestimate_wherever_the_blank_belongs),
        cmocka_unit_test(they_never_overestimate_on_3x3),
        cmocka_unit_test(each_view_equals_a_plain_search_of_its_groups),
        cmocka_unit_test(a_board_and_its_mirror_image_get_the_better_of_two_values),
        cmocka_unit_test(small_groups_on_large_boards_equal_a_plain_search),
        cmocka_unit_test(ranked_tables_of_all_the_tiles_give_the_true_distance),
        cmocka_unit_test(every_set_of_sixteen_cells_has_its_rank),
        cmocka_unit_test(every_tile_is_in_one_group_on_every_size),
        cmocka_unit_test(goals_share_tables_up_to_symmetry),
        cmocka_unit_test(astar_is_shortest_under_every_rule_that_lets_it_reopen_a_board),
        cmocka_unit_test(a_groups_detours_are_not_assigned_to_any_one_tile),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
