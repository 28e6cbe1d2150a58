/* Every row of counts.tsv, which a separate implementation of the rules computed. */
#include "search/problem.h"
#include "support/testing.h"

#include <stdio.h>

enum { BOARD, GOAL, OPTIONS, LENGTH, EXPANDED, MOVES, COLUMN_COUNT };

static void split(char *row, const char *fields[COLUMN_COUNT]) {
    char *rest = NULL;
    for (int column = 0; column < COLUMN_COUNT; column++) {
        fields[column] = strtok_r(column == 0 ? row : NULL, "\t\n", &rest);
        assert_non_null(fields[column]);
    }
}

static bool comes_out_exactly(char *row) {
    const char *fields[COLUMN_COUNT];
    split(row, fields);
    const Problem problem = problem_of(fields[BOARD], fields[GOAL], fields[OPTIONS]);
    SearchResult result = problem_run(&problem);
    assert_solves(&problem, &result);
    const bool lists_moves = strcmp(fields[MOVES], "-") != 0;
    const Text expected = text_of("%s %s %s", fields[LENGTH], fields[EXPANDED], fields[MOVES]);
    const Text actual =
        text_of("%zu %llu %s", result.path.length, (unsigned long long)result.counters.expanded,
                lists_moves ? letters_of(&result.path).text : "-");
    search_result_free(&result);
    if (strcmp(actual.text, expected.text) == 0)
        return true;
    print_error("%s: %s instead of %s\n", problem_text(&problem).text, actual.text, expected.text);
    return false;
}

TEST(every_row_comes_out_exactly) {
    FILE *table = fopen(TILESCOPE_SOURCE_DIR "/tests/search/counts.tsv", "r");
    assert_non_null(table);
    char row[TEXT_CAPACITY];
    assert_non_null(fgets(row, sizeof row, table));
    assert_string_equal(row, "board\tgoal\toptions\tlength\texpanded\tmoves\n");
    int rows = 0;
    int exact = 0;
    for (; fgets(row, sizeof row, table); rows++)
        exact += comes_out_exactly(row);
    fclose(table);
    assert_true(rows > 0);
    assert_int_equal(exact, rows);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_row_comes_out_exactly),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
