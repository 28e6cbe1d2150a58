/* What an algorithm's `write_code` writes with. */
#ifndef TILESCOPE_SEARCH_PSEUDOCODE_WRITING_H
#define TILESCOPE_SEARCH_PSEUDOCODE_WRITING_H

#include "tilescope/search/pseudocode.h"

/* Adds a line at the end or, if there is one of that role, puts this in its place. */
void code_write(Pseudocode *code, LineRole role, int indent, const char *format, ...)
    PRINTF_LIKE(4, 5);

/* Moves a line to just above another. */
void code_move_above(Pseudocode *code, LineRole role, LineRole other);

/* The general loop, with `choice` saying which node is popped: "the oldest". */
void code_write_loop(Pseudocode *code, const SearchConfig *config, const char *choice);

/* Parts of it. Each writes nothing where the rules in force have no such line. */
void code_write_start(Pseudocode *code, const SearchConfig *config, const char *words);
void code_write_skip(Pseudocode *code, const SearchConfig *config, int indent);
void code_write_goal_test(Pseudocode *code, const SearchConfig *config, GoalTest when, int indent);

/* The head of the loop over the children, their cost and the duplicate check. */
void code_write_children(Pseudocode *code, const SearchConfig *config, int indent);

/* A priority queue's choice: "least g + h; ties: low h". */
Text code_least(const SearchConfig *config, const char *priority);

#endif
