#include "tilescope/views/parts.h"

enum { COLUMNS = 3 };

static const float WIDTH = 836;
static const float ROW_HEIGHT = 26;
static const float KEY_ROOM = 82;
static const float INTRODUCTION_HEIGHT = 104;

static const char introduction[] =
    "Pick an algorithm and press play. First comes the search: the board shows each state as it is "
    "expanded, which means that its children are made and join the frontier of boards still "
    "waiting. Then the solution plays from the start. A tile on its goal cell is light, and the "
    "tile that moved has the algorithm's colour. Moves are named for where the blank goes. Rest "
    "the pointer on anything to learn what it is.";

static const CommandWords interface_keys[] = {
    {"Slide a tile by hand", {"Arrows"}, false},
    {"Go to the next control", {"Tab"}, false},
    {"Use the control", {"Enter"}, false},
    {"Close a menu or panel", {"Esc"}, false},
};

static void key_row(const View *view, Rect row, const CommandWords *words) {
    Ui *ui = view->ui;
    Rect cap = rect_inset(cut_left(&row, KEY_ROOM, 0), 0, 2);
    cap.w = max_float(ui_width(ui, FONT_FIGURE_SMALL, words->keys[0]) + 14, cap.h);
    canvas_rounded(view->canvas, cap, 5, view->theme->control_hovered);
    ui_label(ui, cap, FONT_FIGURE_SMALL, view->theme->text, ALIGN_CENTRE, words->keys[0]);
    ui_label(ui, row, FONT_BODY, view->theme->text, ALIGN_LEFT, words->title);
}

void help_panel(const View *view) {
    const int count = KEYED_COMMAND_COUNT + COUNT_OF(interface_keys);
    const int rows = (count + COLUMNS - 1) / COLUMNS;
    Rect rect = panel_open(view, NULL, "Tilescope " TILESCOPE_VERSION, WIDTH,
                           INTRODUCTION_HEIGHT + ROW_HEIGHT * (float)rows);
    ui_paragraph(view->ui, cut_top(&rect, INTRODUCTION_HEIGHT, 0), FONT_BODY, view->theme->text_dim,
                 introduction);
    for (int i = 0; i < count; i++) {
        const CommandWords *words = i < KEYED_COMMAND_COUNT
                                        ? command_words((CommandKind)i)
                                        : &interface_keys[i - KEYED_COMMAND_COUNT];
        key_row(view, rect_row(rect_column(rect, i / rows, COLUMNS, 8), i % rows, rows, 0), words);
    }
}
