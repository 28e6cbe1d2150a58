/* Boards and moves as people write them. docs/boards.md gives the rules.
 *
 * A board is a run of cells that holds each tile once. The words around it are labels, such as
 * "goal", or else noise. What looks like a board and is none is reported, never guessed at.
 *
 * In src/puzzle/notation/, text becomes tokens (tokens.c), a line's tokens become runs of cells
 * (runs.c), lines are stacked into grids (grid.c), and the cells are checked (check.c). finder.c
 * goes through a text in that way, records.c adds JSON and tables, and tasks.c pairs the boards. */
#ifndef TILESCOPE_PUZZLE_NOTATION_H
#define TILESCOPE_PUZZLE_NOTATION_H

#include "tilescope/base/cancel.h"
#include "tilescope/puzzle/notation/tokens.h"

/* In place of a size: let each board show its own. */
#define ANY_SIZE ((BoardSize){0, 0})

static inline bool size_is_chosen(BoardSize size) {
    return size.columns > 0;
}

/* "4x3" is four columns and three rows; "4" is 4x4. */
bool notation_read_size(const char *text, size_t length, BoardSize *size, Text *error);

/* Whether a message about the text should name a line. */
bool notation_has_lines(const char *text, size_t length);

/* A text of any number of boards. It needs no terminator. */
typedef struct {
    const char *text;
    size_t length;
    /* Unless it is ANY_SIZE, every board must have it. It gives a flat list a rectangle's shape. */
    BoardSize size;
    const char *size_source; /* what messages say chose the size; NULL for --size */
    CancelToken cancel;
} BoardText;

/* What a board's label says that it is. */
typedef enum { ROLE_NONE, ROLE_START, ROLE_GOAL } BoardRole;

/* One board of a text, or why it is none. */
typedef struct {
    bool ok;
    Board board;
    BoardRole role;
    /* From 1: where it begins, or where its mistake is if that lies in one cell or row. 0 if the
     * error is about the whole text. */
    int line;
    bool blames_a_line;
    bool is_no_board;     /* the error is about something else, such as stray words */
    bool may_begin_pairs; /* the count of cases above it is half that of the boards */
    const char *note;     /* what was assumed in reading it, or NULL */
    Text error;
} ParsedBoard;

/* ---- Tasks ---- */

/* A start, and the goal that the text gives it, if any. Either may be bad. */
typedef struct {
    ParsedBoard start;
    bool has_goal;
    ParsedBoard goal;
} ParsedTask;

/* The board that is bad, or NULL. A goal of another size than its start is made a bad one. */
const ParsedBoard *task_fault(ParsedTask *task);

/* Returns false to stop the reading. */
typedef bool (*TaskHandler)(void *context, const ParsedTask *task);

/* Hands over each task in turn. A text without any board gives one bad task, which says so. */
void notation_read_tasks(const BoardText *text, TaskHandler handle, void *context);

/* For taking boards in pairs, as `--goal next` does. Zero it to begin. */
typedef struct {
    bool is_waiting;
    ParsedBoard start;
} Pairing;

/* Keeps a board without a goal until the next comes to be its goal, and returns false meanwhile. */
bool pairing_take(Pairing *pairing, ParsedTask *task);

/* Whether a start is left over. If so, `task` is a bad one that says so. */
bool pairing_finish(const Pairing *pairing, ParsedTask *task);

/* ---- Logs ---- */

/* The g, h and f that were printed with a board. Each is NAN if it was not. */
typedef struct {
    double g;
    double h;
    double f;
} LoggedCosts;

typedef struct {
    ParsedBoard parsed;
    bool has_words; /* words stand before it, on its line or above */
    LoggedCosts costs;
} LoggedBoard;

typedef bool (*LogHandler)(void *context, const LoggedBoard *board);

/* Hands over each board in a program's output, which must have a chosen size. Prompts, menus and
 * figures are passed over, and only what comes near to a board of that size is reported as bad. */
void notation_read_log(const BoardText *text, LogHandler handle, void *context);

#endif
