/* Where the cards go. Each way of placing them is tried with the values under the boards and beside
 * them, and the one with the larger cells wins. The cards are listed in the order of the page, so
 * that the file's own order gives no answer away. */
#include "export/worksheet/sheet.h"

#include <assert.h>

/* 4.2 mm, about the least that a digit can be written in, and 8 mm. */
static const float SMALLEST_CELL = 16;
static const float LARGEST_CELL = 30;

/* These are in cells. */
static const float HEAD = 1.15F;
static const float VALUES_HEIGHT = 1.3F;
static const float VALUES_WIDTH = 1.7F;
static const float LONG_VALUES_WIDTH = 2.3F;
static const float NARROWEST_CARD = 3;
static const Point GAP = {0.4F, 0.6F};
static const float PIECE_GAP = 1.3F;
static const float ARROW = 0.5F;

static CardShape shape_of(const Sheet *sheet, bool has_values_beside) {
    const BoardSize size = sheet->tree->start.size;
    const float columns = size.columns;
    const float rows = size.rows;
    const float width = max_float(columns, NARROWEST_CARD);
    CardShape shape = {.head = {0, 0, width, HEAD},
                       .board = {(width - columns) / 2, HEAD, columns, rows},
                       .values = {0, HEAD + rows, width, VALUES_HEIGHT},
                       .has_values_beside = has_values_beside};
    if (has_values_beside) {
        shape.board.x = 0;
        shape.values =
            (Rect){columns, HEAD, sheet->values.is_long ? LONG_VALUES_WIDTH : VALUES_WIDTH,
                   max_float(rows, (float)strlen(sheet->values.letters))};
        shape.head.w = rect_right(shape.values);
    }
    shape.size = (Point){rect_right(shape.values), rect_bottom(shape.values)};
    return shape;
}

static bool allows_values_under(const Sheet *sheet) {
    return !sheet->values.is_long || strlen(sheet->values.letters) == 1;
}

static int add_card(SheetPlacing *placing, SheetCard card) {
    assert(placing->count < SHEET_MOST_CARDS);
    placing->cards[placing->count] = card;
    return placing->count++;
}

/* ---- The whole tree ---- */

static float cell_for_tree(CardShape shape, const TreeLayout *layout, Rect room) {
    const float width = (layout->right - layout->left) * (shape.size.x + GAP.x) + shape.size.x;
    const float height = (float)layout->row_count * (shape.size.y + GAP.y) - GAP.y;
    return min_float(LARGEST_CELL, min_float(room.w / width, room.h / height));
}

static int card_of(const SheetPlacing *placing, TreeId node) {
    int card = placing->count - 1;
    while (card >= 0 && placing->cards[card].node != node)
        card--;
    return card;
}

bool sheet_place_tree(SheetPlacing *placing, const Sheet *sheet, const TreeLayout *layout,
                      Rect room) {
    const bool is_beside =
        !allows_values_under(sheet) || cell_for_tree(shape_of(sheet, true), layout, room) >
                                           cell_for_tree(shape_of(sheet, false), layout, room);
    const CardShape shape = shape_of(sheet, is_beside);
    const float cell = cell_for_tree(shape, layout, room);
    *placing = (SheetPlacing){.shape = shape, .cell = cell};
    if (cell < SMALLEST_CELL)
        return false;
    /* Spare room goes between the cards, up to a cell each way. */
    const float span = layout->right - layout->left;
    const Point card = {shape.size.x * cell, shape.size.y * cell};
    const Point pitch = {
        min_float(card.x + cell, (room.w - card.x) / max_float(span, 1)),
        min_float(card.y + cell, (room.h - card.y) / max_float((float)layout->row_count - 1, 1))};
    const float left = rect_centre(room).x - (span * pitch.x + card.x) / 2;
    for (uint32_t i = 0; i < layout->row_starts[layout->row_count]; i++) {
        const LayoutSlot slot = layout->slots[i];
        const TreeNode *node = &sheet->tree->nodes[slot.node];
        const Point corner = {left + (slot.x - layout->left) * pitch.x,
                              room.y + (float)node->depth * pitch.y};
        add_card(placing, (SheetCard){slot.node, corner, card_of(placing, node->parent), 0});
    }
    return true;
}

/* ---- In pieces ---- */

/* Returns how many there are, in the move order. */
static int list_children(const Tree *tree, uint32_t step, TreeId *children) {
    int count = 0;
    for (TreeId child = tree->nodes[tree->expanded[step - 1]].first_child; child != NO_TREE_NODE;
         child = tree->nodes[child].next_sibling) {
        if (tree->nodes[child].added_at == step)
            children[count++] = child;
    }
    return count;
}

/* The pieces follow each other like words in a paragraph. */
static bool flow_pieces(SheetPlacing *placing, const Sheet *sheet, Rect room) {
    const float cell = placing->cell;
    const Point card = {placing->shape.size.x * cell, placing->shape.size.y * cell};
    const float pitch = card.x + GAP.x * cell;
    Point at = {room.x, room.y};
    for (uint32_t step = 1; step <= min_u64(sheet->step, sheet->tree->expanded_count); step++) {
        TreeId children[MOVE_COUNT];
        const int count = list_children(sheet->tree, step, children);
        const float width = card.x + ARROW * cell + (float)count * pitch;
        if (at.x + width > rect_right(room))
            at = (Point){room.x, at.y + card.y + GAP.y * cell};
        if (width > room.w || at.y + card.y > rect_bottom(room))
            return false;
        const int head =
            add_card(placing, (SheetCard){sheet->tree->expanded[step - 1], at, -1, step});
        for (int i = 0; i < count; i++)
            add_card(placing, (SheetCard){children[i],
                                          {at.x + ARROW * cell + (float)(i + 1) * pitch, at.y},
                                          head,
                                          0});
        at.x += width + PIECE_GAP * cell;
    }
    return true;
}

bool sheet_place_pieces(SheetPlacing *placing, const Sheet *sheet, Rect room) {
    for (int cell = (int)LARGEST_CELL; cell >= (int)SMALLEST_CELL; cell--) {
        for (int is_beside = !allows_values_under(sheet); is_beside <= 1; is_beside++) {
            *placing = (SheetPlacing){true, shape_of(sheet, is_beside), .cell = (float)cell};
            if (flow_pieces(placing, sheet, room))
                return true;
        }
    }
    return false;
}
