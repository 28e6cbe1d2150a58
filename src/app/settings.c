/* Loads and saves settings.txt. The window opens whatever is wrong with the file, and nothing in
 * it is lost: a damaged file is renamed, and one from a newer version is left alone. */
#include "app/settings.h"

#include "tilescope/base/folder_lock.h"
#include "tilescope/base/host.h"
#include "tilescope/base/output_file.h"
#include "tilescope/base/text_input.h"
#include "tilescope/base/user_folder.h"
#include "tilescope/search/heuristic.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

static const char FILE_NAME[] = "settings.txt";

enum { MOST_SET_ASIDE = 100 };

typedef struct {
    FilePath path;
    TextInput input;
    SettingsVerdict verdict;
    Text problem;
    bool lacks_memory; /* the file may then be sound after all */
    Settings settings;
} Stored;

/* A missing file counts as a sound and empty one. False if there is no place for one. */
static bool read_stored(Stored *stored) {
    *stored = (Stored){.input = {.text = ""}, .settings = {.theme = THEME_DARK}};
    if (!user_folder_path(FOLDER_OF_SETTINGS, FILE_NAME, &stored->path))
        return false;
    if (access(stored->path.text, F_OK) != 0)
        return true;
    stored->verdict = SETTINGS_DAMAGED;
    errno = 0;
    if (text_input_plain_file(&stored->input, stored->path.text, &stored->problem))
        stored->verdict = settings_parse(stored->input.text, stored->input.length,
                                         &stored->settings, &stored->problem);
    stored->lacks_memory = stored->verdict == SETTINGS_DAMAGED && errno == ENOMEM;
    return true;
}

static bool set_aside(const Stored *stored, Text *new_name) {
    for (int number = 1; number <= MOST_SET_ASIDE; number++) {
        FilePath path;
        *new_name = text_of("settings.damaged-%d.txt", number);
        if (user_folder_path(FOLDER_OF_SETTINGS, new_name->text, &path) &&
            access(path.text, F_OK) != 0)
            return rename(stored->path.text, path.text) == 0;
    }
    return false;
}

Settings settings_load(Text *notice) {
    Stored stored;
    Text new_name;
    *notice = (Text){{0}};
    read_stored(&stored);
    text_input_free(&stored.input);
    if (stored.verdict == SETTINGS_NEWER) {
        *notice =
            text_of("The settings are those of a newer Tilescope, so this one leaves them alone.");
    } else if (stored.lacks_memory) {
        *notice = text_of("There was not enough memory to read the settings.");
    } else if (stored.verdict == SETTINGS_DAMAGED) {
        *notice = text_of("The settings could not be read: %s. ", stored.problem.text);
        const bool is_set_aside = set_aside(&stored, &new_name);
        if (host.opened_folder)
            text_append(notice, "The usual ones apply.");
        else if (is_set_aside)
            text_append(notice, "%s was set aside as %s.", stored.path.text, new_name.text);
        else
            text_append(notice, "%s is left as it is.", stored.path.text);
    }
    return stored.settings;
}

static bool write_over(const Stored *stored, const Settings *settings, Text *error) {
    OutputFile file;
    if (!output_open(&file, stored->path.text, error))
        return false;
    settings_print(output_printer(&file), settings, stored->input.text, stored->input.length);
    return output_commit(&file, error);
}

typedef bool SameSetting(const Settings *a, const Settings *b);

static bool same_theme(const Settings *a, const Settings *b) {
    return a->theme == b->theme;
}

/* The steps count from the scale, so the two are one setting. */
static bool same_scale(const Settings *a, const Settings *b) {
    return a->scale == b->scale && a->scale_steps == b->scale_steps;
}

static bool same_size(const Settings *a, const Settings *b) {
    return a->width == b->width && a->height == b->height;
}

static bool same_board(const Settings *a, const Settings *b) {
    return a->has_board == b->has_board && (!a->has_board || setup_equal(&a->setup, &b->setup));
}

bool settings_equal(const Settings *a, const Settings *b) {
    return same_theme(a, b) && same_scale(a, b) && same_size(a, b) && same_board(a, b);
}

static const Settings *newer(SameSetting *same, const SettingsHistory *history,
                             const Settings *stored) {
    const bool is_untouched = same(&history->opened, &history->closing);
    const bool prefers_stored = history->saves_only_changes || !same(&history->loaded, stored);
    return is_untouched && prefers_stored ? stored : &history->closing;
}

static Settings merged(const SettingsHistory *history, const Settings *stored) {
    const Settings *scale = newer(same_scale, history, stored);
    const Settings *size = newer(same_size, history, stored);
    const Settings *board = newer(same_board, history, stored);
    return (Settings){.theme = newer(same_theme, history, stored)->theme,
                      .scale = scale->scale,
                      .scale_steps = scale->scale_steps,
                      .width = size->width,
                      .height = size->height,
                      .has_board = board->has_board,
                      .setup = board->setup};
}

static bool merge_into_file(const SettingsHistory *history, Text *error) {
    Stored stored;
    read_stored(&stored);
    const Settings settings = merged(history, &stored.settings);
    const bool is_saved =
        stored.verdict == SETTINGS_SOUND
            ? write_over(&stored, &settings, error)
            : text_fail(error, "%s is not one that this version can read", stored.path.text);
    text_input_free(&stored.input);
    return is_saved;
}

/* Logging out closes all windows at once, so they take turns. */
bool settings_save(const SettingsHistory *history, Text *error) {
    FilePath path;
    if (!user_folder_path(FOLDER_OF_SETTINGS, FILE_NAME, &path))
        return text_fail(error, "neither XDG_CONFIG_HOME nor HOME names a folder");
    if (!user_folder_make(path.text))
        return text_fail(error, "cannot write %s: %s", path.text, strerror(errno));
    const FolderLock lock = folder_lock_around(path.text);
    const bool is_saved = merge_into_file(history, error);
    folder_unlock(lock);
    return is_saved;
}

static bool suits_the_searches(const Scene *scene, BoardSize size) {
    const Board goal = goal_for_size(&scene->goal, size);
    Text unused;
    bool suits = !heuristic_why_not(scene->shared.heuristic, &goal) &&
                 costs_check_size(&scene->shared.costs, size, &unused);
    for (int i = 0; i < scene->config_count; i++)
        suits = suits && !heuristic_why_not(scene->configs[i].heuristic, &goal);
    return suits;
}

void settings_apply(const Settings *settings, Scene *scene) {
    if (!scene->theme_is_chosen)
        scene->theme = settings->theme;
    if (scene->scale == 0) {
        scene->scale = settings->scale;
        scene->scale_steps = settings->scale_steps;
    }
    if (scene->width == 0) {
        scene->width = settings->width;
        scene->height = settings->height;
        scene->size_is_remembered = true;
    }
    if (settings->has_board && !scene->has_start && !scene->shuffle_is_chosen &&
        suits_the_searches(scene, settings->setup.start.size)) {
        scene->has_start = true;
        scene->start = settings->setup.start;
        scene->size = scene->start.size;
        scene->goal = settings->setup.goal;
    }
}
