/* Saves one file in two stages. The main thread first copies what is needed from the model, or
 * draws it into pixels. A background task then runs the writer for the format, and the main
 * thread commits the file when that has finished. An animation repeats the two stages for each
 * frame. */
#include "tilescope/export/export.h"

#include "export/images/animation.h"
#include "export/images/gif.h"
#include "export/writers.h"
#include "tilescope/base/platform.h"

#include <stdlib.h>

static bool (*const writers[EXPORT_KIND_COUNT])(Writing *writing) = {
    [EXPORT_PICTURE] = write_png,
    [EXPORT_SOLUTION] = write_solution_svg,
    [EXPORT_TREE] = write_tree_svg,
    [EXPORT_GRAPH] = write_tree_dot,
    [EXPORT_RESULTS] = write_results_csv,
    [EXPORT_TRACE] = write_trace_csv,
    [EXPORT_WORKSHEET] = write_worksheet_svg,
    [EXPORT_ANSWERS] = write_worksheet_svg,
};

/* The next frame is drawn while the thread compresses the last. */
typedef struct {
    Animation animation;
    OffscreenRenderer *renderer;
    Colour *next;
    int next_delay; /* 0 until that frame is drawn */
} GifJob;

struct Export {
    ExportState state;
    BackgroundTask *task;
    bool is_busy;
    GifJob gif_job;

    /* These are the thread's while it is busy. */
    Writing writing;
    Gif *gif;
    int delay;
    bool is_last; /* the file is whole after this part */
    bool went_well;
};

/* ---- On the thread ---- */

static bool add_frame(Export *export) {
    if (!gif_add(export->gif, export->writing.pixels, export->delay))
        return false;
    if (!export->is_last)
        return true;
    Gif *gif = export->gif;
    export->gif = NULL;
    return gif_close(gif);
}

static void *write_next_part(const void *request, CancelToken cancel) {
    Export *export = *(Export *const *)request;
    Writing *writing = &export->writing;
    writing->cancel = cancel;
    export->went_well = export->gif ? add_frame(export) : writers[writing->request.kind](writing);
    return NULL;
}

static const TaskKind writing_task = {"export", sizeof(Export *), write_next_part, free};

/* ---- Beginning ---- */

Export *export_open(const ExportRequest *request, Text *error) {
    const Framing framing = request->framing;
    if (export_words(request->kind)->is_drawn &&
        max_int(framing.width, framing.height) > MAX_WINDOW_SIDE) {
        text_fail(error,
                  "the picture would be %dx%d pixels, and a side can be at most %d; choose a "
                  "smaller scale",
                  framing.width, framing.height, MAX_WINDOW_SIDE);
        return NULL;
    }
    text_fail(error, "the system has no memory or no thread to spare for %s", request->path);
    Export *export = calloc(1, sizeof *export);
    if (!export)
        return NULL;
    Writing *writing = &export->writing;
    writing->request = *request;
    writing->error = *error;
    atomic_init(&writing->percent, -1);
    export->task = background_task_create(&writing_task, (Waker){0});
    if (!export->task || !output_open(&writing->file, request->path, error)) {
        export_close(export);
        return NULL;
    }
    writing->file.never_replaces = !request->may_replace;
    return export;
}

static Colour *allocate_pixels(Framing framing) {
    return calloc((size_t)framing.width * (size_t)framing.height, sizeof(Colour));
}

/* The copy shares all that the model points to, and is only read. */
static bool take_picture(Writing *writing, const Model *model) {
    Text error = writing->error;
    OffscreenRenderer *renderer = offscreen_create(writing->request.framing, &error);
    Model *copy = malloc(sizeof *copy);
    writing->pixels = allocate_pixels(writing->request.framing);
    const bool has_all = renderer && copy && writing->pixels;
    if (has_all) {
        *copy = *model;
        copy->theme = writing->request.theme;
        copy->notice = (Notice){0};
        copy->saver.state = SAVER_IDLE;
        if (copy->panel == PANEL_SAVE)
            copy->panel = copy->panel_under_save;
        offscreen_choose(renderer, writing->request.picture);
        offscreen_draw(renderer, copy, writing->pixels);
    } else {
        writing->error = error;
    }
    free(copy);
    offscreen_destroy(renderer);
    return has_all;
}

/* A chart stands still once the search is over, so its animation leaves the solution out. */
static uint64_t last_step_of(const ExportRequest *request) {
    return request->picture.of == PICTURE_OF_CHART ? min_u64(request->until, SEARCH_TO_THE_END - 1)
                                                   : request->until;
}

static bool begin_animation(Export *export, const Model *model) {
    Writing *writing = &export->writing;
    GifJob *gif_job = &export->gif_job;
    const Framing framing = writing->request.framing;
    Scene scene = model_scene(model);
    scene.theme = writing->request.theme;
    writing->pixels = allocate_pixels(framing);
    gif_job->next = allocate_pixels(framing);
    export->gif = gif_open(&writing->file, framing.width, framing.height, scene.picture != NULL);
    gif_job->renderer = offscreen_create(framing, &writing->error);
    if (!writing->pixels || !gif_job->next || !export->gif || !gif_job->renderer ||
        !animation_open(&gif_job->animation, scene, last_step_of(&writing->request),
                        &writing->error))
        return false;
    offscreen_choose(gif_job->renderer, writing->request.picture);
    Model *animated = gif_job->animation.model;
    animated->timings = model->timings;
    animated->chart = model->chart;
    animated->camera = model->camera;
    animated->active_lane = model->active_lane;
    animated->tree_state.colouring = model->tree_state.colouring;
    if (model_screen(animated)->shows_tree && !model->tree_state.shows_duplicates)
        model_apply(animated, &(Command){COMMAND_TREE_ACTION,
                                         .action = {.kind = TREE_ACTION_SWITCH_DUPLICATES}});
    return true;
}

static void start_writing(Export *export, bool is_last) {
    export->is_last = is_last;
    export->is_busy = true;
    background_task_request(export->task, (const void *)&export);
}

void export_begin(Export *export, const Model *model) {
    Writing *writing = &export->writing;
    const ExportKind kind = writing->request.kind;
    const char *why_not = views_figure_why_not(model, writing->request.picture);
    bool is_ready = false;
    if (why_not) {
        writing->error = text_of("%s", why_not);
        export->state = race_is_ruled_out(model_race(model)) ? EXPORT_UNSOLVED : EXPORT_FAILED;
        return;
    }
    if (kind == EXPORT_ANIMATION)
        is_ready = begin_animation(export, model);
    else if (kind == EXPORT_PICTURE)
        is_ready = take_picture(writing, model);
    else
        is_ready = subject_copy(&writing->subject, model, &writing->request);
    if (!is_ready)
        export->state = EXPORT_FAILED;
    else if (kind != EXPORT_ANIMATION)
        start_writing(export, true);
}

/* ---- Going on ---- */

static ExportState state_after_part(Export *export) {
    Writing *writing = &export->writing;
    const bool is_whole = export->went_well && export->is_last;
    /* Committing a file that has failed is what words the failure. */
    if (is_whole || writing->file.failure != 0) {
        if (export->gif)
            (void)gif_close(export->gif);
        export->gif = NULL;
        return output_commit(&writing->file, &writing->error) ? EXPORT_SAVED : EXPORT_FAILED;
    }
    if (export->went_well)
        return EXPORT_WORKING;
    return writing->lacks_solution ? EXPORT_UNSOLVED : EXPORT_FAILED;
}

/* False if there is nothing to do but wait. */
static bool animate(Export *export) {
    GifJob *gif_job = &export->gif_job;
    Animation *animation = &gif_job->animation;
    if (gif_job->next_delay == 0) {
        gif_job->next_delay = animation_draw_next(animation, gif_job->renderer, gif_job->next);
        return gif_job->next_delay > 0;
    }
    if (export->is_busy)
        return false;
    Colour *drawn = gif_job->next;
    gif_job->next = export->writing.pixels;
    export->writing.pixels = drawn;
    export->delay = gif_job->next_delay;
    gif_job->next_delay = 0;
    if (animation->is_cut) {
        export->writing.note =
            text_of("After %d seconds it jumps to the end; a higher speed shows the whole run.",
                    ANIMATION_LONGEST_SECONDS);
    }
    start_writing(export, animation->stage == ANIMATION_OVER);
    return true;
}

ExportState export_advance(Export *export, double seconds) {
    const double deadline = platform_seconds() + seconds;
    while (export->state == EXPORT_WORKING) {
        void *nothing = NULL;
        if (export->is_busy && background_task_poll(export->task, &nothing)) {
            export->is_busy = false;
            export->state = state_after_part(export);
            continue;
        }
        const bool has_worked = export->gif_job.animation.model && animate(export);
        if (platform_seconds() >= deadline)
            break;
        if (!has_worked)
            platform_sleep(0.001);
    }
    return export->state;
}

double export_progress(const Export *export) {
    const Animation *animation = &export->gif_job.animation;
    return animation->model ? animation_progress(animation)
                            : atomic_load(&export->writing.percent) / 100.0;
}

Text export_remark(const Export *export) {
    return export->state == EXPORT_SAVED ? export->writing.note : export->writing.error;
}

const char *export_temporary_path(const Export *export) {
    return output_temporary_path(&export->writing.file);
}

void export_close(Export *export) {
    if (!export)
        return;
    background_task_destroy(export->task);
    if (export->gif)
        (void)gif_close(export->gif);
    output_discard(&export->writing.file);
    animation_close(&export->gif_job.animation);
    offscreen_destroy(export->gif_job.renderer);
    free(export->gif_job.next);
    free(export->writing.pixels);
    subject_free(&export->writing.subject);
    free(export);
}
