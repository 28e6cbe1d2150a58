/* The option table is written in parts, each a file with its rows and the functions that
 * apply them. This file numbers the rows of all as one list. */
#include "tilescope/cli/options/table.h"

static const OptionPart *const parts[OPTION_PART_COUNT] = {
    &options_for_boards, &options_for_searches, &options_for_output, &options_for_window,
    &options_for_lessons};

int option_count(void) {
    int count = 0;
    for (int part = 0; part < OPTION_PART_COUNT; part++)
        count += parts[part]->count;
    return count;
}

const Option *option_at(int index) {
    int part = 0;
    for (; part + 1 < OPTION_PART_COUNT && index >= parts[part]->count; part++)
        index -= parts[part]->count;
    return &parts[part]->rows[index];
}

const char *option_group_title(OptionGroup group) {
    static const char *const titles[GROUP_COUNT] = {
        [GROUP_BOARD] = "Board",     [GROUP_SHUFFLE] = "Shuffling", [GROUP_SEARCH] = "Search",
        [GROUP_LIMITS] = "Limits",   [GROUP_OUTPUT] = "Output",     [GROUP_WINDOW] = "Window",
        [GROUP_PROGRAM] = "Program", [GROUP_STUDY] = "Study",       [GROUP_HOMEWORK] = "Homework",
    };
    return titles[group];
}
