#include "tilescope/puzzle/costs.h"

#include "support/boards.h"
#include "support/testing.h"

static Costs costs_of(const char *text) {
    Costs costs;
    Text error;
    if (!costs_read(text, &costs, &error))
        FAIL("\"%s\": %s", text, error.text);
    return costs;
}

TEST(costs_are_read_as_people_type_them) {
    static const char *const cases[][2] = {
        {"unit", "unit"},
        {" Tile ", "tile"},
        {"U=2,D=2,L=3", "U=2,D=2,L=3"},
        {"l = 3, u=2; d=2,", "U=2,D=2,L=3"},
        {"Right=1000 up=1", "R=1000"},
        {"11=30,4=2", "4=2,11=30"},
        {"4=1,5=1", "unit"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const Costs costs = costs_of(cases[i][0]);
        assert_string_equal(costs_text(&costs).text, cases[i][1]);
    }
}

TEST(bad_costs_get_their_cause) {
    static const char *const cases[][2] = {
        {"", "expected unit"},     {"tiles", "expected unit"},
        {"U", "expected unit"},    {"X=2", "expected unit"},
        {"U=0", "from 1 to 1000"}, {"U=1001", "from 1 to 1000"},
        {"U=1.5", "whole number"}, {"U=-2", "whole number"},
        {"U=", "whole number"},    {"U=99999999999999999999999", "whole number"},
        {"U=2,4=3", "not both"},   {"4=1,4=2", "4 has two prices"},
        {"0=2", "from 1 to 99"},   {"100=2", "from 1 to 99"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Costs costs = {.kind = COSTS_TILE_NUMBER};
        Text error;
        assert_false(costs_read(cases[i][0], &costs, &error));
        assert_contains(error.text, cases[i][1]);
        assert_int_equal(costs.kind, COSTS_TILE_NUMBER);
    }
}

TEST(a_price_for_every_tile_is_written_whole) {
    Costs costs = {.kind = COSTS_BY_TILE};
    for (int tile = 1; tile < MAX_CELLS; tile++)
        costs.prices[tile] = MAX_MOVE_COST;
    const Costs read = costs_of(costs_text(&costs).text);
    assert_true(costs_equal(&read, &costs));
}

TEST(a_price_needs_its_tile) {
    const Costs costs = costs_of("9=2");
    Text error;
    assert_true(costs_check_size(&costs, (BoardSize){5, 2}, &error));
    assert_false(costs_check_size(&costs, (BoardSize){3, 3}, &error));
    assert_contains(error.text, "tile 9");
}

/* The blank goes right, down and right, which slides the tiles 4, 5 and 8. */
TEST(a_path_costs_the_sum_of_its_moves) {
    uint8_t moves[] = {MOVE_RIGHT, MOVE_DOWN, MOVE_RIGHT};
    const Path path = {moves, COUNT_OF(moves)};
    const Board start = board_of("1 2 3/0 4 6/7 5 8");
    const Costs costs[] = {costs_of("unit"), costs_of("tile"), costs_of("R=10,U=7"),
                           costs_of("5=30,1=9")};
    const PathCost expected[] = {3, 17, 21, 32};
    for (int i = 0; i < COUNT_OF(costs); i++)
        assert_int_equal(path_cost(&path, &start, &costs[i]), expected[i]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(costs_are_read_as_people_type_them),
        cmocka_unit_test(bad_costs_get_their_cause),
        cmocka_unit_test(a_price_for_every_tile_is_written_whole),
        cmocka_unit_test(a_price_needs_its_tile),
        cmocka_unit_test(a_path_costs_the_sum_of_its_moves),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
