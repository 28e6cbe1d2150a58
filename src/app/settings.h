/* What the window remembers from one run to the next. docs/window.md gives the file's format. */
#ifndef TILESCOPE_APP_SETTINGS_H
#define TILESCOPE_APP_SETTINGS_H

#include "tilescope/base/printer.h"
#include "tilescope/model/scene.h"
#include "tilescope/model/undo.h"

enum { SETTINGS_VERSION = 1 };

typedef struct {
    ThemeKind theme;
    double scale; /* 0 follows the display */
    int scale_steps;
    int width, height; /* 0 fits the display */
    bool has_board;
    Setup setup;
} Settings;

typedef enum { SETTINGS_SOUND, SETTINGS_DAMAGED, SETTINGS_NEWER } SettingsVerdict;

/* settings_text.c: `settings` is changed only if the text is sound; if damaged, `problem` says how.
 */
SettingsVerdict settings_parse(const char *text, size_t length, Settings *settings, Text *problem);

/* Prints the settings, and then the comments and unknown keys of `old_text`, which is sound. */
void settings_print(Printer out, const Settings *settings, const char *old_text, size_t old_length);

/* settings.c: never fails. `notice` is empty, or says what was wrong with the file and what became
 * of it. */
Settings settings_load(Text *notice);

bool settings_equal(const Settings *a, const Settings *b);

/* The settings at three moments in the life of one window. */
typedef struct {
    Settings loaded; /* from the file */
    Settings opened; /* with the options, and the board that was dealt */
    Settings closing;
    bool saves_only_changes; /* what the window merely opened with is not saved */
} SettingsHistory;

/* Saves each setting as the window has it on closing, except one that the user left alone here
 * while another window saved a new value for it. */
bool settings_save(const SettingsHistory *history, Text *error);

/* Fills in whatever the command line has left open. */
void settings_apply(const Settings *settings, Scene *scene);

#endif
