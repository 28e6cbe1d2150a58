/* Asks where and how to save, whether to replace a file, and then shows the progress. */
#include "views/common/lanes.h"
#include "views/figure/figure.h"
#include "views/panels/panels.h"

#include "tilescope/base/host.h"
#include "tilescope/base/paths.h"
#include "tilescope/model/race/lineup.h"

#include <math.h>
#include <string.h>

static const float WIDTH = 600;
static const float CAPTION_WIDTH = 72;
static const float MESSAGE_HEIGHT = 62;
static const float BUTTON_WIDTH = 96;

static void emit(const View *view, SaveAction action, const SaveChoices *choices) {
    view_emit(view,
              (Command){.kind = COMMAND_SAVE, .save = {.action = action, .choices = *choices}});
}

/* Returns the room beside the caption. */
static Rect captioned_row(const View *view, Rect *rect, const char *caption) {
    Rect row = cut_top(rect, view->spacing->control_height, view->spacing->control_gap);
    ui_label(view->ui, cut_left(&row, CAPTION_WIDTH, 0), FONT_BODY, view->theme->text_dim,
             ALIGN_LEFT, caption);
    return row;
}

/* The name without its ending is selected, ready to be typed over. */
static FieldNews path_row(const View *view, Rect row, Text *path) {
    const int name = path_folder_length(path->text);
    const char *ending = strrchr(path->text + name, '.');
    const Selection stem = {name, ending ? (int)(ending - path->text) : (int)strlen(path->text)};
    const Control control = {"save path", .tip = host.file_name_tip};
    return ui_text_field(view->ui, control, row, stem, path);
}

static Point pixels_at(const View *view, double scale) {
    const Rect window = canvas_bounds(view->canvas);
    return (Point){ceilf(window.w * (float)scale), ceilf(window.h * (float)scale)};
}

static bool scale_row(const View *view, Rect row, double *scale) {
    static const double scales[] = {0.75, 1, 1.5, 2, 3, 4};
    bool has_changed = false;
    for (int i = 0; i < COUNT_OF(scales); i++) {
        const Point pixels = pixels_at(view, scales[i]);
        Control control = {"save scale", i,
                           .tip = "Larger is sharper on a slide, and a larger file."};
        if (max_float(pixels.x, pixels.y) > MAX_WINDOW_SIDE)
            control.disabled_why = "A side can be at most 8,192 pixels.";
        if (ui_option(view->ui, control, cut_left(&row, 56, 4), text_of("%g×", scales[i]).text,
                      *scale == scales[i])) {
            *scale = scales[i];
            has_changed = true;
        }
    }
    const Point pixels = pixels_at(view, *scale);
    ui_label(view->ui, row, FONT_SMALL, view->theme->text_dim, ALIGN_RIGHT,
             text_of("%.0f × %.0f pixels", pixels.x, pixels.y).text);
    return has_changed;
}

static bool theme_row(const View *view, Rect row, ThemeKind *theme) {
    const ThemeKind before = *theme;
    for (ThemeKind each = 0; each < THEME_COUNT; each++) {
        const Control control = {"save theme", (int)each, .tip = theme_words[each].summary};
        if (ui_option(view->ui, control, cut_left(&row, 86, 4),
                      text_capitalised(theme_words[each].name).text, each == before))
            *theme = each;
    }
    return *theme != before;
}

static bool cap_row(const View *view, Rect row, uint32_t *most_boards) {
    const Control control = {"save cap", .tip = "The figure says what it leaves out."};
    const NumberRange range = {FEWEST_FIGURE_BOARDS, MOST_FIGURE_BOARDS, 25, true};
    return ui_count(view->ui, control, cut_left(&row, 236, 0), "At most", range, most_boards);
}

static bool lane_row(const View *view, Rect row, int *lane) {
    const Race *race = view->race;
    MenuItems list = {.current = min_int(*lane, race->lane_count - 1)};
    for (int i = 0; i < race->lane_count; i++)
        menu_add(&list, lane_name_for_menu(view, i).text);
    const Control control = {"save lane", .tip = "The search to save."};
    const Rect rect = cut_left(&row, view->is_presenting ? row.w : 300, 0);
    const Text label = lane_name_to_fit(view, list.current, FONT_SMALL, rect.w - UI_DROPDOWN_TRIM);
    const int chosen = ui_select(view->ui, control, rect, label.text, &list);
    if (chosen >= 0)
        *lane = chosen;
    return chosen >= 0;
}

static bool picture_row(const View *view, Rect row, PictureSpec *picture) {
    const PictureOf before = picture->of;
    for (PictureOf of = 0; of < PICTURE_OF_COUNT; of++) {
        const Control control = {"save part", (int)of, .tip = picture_of_words[of].summary,
                                 .disabled_why =
                                     views_figure_why_not(view->model, (PictureSpec){.of = of})};
        if (ui_option(view->ui, control, cut_left(&row, 86, 4), picture_of_words[of].title,
                      of == before))
            picture->of = of;
    }
    return picture->of != before;
}

static bool chart_row(const View *view, Rect row, PictureSpec *picture) {
    ChartSpec spec = figure_chart_spec(view, *picture);
    bool has_changed =
        chart_series_choice(view, cut_left(&row, 176, 4), "save series", &spec.series);
    const Control control = {"save log scale",
                             .tip = "Logarithmic axes show small values beside large ones."};
    if (ui_toggle(view->ui, control, cut_left(&row, 86, 0), "Log", spec.is_logarithmic)) {
        spec.is_logarithmic = !spec.is_logarithmic;
        has_changed = true;
    }
    if (has_changed)
        *picture = (PictureSpec){picture->of, true, spec.series,
                                 spec.is_logarithmic ? AXES_LOGARITHMIC : AXES_LINEAR};
    return has_changed;
}

static bool expansions_row(const View *view, Rect row, uint32_t *expansions) {
    const Control control = {"save expansions",
                             .tip = "How many the page asks for. Give its answers the same."};
    const NumberRange range = {1, MOST_SHEET_EXPANSIONS, 1, true};
    return ui_count(view->ui, control, cut_left(&row, 236, 0), "Expansions", range, expansions);
}

static bool frontier_row(const View *view, Rect row, bool *shows_frontier) {
    const Control control = {"save frontier",
                             .tip = "The nodes that wait after each expansion, in order."};
    const bool has_changed =
        ui_toggle(view->ui, control, cut_left(&row, 176, 0), "List the frontier", *shows_frontier);
    *shows_frontier ^= has_changed;
    return has_changed;
}

/* A study and the editor have no figure to take out of them. */
static bool has_picture_row(const View *view, const ExportWords *words) {
    return words->is_drawn && !model_screen(view->model)->shows_study &&
           !view->model->editor.is_open;
}

static bool has_lane_row(const View *view, const ExportWords *words) {
    return words->is_of_one_search && view->race->lane_count > 1;
}

static void choice_rows(const View *view, Rect *rect, const ExportWords *words) {
    SaveChoices choices = view->model->saver.choices;
    const FieldNews news = path_row(view, captioned_row(view, rect, "File"), &choices.path);
    bool has_changed = news == FIELD_CHANGED;
    if (has_lane_row(view, words))
        has_changed |= lane_row(view, captioned_row(view, rect, "Lane"), &choices.lane);
    if (has_picture_row(view, words))
        has_changed |= picture_row(view, captioned_row(view, rect, "Shows"), &choices.picture);
    if (view->model->saver.choices.picture.of == PICTURE_OF_CHART)
        has_changed |= chart_row(view, captioned_row(view, rect, "Chart"), &choices.picture);
    if (words->is_sheet)
        has_changed |=
            expansions_row(view, captioned_row(view, rect, "Asks for"), &choices.expansions);
    if (view->model->saver.kind == EXPORT_TRACE)
        has_changed |=
            frontier_row(view, captioned_row(view, rect, "Columns"), &choices.shows_frontier);
    if (words->is_drawn)
        has_changed |= scale_row(view, captioned_row(view, rect, "Scale"), &choices.scale);
    if (words->is_figure)
        has_changed |= cap_row(view, captioned_row(view, rect, "Boards"), &choices.most_boards);
    if (words->is_drawn || words->is_figure)
        has_changed |= theme_row(view, captioned_row(view, rect, "Theme"), &choices.theme);
    if (has_changed || news == FIELD_FULL)
        emit(view, news == FIELD_FULL ? SAVE_OVERFLOW : SAVE_CHOOSE, &choices);
}

static Text message_of(const Saver *saver) {
    if (saver->state == SAVER_ASKING_TO_REPLACE)
        return text_of("%s exists already. Replace it, or change the name.",
                       path_in_brief(saver->target.text).text);
    if (saver->trouble.text[0])
        return saver->trouble;
    const PictureOf of = saver->choices.picture.of;
    return text_of("%s", of == PICTURE_OF_SCREEN ? export_words(saver->kind)->summary
                                                 : picture_of_words[of].summary);
}

/* Replace appears beside the others and never answers to a plain Enter, so that neither a double
 * click nor a key pressed twice can lose a file. */
static void buttons(const View *view, Rect row) {
    Ui *ui = view->ui;
    const Saver *saver = &view->model->saver;
    const float gap = view->spacing->control_gap;
    const bool is_asking = saver->state == SAVER_ASKING_TO_REPLACE;
    const Rect save = cut_right(&row, BUTTON_WIDTH, gap);
    const Rect cancel = cut_right(&row, BUTTON_WIDTH, gap);
    if (is_asking &&
        ui_bright_button(ui, (Control){"replace", .tip = "The older file is lost."},
                         cut_right(&row, BUTTON_WIDTH, 0), "Replace", view->theme->warning))
        emit(view, SAVE_REPLACE, &saver->choices);
    if (ui_button(ui, (Control){"cancel save", .tip = "Save nothing", .key = "Esc"}, cancel,
                  "Cancel"))
        emit(view, SAVE_CANCEL, &saver->choices);
    if (is_asking)
        ui_button(ui, (Control){"save", .disabled_why = "That name is taken."}, save, "Save");
    else if (ui_bright_button(ui, (Control){"save", .tip = "Save", .key = "Enter"}, save, "Save",
                              view->theme->text) ||
             (ui->top_layer == LAYER_PANEL && ui_take(ui, UI_ENTER)))
        emit(view, SAVE_BEGIN, &saver->choices);
}

static void ask(const View *view) {
    const Saver *saver = &view->model->saver;
    const ExportWords *words = export_words(saver->kind);
    const Spacing *spacing = view->spacing;
    const int rows = 2 + has_lane_row(view, words) + 2 * (words->is_drawn || words->is_figure) +
                     has_picture_row(view, words) +
                     (saver->choices.picture.of == PICTURE_OF_CHART) +
                     (words->is_sheet || saver->kind == EXPORT_TRACE);
    Rect rect =
        panel_open(view, NULL, text_of("Save the %s as %s", words->name, words->format).text, WIDTH,
                   (float)rows * (spacing->control_height + spacing->control_gap) + MESSAGE_HEIGHT);
    choice_rows(view, &rect, words);
    const bool is_warning = saver->trouble.text[0] || saver->state == SAVER_ASKING_TO_REPLACE;
    ui_paragraph_middle(view->ui, cut_top(&rect, MESSAGE_HEIGHT, 0), FONT_BODY,
                        is_warning ? view->theme->warning : view->theme->text_dim,
                        message_of(saver).text);
    buttons(view, cut_bottom(&rect, spacing->control_height, 0));
}

/* Where there is no telling how far it is, a mark goes to and fro. */
static void progress_bar(const View *view, Rect track, double progress) {
    ui_draw_track(view->ui, track, (float)fmax(progress, 0), view->theme->focus);
    if (progress >= 0)
        return;
    Rect mark = track;
    mark.w = track.w / 6;
    mark.x += (track.w - mark.w) * (float)(0.5 - 0.5 * cos(view->model->now * 2));
    ui_draw_track(view->ui, mark, 1, view->theme->focus);
}

static void show_progress(const View *view) {
    const Saver *saver = &view->model->saver;
    const float height = view->spacing->control_height;
    Rect rect =
        panel_open(view, NULL, text_of("Saving the %s", export_words(saver->kind)->name).text,
                   WIDTH, 3 * height);
    Rect line = cut_top(&rect, 24, 0);
    if (saver->progress >= 0)
        ui_label(view->ui, cut_right(&line, 48, 0), FONT_FIGURE_SMALL, view->theme->text,
                 ALIGN_RIGHT, text_of("%d%%", (int)(saver->progress * 100)).text);
    ui_label(view->ui, line, FONT_BODY, view->theme->text, ALIGN_LEFT,
             path_in_brief(saver->target.text).text);
    progress_bar(view, cut_top(&rect, 22, 0), saver->progress);
    Rect row = cut_bottom(&rect, height, 0);
    if (ui_button(view->ui, (Control){"cancel save", .tip = "Stop, and leave no file."},
                  cut_right(&row, BUTTON_WIDTH, 8), "Cancel"))
        emit(view, SAVE_CANCEL, &saver->choices);
    ui_label(view->ui, row, FONT_SMALL, view->theme->text_dim, ALIGN_LEFT,
             "You can close this and carry on. The Export menu shows the progress.");
}

void save_panel(const View *view) {
    (view->model->saver.state == SAVER_BUSY ? show_progress : ask)(view);
}
