/* Turns the arguments into Options. getopt_long finds each option, and its row in the option
 * table applies it. What depends on several arguments, such as the count of inputs or a goal
 * whose shape --size gives, is checked at the end. */
#include "cli/input.h"
#include "cli/options/options.h"
#include "tilescope/base/numbers.h"
#include "tilescope/cli/options/table.h"

#include <getopt.h>
#include <stdlib.h>
#include <string.h>

/* What getopt_long returns, besides letters, ':' for a missing value and '?' for other faults. */
enum { FOUND_INPUT = 1, FOUND_FIRST_OPTION = 256 };

/* The option table as getopt_long wants it. It lists the options of every command, so that one
 * given to the wrong command can be told from an unknown one. */
typedef struct {
    struct option names[MAX_OPTIONS + 1];
    Text letters;
} GetoptTables;

typedef struct {
    Options *options;
    const Option *given_by_exclusion[EXCLUSION_COUNT];
    bool tolerated[MAX_OPTIONS];
} Parser;

/* Whether `argument` is short for an option that came before the later ones, and names none of
 * those in full. */
static bool abbreviates_earlier_option(const CliCommand *command, const char *argument) {
    if (strncmp(argument, "--", 2) != 0)
        return false;
    const char *typed = argument + 2;
    const size_t length = strcspn(typed, "=");
    bool does = false;
    for (int i = 0; i < option_count(); i++) {
        const Option *option = option_at(i);
        if (strncmp(option->name, typed, length) != 0)
            continue;
        const bool is_foreign = !((option->commands | option->tolerated) & command->bit);
        if (option->name[length] == '\0' && !(option->is_later && is_foreign))
            return false;
        does |= !option->is_later;
    }
    return does;
}

/* The tables for one argument. The leading "-" keeps the inputs in order among the options, and ":"
 * silences getopt_long. */
static GetoptTables getopt_tables(const CliCommand *command, const char *next) {
    const bool hides_later = abbreviates_earlier_option(command, next);
    GetoptTables tables = {.letters = text_of("-:")};
    for (int i = 0, count = 0; i < option_count(); i++) {
        const Option *option = option_at(i);
        if (option->is_later && hides_later)
            continue;
        const int argument = option->value ? required_argument : no_argument;
        tables.names[count++] =
            (struct option){option->name, argument, NULL, FOUND_FIRST_OPTION + i};
        if (option->letter)
            text_append(&tables.letters, "%c%s", option->letter, option->value ? ":" : "");
    }
    return tables;
}

/* The row of the option that getopt_long calls `found`, or -1. */
static int row_of(int found) {
    for (int i = 0; i < option_count(); i++) {
        if (found == FOUND_FIRST_OPTION + i || (found != 0 && found == option_at(i)->letter))
            return i;
    }
    return -1;
}

/* ---- Options that cannot be taken ---- */

static Choice option_choice(int index) {
    return (Choice){.name = index < option_count() ? option_at(index)->name : NULL};
}

static bool refuse_unknown(const CliCommand *command, const char *argument, Text *error) {
    const Figure typed = notation_excerpt(argument, strcspn(argument, "="));
    const char *nearest = choice_nearest(option_choice, typed.text + strspn(typed.text, "-"));
    if (nearest && strlen(typed.text) > strlen("-x"))
        return text_fail(error, "unknown option %s; did you mean --%s?", typed.text, nearest);
    return text_fail(error, "unknown option %s; see %s --help", typed.text,
                     cli_command_call(command).text);
}

static bool refuse_malformed(const CliCommand *command, const char *argument, Text *error) {
    const int row = row_of(optopt);
    if (row < 0)
        return refuse_unknown(command, argument, error);
    const Option *option = option_at(row);
    if (option->value)
        return text_fail(error, "--%s needs a value: %s", option->name, option->value);
    return text_fail(error, "--%s takes no value", option->name);
}

static bool refuse_foreign(const CliCommand *command, const Option *option, Text *error) {
    Text owners = text_of("%s", option->commands & FOR_WINDOW ? "the window" : "");
    for (int i = 0; cli_command_at(i); i++) {
        if (option->commands & cli_command_at(i)->bit)
            text_append(&owners, "%s%s", owners.text[0] ? ", " : "", cli_command_at(i)->name);
    }
    return text_fail(error, "--%s is not an option of %s, but of %s", option->name,
                     cli_command_title(command), owners.text);
}

/* ---- Taking the arguments ---- */

static bool check_exclusion(Parser *parser, const Option *option, Text *error) {
    const Option *earlier = parser->given_by_exclusion[option->exclusion];
    parser->given_by_exclusion[option->exclusion] = option;
    if (option->exclusion == EXCLUSION_NONE || !earlier || earlier == option)
        return true;
    return text_fail(error, "choose one of --%s and --%s", earlier->name, option->name);
}

static bool says_what_to_deal(const Option *option) {
    return option->group == GROUP_SHUFFLE ||
           (option->group == GROUP_BOARD && strcmp(option->name, "moves-of") != 0);
}

static bool take_option(Parser *parser, int row, const char *value, Text *error) {
    Options *options = parser->options;
    const Option *option = option_at(row);
    if (!((option->commands | option->tolerated) & options->command->bit))
        return refuse_foreign(options->command, option, error);
    if (!check_exclusion(parser, option, error))
        return false;
    parser->tolerated[row] = !(option->commands & options->command->bit);
    options_current_search(options)->chosen |= option->needs;
    options->window.shuffle_is_chosen |= says_what_to_deal(option);
    if (option->set)
        option->set(options);
    else if (!option->read(options, value, error))
        return text_fail(error, "--%s: %s", option->name, error->text);
    return true;
}

static bool take_input(Options *options, const char *argument, Text *error) {
    if (options->command == &window_command && cli_command_named(argument) &&
        !input_is_file(argument))
        return text_fail(error, "the command comes first: tilescope %s ...", argument);
    options->inputs[options->input_count++] = argument;
    return true;
}

static bool take_found(Parser *parser, int found, const char *argument, Text *error) {
    if (found == FOUND_INPUT)
        return take_input(parser->options, optarg, error);
    if (row_of(found) < 0)
        return refuse_malformed(parser->options->command, argument, error);
    return take_option(parser, row_of(found), optarg, error);
}

static bool take_arguments(Parser *parser, int argc, char **argv, Text *error) {
    optind = 0; /* makes getopt_long start afresh, at argv[1] */
    for (int next = 1; next < argc; next = optind) {
        const char *argument = argv[next];
        const GetoptTables tables = getopt_tables(parser->options->command, argument);
        const int found = getopt_long(argc, argv, tables.letters.text, tables.names, NULL);
        if (found == -1)
            break;
        if (!take_found(parser, found, argument, error))
            return false;
    }
    Options *options = parser->options;
    for (int i = max_int(optind, 1); i < argc; i++) /* those after "--" */
        options->inputs[options->input_count++] = argv[i];
    return true;
}

/* ---- What can be judged only at the end ---- */

/* Without quotes, the shell makes an argument of each tile. */
static bool is_unquoted_board(const Options *options) {
    const char *first = options->inputs[0];
    if (!first || !options->inputs[1])
        return false;
    const char *tile = first + strspn(first, "[({");
    const size_t digits = strspn(tile, "0123456789_");
    const char *rest = tile + digits;
    return digits >= 1 && digits <= 2 && (*rest == '\0' || strcmp(rest, ",") == 0) &&
           !input_is_file(first);
}

static bool check_inputs(const Options *options, Text *error) {
    const CliCommand *command = options->command;
    const char *title = cli_command_title(command);
    if (command->inputs == INPUTS_NONE && options->input_count > 0)
        return text_fail(error, "%s takes no input, but got \"%s\"", title, options->inputs[0]);
    if (is_unquoted_board(options))
        return text_fail(error, "put a board with spaces in quotes, as in '1 2 3/4 5 6/7 0 8'");
    if (command->inputs == INPUTS_AT_MOST_ONE && options->input_count > 1)
        return text_fail(error, "%s takes one input, but got %d", title, options->input_count);
    const bool has_boards_in_option =
        command->bit == FOR_MATCH && (options->results || options->trace);
    const bool needs_input =
        command->inputs == INPUTS_ONE || command->inputs == INPUTS_AT_LEAST_ONE;
    if (needs_input && options->input_count == 0 && !has_boards_in_option)
        return text_fail(error, "%s needs a board, a file, or - for standard input", title);
    return true;
}

static bool read_goal(Options *options, Text *error) {
    const char *text = options->goal_text;
    int index = 0;
    if (choice_find(goal_choice, "goal", text, &index, error)) {
        options->goal_is_next = index > GOAL_AUTO;
        options->goal_is_chosen &= !options->goal_is_next;
        options->goal.kind = options->goal_is_next ? GOAL_LAST : (GoalKind)index;
        return !options->goal_is_next || options->input_count > 0 ||
               text_fail(
                   error,
                   "--goal next takes the boards of an input in pairs, but there is no input");
    }
    options->goal.kind = GOAL_CUSTOM;
    if (input_is_stray_word(text) ||
        !input_read_goal(text, options->origin, options->size, &options->goal.custom, error))
        return text_fail(error, "--goal: %s", error->text);
    return true;
}

static void note_unused(unsigned choices, const char *algorithms) {
    for (int i = 0; i < option_count(); i++) {
        if (option_at(i)->needs & choices)
            console_message("note: --%s has no effect on %s", option_at(i)->name, algorithms);
    }
}

/* Says which options have no effect on the algorithms that they were given for. One that comes
 * before every -a is noted only if none of the algorithms uses it. */
static void note_unused_choices(const Options *options) {
    unsigned used = 0;
    for (int i = 0; i < options_search_count(options); i++)
        used |= options_search(options, i)->algorithm->uses;
    const char *first = options_search(options, 0)->algorithm->name;
    note_unused(options->shared.chosen & ~used,
                options->search_count > 1 ? "any of these algorithms" : first);
    for (int i = 0; i < options->search_count; i++) {
        const Algorithm *algorithm = options->searches[i].config.algorithm;
        note_unused(options->searches[i].chosen & ~algorithm->uses, algorithm->name);
    }
}

static void print_notes(const Parser *parser) {
    const Options *options = parser->options;
    for (int i = 0; i < option_count(); i++) {
        if (parser->tolerated[i]) {
            console_message("note: --%s has no effect on %s", option_at(i)->name,
                            cli_command_title(options->command));
        }
    }
    if (options->command->bit & FOR_SEARCHES)
        note_unused_choices(options);
}

/* A lesson in place of INPUT would otherwise be searched for boards. */
static bool take_lesson_from_input(Options *options, Text *error) {
    if (!(options->command->bit & FOR_SCENES) || options->origin.kind != LINE_OF_USER ||
        options->input_count != 1 || !lesson_is_in_file(options->inputs[0]))
        return true;
    const char *path = options->inputs[0];
    options->inputs[--options->input_count] = NULL;
    return options_set_lesson(options, path, error);
}

bool options_parse(Options *options, const CliCommand *command, LineOrigin origin, int argc,
                   char **argv, Text *error) {
    *options = options_default(command);
    options->origin = origin;
    options->inputs = (const char **)calloc((size_t)argc + 1, sizeof *options->inputs);
    if (!options->inputs)
        return text_fail(error, "there is not enough memory to read the arguments");
    Parser parser = {.options = options};
    if (!take_arguments(&parser, argc, argv, error))
        return false;
    if (options->wants_help || options->wants_version)
        return true;
    if (!take_lesson_from_input(options, error) || !options_check_lesson(options, error) ||
        !check_inputs(options, error) || !read_goal(options, error))
        return false;
    options_add_default_searches(options);
    print_notes(&parser);
    return true;
}

void options_free(Options *options) {
    free((void *)options->inputs);
    options->inputs = NULL;
    picture_release(options->window.picture);
    options->window.picture = NULL;
    lesson_release(options->window.lesson.lesson);
    options->window.lesson.lesson = NULL;
}
