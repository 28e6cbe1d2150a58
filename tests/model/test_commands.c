/* The table that feeds the keys, the tooltips and the help. */
#include "tilescope/model/commands/command.h"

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

TEST(other_keys_give_nothing) {
    CommandKind kind = COMMAND_HELP;
    assert_false(command_for_key("", &kind));
    assert_false(command_for_key("Q", &kind));
    assert_false(command_for_key("F", &kind));
    assert_int_equal(kind, COMMAND_HELP);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_promised_keys_give_their_commands),
        cmocka_unit_test(every_command_has_a_title_and_keys_of_its_own),
        cmocka_unit_test(other_keys_give_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
