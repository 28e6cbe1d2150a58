/* What the words before a board say that it is. */
#ifndef TILESCOPE_PUZZLE_NOTATION_LABELS_H
#define TILESCOPE_PUZZLE_NOTATION_LABELS_H

#include "tilescope/puzzle/notation.h"

/* A heading such as "Start   Goal" has a role for each of two boards. */
typedef struct {
    BoardRole roles[2];
    int count;
    bool names_board; /* it has a word such as "board" or "state" */
} Label;

typedef enum {
    LABEL_BEFORE_BOARD, /* on the board's own line */
    LABEL_HEADING,      /* on a line above it */
    LABEL_CAPTION,      /* after it or below it; this and the next may have no other words */
    LABEL_NAME,         /* a key of JSON, or a column's name */
} LabelPlace;

Label label_read(Scanner words, LabelPlace place);

static inline BoardRole label_role(Label label) {
    return label.count > 0 ? label.roles[label.count - 1] : ROLE_NONE;
}

/* Quick, and never false for a text that has a goal's label. */
bool label_may_name_goal(const char *text, const char *end);

#endif
