/* The colours, badges and sentences that show a board's inversions, tile by tile. */
#include "views/parity/parity.h"

#include "tilescope/puzzle/parity.h"

/* On smaller tiles a badge would hide the number. */
static const float SMALLEST_PITCH_FOR_BADGES = 38;
static const float SMALLEST_PRESENTED_PITCH = 48;

/* More terms than this are no help to the eye. */
enum { MOST_TERMS = 15 };

Colour parity_tile_colour(const View *view, const Board *board, int focus, int cell) {
    if (cell == focus)
        return view->theme->focus;
    const bool is_counted =
        focus != NO_CELL && cell > focus && board->tiles[cell] < board->tiles[focus];
    return is_counted ? view->theme->warning : view->theme->tile;
}

void parity_badges(const View *view, const Grid *grid, const Board *board) {
    if (grid->pitch < (view->is_presenting ? SMALLEST_PRESENTED_PITCH : SMALLEST_PITCH_FOR_BADGES))
        return;
    const float radius = clamp_float(grid->pitch * 0.13F, view->is_presenting ? 10 : 8, 15);
    const float inset = radius + (grid->pitch > 70 ? grid->pitch * 0.04F : -2);
    for (int cell = 0; cell < size_cells(board->size); cell++) {
        if (cell == board->blank)
            continue;
        const Rect tile = grid_cell(grid, cell);
        const Point centre = {rect_right(tile) - inset, tile.y + inset};
        const int count = parity_smaller_after(board, cell);
        canvas_disc(view->canvas, centre, radius, view->theme->panel);
        ui_label(view->ui, rect_around(centre, 3 * radius, 2 * radius),
                 (Font){FACE_BOLD, radius * 1.15F},
                 count > 0 ? view->theme->warning : view->theme->text_dim, ALIGN_CENTRE,
                 figure_count(count).text);
    }
}

Text parity_tile_words(const Board *board, int cell) {
    const int count = parity_smaller_after(board, cell);
    return text_of("In reading order, %d comes before %s.", board->tiles[cell],
                   count > 0 ? text_counted(count, "smaller tile").text : "no smaller tile");
}

static Text sum_words(const Board *board, bool has_terms) {
    const int cells = size_cells(board->size);
    const int sum = parity_inversions(board);
    Text words = text_of("The counts add up to ");
    if (has_terms && sum > 0 && cells - 1 <= MOST_TERMS) {
        words = (Text){0};
        for (int cell = 0; cell < cells; cell++) {
            if (cell != board->blank)
                text_append(&words, "%s%d", words.text[0] ? " + " : "",
                            parity_smaller_after(board, cell));
        }
        text_append(&words, " = ");
    }
    text_append(&words, "%s", figure_count(sum).text);
    if (board->size.columns % 2 == 0) {
        const int row = board->blank / board->size.columns;
        text_append(&words, ", and with the blank's row, %d, that makes %s", row,
                    figure_count(sum + row).text);
    }
    text_append(&words, ": %s.", parity_of(board) == 0 ? "even" : "odd");
    return words;
}

Text parity_sum_words(const Board *board) {
    return sum_words(board, true);
}

Text parity_sum_to_fit(const View *view, const Board *board, Rect box) {
    const Text full = sum_words(board, true);
    const bool fits = ui_paragraph_size(view->ui, box.w, FONT_TINY, full.text).y <= box.h;
    return fits ? full : sum_words(board, false);
}
