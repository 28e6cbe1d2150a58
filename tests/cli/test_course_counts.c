/* Every row of course-counts.tsv. Its last column says where the expected values come from. */
#include "cli/program.h"

#include "support/testing.h"
#include "tilescope/base/text.h"

enum { BOARD, GOAL, OPTIONS, EXPECTED, COLUMN_COUNT };
enum { MOST_ARGUMENTS = 24 };

static Run solve(char *const *fields) {
    const char *arguments[MOST_ARGUMENTS] = {"solve", fields[BOARD], "--goal", fields[GOAL],
                                             "--json"};
    int count = 5;
    char *rest = NULL;
    for (char *word = strtok_r(fields[OPTIONS], " ", &rest); word;
         word = strtok_r(NULL, " ", &rest)) {
        assert_true(count < MOST_ARGUMENTS - 1);
        arguments[count++] = word;
    }
    return program_run(arguments, "");
}

static void check_row(char *row) {
    const Text whole = text_of("%s", row);
    char *fields[COLUMN_COUNT];
    char *rest = NULL;
    for (int column = 0; column < COLUMN_COUNT; column++) {
        fields[column] = strtok_r(column == 0 ? row : NULL, "\t", &rest);
        assert_non_null(fields[column]);
    }
    const Run run = solve(fields);
    assert_int_equal(run.code, 0);
    for (char *key = strtok_r(fields[EXPECTED], "=", &rest); key;
         key = strtok_r(NULL, "=", &rest)) {
        const char *expected = strtok_r(NULL, " ", &rest);
        const cJSON *item = field(run, key);
        const Text actual =
            cJSON_IsString(item) ? text_of("%s", text_in(item)) : text_of("%ld", count_in(item));
        if (!expected || strcmp(actual.text, expected) != 0)
            FAIL("%s is %s in %s", key, actual.text, whole.text);
    }
}

TEST(every_row_comes_out_exactly) {
    FILE *table = fopen(TILESCOPE_SOURCE_DIR "/tests/cli/course-counts.tsv", "r");
    assert_non_null(table);
    char row[TEXT_CAPACITY];
    assert_non_null(fgets(row, sizeof row, table));
    int rows = 0;
    for (; fgets(row, sizeof row, table); rows++)
        check_row(row);
    fclose(table);
    assert_int_equal(rows, 49);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_row_comes_out_exactly),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
