/* A worksheet asks for the first expansions of a search, on one page. Its answers are the same page
 * with every field filled in. Lengths are in CSS pixels, 96 to an inch. */
#ifndef TILESCOPE_EXPORT_WORKSHEET_SHEET_H
#define TILESCOPE_EXPORT_WORKSHEET_SHEET_H

#include "export/writers.h"
#include "tilescope/tree/layout.h"

enum {
    SHEET_MOST_RULES = 12,
    /* An expansion may have a root of its own, and takes a copy of its node where it stands alone.
     */
    SHEET_MOST_CARDS = (MOVE_COUNT + 2) * (MOST_SHEET_EXPANSIONS + 1),
};

/* The numbers under or beside a board. */
typedef struct {
    char letters[4]; /* "ghf" */
    bool is_h_given; /* it cannot be worked out by hand */
    bool is_long;    /* some value has too many digits for a field as wide as a cell */
} SheetValues;

typedef struct {
    const Tree *tree;
    const Board *goal;
    MovesOf moves_of;
    uint32_t asked;      /* expansions */
    uint32_t step;       /* the last one shown, which is less if the search ends first */
    uint32_t node_count; /* after that step */
    SheetValues values;
} Sheet;

typedef struct {
    const char *name;
    Text text;
} SheetRule;

typedef struct {
    SheetRule items[SHEET_MOST_RULES];
    int count;
} SheetRules;

/* The parts of a card, from its top left corner and in units of one cell of its board. */
typedef struct {
    Point size;
    Rect head; /* for the circle and the square */
    Rect board;
    Rect values;
    bool has_values_beside;
} CardShape;

typedef struct {
    TreeId node;
    Point corner;
    int parent;         /* the card that its edge comes from, or -1 */
    uint32_t expansion; /* if it is the copy of a node at the head of that expansion; otherwise 0 */
} SheetCard;

/* A tree that is too large for the page comes in pieces: each expanded node, then its children. */
typedef struct {
    bool is_in_pieces;
    CardShape shape;
    float cell; /* the side of one */
    SheetCard cards[SHEET_MOST_CARDS];
    int count;
} SheetPlacing;

/* rules.c: all that decides the answer, and how to write it down. */
SheetRules sheet_rules(const Sheet *sheet, bool is_in_pieces);
bool sheet_can_state(const Heuristic *heuristic);

/* The letter for what became of a node, or 0 for one that waits or was expanded. */
char sheet_mark(Fate fate);

/* placing.c: as large as fits `room`. False if that leaves no room to write. */
bool sheet_place_tree(SheetPlacing *placing, const Sheet *sheet, const TreeLayout *layout,
                      Rect room);
bool sheet_place_pieces(SheetPlacing *placing, const Sheet *sheet, Rect room);

/* page.c */
Rect sheet_room(const SheetRules *rules); /* what the heading and the rules leave for the cards */
void sheet_draw(Writing *writing, const Sheet *sheet, const SheetRules *rules,
                const SheetPlacing *placing);

#endif
