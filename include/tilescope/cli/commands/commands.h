/* The table of commands, which the dispatcher, the option parser and the help all read. */
#ifndef TILESCOPE_CLI_COMMANDS_COMMANDS_H
#define TILESCOPE_CLI_COMMANDS_COMMANDS_H

#include "tilescope/cli/cli.h"
#include "tilescope/cli/options/choices.h"
#include "tilescope/model/scene.h"

typedef struct Options Options;

/* One bit for each command, so that an option can name several. */
typedef enum {
    FOR_WINDOW = 1 << 0,
    FOR_SOLVE = 1 << 1,
    FOR_CHECK = 1 << 2,
    FOR_SHUFFLE = 1 << 3,
    FOR_COMPARE = 1 << 4,
    FOR_RENDER = 1 << 5,
    FOR_STUDY = 1 << 6,
    FOR_MATCH = 1 << 7,
    FOR_TABLES = 1 << 8,

    FOR_SCENES = FOR_WINDOW | FOR_RENDER,
    FOR_SEARCHES = FOR_SCENES | FOR_SOLVE | FOR_COMPARE | FOR_STUDY | FOR_MATCH,
    FOR_DEALS = FOR_SCENES | FOR_SHUFFLE,
    FOR_RESULTS = FOR_SOLVE | FOR_COMPARE | FOR_CHECK | FOR_SHUFFLE | FOR_STUDY | FOR_MATCH,
    FOR_ALL = FOR_SCENES | FOR_RESULTS,
} CommandBit;

typedef enum {
    INPUTS_NONE,
    INPUTS_AT_MOST_ONE,
    INPUTS_ONE,
    INPUTS_AT_LEAST_ONE,
    INPUTS_ACTION, /* no board, but one of the command's `actions` */
} InputCount;

enum { MAX_EXAMPLES = 3, MAX_DEFAULT_ALGORITHMS = 2 };

typedef struct {
    const char *name; /* NULL for the window, which is what runs when no command is named */
    CommandBit bit;
    InputCount inputs;
    ChoiceList actions;
    const char *summary;     /* half a line, for the list of commands */
    const char *description; /* a paragraph, for its own help */
    const char *examples[MAX_EXAMPLES];
    const char *default_algorithms[MAX_DEFAULT_ALGORITHMS]; /* without any -a; if none, `auto` */
    ExitCode (*run)(const Options *options);                /* NULL for the window */
} CliCommand;

extern const CliCommand window_command;

/* The named commands, and NULL past the last or for an unknown name. */
const CliCommand *cli_command_at(int index);
const CliCommand *cli_command_named(const char *name);
Choice cli_command_choice(int index);

/* "solve", "the window". */
const char *cli_command_title(const CliCommand *command);

/* "tilescope solve", "tilescope". */
Text cli_command_call(const CliCommand *command);

/* The functions that run the commands. Each has its own file in src/cli/commands/. */
ExitCode solve_run(const Options *options);
ExitCode solve_trace_run(const Options *options);
ExitCode match_run(const Options *options);
ExitCode compare_run(const Options *options);
ExitCode check_run(const Options *options);
ExitCode shuffle_run(const Options *options);
ExitCode study_command_run(const Options *options);
ExitCode render_run(const Options *options);
ExitCode tables_run(const Options *options);
Choice tables_action_choice(int index);
bool window_make_scene(const Options *options, Scene *scene, Text *error);
void window_free_scene(Scene *scene);

#endif
