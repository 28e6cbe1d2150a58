/* The one table of options, which the parser and the help both read. */
#ifndef TILESCOPE_CLI_OPTIONS_TABLE_H
#define TILESCOPE_CLI_OPTIONS_TABLE_H

#include "tilescope/cli/commands/commands.h"
#include "tilescope/search/algorithm.h"

enum {
    OPTION_PART_COUNT = 5,
    MAX_OPTIONS_IN_PART = 40,
    MAX_OPTIONS = OPTION_PART_COUNT * MAX_OPTIONS_IN_PART,
};

/* In the order of the help. */
typedef enum {
    GROUP_BOARD,
    GROUP_SHUFFLE,
    GROUP_STUDY,
    GROUP_HOMEWORK,
    GROUP_SEARCH,
    GROUP_LIMITS,
    GROUP_OUTPUT,
    GROUP_WINDOW,
    GROUP_PROGRAM,
    GROUP_COUNT,
} OptionGroup;

/* Of the options that share one of these, only one may be given. */
typedef enum {
    EXCLUSION_NONE,
    EXCLUSION_FORMAT,
    EXCLUSION_SHUFFLE,
    EXCLUSION_MOMENT,
    EXCLUSION_COUNT
} Exclusion;

typedef struct {
    const char *name;
    const char *value; /* what the help calls its value; NULL if it takes none */
    const char *summary;
    ChoiceList choices; /* may be NULL */
    OptionGroup group;
    unsigned commands;  /* of CommandBit: those that it has an effect on */
    unsigned tolerated; /* those that accept it all the same, so that scripts can share options */
    unsigned needs;     /* the one of AlgorithmUses without which it has no effect, or 0 */
    Exclusion exclusion;
    char letter;   /* its short form, or 0 */
    bool is_later; /* it leaves to the other options the abbreviations that they had before it */

    /* The first for an option with a value, the second for one without. */
    bool (*read)(Options *options, const char *value, Text *error);
    void (*set)(Options *options);
} Option;

/* The rows of one file in options/. */
typedef struct {
    const Option *rows;
    int count;
} OptionPart;

extern const OptionPart options_for_boards;
extern const OptionPart options_for_searches;
extern const OptionPart options_for_output;
extern const OptionPart options_for_window;
extern const OptionPart options_for_lessons;

int option_count(void);
const Option *option_at(int index);
const char *option_group_title(OptionGroup group);

#endif
