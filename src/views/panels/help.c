/* The help panel. Its list of keys comes from the command table. */
#include "views/panels/panels.h"

enum { COLUMNS = 3, PRESENTED_COLUMNS = 2 };

static const float WIDTH = 836;
static const float PRESENTED_WIDTH = 630;
static const float PRESENTED_HEIGHT = 450;
static const float ROW_HEIGHT = 24;
static const float KEY_GAP = 8;
static const Font TITLE_FONT = {FACE_REGULAR, 13};
static const float PARAGRAPH_GAP = 8;

static const char *const introduction[] = {
    "Pick an algorithm and press play. First comes the search: the board shows each state as it is "
    "expanded, which means that its children are made and join the frontier of boards still "
    "waiting. Then the solution plays from the start. A tile on its goal cell is light, and the "
    "tile that moved has the algorithm's colour.",
    "To play by hand, click a tile in line with the gap. To bring your own board, paste it, drop a "
    "file on the window, or open the Board menu, which also checks a homework count. Drop a PNG or "
    "JPEG to put it on the tiles.",
};

static const CommandWords interface_keys[] = {
    {"Slide a tile by hand", {"Arrows"}, false},
    {"Go to the next control", {"Tab"}, false},
    {"Use the control", {"Enter"}, false},
    {"Close a menu or panel", {"Esc"}, false},
};

enum {
    KEY_COUNT = KEYED_COMMAND_COUNT + COUNT_OF(interface_keys),
    ROWS = (KEY_COUNT + COLUMNS - 1) / COLUMNS
};

static const CommandWords *key_at(int index) {
    return index < KEYED_COMMAND_COUNT ? command_words((CommandKind)index)
                                       : &interface_keys[index - KEYED_COMMAND_COUNT];
}

static float cap_width(Ui *ui, const CommandWords *words) {
    return ui_width(ui, FONT_FIGURE_SMALL, words->keys[0]) + 14;
}

typedef struct {
    int first, end;
    float key_room, width;
} HelpColumn;

static HelpColumn measure_column(Ui *ui, int index, int rows) {
    HelpColumn column = {.first = index * rows, .end = min_int((index + 1) * rows, KEY_COUNT)};
    for (int i = column.first; i < column.end; i++) {
        column.key_room = max_float(column.key_room, cap_width(ui, key_at(i)) + KEY_GAP);
        column.width = max_float(column.width, ui_width(ui, TITLE_FONT, key_at(i)->title));
    }
    column.width += column.key_room;
    return column;
}

static void draw_column(const View *view, Rect rect, const HelpColumn *column, float row_height) {
    Ui *ui = view->ui;
    for (int i = column->first; i < column->end; i++) {
        const CommandWords *words = key_at(i);
        Rect row = cut_top(&rect, row_height, 0);
        Rect cap =
            rect_inset(cut_left(&row, column->key_room, 0), 0, row_height < ROW_HEIGHT ? 1 : 2);
        cap.w = cap_width(ui, words);
        canvas_rounded(view->canvas, cap, 5, view->theme->control_hovered);
        ui_label(ui, cap, FONT_FIGURE_SMALL, view->theme->text, ALIGN_CENTRE, words->keys[0]);
        ui_label(ui, row, TITLE_FONT, view->theme->text, ALIGN_LEFT, words->title);
    }
}

/* Each column is as wide as its contents, and what is left over goes between them. */
static void key_table(const View *view, Rect rect, int count) {
    const int rows = (KEY_COUNT + count - 1) / count;
    HelpColumn columns[COLUMNS];
    float spare = rect.w;
    for (int i = 0; i < count; i++) {
        columns[i] = measure_column(view->ui, i, rows);
        spare -= columns[i].width;
    }
    for (int i = 0; i < count; i++)
        draw_column(view, cut_left(&rect, columns[i].width, spare / (float)(count - 1)),
                    &columns[i], rect.h / (float)rows);
}

static Text paragraph(const View *view, int index) {
    Text text = text_of("%s", introduction[index]);
    if (index == 0)
        text_append(&text, " Moves are named for where the %s goes.",
                    view->model->moves_of == MOVES_OF_TILE ? "tile" : "blank");
    else
        text_append(&text,
                    " The Export menu saves pictures%s and tables. Rest the pointer on anything to "
                    "learn what it is.",
                    export_is_offered(EXPORT_ANIMATION) ? ", GIFs" : "");
    return text;
}

void help_panel(const View *view) {
    if (view->is_presenting) {
        key_table(view, panel_open(view, NULL, "Keys", PRESENTED_WIDTH, PRESENTED_HEIGHT),
                  PRESENTED_COLUMNS);
        return;
    }
    float heights[COUNT_OF(introduction)];
    float height = ROW_HEIGHT * ROWS + PARAGRAPH_GAP;
    for (int i = 0; i < COUNT_OF(introduction); i++) {
        heights[i] = ui_paragraph_size(view->ui, WIDTH, FONT_BODY, paragraph(view, i).text).y;
        height += heights[i] + PARAGRAPH_GAP;
    }
    Rect rect = panel_open(view, NULL, "Tilescope " TILESCOPE_VERSION, WIDTH, height);
    for (int i = 0; i < COUNT_OF(introduction); i++)
        ui_paragraph(view->ui, cut_top(&rect, heights[i], PARAGRAPH_GAP), FONT_BODY,
                     view->theme->text_dim, paragraph(view, i).text);
    key_table(view, cut_bottom(&rect, ROW_HEIGHT * ROWS, 0), COLUMNS);
}
