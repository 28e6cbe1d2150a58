/* tilescope render: what the window's Export menu saves, with no display. */
#include "cli/commands/render.h"

#include <SDL_timer.h>
#include <math.h>

static const double SECONDS_BETWEEN_BARS = 0.25;

static bool is_asked_for(const Options *options, ExportKind kind) {
    if (options->picture.of != PICTURE_OF_SCREEN)
        return export_words(kind)->is_drawn;
    return !options->content || strcmp(options->content, export_words(kind)->name) == 0;
}

static Text endings_asked_for(const Options *options) {
    Text endings = {{0}};
    for (ExportKind each = 0; each < EXPORT_KIND_COUNT; each++) {
        if (is_asked_for(options, each))
            text_append(&endings, "%s%s", endings.text[0] ? " or " : "",
                        export_words(each)->ending);
    }
    return endings;
}

/* Of the kinds with the file's ending: the one that --content names, or else the screen's own. */
static bool choose_kind(const Options *options, ExportKind *kind, Text *error) {
    const char *path = options->output;
    if (!path)
        return text_fail(
            error,
            "render needs a file to write: -o FILE, ending in .png, .gif, .svg, .dot or .csv");
    int fitting = 0;
    for (ExportKind each = 0; each < EXPORT_KIND_COUNT; each++) {
        if (!export_has_ending(path, each) || !is_asked_for(options, each))
            continue;
        if (fitting++ == 0 ||
            (each == EXPORT_TREE && screen_row(options->window.screen)->shows_tree))
            *kind = each;
    }
    if (fitting > 0)
        return true;
    if (options->content)
        return text_fail(error, "--content %s cannot go into %s; end the name in %s",
                         options->content, path, endings_asked_for(options).text);
    return text_fail(
        error, "cannot tell a format from the name %s; end it in .png, .gif, .svg, .dot or .csv",
        path);
}

static bool check_options(const Options *options, ExportKind kind, Text *error) {
    const PictureSpec picture = options->picture;
    const Scene *scene = &options->window;
    if (options->shows_frontier && kind != EXPORT_TRACE)
        return text_fail(error, "--show-frontier is for --content trace");
    if ((picture.has_series || picture.axes != AXES_USUAL) && picture.of != PICTURE_OF_CHART)
        return text_fail(error, "--chart and --axes are for --content chart");
    if (!export_words(kind)->is_sheet)
        return true;
    if (scene->is_in_solution)
        return text_fail(error, "a worksheet asks for expansions; give --at, and not --at-move");
    if (options->has_at && (scene->at < 1 || scene->at > MOST_SHEET_EXPANSIONS))
        return text_fail(error, "--at: a worksheet is one page, with 1 to %d expansions",
                         MOST_SHEET_EXPANSIONS);
    return true;
}

static bool check_scene(ExportKind kind, PictureOf of, const Scene *scene, Text *error) {
    const ExportWords *words = export_words(kind);
    if (screen_row(scene->screen)->shows_study && of != PICTURE_OF_SCREEN)
        return text_fail(error, "--content %s is of a search or a race; a study renders whole",
                         picture_of_words[of].name);
    if (screen_row(scene->screen)->shows_study && kind != EXPORT_PICTURE && kind != EXPORT_RESULTS)
        return text_fail(error, "a study has no %s; it renders as .png or .csv", words->name);
    if (words->is_of_one_search &&
        (scene->config_count > 1 || screen_row(scene->screen)->shows_race))
        return text_fail(error, "a %s is of one search; give one -a, and not --screen compare",
                         words->is_sheet ? "worksheet" : words->name);
    if (scene->shows_accuracy && !space_is_enumerable(scene->size))
        return text_fail(error, "--accuracy needs a board of at most %d cells", SPACE_MAX_CELLS);
    return true;
}

/* Rounds up, so that the layout loses no room. The margin keeps a rounding error, as in
 * 1280 * 1.1, from adding a pixel. */
static int whole_pixels(double length) {
    return (int)ceil(length - 1e-6);
}

/* --window gives the layout, as it would look in a window, and --scale multiplies the pixels. */
Framing render_framing(const Scene *scene) {
    const int width = scene->width > 0 ? scene->width : USUAL_WIDTH;
    const int height = scene->height > 0 ? scene->height : USUAL_HEIGHT;
    const double scale = scene->scale > 0 ? scene->scale : 1;
    Framing framing = {whole_pixels(width * scale), whole_pixels(height * scale),
                       (float)(fmax(scene_grown_scale(width, height), 1) * scale)};
    if (scene->is_presenting)
        framing.scale = (float)scene_presenting_scale(framing.width, framing.height);
    return framing;
}

/* Only a picture and a study need the model itself to have run. */
static Scene scene_to_open(Scene scene, ExportKind kind, bool has_moment) {
    scene.play = screen_row(scene.screen)->shows_study && !scene.shows_accuracy;
    if (kind != EXPORT_PICTURE) {
        scene.at = scene.at_fine = 0;
        scene.is_in_solution = false;
    } else if (!has_moment) {
        scene.is_in_solution = true;
        scene.at_move = UINT64_MAX;
    }
    return scene;
}

static bool begin(Export *export, const Scene *scene, ExportKind kind, Text *error) {
    Model *model = model_create(scene, (Waker){0}, 0, error);
    if (!model)
        return false;
    while ((kind == EXPORT_PICTURE || screen_row(scene->screen)->shows_study) &&
           !offscreen_settle(model))
        SDL_Delay(1);
    const bool is_refused =
        screen_row(scene->screen)->shows_study && model->study.report.state == STUDY_REFUSED;
    if (is_refused)
        *error = model->study.report.error;
    else
        export_begin(export, model);
    model_destroy(model);
    return !is_refused;
}

ExitCode render_finish(Export *export) {
    ExportState state = export_advance(export, SECONDS_BETWEEN_BARS);
    const bool has_bar = state == EXPORT_WORKING && console_can_redraw();
    for (; state == EXPORT_WORKING; state = export_advance(export, SECONDS_BETWEEN_BARS)) {
        const double progress = export_progress(export);
        if (has_bar)
            console_status("\r\033[Krendering%s",
                           progress < 0 ? "" : text_of(", %.0f%%", progress * 100).text);
    }
    if (has_bar)
        console_status("\r\033[K");
    const Text remark = export_remark(export);
    if (remark.text[0] != '\0')
        console_message("%s%s", state == EXPORT_SAVED ? "note: " : "", remark.text);
    if (state == EXPORT_SAVED)
        return CODE_DONE;
    return state == EXPORT_UNSOLVED ? CODE_NO_SOLUTION : CODE_BAD_INPUT;
}

static ExitCode render_scene(const Options *options, ExportKind kind, Scene scene) {
    Text error;
    /* Several searches are a race; and of any screen's results, a table holds them all. */
    if (scene.config_count > 1 && !screen_row(scene.screen)->shows_study &&
        (!options->screen_is_chosen || kind == EXPORT_RESULTS))
        scene.screen = SCREEN_COMPARE;
    if (!check_scene(kind, options->picture.of, &scene, &error))
        return console_refuse(&error);
    const ExportRequest request = {.kind = kind,
                                   .path = options->output,
                                   .may_replace = true,
                                   .theme = scene.theme,
                                   .framing = render_framing(&scene),
                                   .picture = options->picture,
                                   .shows_frontier = options->shows_frontier,
                                   .most_boards = options->max_nodes,
                                   .until = options->has_at ? scene.at : SEARCH_TO_THE_END};
    console_catch_endings(); /* until the temporary file has a name */
    Export *export = export_open(&request, &error);
    if (!export)
        return console_refuse(&error);
    console_exit_on_signal(export_temporary_path(export));
    /* At the end a board would only show the goal, so without a moment it shows the start. */
    scene = scene_to_open(scene, kind,
                          options->has_at || scene.is_in_solution ||
                              options->picture.of == PICTURE_OF_BOARD);
    const ExitCode code =
        begin(export, &scene, kind, &error) ? render_finish(export) : console_refuse(&error);
    export_close(export);
    return code;
}

ExitCode render_run(const Options *options) {
    Text error;
    Scene scene;
    ExportKind kind = EXPORT_PICTURE;
    console_exit_on_signal(NULL);
    if (options->window.lesson.lesson)
        return slides_run(options);
    if (!choose_kind(options, &kind, &error) || !check_options(options, kind, &error) ||
        !window_make_scene(options, &scene, &error))
        return console_refuse(&error);
    const ExitCode code = render_scene(options, kind, scene);
    window_free_scene(&scene);
    return code;
}
