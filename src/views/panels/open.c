/* The Open panel: a folder's path, a field, and the list. The field keeps the keyboard, so typing
 * narrows the list at any moment, while the arrows and Enter work the list. */
#include "views/panels/panels.h"

#include <math.h>
#include <string.h>

static const float WIDTH = 640;
static const float ROW_HEIGHT = 27;
static const float LIST_PADDING = 4;
static const float SCROLLBAR_WIDTH = 15;
static const float SHORTEST_THUMB = 28;
static const float MESSAGE_HEIGHT = 26;
static const float BUTTON_WIDTH = 96;
static const float ROWS_PER_NOTCH = 3;

static const char FIELD[] = "open name";

static void emit(const View *view, ChooserVerb verb, int row) {
    view_emit(view,
              (Command){.kind = COMMAND_CHOOSER_ACTION, .chooser = {.verb = verb, .row = row}});
}

/* Names of one series differ at their ends, so one that is too long loses its middle. */
static Text fitted(Ui *ui, Font font, const Text *name, float width) {
    const int length = (int)strlen(name->text);
    const float whole_width = ui_width(ui, font, name->text);
    Text brief = *name;
    for (int kept = (int)((float)length * width / max_float(whole_width, 1));
         kept > 0 && ui_width(ui, font, brief.text) > width; kept -= 1 + kept / 16) {
        int head = kept / 3;
        int tail = length - (kept - head);
        while (byte_continues_character(name->text[head]))
            head--;
        while (byte_continues_character(name->text[tail]))
            tail++;
        brief = text_of("%.*s…%s", head, name->text, name->text + tail);
    }
    return brief;
}

static void folder_row(const View *view, Rect row) {
    Ui *ui = view->ui;
    const FileChooser *chooser = &view->model->chooser;
    const Control up = {"folder up", .tip = "Go to the folder that holds this one.",
                        .key = "Backspace",
                        .disabled_why = chooser_why_not(chooser, CHOOSER_GO_UP)};
    const Control home = {"folder home", .tip = "Go to your home folder."};
    if (ui_button(ui, up, cut_left(&row, 56, 4), "Up"))
        emit(view, CHOOSER_GO_UP, 0);
    if (ui_button(ui, home, cut_left(&row, 68, 12), "Home"))
        emit(view, CHOOSER_GO_HOME, 0);
    const Text path = path_abbreviated(path_printable(chooser->folder.text).text);
    ui_label(ui, row, FONT_STRONG, view->theme->text, ALIGN_LEFT,
             fitted(ui, FONT_STRONG, &path, row.w).text);
}

/* Home, End and Backspace are the field's while it has any text. */
static void take_list_keys(const View *view) {
    Ui *ui = view->ui;
    const FileChooser *chooser = &view->model->chooser;
    const bool is_empty = chooser->typed.text[0] == '\0';
    const int page = CHOOSER_ROWS_ON_SHOW - 1;
    const int rows = ui_take(ui, UI_DOWN) - ui_take(ui, UI_UP) +
                     page * (ui_take(ui, UI_PAGE_DOWN) - ui_take(ui, UI_PAGE_UP));
    if (rows != 0)
        emit(view, CHOOSER_SELECT, chooser->selected + rows);
    else if (is_empty && ui_take(ui, UI_HOME))
        emit(view, CHOOSER_SELECT, 0);
    else if (is_empty && ui_take(ui, UI_END))
        emit(view, CHOOSER_SELECT, chooser->row_count);
    else if (is_empty && ui_take(ui, UI_BACKSPACE) && !ui->event.is_repeat)
        emit(view, CHOOSER_GO_UP, 0);
}

static void name_field(const View *view, Rect row) {
    Ui *ui = view->ui;
    ChooserAction action = {.typed = view->model->chooser.typed};
    const Control control = {FIELD, .tip = "A part of a name, or a path. ~ is your home folder."};
    const FieldNews news = ui_text_field(ui, control, row, (Selection){0, 0}, &action.typed);
    if (action.typed.text[0] == '\0')
        ui_label(ui, rect_inset(row, 15, 0), FONT_BODY, view->theme->text_dim, ALIGN_LEFT,
                 "Type to find a name, or type a path");
    action.verb = news == FIELD_FULL ? CHOOSER_OVERFLOW : CHOOSER_TYPE;
    if (news != FIELD_UNCHANGED)
        view_emit(view, (Command){.kind = COMMAND_CHOOSER_ACTION, .chooser = action});
}

static Icon icon_of(const FolderEntry *entry) {
    if (entry->use == PATH_FOLDER)
        return ICON_FOLDER;
    return picture_has_ending(entry->name) ? ICON_PICTURE : ICON_PAGE;
}

static Text note_of(const FolderEntry *entry) {
    if (entry->use == PATH_FILE)
        return text_of("%s", figure_bytes(entry->bytes).text);
    return text_of("%s", entry->use == PATH_FOLDER ? "folder" : "not a file");
}

static void entry_row(const View *view, Rect rect, int row) {
    Ui *ui = view->ui;
    const Theme *theme = view->theme;
    const FileChooser *chooser = &view->model->chooser;
    const FolderEntry *entry = chooser_entry(chooser, row);
    const Text name = path_printable(entry->name);
    Rect label = rect_inset(rect, 8, 0);
    const Rect icon = cut_left(&label, 18, 8);
    const Rect note = cut_right(&label, 72, 8);
    const Text shown = fitted(ui, FONT_BODY, &name, label.w);
    const bool is_whole = strcmp(shown.text, name.text) == 0;
    const Control control = {"open row", row, .tip = is_whole ? "Click twice to open" : name.text,
                             .key = "Enter", .skips_focus = true};
    const Touch touch = ui_touch(ui, control, rect);
    const bool is_selected = row == chooser->selected &&
                             (chooser->is_selected_by_click || !chooser_has_typed_path(chooser));
    ui_face(ui, touch, rect, !is_selected);
    if (is_selected)
        canvas_outline(view->canvas, rect, view->spacing->control_radius, 1, theme->focus);
    icon_draw(view->canvas, icon_of(entry), rect_centre(icon), 14, theme->text_dim);
    ui_label(ui, label, FONT_BODY, entry->use == PATH_SPECIAL ? theme->text_dim : theme->text,
             ALIGN_LEFT, shown.text);
    ui_label(ui, note, FONT_SMALL, theme->text_dim, ALIGN_RIGHT, note_of(entry).text);
    if (touch.activated)
        emit(view, CHOOSER_CLICK, row);
}

static void scrollbar(const View *view, Rect track) {
    Ui *ui = view->ui;
    const FileChooser *chooser = &view->model->chooser;
    const float hidden = (float)(chooser->row_count - CHOOSER_ROWS_ON_SHOW);
    const float length =
        max_float(track.h * CHOOSER_ROWS_ON_SHOW / (float)chooser->row_count, SHORTEST_THUMB);
    const Control control = {"open scrollbar", .tip = "Drag to scroll.", .key = "PageDown",
                             .skips_focus = true, .is_in_list = true};
    const Touch touch = ui_touch(ui, control, track);
    if (touch.held && (ui->event.kind == UI_PRESS || ui->pointer.y != ui->pointer_before.y)) {
        const float share = (ui->pointer.y - track.y - length / 2) / (track.h - length);
        emit(view, CHOOSER_SCROLL, (int)lroundf(clamp_float(share, 0, 1) * hidden));
    }
    const Rect thumb = {rect_centre(track).x - 2,
                        track.y + (track.h - length) * (float)chooser->first_row / hidden, 6,
                        length};
    canvas_rounded(view->canvas, thumb, 3,
                   touch.hovered || touch.held ? view->theme->text : view->theme->text_dim);
}

static Text why_empty(const FileChooser *chooser) {
    if (chooser->is_reading)
        return text_of("Reading the folder…");
    if (!chooser->list)
        return text_of("There is not enough memory to list this folder.");
    if (chooser->list->failure != 0)
        return text_of("This folder cannot be read: %s.", strerror(chooser->list->failure));
    if (chooser->list->count == 0)
        return text_of("This folder is empty.");
    if (chooser->typed.text[0] != '\0' && !chooser_has_typed_path(chooser))
        return text_of("No name here has that in it.");
    return text_of("%s", chooser->lists_only_pictures ? "There is no PNG or JPEG here."
                                                      : "All that is here is hidden.");
}

static void entry_list(const View *view, Rect rect) {
    const FileChooser *chooser = &view->model->chooser;
    const int scrolled = ui_take_scroll(view->ui, rect, ROWS_PER_NOTCH);
    if (scrolled != 0)
        emit(view, CHOOSER_SCROLL, chooser->first_row + scrolled);
    canvas_rounded(view->canvas, rect, view->spacing->control_radius, view->theme->background);
    rect = rect_inset(rect, LIST_PADDING, LIST_PADDING);
    if (chooser->row_count == 0)
        ui_label(view->ui, rect, FONT_BODY, view->theme->text_dim, ALIGN_CENTRE,
                 why_empty(chooser).text);
    if (chooser->row_count > CHOOSER_ROWS_ON_SHOW)
        scrollbar(view, cut_right(&rect, SCROLLBAR_WIDTH, 0));
    const int end = min_int(chooser->first_row + CHOOSER_ROWS_ON_SHOW, chooser->row_count);
    for (int row = chooser->first_row; row < end; row++)
        entry_row(view, cut_top(&rect, ROW_HEIGHT, 0), row);
}

static Text message_of(const FileChooser *chooser) {
    const FolderList *list = chooser->list;
    if (chooser->trouble.text[0] != '\0')
        return chooser->trouble;
    if (chooser_has_typed_path(chooser))
        return text_of("Enter opens that path.");
    if (list && (list->is_cut || (list->failure != 0 && list->count > 0)))
        return text_of(
            "Only %s names of this folder are listed. Type ./ and a name to open another.",
            figure_count((uint64_t)list->count).text);
    if (chooser->row_count <= CHOOSER_ROWS_ON_SHOW)
        return (Text){{0}};
    return text_of("%s–%s of %s", figure_count((uint64_t)chooser->first_row + 1).text,
                   figure_count((uint64_t)chooser->first_row + CHOOSER_ROWS_ON_SHOW).text,
                   figure_count((uint64_t)chooser->row_count).text);
}

static void buttons(const View *view, Rect row) {
    Ui *ui = view->ui;
    const FileChooser *chooser = &view->model->chooser;
    const Rect open = cut_right(&row, BUTTON_WIDTH, view->spacing->control_gap);
    const Control hidden = {"hidden files", .tip = "List the names that begin with a dot."};
    if (ui_toggle(ui, hidden, cut_left(&row, 128, 0), "Hidden files", chooser->lists_hidden))
        emit(view, CHOOSER_SWITCH_HIDDEN, 0);
    if (ui_button(ui, (Control){"cancel open", .tip = "Open nothing", .key = "Esc"},
                  cut_right(&row, BUTTON_WIDTH, 0), "Cancel"))
        view_show_panel(view, PANEL_NONE, 0);
    const Control control = {"open", .tip = "Open the file or the folder", .key = "Enter",
                             .disabled_why = chooser_why_not(chooser, CHOOSER_OPEN)};
    if (control.disabled_why)
        ui_button(ui, control, open, "Open");
    else if (ui_bright_button(ui, control, open, "Open", view->theme->text) ||
             (ui_take(ui, UI_ENTER) && !ui->event.is_repeat))
        emit(view, CHOOSER_OPEN, 0);
}

void open_panel(const View *view) {
    Ui *ui = view->ui;
    const FileChooser *chooser = &view->model->chooser;
    const float height = view->spacing->control_height;
    const float gap = view->spacing->control_gap;
    const float list_height = CHOOSER_ROWS_ON_SHOW * ROW_HEIGHT + 2 * LIST_PADDING;
    Rect rect = panel_open(view, NULL,
                           chooser->lists_only_pictures ? "Choose a picture for the tiles"
                                                        : "Open boards, a picture or a heuristic",
                           WIDTH, 3 * height + 2 * gap + list_height + MESSAGE_HEIGHT);
    take_list_keys(view);
    folder_row(view, cut_top(&rect, height, gap));
    name_field(view, cut_top(&rect, height, gap));
    entry_list(view, cut_top(&rect, list_height, 0));
    ui_label(ui, cut_top(&rect, MESSAGE_HEIGHT, 0), FONT_SMALL,
             chooser->trouble.text[0] ? view->theme->warning : view->theme->text_dim, ALIGN_LEFT,
             message_of(chooser).text);
    buttons(view, rect);
    /* A click on a button leaves the keyboard with the field; only Tab takes it away. */
    const WidgetRecord *field = ui_find(ui, FIELD, 0);
    if (field && !ui->shows_focus)
        ui->focus = field->id;
}
