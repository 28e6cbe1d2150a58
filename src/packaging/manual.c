/* The manual page, in roff with the man macros. */
#include "packaging/packaging.h"
#include "tilescope/cli/options/table.h"
#include "tilescope/cli/output/help.h"

/* ---- Roff ---- */

/* What roff would obey, or would set as a typographer's lookalike. */
static const char *const escapes[128] = {
    ['\\'] = "\\e",  ['-'] = "\\-",   ['\''] = "\\(aq", ['"'] = "\\(dq",
    ['`'] = "\\(ga", ['^'] = "\\(ha", ['~'] = "\\(ti",  ['\n'] = " ",
};

/* Names a character of UTF-8 by its number, which needs no locale. Returns its length. */
static int write_wide_character(OutputFile *file, const unsigned char *bytes) {
    uint32_t number = 0;
    int length = 1;
    for (; length < 4 && byte_continues_character((char)bytes[length]); length++)
        number = number << 6 | (bytes[length] & 0x3fU);
    number |= (bytes[0] & (0x7fU >> length)) << (6 * (length - 1));
    output_print(file, "\\[u%04X]", (unsigned)number);
    return length;
}

static void write_escaped(OutputFile *file, const char *text) {
    for (const unsigned char *at = (const unsigned char *)text; *at; at++) {
        if (*at >= COUNT_OF(escapes))
            at += write_wide_character(file, at) - 1;
        else if (escapes[*at])
            output_print(file, "%s", escapes[*at]);
        else
            output_write(file, at, 1);
    }
}

void roff_line(OutputFile *file, const char *text) {
    if (text[0] == '.')
        output_print(file, "\\&");
    write_escaped(file, text);
    output_print(file, "\n");
}

/* `font` is B for what is typed as it stands, and I for what the user fills in. */
static void write_styled(OutputFile *file, char font, const char *text) {
    output_print(file, "\\f%c", font);
    write_escaped(file, text);
    output_print(file, "\\fR");
}

static void write_paragraph(OutputFile *file, const char *text) {
    output_print(file, ".PP\n");
    roff_line(file, text);
}

/* ---- Commands ---- */

static void write_usage(OutputFile *file, const CliCommand *command) {
    write_styled(file, 'B', cli_command_call(command).text);
    write_escaped(file, help_inputs(command));
    output_print(file, " [options]\n");
}

static void write_examples(OutputFile *file, const CliCommand *command) {
    output_print(file, ".PP\n.RS 2\n.EX\n");
    for (int i = 0; i < MAX_EXAMPLES && command->examples[i]; i++)
        roff_line(file, command->examples[i]);
    output_print(file, ".EE\n.RE\n");
}

void manual_title(OutputFile *file) {
    output_print(file, ".TH TILESCOPE 1 \"\" \"Tilescope %s\" \"User Commands\"\n",
                 TILESCOPE_VERSION);
}

void manual_synopsis(OutputFile *file) {
    write_usage(file, &window_command);
    for (int i = 0; cli_command_at(i); i++) {
        output_print(file, ".br\n");
        write_usage(file, cli_command_at(i));
    }
}

void manual_description(OutputFile *file) {
    roff_line(file, window_command.description);
    write_paragraph(file, help_on_input);
    write_examples(file, &window_command);
}

void manual_commands(OutputFile *file) {
    for (int i = 0; cli_command_at(i); i++) {
        const CliCommand *command = cli_command_at(i);
        output_print(file, ".SS ");
        roff_line(file, text_of("%s: %s", command->name, command->summary).text);
        roff_line(file, command->description);
        write_examples(file, command);
    }
}

void manual_exit_codes(OutputFile *file) {
    roff_line(file, help_on_exit_codes);
}

/* ---- Options ---- */

static void write_owners(OutputFile *file, const Option *option) {
    Text owners = text_of("%s", option->commands & FOR_WINDOW ? "the window" : "");
    bool is_for_all = option->commands & FOR_WINDOW;
    for (int i = 0; cli_command_at(i); i++) {
        if (option->commands & cli_command_at(i)->bit)
            text_append(&owners, "%s%s", owners.text[0] ? ", " : "", cli_command_at(i)->name);
        else
            is_for_all = false;
    }
    output_print(file, ".br\n");
    roff_line(file, text_of("[%s]", is_for_all ? "every command" : owners.text).text);
}

static void write_choices(OutputFile *file, ChoiceList choices) {
    output_print(file, ".RS\n.PD 0\n");
    for (int i = 0; choices(i).name; i++) {
        const Choice choice = choices(i);
        output_print(file, ".TP 12\n");
        write_styled(file, 'B', choice.name);
        output_print(file, "\n");
        roff_line(file, choice.summary.text);
    }
    output_print(file, ".PD\n.RE\n");
}

static void write_option(OutputFile *file, const Option *option) {
    output_print(file, ".TP\n");
    if (option->letter)
        output_print(file, "\\fB\\-%c\\fR, ", option->letter);
    write_styled(file, 'B', text_of("--%s", option->name).text);
    if (option->value) {
        output_print(file, " ");
        write_styled(file, 'I', option->value);
    }
    output_print(file, "\n");
    roff_line(file, option->summary);
    write_owners(file, option);
    if (option->choices)
        write_choices(file, option->choices);
}

void manual_options(OutputFile *file) {
    for (OptionGroup group = GROUP_BOARD; group < GROUP_COUNT; group++) {
        output_print(file, ".SS ");
        roff_line(file, option_group_title(group));
        for (int i = 0; i < option_count(); i++) {
            if (option_at(i)->group == group)
                write_option(file, option_at(i));
        }
    }
}
