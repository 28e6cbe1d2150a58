/* The commands of the Export menu and the save panel. */
#include "model/commands/handlers.h"

#include "tilescope/base/host.h"
#include "tilescope/base/output_file.h"
#include "tilescope/base/paths.h"

#include <string.h>

enum { MOST_NUMBERED_NAMES = 9999, LONGEST_DOWNLOAD_NAME = 240 };

/* ---- What is on offer ---- */

static const char *why_not_of_study(const StudyScreenState *study, ExportKind kind) {
    if (kind != EXPORT_RESULTS)
        return "A study has many boards and no run to show. Go to another screen for this.";
    if (study->choices.part == STUDY_PART_ACCURACY)
        return study->accuracy.set && !study->accuracy.is_auditing
                   ? NULL
                   : "The heuristics have not been measured.";
    return study_table_rows_begun(&study->report.table) > 0 ? NULL : "Run the study first.";
}

static bool may_find_solution(const Race *race) {
    for (int i = 0; i < race->lane_count; i++) {
        if (!race->lanes[i].has_result || race->lanes[i].result.status == SEARCH_SOLVED)
            return true;
    }
    return false;
}

/* The panel asks which lane, so one that suits is enough. */
static const char *why_no_worksheet(const Race *race) {
    for (int i = 0; i < race->lane_count; i++) {
        if (!worksheet_why_not(&race->lanes[i].config, race->start.size))
            return NULL;
    }
    return worksheet_why_not(&race->lanes[0].config, race->start.size);
}

const char *save_why_not(const Model *model, ExportKind kind) {
    const Race *race = model_race(model);
    if (kind == EXPORT_PICTURE)
        return NULL;
    if (model->editor.is_open)
        return "Close the editor first.";
    if (model_screen(model)->shows_study)
        return why_not_of_study(&model->study, kind);
    if (kind != EXPORT_RESULTS && race_is_ruled_out(race))
        return "This board cannot reach the goal, so there is no search.";
    if (kind == EXPORT_SOLUTION && !may_find_solution(race))
        return "The search found no solution.";
    return export_words(kind)->is_sheet ? why_no_worksheet(race) : NULL;
}

const char *copy_why_not(const Model *model, CopyKind copy) {
    if (copy == COPY_COMMAND_LINE || copy == COPY_LINK)
        return NULL;
    if (!model_screen(model)->shows_board && !model->editor.is_open)
        return "A study has many boards. Go to another screen for this.";
    if (copy == COPY_BOARD)
        return NULL;
    if (model_shows_hand(model))
        return model->hand.moves > 0 ? NULL : "No move has been made yet.";
    return race_has_solution(model_race(model))
               ? NULL
               : "There are no moves until a search has found a solution.";
}

/* ---- The panel ---- */

static Text usual_name(const Model *model, ExportKind kind, PictureOf of) {
    if (of != PICTURE_OF_SCREEN)
        return text_of("tilescope-%s", picture_of_words[of].name);
    const bool is_of_screen = export_words(kind)->is_drawn || model_screen(model)->shows_study;
    return text_of("tilescope-%s",
                   is_of_screen ? model_screen(model)->name : export_words(kind)->name);
}

/* A name that is taken gets a number. */
static Text free_path(const Model *model, ExportKind kind, PictureOf of) {
    const Text folder = model->saver.folder.text[0] ? model->saver.folder : path_usual_folder();
    const Text stem = text_of("%s%s", folder.text, usual_name(model, kind, of).text);
    Text typed = text_of("%s%s", stem.text, export_words(kind)->ending);
    Text path;
    Text unused;
    for (int number = 2; number <= MOST_NUMBERED_NAMES && path_expand(typed.text, &path, &unused) &&
                         path_use(path.text) != PATH_FREE;
         number++)
        typed = text_of("%s-%d%s", stem.text, number, export_words(kind)->ending);
    return typed;
}

static void open_panel(Model *model) {
    if (model->panel != PANEL_SAVE)
        model->panel_under_save = model->panel;
    model->panel = PANEL_SAVE;
}

/* The answers must match the worksheet saved before them, so the last choices stand. */
static void keep_sheet_choices(SaveChoices *choices, const SaveChoices *last, bool follows_sheet) {
    choices->expansions = last->expansions > 0 ? last->expansions : USUAL_SHEET_EXPANSIONS;
    if (follows_sheet)
        choices->lane = last->lane;
}

/* While a file is being written, the panel shows how far that has got instead. */
static void offer(Model *model, ExportKind kind) {
    Saver *saver = &model->saver;
    const bool is_taken = saver->state == SAVER_BUSY || model->panel == PANEL_SAVE;
    open_panel(model);
    if (is_taken)
        return;
    /* What is saved is the moment at which the user asked. */
    if (model_screen(model)->shows_board &&
        (kind == EXPORT_PICTURE || model_screen(model)->shows_tree))
        race_pause(race_on_show(model));
    const SaveChoices last = saver->choices;
    const bool follows_sheet = export_words(kind)->is_sheet && export_words(saver->kind)->is_sheet;
    saver->state = SAVER_IDLE;
    saver->kind = kind;
    saver->trouble = (Text){{0}};
    saver->choices = (SaveChoices){.path = free_path(model, kind, PICTURE_OF_SCREEN),
                                   .scale = kind == EXPORT_PICTURE ? 2 : 1,
                                   .theme = model->theme,
                                   .most_boards = USUAL_FIGURE_BOARDS,
                                   .lane = model->active_lane,
                                   .shows_frontier = last.shows_frontier};
    keep_sheet_choices(&saver->choices, &last, follows_sheet);
}

/* A name without an ending gets one. The ending of another format is more likely a mistake. */
static bool add_ending(Text *path, ExportKind kind, Text *error) {
    const ExportWords *words = export_words(kind);
    if (export_has_ending(path->text, kind))
        return true;
    for (ExportKind other = 0; other < EXPORT_KIND_COUNT; other++) {
        if (export_has_ending(path->text, other))
            return text_fail(error, "This is saved as %s, so the name must end in %s.",
                             words->format, words->ending);
    }
    if (strlen(path->text) + strlen(words->ending) >= TEXT_CAPACITY)
        return text_fail(error, "That path is too long.");
    text_append(path, "%s", words->ending);
    return true;
}

static bool place_download(const char *name, Text *path, Text *error) {
    if (name[strspn(name, ". ")] == '\0' || strpbrk(name, "/\\"))
        return text_fail(error, "Type a name without a folder. The browser chooses that.");
    if (strlen(name) > LONGEST_DOWNLOAD_NAME)
        return text_fail(error, "That name is too long.");
    *path = text_of("%s/%s", host.download_folder, name);
    return true;
}

static bool find_target(Saver *saver, Text *error) {
    Text *target = &saver->target;
    if (!(host.download_folder ? place_download : path_expand)(saver->choices.path.text, target,
                                                               error))
        return false;
    if (target->text[path_folder_length(target->text)] == '\0' ||
        path_use(target->text) == PATH_FOLDER)
        return text_fail(error, "Type a name for the file, after its folder.");
    if (!add_ending(target, saver->kind, error))
        return false;
    const Text folder = text_of("%.*s", path_folder_length(target->text), target->text);
    if (folder.text[0] != '\0' && path_use(folder.text) != PATH_FOLDER)
        return text_fail(error, "There is no folder %s", path_in_brief(folder.text).text);
    const PathUse use = path_use(target->text);
    return use == PATH_FREE || use == PATH_FILE ||
           text_fail(error, "Something that is not a plain file has that name.");
}

static bool spares_inputs(const Model *model, Text *error) {
    static const char *const roles[SOURCE_COUNT] = {"board", "goal"};
    const Saver *saver = &model->saver;
    const Picture *picture = model->tile_style.pictures[TILES_FROM_FILE];
    const char *role =
        picture && output_is_input(saver->target.text, picture_path(picture)) ? "picture" : NULL;
    for (Source source = 0; source < SOURCE_COUNT && !role; source++) {
        if (output_is_input(saver->target.text, saver->sources[source].text))
            role = roles[source];
    }
    if (model_reads_heuristic_from(model, saver->target.text))
        role = "heuristic";
    return !role || text_fail(error, "The %s was read from that file. Choose another name.", role);
}

static void begin(Model *model, bool may_replace) {
    Saver *saver = &model->saver;
    const char *why_not = save_why_not(model, saver->kind);
    saver->state = SAVER_IDLE;
    saver->trouble = text_of("%s", why_not ? why_not : "");
    if (why_not || !find_target(saver, &saver->trouble) || !spares_inputs(model, &saver->trouble))
        return;
    if (!may_replace && path_use(saver->target.text) == PATH_FILE) {
        saver->state = SAVER_ASKING_TO_REPLACE;
        return;
    }
    saver->state = SAVER_BUSY;
    saver->number++;
    saver->may_replace = may_replace;
    saver->progress = -1;
    saver->choices.lane = min_int(saver->choices.lane, model_race(model)->lane_count - 1);
}

static void close_panel(Model *model) {
    if (model->panel == PANEL_SAVE)
        model->panel = model->panel_under_save;
}

static void cancel(Model *model) {
    if (model->saver.state == SAVER_BUSY)
        notice_show(&model->notice, NOTICE_NEWS, text_of("Cancelled. Nothing was saved."),
                    model->now);
    model->saver.state = SAVER_IDLE;
    close_panel(model);
}

/* The name follows what a picture shows, until the user changes it. */
static void take_choices(Model *model, const SaveChoices *choices) {
    Saver *saver = &model->saver;
    const PictureOf before = saver->choices.picture.of;
    saver->choices = *choices;
    if (choices->picture.of != before &&
        strcmp(choices->path.text, free_path(model, saver->kind, before).text) == 0)
        saver->choices.path = free_path(model, saver->kind, choices->picture.of);
}

void handle_save(Model *model, const Command *command) {
    const Save *save = &command->save;
    Saver *saver = &model->saver;
    if (save->action == SAVE_OFFER) {
        offer(model, save->kind);
    } else if (save->action == SAVE_CANCEL) {
        cancel(model);
    } else if (saver->state == SAVER_BUSY) {
        return;
    } else if (save->action == SAVE_BEGIN || save->action == SAVE_REPLACE) {
        begin(model, save->action == SAVE_REPLACE && saver->state == SAVER_ASKING_TO_REPLACE);
    } else {
        take_choices(model, &save->choices);
        saver->state = SAVER_IDLE;
        saver->trouble = text_of(
            "%s", save->action == SAVE_OVERFLOW ? "That would make the path too long." : "");
    }
}

static void copy(Model *model, CopyKind copy) {
    const char *why_not = copy_why_not(model, copy);
    if (why_not)
        notice_show(&model->notice, NOTICE_TROUBLE, text_of("%s", why_not), model->now);
    else
        model->wants_to_copy = copy;
}

void handle_save_picture(Model *model, const Command *command) {
    (void)command;
    offer(model, EXPORT_PICTURE);
}

void handle_copy(Model *model, const Command *command) {
    copy(model, command->copy);
}

void handle_copy_board(Model *model, const Command *command) {
    (void)command;
    copy(model, COPY_BOARD);
}

/* Messages hold the path as the system got it, which may be too long to show. */
static Text failure_in_brief(const Text *remark, const char *path) {
    const char *found = strstr(remark->text, path);
    Text brief = found ? text_of("%.*s%s%s", (int)(found - remark->text), remark->text,
                                 path_in_brief(path).text, found + strlen(path))
                       : *remark;
    if (brief.text[0] != '\0' && brief.text[strlen(brief.text) - 1] != '.')
        text_append(&brief, ".");
    return text_capitalised(brief.text);
}

/* After a failure the panel stays, so that the path can be corrected. */
void save_report(Model *model, bool is_saved, const Text *remark) {
    Saver *saver = &model->saver;
    const char *target = saver->target.text;
    saver->state = SAVER_IDLE;
    if (!is_saved) {
        saver->trouble = failure_in_brief(remark, target);
        notice_show(&model->notice, NOTICE_TROUBLE,
                    text_of("Nothing was saved. %s", saver->trouble.text), model->now);
        return;
    }
    saver->folder = path_abbreviated(text_of("%.*s", path_folder_length(target), target).text);
    close_panel(model);
    notice_show(&model->notice, NOTICE_NEWS,
                text_of("Saved %s%s%s", path_in_brief(target).text, remark->text[0] ? "\n" : "",
                        remark->text),
                model->now);
}
