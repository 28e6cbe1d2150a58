/* The table of commands. A row holds a command's name, the inputs it takes, its help text and
 * the function that runs it. */
#include "tilescope/cli/commands/commands.h"

#include <string.h>

const CliCommand window_command = {
    .bit = FOR_WINDOW,
    .inputs = INPUTS_AT_MOST_ONE,
    .summary = "open the window",
    .description = "Tilescope shows how search algorithms solve sliding-tile puzzles. Without a "
                   "command it opens its window, on INPUT or on a shuffled board. The commands "
                   "need no display, and each has a --help of its own.",
    .examples = {"tilescope", "tilescope 162573048 -a dfs --play",
                 "tilescope solve '4 1 3/7 0 5/8 2 6' --goal auto"},
};

static const CliCommand commands[] = {
    {
        .name = "solve",
        .bit = FOR_SOLVE,
        .inputs = INPUTS_AT_LEAST_ONE,
        .summary = "solve every board in the input",
        .description = "Solves every board in the input, with each algorithm given, and prints "
                       "the moves and what the search cost.",
        .examples = {"tilescope solve '1 2 3/0 4 6/7 5 8' --show-boards",
                     "tilescope solve 1,2,5,3,4,0,6,7,8 --goal first -a bfs -a astar:conflict",
                     "tilescope shuffle --count 100 | tilescope solve - --csv"},
        .run = solve_run,
    },
    {
        .name = "compare",
        .bit = FOR_COMPARE,
        .inputs = INPUTS_AT_LEAST_ONE,
        .summary = "set algorithms side by side",
        .description = "Runs each algorithm given, or else dfs and astar, on the same board, and "
                       "prints a table of what each found and what it cost.",
        .examples = {"tilescope compare 162573048",
                     "tilescope compare 867254301 -a bfs -a bidir -a beam -a astar:conflict",
                     "tilescope compare 867254301 -a astar -a astar --weight 2 --csv"},
        .default_algorithms = {"dfs", "astar"},
        .run = compare_run,
    },
    {
        .name = "check",
        .bit = FOR_CHECK,
        .inputs = INPUTS_AT_LEAST_ONE,
        .summary = "say whether a board is solvable",
        .description = "Says, without searching, whether each board can reach its goal and why, "
                       "which goals it can reach, and what each heuristic estimates.",
        .examples = {"tilescope check '1 2 3/4 5 6/8 7 0'",
                     "tilescope check '1 2 3/0 4 6/7 5 8' --moves RDR"},
        .run = check_run,
    },
    {
        .name = "shuffle",
        .bit = FOR_SHUFFLE,
        .inputs = INPUTS_NONE,
        .summary = "print solvable boards, one a line",
        .description = "Prints boards that can reach the goal, one a line.",
        .examples = {"tilescope shuffle --size 4x4 --uniform",
                     "tilescope shuffle --distance 20 --count 10 --seed 1"},
        .run = shuffle_run,
    },
    {
        .name = "study",
        .bit = FOR_STUDY,
        .inputs = INPUTS_NONE,
        .summary = "cost against solution length",
        .description = "Solves the same boards at each solution length with each algorithm, and "
                       "prints the mean cost. Without -a, it compares iddfs with astar:misplaced "
                       "and astar:manhattan. The seed is 1 unless one is given, and a search with "
                       "no other limit stops at 10,000,000 expansions.",
        .examples = {"tilescope study",
                     "tilescope study -a bfs -a astar:conflict --lengths 4-28:4 --csv",
                     "tilescope study --accuracy --weight 1.5"},
        .run = study_command_run,
    },
    {
        .name = "match",
        .bit = FOR_MATCH,
        .inputs = INPUTS_ONE,
        .summary = "find the rules behind your own result",
        .description =
            "Finds the move order, goal test, duplicates and ties under which an algorithm gives "
            "your program's counts, or follows its output. From output it also works out the board "
            "and the algorithm, checks g, h and f, and shows the first step that goes wrong. "
            "Rules that you give are held fixed. It stops after 4 seconds in all "
            "(--max-seconds), and gives up a search that may never end after 1,000,000 "
            "expansions (--max-expanded).",
        .examples = {"tilescope match '7 2 4/5 0 6/8 3 1' -a astar --expanded 282",
                     "tilescope match -a bfs --goal first --results counts.csv",
                     "tilescope match --trace output.txt"},
        .run = match_run,
    },
    {
        .name = "render",
        .bit = FOR_RENDER,
        .inputs = INPUTS_AT_MOST_ONE,
        .summary = "save a picture or an animation",
        .description = "Saves what the window would show, with no display. The ending of -o picks "
                       "the format: .png for a screen, .gif for its run, .svg for the solution "
                       "(with --screen tree, for the tree), .dot for the tree, .csv for the "
                       "results. Without --at it shows the end. Several -a make a race. A picture "
                       "has the size of --window (default: 1280x800) times --scale.",
        .examples = {"tilescope render 482736510 --screen compare -o race.gif",
                     "tilescope render 482736510 --at 330 --theme light --scale 2 -o slide.png",
                     "tilescope render 413206758 --screen tree --at 3 -o tree.svg"},
        .run = render_run,
    },
    {
        .name = "tables",
        .bit = FOR_TABLES,
        .inputs = INPUTS_ACTION,
        .actions = tables_action_choice,
        .summary = "build, list or remove pattern databases",
        .description = "Looks after the tables of the pdb heuristic in the cache. ACTION is build, "
                       "list or remove. A search builds the standard tables by itself; build does "
                       "so ahead of time, for 4x4 unless --size or --goal say otherwise. list "
                       "checks every file and remove deletes them all, unless --size, --goal or "
                       "--large pick some.",
        .examples = {"tilescope tables build --large", "tilescope tables list --json",
                     "tilescope tables remove --size 5x5"},
        .run = tables_run,
    },
};

const CliCommand *cli_command_at(int index) {
    return index < COUNT_OF(commands) ? &commands[index] : NULL;
}

const CliCommand *cli_command_named(const char *name) {
    for (int i = 0; i < COUNT_OF(commands); i++) {
        if (strcmp(commands[i].name, name) == 0)
            return &commands[i];
    }
    return NULL;
}

Choice cli_command_choice(int index) {
    const CliCommand *command = cli_command_at(index);
    return command ? (Choice){command->name, text_of("%s", command->summary)} : (Choice){0};
}

const char *cli_command_title(const CliCommand *command) {
    return command->name ? command->name : "the window";
}

Text cli_command_call(const CliCommand *command) {
    return command->name ? text_of("tilescope %s", command->name) : text_of("tilescope");
}
