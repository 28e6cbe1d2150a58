/* A search as a few short lines of pseudocode, true of the rules in force. An algorithm's file
 * writes or revises its own lines; the rest are the general loop's, from its declarations. */
#ifndef TILESCOPE_SEARCH_PSEUDOCODE_H
#define TILESCOPE_SEARCH_PSEUDOCODE_H

#include "tilescope/search/algorithm.h"

/* What a line does. No two lines of a listing have the same role. */
typedef enum {
    LINE_START,
    LINE_LOOP,
    LINE_SELECT, /* throws away all but the best nodes */
    LINE_POP,
    LINE_SKIP, /* the duplicate check of a node that has been popped */
    LINE_GOAL,
    LINE_LIMIT,
    LINE_CHILD,
    LINE_COST,
    LINE_DUPLICATE,
    LINE_CUT, /* keeps out a child that is no duplicate */
    LINE_PUSH,
    LINE_BACK_UP,
    LINE_COOL,
    LINE_ROUND, /* begins another round, or a restart */
    LINE_FAIL,
    LINE_ROLE_COUNT,
} LineRole;

/* As --mark-lines takes them. */
extern const char *const line_role_names[LINE_ROLE_COUNT];

/* A bit for each role. */
typedef unsigned LineSet;

static inline bool line_set_has(LineSet set, LineRole role) {
    return (set >> role & 1U) != 0;
}

enum { CODE_LINE_CAPACITY = 96 };

typedef struct {
    LineRole role;
    int indent;
    char text[CODE_LINE_CAPACITY];
} CodeLine;

struct Pseudocode {
    MovesOf moves_of;
    CodeLine lines[LINE_ROLE_COUNT];
    int count;
};

Pseudocode pseudocode_of(const SearchConfig *config, MovesOf moves_of);

/* NULL if it has no such line. */
const CodeLine *pseudocode_line(const Pseudocode *code, LineRole role);

/* The lines of `code` that `before` lacks, or words differently. */
LineSet pseudocode_differences(const Pseudocode *code, const Pseudocode *before);

#endif
