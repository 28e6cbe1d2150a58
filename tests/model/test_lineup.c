/* Who races, under what name and colour, and what is said of them. The counters are made up. */
#include "tilescope/model/race/lineup.h"

#include "model/racing.h"
#include "support/testing.h"

static void put_at(Race *race, int lane, uint64_t expanded, uint32_t depth, uint64_t frontier) {
    race->lanes[lane].now = (Snapshot){.status = SEARCH_RUNNING,
                                       .counters = {.steps = expanded,
                                                    .expanded = expanded,
                                                    .frontier = frontier,
                                                    .seconds = (double)expanded / 1000},
                                       .node = {.depth = depth, .g = depth}};
    race->position = 1e12;
}

static void end_at(Race *race, int index, SearchStatus status, uint64_t expanded, size_t moves) {
    Lane *lane = &race->lanes[index];
    put_at(race, index, expanded, 0, 0);
    lane->now.status = lane->result.status = status;
    lane->now.finish = (Finish){true, expanded, lane->now.counters.seconds};
    lane->result.path.length = moves;
}

#define assert_commentary(race, expected)                                                          \
    assert_string_equal(race_commentary(race, NAME_USUAL).text, expected)

TEST(the_commentary_follows_a_race_from_start_to_end) {
    Race race = race_of((Entrants){{"-a dfs", "-a astar"}});
    assert_commentary(&race, "Press play to race Depth-first against A*.");
    put_at(&race, 0, 8, 7, 9);
    put_at(&race, 1, 8, 1, 6);
    assert_commentary(&race, "After 8 expansions, Depth-first is 7 moves deep with 9 boards "
                             "waiting; A* is 1 deep with 6.");
    put_at(&race, 0, 1200, 1100, 900);
    end_at(&race, 1, SEARCH_SOLVED, 20, 10);
    assert_commentary(&race, "A* finished after 20 expansions. Depth-first has made 60 times as "
                             "many and is 1,100 moves deep.");
    end_at(&race, 0, SEARCH_SOLVED, 2000, 1500);
    assert_commentary(&race, "A* found 10 moves in 20 expansions. Depth-first made 100 times as "
                             "many, for 1,500 moves.");
    end_at(&race, 0, SEARCH_SOLVED, 21, 10);
    assert_commentary(&race, "A* found 10 moves in 20 expansions. Depth-first made 21 expansions, "
                             "for the same length.");
}

TEST(a_race_by_time_is_told_in_time) {
    Race race = race_of((Entrants){{"-a dfs", "-a astar"}});
    race.rule = RACE_BY_TIME;
    put_at(&race, 0, 400, 300, 200);
    end_at(&race, 1, SEARCH_SOLVED, 20, 10);
    assert_commentary(&race, "A* finished after 20.0 ms. Depth-first has taken 20 times as long "
                             "and is 300 moves deep.");
}

TEST(every_lane_that_failed_is_told_of) {
    Race race = race_of((Entrants){{"-a hill", "-a bfs", "-a astar", "-a dfs"}});
    end_at(&race, 0, SEARCH_STUCK, 3, 0);
    end_at(&race, 1, SEARCH_LIMIT, 50, 0);
    end_at(&race, 2, SEARCH_SOLVED, 20, 10);
    end_at(&race, 3, SEARCH_LIMIT, 50, 0);
    assert_commentary(&race, "A* found 10 moves in 20 expansions. Breadth-first and Depth-first "
                             "hit a limit. Hill climbing gave up.");
}

TEST(where_all_failed_each_is_told_of) {
    Race race = race_of((Entrants){{"-a hill", "-a bfs"}});
    end_at(&race, 0, SEARCH_STUCK, 3, 0);
    end_at(&race, 1, SEARCH_LIMIT, 50, 0);
    assert_commentary(
        &race, "No lane found a solution. Breadth-first hit a limit. Hill climbing gave up.");
}

TEST(one_proof_that_there_is_no_solution_holds_for_every_lane) {
    Race race = race_of((Entrants){{"-a bfs", "-a iddfs"}});
    end_at(&race, 0, SEARCH_UNSOLVABLE, 360, 0);
    race.lanes[0].result.reason = text_of("Every board was tried.");
    end_at(&race, 1, SEARCH_LIMIT, 5000, 0);
    assert_commentary(&race, "Every board was tried.");
}

TEST(the_usual_race_keeps_the_rules_and_gives_the_weight_to_a_star) {
    const SearchConfig base = config_of("--weight 3 --order RLDU");
    Race race = {.lane_count = 0};
    lineup_set_usual(&race, &base);
    assert_contains(race_commentary(&race, NAME_USUAL).text, "Depth-first (order RLDU) against A*");
    assert_near(race.lanes[0].config.weight, 1, 0);
    assert_near(race.lanes[1].config.weight, 3, 0);
    assert_int_equal(race.lanes[1].config.order.moves[0], MOVE_RIGHT);
}

TEST(a_race_has_from_two_to_four_lanes) {
    const SearchConfig base = config_default();
    Race race = race_of((Entrants){{"-a dfs", "-a astar"}});
    for (int i = 0; i < 5; i++)
        lineup_add(&race, &base);
    assert_int_equal(race.lane_count, 4);
    for (int i = 0; i < 5; i++)
        lineup_remove(&race, 0, MIN_RACE_LANES);
    assert_commentary(&race, "Press play to race Breadth-first against Greedy best-first.");
}

TEST(no_two_lanes_share_a_colour_or_a_name) {
    const int count = algorithm_count();
    Race race = race_of((Entrants){{"", "", "", ""}});
    for (int lineup = 0; lineup < count * count * count * count; lineup++) {
        for (int i = 0, rest = lineup; i < MAX_LANES; i++, rest /= count)
            race.lanes[i].config.algorithm = algorithm_at(rest % count);
        lineup_paint(&race);
        assert_int_equal(race.lanes[0].hue, race.lanes[0].config.algorithm->hue);
        for (int i = 0; i < MAX_LANES; i++) {
            for (int other = 0; other < i; other++) {
                assert_int_not_equal(race.lanes[i].hue, race.lanes[other].hue);
                assert_string_not_equal(lineup_name(&race, i).text, lineup_name(&race, other).text);
            }
        }
    }
}

TEST(a_lane_is_spoken_of_with_its_choices) {
    Race race = race_of((Entrants){{"-a bfs", "-a astar --weight 2"}});
    end_at(&race, 0, SEARCH_SOLVED, 2000, 26);
    end_at(&race, 1, SEARCH_SOLVED, 20, 30);
    assert_commentary(&race,
                      "A* (weight 2) found 30 moves in 20 expansions. Breadth-first made 100 "
                      "times as many, for 26 moves.");
}

TEST(lanes_have_different_names_in_every_form) {
    const Race race =
        race_of((Entrants){{"--weight 2 --ties fifo", "--weight 2 --ties lifo", "", ""}});
    for (NameForm form = NAME_FULL; form < NAME_FORM_COUNT; form++) {
        for (int i = 0; i < MAX_LANES; i++) {
            for (int other = 0; other < i; other++)
                assert_string_not_equal(lineup_name_in(&race, i, form).text,
                                        lineup_name_in(&race, other, form).text);
        }
    }
}

TEST(depth_first_holding_the_most_nodes_gets_its_reason) {
    Race race = race_of((Entrants){{"-a dfs", "-a astar"}});
    end_at(&race, 0, SEARCH_SOLVED, 2000, 1500);
    end_at(&race, 1, SEARCH_SOLVED, 20, 10);
    race.lanes[0].now.counters.max_stored = 3000;
    assert_contains(race_commentary(&race, NAME_USUAL).text,
                    "held the most nodes, as it keeps every board");
    assert_string_equal(race_memory_note(&race).text.text, "");
    race = race_of((Entrants){{"-a bfs", "-a dfs", "-a dfs --duplicates path"}});
    assert_contains(race_memory_note(&race).text.text, "Lane 2 keeps every board");
    assert_contains(race_memory_note(&race).text.text, "Lane 3 keeps only its path");
    assert_true(race_memory_note(&race).lacks_textbook_lane);
    race = race_of((Entrants){{"-a bfs", "-a iddfs"}});
    assert_string_equal(race_memory_note(&race).text.text, "");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_commentary_follows_a_race_from_start_to_end),
        cmocka_unit_test(a_race_by_time_is_told_in_time),
        cmocka_unit_test(every_lane_that_failed_is_told_of),
        cmocka_unit_test(where_all_failed_each_is_told_of),
        cmocka_unit_test(one_proof_that_there_is_no_solution_holds_for_every_lane),
        cmocka_unit_test(the_usual_race_keeps_the_rules_and_gives_the_weight_to_a_star),
        cmocka_unit_test(a_race_has_from_two_to_four_lanes),
        cmocka_unit_test(no_two_lanes_share_a_colour_or_a_name),
        cmocka_unit_test(a_lane_is_spoken_of_with_its_choices),
        cmocka_unit_test(lanes_have_different_names_in_every_form),
        cmocka_unit_test(depth_first_holding_the_most_nodes_gets_its_reason),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
