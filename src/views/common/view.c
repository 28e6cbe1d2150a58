#include "views/common/view.h"

#include <ctype.h>
#include <string.h>

static const float SWATCH = 7;

void view_emit(const View *view, Command command) {
    Commands *commands = view->commands;
    if (commands->count < MAX_COMMANDS_IN_A_PASS)
        commands->items[commands->count++] = command;
}

void view_command(const View *view, CommandKind kind) {
    view_emit(view, (Command){.kind = kind});
}

void view_configure(const View *view, int lane, const SearchConfig *config) {
    view_emit(view, (Command){.kind = COMMAND_CONFIGURE, .lane = lane, .config = *config});
}

void view_show_panel(const View *view, Panel panel, int lane) {
    view_emit(view, (Command){.kind = COMMAND_SHOW_PANEL, .lane = lane, .panel = panel});
}

Control view_control(const char *name, CommandKind kind) {
    const CommandWords *words = command_words(kind);
    return (Control){.name = name, .tip = words->title, .key = words->keys[0]};
}

MenuItem *choices_offer(Choices *choices, const char *label, const char *tip, Command command) {
    choices->commands[choices->list.count] = command;
    MenuItem *item = menu_add(&choices->list, label);
    item->tip = tip;
    if ((int)command.kind < KEYED_COMMAND_COUNT)
        item->note = command_words(command.kind)->keys[0];
    return item;
}

Colour view_hue(const View *view, Hue hue) {
    return view->theme->series[hue];
}

Rect view_panel(const View *view, Rect rect) {
    canvas_rounded(view->canvas, rect, view->spacing->panel_radius, view->theme->panel);
    return rect_inset(rect, view->spacing->padding, view->spacing->gap);
}

Rect view_bar(const View *view, Rect rect) {
    canvas_fill(view->canvas, rect, view->theme->panel);
    return rect_middle(rect_inset(rect, view->spacing->margin + 4, 0),
                       view->spacing->control_height);
}

/* The g, h and f of the textbooks would be other symbols as capitals. */
static Text caption_of(const char *text) {
    Text capitals = text_in_capitals(text);
    for (size_t i = 0; capitals.text[i]; i++) {
        if (strchr("ghf", text[i]) && (i == 0 || text[i - 1] == ' ') &&
            !isalpha((unsigned char)text[i + 1]))
            capitals.text[i] = text[i];
    }
    return capitals;
}

float view_caption(const View *view, Rect rect, const char *text) {
    const Text capitals = caption_of(text);
    return ui_label(view->ui, rect, FONT_CAPTION, view->theme->text_dim, ALIGN_LEFT, capitals.text);
}

Text view_search_name(const View *view, const SearchConfig *config, NameForm longest, Font font,
                      float width) {
    for (NameForm form = longest; form < NAME_SHORTEST; form++) {
        const Text name = config_name(config, form);
        if (ui_width(view->ui, font, name.text) <= width)
            return name;
    }
    return config_name(config, NAME_SHORTEST);
}

void view_statistic(const View *view, Rect rect, const Statistic *statistic, Font font,
                    Align align) {
    Ui *ui = view->ui;
    ui_touch(ui,
             (Control){statistic->name, (int)rect.x, .tip = statistic->tip, .skips_focus = true},
             rect);
    Rect lines = rect_middle(rect, 16 + font.size * 1.25F);
    const char *name = statistic->brief_name ? ui_fitting(ui, FONT_SMALL, rect.w, statistic->name,
                                                          statistic->brief_name)
                                             : statistic->name;
    ui_label(ui, cut_top(&lines, 16, 1), FONT_SMALL, view->theme->text_dim, align, name);
    ui_label(ui, lines, font, statistic->colour ? statistic->colour : view->theme->text, align,
             statistic->figure.text);
}

Figure view_count_to_fit(const View *view, uint64_t count, float width) {
    const Figure full = figure_count(count);
    return ui_width(view->ui, (Font){FACE_MONO, 10}, full.text) <= width
               ? full
               : figure_compact((double)count);
}

void view_legend_entry(const View *view, Rect *row, Colour colour, const char *text) {
    const float width = ui_width(view->ui, FONT_TINY, text);
    if (row->w < SWATCH + 4 + width)
        return;
    canvas_rounded(view->canvas, rect_middle(cut_left(row, SWATCH, 4), SWATCH), 2, colour);
    ui_label(view->ui, cut_left(row, width, 9), FONT_TINY, view->theme->text_dim, ALIGN_LEFT, text);
}

void view_chip(const View *view, Rect rect, const Statistic *statistic) {
    canvas_rounded(view->canvas, rect, view->spacing->control_radius, view->theme->control);
    view_statistic(view, rect_inset(rect, 5, 0), statistic, FONT_FIGURE_LARGE, ALIGN_CENTRE);
}

Move view_take_arrow(const View *view) {
    static const UiEventKind arrows[MOVE_COUNT] = {UI_UP, UI_DOWN, UI_LEFT, UI_RIGHT};
    Move move = MOVE_UP;
    while (move < MOVE_NONE && !ui_take(view->ui, arrows[move]))
        move++;
    return move;
}
