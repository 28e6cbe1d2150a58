/* Writes the shell functions from which the bash completion learns the commands, their options
 * and the options' values. tilescope.bash.in says what each function sets. */
#include "packaging/packaging.h"
#include "tilescope/cli/options/table.h"

#include <ctype.h>
#include <string.h>

/* Writes a space, and `word` quoted for the shell. */
static void write_word(OutputFile *file, const char *word) {
    output_print(file, " '");
    for (; *word; word++) {
        if (*word == '\'')
            output_print(file, "'\\''");
        else
            output_write(file, word, 1);
    }
    output_print(file, "'");
}

static void write_list(OutputFile *file, const char *variable, ChoiceList choices) {
    output_print(file, " %s=(", variable);
    for (int i = 0; choices(i).name; i++)
        write_word(file, choices(i).name);
    output_print(file, " );");
}

static void write_command(OutputFile *file, const CliCommand *command) {
    output_print(file, "    %s) takes_input=%s;", command->name ? command->name : "*",
                 command->inputs == INPUTS_NONE || command->actions ? "false" : "true");
    if (command->actions)
        write_list(file, "actions", command->actions);
    output_print(file, " options=(");
    for (int i = 0; i < option_count(); i++) {
        if (option_at(i)->commands & command->bit)
            write_word(file, text_of("--%s", option_at(i)->name).text);
    }
    output_print(file, " ) ;;\n");
}

/* Of a value such as auto|max|N, the words in small letters are typed as they stand. */
static void write_literals(OutputFile *file, const char *value) {
    output_print(file, " choices=(");
    while (*value) {
        const int length = (int)strcspn(value, "|");
        if (islower((unsigned char)*value))
            write_word(file, text_of("%.*s", length, value).text);
        value += length + (value[length] == '|');
    }
    output_print(file, " );");
}

static bool may_be_path(const char *value) {
    static const char *const values[] = {"FILE", "GOAL", "MOVES"};
    for (int i = 0; i < COUNT_OF(values); i++) {
        if (strcmp(value, values[i]) == 0)
            return true;
    }
    return false;
}

static void write_option(OutputFile *file, const Option *option) {
    output_print(file, "    --%s", option->name);
    if (option->letter)
        output_print(file, " | -%c", option->letter);
    output_print(file, ")");
    if (option->choices)
        write_list(file, "choices", option->choices);
    else if (strchr(option->value, '|'))
        write_literals(file, option->value);
    if (strstr(option->value, ":HEURISTIC"))
        write_list(file, "after_colon", heuristic_choice);
    output_print(file, "%s ;;\n", may_be_path(option->value) ? " takes_file=true" : "");
}

void completion_tables(OutputFile *file) {
    output_print(file, "_tilescope_commands() {\n   ");
    write_list(file, "commands", cli_command_choice);
    output_print(file, "\n}\n\n_tilescope_command() {\n    case $1 in\n");
    for (int i = 0; cli_command_at(i); i++)
        write_command(file, cli_command_at(i));
    write_command(file, &window_command);
    output_print(file, "    esac\n}\n\n_tilescope_value() {\n    case $1 in\n");
    for (int i = 0; i < option_count(); i++) {
        if (option_at(i)->value)
            write_option(file, option_at(i));
    }
    output_print(file, "    *) return 1 ;;\n    esac\n}\n");
}
