/* Prints --help from the tables of commands and options, wrapped to 80 columns. */
#include "tilescope/cli/output/help.h"

#include "cli/output/console.h"
#include "tilescope/cli/options/table.h"

#include <string.h>

enum { LINE_WIDTH = 80, SUMMARY_COLUMN = 26, CHOICE_COLUMN = 28, CHOICE_SUMMARY_COLUMN = 39 };
enum { USAGE_SUMMARY_COLUMN = 41 };

const char help_on_input[] =
    "INPUT is a file, - for standard input, or a board as text, with 0 for the blank: 413705826, a "
    "list, a grid, or rows with slashes between them.";
const char help_on_exit_codes[] =
    "0 done; 1 no solution; 2 bad input or usage, or a failed read or write; 130 interrupted.";

/* Prints `text` from column `indent`, where the cursor already stands, breaking it at spaces. */
static void print_wrapped(const char *text, int indent) {
    int column = indent;
    while (*text) {
        const int length = (int)strcspn(text, " ");
        if (column > indent && column + 1 + length > LINE_WIDTH) {
            console_print("\n%*s", indent, "");
            column = indent;
        }
        console_print("%s%.*s", column > indent ? " " : "", length, text);
        column += length + (column > indent);
        text += length;
        text += strspn(text, " ");
    }
    console_print("\n");
}

/* A term that reaches its summary's column gets a line to itself. */
static void print_entry(const Text *term, const char *summary, int column) {
    if ((int)strlen(term->text) + 2 > column)
        console_print("%s\n%*s", term->text, column, "");
    else
        console_print("%-*s", column, term->text);
    print_wrapped(summary, column);
}

static void print_paragraph(const char *text) {
    console_print("\n");
    print_wrapped(text, 0);
}

static void print_option(const Option *option) {
    Text term = option->letter ? text_of("  -%c, --%s", option->letter, option->name)
                               : text_of("  --%s", option->name);
    if (option->value)
        text_append(&term, " %s", option->value);
    print_entry(&term, option->summary, SUMMARY_COLUMN);
    for (int i = 0; option->choices && option->choices(i).name; i++) {
        const Choice choice = option->choices(i);
        term = text_of("%*s%s", CHOICE_COLUMN, "", choice.name);
        print_entry(&term, choice.summary.text, CHOICE_SUMMARY_COLUMN);
    }
}

static void print_group(const CliCommand *command, OptionGroup group) {
    bool has_title = false;
    for (int i = 0; i < option_count(); i++) {
        const Option *option = option_at(i);
        if (option->group != group || !(option->commands & command->bit))
            continue;
        if (!has_title)
            console_print("\n%s:\n", option_group_title(group));
        has_title = true;
        print_option(option);
    }
}

const char *help_inputs(const CliCommand *command) {
    static const char *const inputs[] = {
        [INPUTS_NONE] = "",          [INPUTS_AT_MOST_ONE] = " [INPUT]",
        [INPUTS_ONE] = " INPUT",     [INPUTS_AT_LEAST_ONE] = " INPUT...",
        [INPUTS_ACTION] = " ACTION",
    };
    return inputs[command->inputs];
}

static void print_usage_line(const CliCommand *command) {
    const Text usage =
        text_of("  %s%s [options]", cli_command_call(command).text, help_inputs(command));
    print_entry(&usage, command->summary, USAGE_SUMMARY_COLUMN);
}

static void print_usage(const CliCommand *command) {
    console_print("Usage:\n");
    print_usage_line(command);
    for (int i = 0; command == &window_command && cli_command_at(i); i++)
        print_usage_line(cli_command_at(i));
}

static void print_examples(const CliCommand *command) {
    console_print("\nExamples:\n");
    for (int i = 0; i < MAX_EXAMPLES && command->examples[i]; i++)
        console_print("  %s\n", command->examples[i]);
}

void help_print(const CliCommand *command) {
    print_usage(command);
    print_paragraph(command->description);
    if (command->inputs != INPUTS_NONE && command->inputs != INPUTS_ACTION)
        print_paragraph(help_on_input);
    print_examples(command);
    if (command == &window_command)
        print_paragraph("The options below are the window's.");
    for (OptionGroup group = GROUP_BOARD; group < GROUP_COUNT; group++)
        print_group(command, group);
    print_paragraph(text_of("Exit codes: %s", help_on_exit_codes).text);
}
