/* The command table and the table of screens. */
#include "model/commands/table.h"

#include "support/testing.h"

static CommandKind kind_for(const char *key) {
    CommandKind kind = COMMAND_QUIT;
    if (!command_for_key(key, &kind))
        FAIL("no command has the key %s", key);
    return kind;
}

TEST(the_promised_keys_give_their_commands) {
    const struct {
        const char *key;
        CommandKind kind;
    } promised[] = {
        {"Space", COMMAND_PLAY_OR_PAUSE},
        {".", COMMAND_STEP_FORWARD},
        {",", COMMAND_STEP_BACK},
        {"End", COMMAND_SKIP_FORWARD},
        {"Home", COMMAND_SKIP_BACK},
        {"S", COMMAND_SHUFFLE},
        {"R", COMMAND_RESTART},
        {"+", COMMAND_FASTER},
        {"-", COMMAND_SLOWER},
        {"]", COMMAND_NEXT_ALGORITHM},
        {"[", COMMAND_PREVIOUS_ALGORITHM},
        {"F1", COMMAND_HELP},
        {"?", COMMAND_HELP},
        {"F11", COMMAND_FULL_SCREEN},
        {"Ctrl++", COMMAND_LARGER},
        {"Ctrl+-", COMMAND_SMALLER},
        {"Ctrl+0", COMMAND_USUAL_SCALE},
        {"Ctrl+Q", COMMAND_QUIT},
    };
    for (int i = 0; i < COUNT_OF(promised); i++)
        assert_int_equal(kind_for(promised[i].key), promised[i].kind);
}

TEST(every_command_has_a_title_and_keys_of_its_own) {
    for (int kind = 0; kind < KEYED_COMMAND_COUNT; kind++) {
        const CommandWords *words = command_words((CommandKind)kind);
        assert_true(words->title && words->keys[0]);
        for (int i = 0; i < KEYS_PER_COMMAND && words->keys[i]; i++)
            assert_int_equal(kind_for(words->keys[i]), kind);
    }
}

/* The table is indexed by kind, so a second row for one kind is a compiler error (-Woverride-init),
 * and a forgotten row is all zeros. */
TEST(every_command_has_one_row_with_a_handler) {
    for (CommandKind kind = 0; kind < COMMAND_COUNT; kind++) {
        const CommandRow *row = command_row(kind);
        if (!row->handler)
            FAIL("command %d has no handler", (int)kind);
        assert_int_equal(row->words.title != NULL, (int)kind < KEYED_COMMAND_COUNT);
    }
}

TEST(every_screen_has_a_whole_row) {
    for (Screen screen = 0; screen < SCREEN_COUNT; screen++) {
        const ScreenRow *row = screen_row(screen);
        assert_non_null(row);
        assert_true(row->name && row->title && row->summary);
        assert_true(row->set_up && row->load_scene && row->store_scene);
        assert_true(row->begin && row->leave && row->tick && row->play_or_pause);
        assert_true(row->is_animating && row->is_settled && row->is_done && row->status);
    }
}

TEST(other_keys_give_nothing) {
    CommandKind kind = COMMAND_HELP;
    assert_false(command_for_key("", &kind));
    assert_false(command_for_key("Q", &kind));
    assert_false(command_for_key("Page", &kind));
    assert_int_equal(kind, COMMAND_HELP);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_promised_keys_give_their_commands),
        cmocka_unit_test(every_command_has_a_title_and_keys_of_its_own),
        cmocka_unit_test(every_command_has_one_row_with_a_handler),
        cmocka_unit_test(every_screen_has_a_whole_row),
        cmocka_unit_test(other_keys_give_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
