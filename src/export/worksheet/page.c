/* Draws a worksheet or its answers, in black on white. Every answer goes through `draw_answer`, and
 * nothing else on the page depends on one, so the empty page hides none in its source. */
#include "export/worksheet/sheet.h"

#include "export/figures/svg.h"

#include <math.h>
#include <string.h>

/* 185 by 254 mm, which leaves margins of 12 mm on both A4 and Letter. */
static const Point PAGE = {700, 960};

static const float HEADER_HEIGHT = 80;
static const float GIVEN_BOARD_SIDE = 62;
static const float RULE_NAME_WIDTH = 64;
static const float RULE_LINE = 14;
static const float RULE_GAP = 2.5F;
static const float CARDS_GAP = 12;

static const Font RULE_FONT = {FACE_REGULAR, 11.5F};
static const Font NAME_FONT = {FACE_BOLD, 11.5F};
static const Font LETTER_FONT = {FACE_REGULAR, 8};

#define INK RGB(0x000000)
#define FAINT_INK RGB(0x707070)

typedef struct {
    Svg svg;
    const Sheet *sheet;
    const SheetPlacing *placing;
    bool has_answers;
} Page;

static void draw_line(const Page *page, Point from, Point to, Colour colour, float thickness) {
    output_print(page->svg.file,
                 "<path d=\"M%.1f %.1fL%.1f %.1f\" stroke=\"%s\" stroke-width=\"%g\"/>\n", from.x,
                 from.y, to.x, to.y, svg_colour(colour).text, thickness);
}

static void draw_given(const Page *page, Rect field, float size, const char *text) {
    const float fitting = (field.w - 2) / (0.62F * (float)strlen(text));
    svg_centred_text(&page->svg, rect_centre(field), (Font){FACE_BOLD, min_float(size, fitting)},
                     INK, text);
}

static void draw_answer(const Page *page, Rect field, float size, bool is_given, const char *text) {
    if ((is_given || page->has_answers) && text[0] != '\0')
        draw_given(page, field, size, text);
}

static void draw_board(const Page *page, Rect rect, const Board *board, bool is_given) {
    const int columns = board->size.columns;
    const int rows = board->size.rows;
    output_print(page->svg.file, "<g class=\"board\">\n");
    for (int cell = 0; cell < size_cells(board->size); cell++) {
        const Rect field =
            rect_row(rect_column(rect, cell % columns, columns, 0), cell / columns, rows, 0);
        svg_box(&page->svg, field, 0, 0, FAINT_INK, 0.5F);
        if (cell != board->blank)
            draw_answer(page, field, field.h * 0.66F, is_given,
                        figure_count(board->tiles[cell]).text);
    }
    svg_box(&page->svg, rect, 0, 0, INK, 1);
    output_print(page->svg.file, "</g>\n");
}

/* ---- The heading and the rules ---- */

static void draw_given_board(const Page *page, Rect *header, const Board *board, const char *name) {
    const float cell = min_float(GIVEN_BOARD_SIDE / (float)board->size.rows, 22);
    Rect column = cut_right(header, cell * (float)board->size.columns, 14);
    svg_centred_text(&page->svg, rect_centre(cut_top(&column, RULE_LINE, 1)), NAME_FONT, INK, name);
    draw_board(page, cut_top(&column, cell * (float)board->size.rows, 0), board, true);
}

static Text ending_of(const Sheet *sheet) {
    const Tree *tree = sheet->tree;
    if (sheet->step < tree->steps)
        return (Text){{0}};
    return text_of("The search ends after %s, %s.",
                   text_counted(tree->expanded_count, "expansion").text,
                   tree->status == SEARCH_SOLVED ? "with a solution" : "with no solution");
}

static void draw_header(const Page *page, Rect header, const char *title) {
    const Svg *svg = &page->svg;
    draw_given_board(page, &header, page->sheet->goal, "Goal");
    draw_given_board(page, &header, &page->sheet->tree->start, "Start");
    svg_paragraph(svg, header, (Font){FACE_BOLD, 20}, 26, INK, title);
    Rect line = cut_bottom(&header, 24, 0);
    if (page->has_answers) {
        svg_paragraph(svg, line, RULE_FONT, line.h, INK, ending_of(page->sheet).text);
        return;
    }
    svg_paragraph(svg, cut_left(&line, RULE_NAME_WIDTH, 0), NAME_FONT, line.h, INK, "Name");
    const float y = rect_bottom(line) - 6;
    draw_line(page, (Point){line.x, y}, (Point){rect_right(line) - 16, y}, INK, 0.6F);
}

/* Returns the room that is left. Without an `svg` that is all it does. */
static Rect flow_rules(const Svg *svg, const SheetRules *rules) {
    Rect rest = {1, HEADER_HEIGHT + 6, PAGE.x - 2, PAGE.y - HEADER_HEIGHT - 8};
    const Colour colour = svg ? INK : 0;
    for (const SheetRule *rule = rules->items; rule < rules->items + rules->count; rule++) {
        Rect text = rest;
        svg_paragraph(svg, cut_left(&text, RULE_NAME_WIDTH, 0), NAME_FONT, RULE_LINE, colour,
                      rule->name);
        cut_top(&rest, svg_paragraph(svg, text, RULE_FONT, RULE_LINE, colour, rule->text.text),
                RULE_GAP);
    }
    cut_top(&rest, CARDS_GAP, 0);
    return rest;
}

Rect sheet_room(const SheetRules *rules) {
    return flow_rules(NULL, rules);
}

/* ---- The cards ---- */

static Rect part_of(const Page *page, const SheetCard *card, Rect part) {
    const float cell = page->placing->cell;
    return (Rect){card->corner.x + part.x * cell, card->corner.y + part.y * cell, part.w * cell,
                  part.h * cell};
}

static Rect whole_of(const Page *page, const SheetCard *card) {
    const Point size = page->placing->shape.size;
    return part_of(page, card, (Rect){0, 0, size.x, size.y});
}

/* The first expansion of the node, or else the letter for its fate. */
static Text circle_text(const Sheet *sheet, TreeId node) {
    const Tree *tree = sheet->tree;
    for (uint32_t step = 1; step <= min_u64(sheet->step, tree->expanded_count); step++) {
        if (tree->expanded[step - 1] == node)
            return text_of("%u", step);
    }
    return text_of("%c", sheet_mark(tree_fate_at(tree, node, sheet->step)));
}

static double limit_of(const Tree *tree, const SheetCard *card) {
    return card->expansion > 0 ? tree_expansion(tree, card->expansion)->limit
                               : tree->roots[tree->nodes[card->node].root].bound;
}

static void draw_head(const Page *page, const SheetCard *card) {
    const Sheet *sheet = page->sheet;
    const Tree *tree = sheet->tree;
    const Algorithm *algorithm = tree->config.algorithm;
    const float side = page->placing->cell;
    const float size = side * 0.66F;
    Rect head = part_of(page, card, page->placing->shape.head);
    head.h = side;
    const Rect circle = cut_left(&head, side, side / 5);
    if (card->expansion > 0) {
        svg_box(&page->svg, circle, side / 2, INK, 0, 0);
        svg_centred_text(&page->svg, rect_centre(circle), (Font){FACE_BOLD, size},
                         page->svg.theme->panel, figure_count(card->expansion).text);
    } else {
        svg_box(&page->svg, circle, side / 2, 0, INK, 0.8F);
        draw_answer(page, circle, size, false, circle_text(sheet, card->node).text);
    }
    if (card->parent >= 0) {
        const Rect square = cut_right(&head, side, 0);
        svg_box(&page->svg, square, 0, 0, INK, 0.8F);
        draw_answer(
            page, square, size, false,
            text_of("%c", move_letter((Move)tree->nodes[card->node].move, sheet->moves_of)).text);
    } else if (algorithm_deepens(algorithm) || algorithm_is_recursive(algorithm)) {
        const Rect box = cut_right(&head, min_float(head.w, 2.3F * side), 0);
        const double limit = limit_of(tree, card);
        svg_box(&page->svg, box, 0, 0, INK, 0.8F);
        draw_answer(page, box, size, false, isinf(limit) ? "∞" : figure_cost(limit).text);
    }
}

/* A recursion's f changes: a child shows its first, and a numbered card that of its expansion. */
static double value_of(const Tree *tree, const SheetCard *card, char letter) {
    const TreeNode *node = &tree->nodes[card->node];
    if (letter != 'f')
        return letter == 'g' ? (double)node->g : node->h;
    return card->expansion > 0 ? tree_expansion(tree, card->expansion)->f
                               : tree_f_at(tree, card->node, 0);
}

static void draw_values(const Page *page, const SheetCard *card) {
    const SheetValues *values = &page->sheet->values;
    const CardShape *shape = &page->placing->shape;
    const Rect rect = part_of(page, card, shape->values);
    const int count = (int)strlen(values->letters);
    for (int i = 0; i < count; i++) {
        const char letter = values->letters[i];
        Rect field = (shape->has_values_beside ? rect_row : rect_column)(rect, i, count, 0);
        svg_box(&page->svg, field, 0, 0, FAINT_INK, 0.5F);
        svg_centred_text(&page->svg, (Point){field.x + 3.8F, field.y + 4.4F}, LETTER_FONT,
                         FAINT_INK, text_of("%c", letter).text);
        if (shape->has_values_beside)
            cut_left(&field, 5, 0);
        else
            cut_top(&field, 6, 0);
        /* On a copy, a given h would tell which node is next. */
        const bool is_given = letter == 'h' && values->is_h_given && card->expansion <= 1;
        draw_answer(page, field, page->placing->cell * 0.62F, is_given,
                    figure_cost(value_of(page->sheet->tree, card, letter)).text);
    }
}

static void draw_edge(const Page *page, const SheetCard *card) {
    const Rect child = whole_of(page, card);
    const Rect parent = whole_of(page, &page->placing->cards[card->parent]);
    const float bend = (rect_bottom(parent) + child.y) / 2;
    output_print(page->svg.file,
                 "<path d=\"M%.1f %.1fV%.1fH%.1fV%.1f\" fill=\"none\" stroke=\"%s\"/>\n",
                 rect_centre(parent).x, rect_bottom(parent), bend, rect_centre(child).x,
                 part_of(page, card, page->placing->shape.board).y, svg_colour(INK).text);
}

static void draw_arrow(const Page *page, const SheetCard *card) {
    const float cell = page->placing->cell;
    output_print(page->svg.file, "<path d=\"M%.1f %.1fl%.1f %.1fl%.1f %.1fz\" fill=\"%s\"/>\n",
                 rect_right(whole_of(page, card)) + 0.25F * cell,
                 rect_centre(part_of(page, card, page->placing->shape.board)).y - 0.3F * cell,
                 0.45F * cell, 0.3F * cell, -0.45F * cell, 0.3F * cell, svg_colour(INK).text);
}

static void draw_card(const Page *page, const SheetCard *card) {
    const Board board = tree_board(page->sheet->tree, card->node);
    const bool is_given = card->parent < 0 && card->expansion <= 1;
    if (card->expansion > 0)
        draw_arrow(page, card);
    else if (card->parent >= 0 && !page->placing->is_in_pieces)
        draw_edge(page, card);
    output_print(page->svg.file, "<g class=\"node\">\n");
    draw_head(page, card);
    draw_values(page, card);
    draw_board(page, part_of(page, card, page->placing->shape.board), &board, is_given);
    output_print(page->svg.file, "</g>\n");
}

void sheet_draw(Writing *writing, const Sheet *sheet, const SheetRules *rules,
                const SheetPlacing *placing) {
    const Page page = {{&writing->file, &theme_light, INK, sheet->goal},
                       sheet,
                       placing,
                       writing->request.kind == EXPORT_ANSWERS};
    const Text title = text_of("%s: %s", export_words(writing->request.kind)->title,
                               sheet->tree->config.algorithm->title);
    svg_begin_page(&page.svg, title.text, PAGE);
    draw_header(&page, (Rect){1, 0, PAGE.x - 2, HEADER_HEIGHT}, title.text);
    flow_rules(&page.svg, rules);
    for (int i = 0; i < placing->count; i++)
        draw_card(&page, &placing->cards[i]);
    svg_end(&page.svg);
}
