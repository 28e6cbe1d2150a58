/* What the arguments ask for. */
#ifndef TILESCOPE_CLI_OPTIONS_OPTIONS_H
#define TILESCOPE_CLI_OPTIONS_OPTIONS_H

#include "cli/output/console.h"
#include "tilescope/cli/commands/commands.h"
#include "tilescope/formats/record.h"
#include "tilescope/homework/counts.h"
#include "tilescope/model/export_kind.h"

enum { MAX_SEARCHES = 16 };

typedef struct {
    SearchConfig config;
    unsigned chosen; /* of AlgorithmUses: the choices that options made here */
} SearchRequest;

struct Options {
    const CliCommand *command;
    bool wants_help;
    bool wants_version;
    LineOrigin origin;
    bool is_pasted; /* into the window, which tries a user's heuristic on a thread of its own */

    const char **inputs; /* with NULL after the last */
    int input_count;
    BoardSize size;        /* or ANY_SIZE */
    const char *goal_text; /* read into `goal` last, since a later --size may give its shape */
    Goal goal;
    bool goal_is_chosen; /* so it wins over a goal in the input */
    bool goal_is_next;   /* --goal next */
    Costs costs;
    MovesOf moves_of;
    const char *moves; /* NULL unless given */

    SearchRequest shared; /* the options before any -a */
    SearchRequest searches[MAX_SEARCHES];
    int search_count; /* how many -a there were, or default algorithms in their place */
    bool memory_is_chosen;
    bool order_is_chosen;

    const char *trace;   /* the file that solve writes or match reads; NULL unless given */
    Counts counts;       /* of the student's program */
    const char *results; /* the file with its counts on several boards; NULL unless given */

    OutputFormat format;
    bool show_boards;
    bool shows_frontier;     /* in a trace */
    uint64_t progress_every; /* 0 for never */

    ShuffleSpec shuffle;
    bool lists_all; /* the boards of the space, in place of a shuffle */
    uint64_t count;
    uint64_t seed;
    bool seed_is_chosen;

    Sampling sampling; /* its seed is fixed, unless --seed is given */
    bool wants_accuracy;
    bool wants_large; /* tables */

    const char *output;  /* the file that render writes; NULL unless given */
    const char *content; /* the name of an ExportKind or a PictureOf; NULL unless given */
    PictureSpec picture;
    uint32_t max_nodes;
    bool has_at;
    bool screen_is_chosen;
    uint32_t scene_number; /* of a lesson, from 1; 0 unless given */

    Scene window; /* only the fields that no other command has, from `screen` on */
};

Options options_default(const CliCommand *command);

/* `argv[0]` is skipped. Call options_free afterwards, even on failure. */
bool options_parse(Options *options, const CliCommand *command, LineOrigin origin, int argc,
                   char **argv, Text *error);
void options_free(Options *options);

/* lesson.c: --lesson, and what can be judged of it only at the end. */
bool options_set_lesson(Options *options, const char *value, Text *error);
bool options_check_lesson(Options *options, Text *error);

/* What a search option applies to while parsing: the last -a so far, or else all of them. */
SearchRequest *options_current_search(Options *options);

/* Where there was no -a, adds the algorithms that the command runs by default. */
void options_add_default_searches(Options *options);

/* The searches to run: one for each -a, or else the default with the shared options. */
int options_search_count(const Options *options);
const SearchConfig *options_search(const Options *options, int index);

/* Fails if the command would search with a heuristic that does not work for this goal, or if a
 * price is for a tile that it lacks. */
bool options_check_goal(const Options *options, const Board *goal, Text *error);

/* The board or the file that --goal gave; NULL for a goal that has a name. */
const char *options_goal_argument(const Options *options);

/* The size to deal boards of: that of --size or of a custom goal, or else 3x3. */
BoardSize options_deal_size(const Options *options);

#endif
