/* The files that the chosen heuristics were read from, on any screen. A file counts as saved once
 * it has changed and then stayed the same for one look, so that half of one is seldom read. */
#include "model/own_heuristic.h"

#include "tilescope/base/output_file.h"
#include "tilescope/search/custom.h"

#include <string.h>
#include <sys/stat.h>

enum { MAX_CHOICES = SCREEN_COUNT * MAX_LANES + 4 };

typedef struct {
    const Heuristic **places[MAX_CHOICES]; /* each may hold NULL */
    int count;
} Choices;

static Choices choices_of(Model *model) {
    Choices choices = {{&model->own_heuristic.latest, &model->study.choices.accuracy.heuristic,
                        &model->study.choices.accuracy.against, &model->study.accuracy.own},
                       4};
    for (int screen = 0; screen < SCREEN_COUNT; screen++) {
        for (int i = 0; i < model->races[screen].lane_count; i++)
            choices.places[choices.count++] = &model->races[screen].lanes[i].config.heuristic;
    }
    return choices;
}

static const char *file_of(const Heuristic *heuristic) {
    return heuristic ? heuristic_file(heuristic) : NULL;
}

static FileStamp stamp_of(const char *path) {
    struct stat status;
    if (stat(path, &status) != 0)
        return (FileStamp){0};
    return (FileStamp){status.st_ino, (uint64_t)status.st_size, (uint64_t)status.st_mtim.tv_sec,
                       (uint64_t)status.st_mtim.tv_nsec};
}

static bool stamps_equal(FileStamp a, FileStamp b) {
    return memcmp(&a, &b, sizeof a) == 0;
}

static const WatchedFile *find(const WatchedFile *files, int count, const char *path) {
    for (int i = 0; i < count; i++) {
        if (strcmp(files[i].path, path) == 0)
            return &files[i];
    }
    return NULL;
}

static void list_files(Model *model) {
    OwnHeuristic *own = &model->own_heuristic;
    const Choices choices = choices_of(model);
    WatchedFile files[MAX_WATCHED_FILES];
    int count = 0;
    for (int i = 0; i < choices.count && count < MAX_WATCHED_FILES; i++) {
        const char *path = file_of(*choices.places[i]);
        if (!path || find(files, count, path))
            continue;
        const WatchedFile *known = find(own->watched, own->watched_count, path);
        files[count++] = known ? *known : (WatchedFile){path, .read = stamp_of(path)};
    }
    memcpy(own->watched, files, (size_t)count * sizeof *files);
    own->watched_count = count;
}

const char *heuristic_files_look(Model *model) {
    OwnHeuristic *own = &model->own_heuristic;
    list_files(model);
    if (model->now < own->next_look)
        return NULL;
    own->next_look = model->now + SECONDS_BETWEEN_FILE_LOOKS;
    /* A newer version is worth cutting short the trial of an older, but not that of another file.
     */
    for (WatchedFile *file = own->watched; file < own->watched + own->watched_count; file++) {
        const FileStamp before = file->seen;
        file->seen = stamp_of(file->path);
        if (file->seen.inode != 0 && stamps_equal(file->seen, before) &&
            !stamps_equal(file->seen, file->read) &&
            (!own->file.is_running || own->reloaded == file->path)) {
            file->read = file->seen;
            return file->path;
        }
    }
    return NULL;
}

bool heuristic_files_replace(Model *model, const Heuristic *heuristic) {
    const Choices choices = choices_of(model);
    const char *path = heuristic_file(heuristic);
    bool has_changed = false;
    for (int i = 0; path && i < choices.count; i++) {
        const Heuristic **place = choices.places[i];
        if (file_of(*place) && *place != heuristic && strcmp(file_of(*place), path) == 0) {
            *place = heuristic;
            has_changed = true;
        }
    }
    return has_changed;
}

bool model_reads_heuristic_from(const Model *model, const char *path) {
    const OwnHeuristic *own = &model->own_heuristic;
    for (int i = 0; i < own->watched_count; i++) {
        if (output_is_input(path, own->watched[i].path))
            return true;
    }
    return false;
}
