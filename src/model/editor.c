/* The editor's cursor, and what each edit does to a board. Typing a number swaps that tile into the
 * cursor's cell, so a board is a valid permutation after every key. */
#include "tilescope/model/editor.h"

#include <string.h>

static const char BLANK_MARKS[] = "_xX";
static const char SEPARATORS[] = " ,/;";

Editor editor_opened(const Board *start, const Board *goal) {
    return (Editor){.is_open = true, .lifted = NO_CELL, .boards = {*start, *goal}};
}

static bool is_digit(char character) {
    return character >= '0' && character <= '9';
}

bool editor_takes(char character) {
    return is_digit(character) ||
           (character != '\0' && (strchr(BLANK_MARKS, character) || strchr(SEPARATORS, character)));
}

static void bring_tile_to_cursor(Editor *editor, Board *board, int tile) {
    uint8_t cells[MAX_CELLS];
    board_locate_tiles(board, cells);
    board_swap(board, editor->cursor, cells[tile]);
    editor->cursor = (editor->cursor + 1) % size_cells(board->size);
}

/* A number is complete as soon as no further digit could make a tile of it. */
static bool type(Editor *editor, char character, Board *board, Text *error) {
    const int cells = size_cells(board->size);
    const int begun = editor->typed;
    editor->typed = 0;
    editor->lifted = NO_CELL;
    if (!is_digit(character)) {
        if (begun > 0)
            bring_tile_to_cursor(editor, board, begun);
        if (strchr(BLANK_MARKS, character))
            bring_tile_to_cursor(editor, board, BLANK);
        return true;
    }
    const int tile = begun * 10 + (character - '0');
    if (tile >= cells) {
        return text_fail(error, "There is no tile %d: this board has 1 to %d, and 0 is the blank.",
                         tile, cells - 1);
    }
    if (tile > 0 && tile * 10 < cells)
        editor->typed = tile;
    else
        bring_tile_to_cursor(editor, board, tile);
    return true;
}

static void point_at(Editor *editor, Side side, int cell) {
    if (side != editor->side)
        editor->lifted = NO_CELL;
    editor->side = side;
    editor->cursor = cell;
    editor->typed = 0;
}

static void put_down(Editor *editor, const Edit *edit, Board *board) {
    point_at(editor, edit->side, edit->cell);
    if (editor->lifted == NO_CELL)
        return;

    board_swap(board, editor->lifted, edit->cell);
    editor->lifted = NO_CELL;
}

bool editor_apply(Editor *editor, const Edit *edit, Board *board, Text *error) {
    if (edit->cell < 0 || edit->cell >= size_cells(board->size))
        return true;
    switch (edit->kind) {
    case EDIT_POINT:
        point_at(editor, edit->side, edit->cell);
        break;
    case EDIT_LIFT:
        point_at(editor, edit->side, edit->cell);
        editor->lifted = edit->cell;
        break;
    case EDIT_SWAP:

        put_down(editor, edit, board);
        break;
    case EDIT_LET_GO:
        editor->lifted = NO_CELL;
        editor->typed = 0;
        break;
    case EDIT_TYPE:
        return type(editor, edit->character, board, error);
    case EDIT_BACKSPACE:
        editor->cursor -= editor->typed == 0 && editor->cursor > 0;
        editor->typed = 0;
        break;
    }
    return true;
}

void editor_follow(Editor *editor, const Board *start, const Board *goal) {
    if (!size_equal(editor->boards[SIDE_START].size, start->size))
        *editor = editor_opened(start, goal);
    /* An edit leaves nothing lifted, so this is an undo, a shuffle or a paste: the tile is gone. */
    if (!board_equal(&editor->boards[editor->side], editor->side == SIDE_START ? start : goal))
        editor->lifted = NO_CELL;
    editor->boards[SIDE_START] = *start;
    editor->boards[SIDE_GOAL] = *goal;
}
