/* Going through a text from one group of boards to the next. */
#ifndef TILESCOPE_PUZZLE_NOTATION_FINDER_H
#define TILESCOPE_PUZZLE_NOTATION_FINDER_H

#include "puzzle/notation/line.h"
#include "tilescope/puzzle/notation/fields.h"

/* The boards of one line, of one row of grids, or of one record. Mostly there is only one. */
typedef struct {
    int count;
    bool is_list;   /* they are items of a list */
    bool has_words; /* before it, on its line or above */
    bool is_record; /* `fields` has its other values */
    Fields fields;
    const char *begin; /* of its lines */
    Scanner end;
    ParsedBoard boards[MAX_RUNS];
} Group;

/* A place in a text. It owns nothing, and may be copied to look ahead. */
typedef struct {
    Scanner scanner;
    SizeClaim claim;
    CancelToken cancel;
    const char *refusal; /* why the text as a whole is no list of boards, until that is reported */
    bool is_log;
    bool is_report;       /* it is what Tilescope prints for people */
    bool may_lack_zero;   /* a spreadsheet may have saved it */
    bool has_wrong_count; /* it may begin with a count of cases, but not the right one */
    bool counts_pairs;    /* it began with half the count of its boards */
    int board_count;      /* so far, good or bad */
    Table table;          /* the last header, if there was one */
    Label heading;        /* for the boards to come */
    /* Of the last board: */
    BoardRole last_role;
    bool was_numbered;
    bool was_bare;
    bool was_digits;
} Finder;

/* ---- grid.c ---- */

/* One way to read on from a line. */
typedef struct {
    Group group;
    RawBoard raw; /* its cells as one board */
    bool is_numbered;
    BoardRole caption; /* from the end of one of its lines */
} Attempt;

static inline bool attempt_has_board(const Attempt *attempt) {
    for (int i = 0; i < attempt->group.count; i++) {
        if (attempt->group.boards[i].ok)
            return true;
    }
    return false;
}

/* Whether the line is one word that could be a size, or a count of cases. */
bool line_may_be_size(const TextLine *line);

/* It is one run, and nothing about it begins another board. */
bool line_may_be_next_row(const TextLine *line);

/* Whether the line would be another row of the grid, but for one word that is no tile. */
bool line_is_mistyped_row(const TextLine *line, const RawBoard *grid);

/* Reads the boards that begin on a line of cells. */
void grid_read(Attempt *attempt, const TextLine *first, const Finder *finder, SizeClaim claim);

/* ---- side_by_side.c ---- */

/* Of the blocks of lines from `first` on, takes the tallest that divides into boards, if any does.
 */
void side_by_side_read(Attempt *attempt, const TextLine *first, const SizeClaim *claim);

/* ---- headers.c ---- */

/* As grid_read, where the line may instead state the size of the board below it. */
void header_read(Attempt *attempt, const TextLine *first, const Finder *finder);

bool claim_read(SizeClaim *claim, const char *wording, const char *source, Text *error);
SizeClaim claim_of(BoardSize size, const char *source);

/* ---- finder.c ---- */

/* Looks at each line before it is read as text, and returns true if it has read a group there. */
typedef bool (*RecordReader)(Finder *finder, const TextLine *line, Group *group);

/* Returns false once the text is used up. A text without any board gives one group that says so.
 * `read_record` may be NULL. */
bool finder_next_in_text(Finder *finder, Group *group, RecordReader read_record);

/* ---- records.c ---- */

Finder finder_of(const BoardText *text, bool is_log);

/* As above, with JSON, tables and Tilescope's own reports. */
bool finder_next(Finder *finder, Group *group);

#endif
