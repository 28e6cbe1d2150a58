/* The program's entry: finds the command that the first argument names, parses its options and
 * runs it. With no command, it opens the window. */
#include "tilescope/cli/cli.h"

#include "cli/input.h"
#include "cli/options/options.h"
#include "cli/overwrite.h"
#include "tilescope/cli/output/help.h"
#include "tilescope/model/lesson/player.h"
#include "tilescope/search/custom.h"

/* A first argument that is a mere word was meant as a command. */
static bool find_command(const char *first, const CliCommand **command, Text *error) {
    const CliCommand *named = first ? cli_command_named(first) : NULL;
    *command = named ? named : &window_command;
    int index = 0;
    return named || !first || !input_is_stray_word(first) ||
           choice_find(cli_command_choice, "command", first, &index, error);
}

/* Tells each scene's problem, and returns whether any can be played. */
static bool report_lesson(Lesson *lesson) {
    lesson_check(lesson, cli_read_pasted_line);
    for (int i = 0; i < lesson->scene_count; i++) {
        if (lesson->scenes[i].problem.text[0] != '\0')
            console_message("%s", lesson->scenes[i].problem.text);
    }
    return lesson_playable_scene(lesson, 0, 1) >= 0;
}

/* The window leaves Ctrl-C to SDL, which turns it into a request to quit. */
static int run_window(const Options *options, WindowOpener open_window) {
    Scene scene;
    Text error;
    if (options->window.lesson.lesson && !report_lesson(options->window.lesson.lesson))
        return CODE_BAD_INPUT;
    if (!window_make_scene(options, &scene, &error))
        return console_refuse(&error);
    const int code = open_window(&scene);
    window_free_scene(&scene);
    return code;
}

/* On a large board a user's heuristic can fail in the middle of any command's searches. */
static ExitCode report_failed_heuristic(const Options *options) {
    Text error;
    for (int i = 0; i < options_search_count(options); i++) {
        if (heuristic_has_failed(options_search(options, i)->heuristic, &error))
            return console_refuse(&error);
    }
    return CODE_DONE;
}

static int run(const Options *options, WindowOpener open_window) {
    if (options->wants_help) {
        help_print(options->command);
        return CODE_DONE;
    }
    if (options->wants_version) {
        console_print("tilescope %s\n", TILESCOPE_VERSION);
        return CODE_DONE;
    }
    if (options->command == &window_command)
        return run_window(options, open_window);
    Text error;
    if (!overwrite_check(options, &error))
        return console_refuse(&error);
    const ExitCode code = options->command->run(options);
    return report_failed_heuristic(options) == CODE_DONE ? code : CODE_BAD_INPUT;
}

static int parse_and_run(int argc, char **argv, WindowOpener open_window) {
    const CliCommand *command = NULL;
    Text error;
    if (!find_command(argc > 1 ? argv[1] : NULL, &command, &error))
        return console_refuse(&error);
    if (command != &window_command) {
        console_exit_on_signal(NULL); /* an option may take long, as when it loads a picture */
        argc--;
        argv++;
    }
    Options options;
    const bool parsed =
        options_parse(&options, command, (LineOrigin){LINE_OF_USER, NULL}, argc, argv, &error);
    if (command != &window_command)
        console_catch_endings();
    const int code = parsed ? run(&options, open_window) : (int)console_refuse(&error);
    options_free(&options);
    return code;
}

int cli_main(int argc, char **argv, WindowOpener open_window) {
    console_open();
    return console_close(parse_and_run(argc, argv, open_window));
}
