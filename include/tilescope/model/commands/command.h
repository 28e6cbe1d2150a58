/* Everything the user can ask for. Views and keys produce commands, and model_apply carries them
 * out. Each kind has one row in src/model/commands/table.c, with its handler and its keys. */
#ifndef TILESCOPE_MODEL_COMMANDS_COMMAND_H
#define TILESCOPE_MODEL_COMMANDS_COMMAND_H

#include "tilescope/model/editor.h"
#include "tilescope/model/file_chooser.h"
#include "tilescope/model/lesson/scene_form.h"
#include "tilescope/model/own_heuristic.h"
#include "tilescope/model/saver.h"
#include "tilescope/model/screens/study_state.h"
#include "tilescope/model/screens/tree_state.h"
#include "tilescope/model/tile_style.h"
#include "tilescope/model/undo.h"
#include "tilescope/runner/tasks/state_map.h"

/* What part of the enlarged map is on show. */
typedef struct {
    float zoom;
    Place shift; /* of the middle, from that of the whole map */
} MapCamera;

#define MAP_WHOLE ((MapCamera){1, {0, 0}})

typedef struct {
    Series series;
    bool is_logarithmic;
} ChartSpec;

typedef enum {
    PANEL_NONE,
    PANEL_HELP,
    PANEL_RULES,
    PANEL_LOCAL_SEARCH,
    PANEL_SHUFFLE,
    PANEL_SIZE,
    PANEL_RESULTS,
    PANEL_NOTABLE,
    PANEL_COSTS,
    PANEL_SAVE,
    PANEL_OPEN,
    PANEL_FORMULA,
    PANEL_ADD_SCENE,
} Panel;

/* The Move costs panel as it is filled in. Its list of prices may still be all 1s, which is unit
 * costs. */
typedef struct {
    Costs costs;
    int page; /* of the tiles' prices, on a large board */
} CostForm;

static inline bool panel_has_text_field(Panel panel) {
    return panel == PANEL_SAVE || panel == PANEL_OPEN || panel == PANEL_FORMULA ||
           panel == PANEL_ADD_SCENE;
}

typedef enum {
    /* Those with a key, in the order of the help. */
    COMMAND_PLAY_OR_PAUSE,
    COMMAND_STEP_FORWARD,
    COMMAND_STEP_BACK,
    COMMAND_FINE_FORWARD,
    COMMAND_FINE_BACK,
    COMMAND_SWITCH_FINE_STEPS,
    COMMAND_SWITCH_PSEUDOCODE,
    COMMAND_SKIP_FORWARD,
    COMMAND_SKIP_BACK,
    COMMAND_RESTART,
    COMMAND_FASTER,
    COMMAND_SLOWER,
    COMMAND_AUTO_SPEED,
    COMMAND_SHUFFLE,
    COMMAND_EDIT_BOARDS,
    COMMAND_COPY_BOARD,
    COMMAND_PASTE,
    COMMAND_OPEN,
    COMMAND_SAVE_PICTURE,
    COMMAND_UNDO,
    COMMAND_REDO,
    COMMAND_NEXT_BOARD,
    COMMAND_PREVIOUS_BOARD,
    COMMAND_HINT,
    COMMAND_CHECK_COUNT,
    COMMAND_NEXT_ALGORITHM,
    COMMAND_PREVIOUS_ALGORITHM,
    COMMAND_SOLVE_SCREEN, /* in the order of Screen */
    COMMAND_COMPARE_SCREEN,
    COMMAND_TREE_SCREEN,
    COMMAND_STUDY_SCREEN,
    COMMAND_ENLARGE_MAP,
    COMMAND_SWITCH_CONTOURS,
    COMMAND_SWITCH_THEME,
    COMMAND_PRESENT,
    COMMAND_FULL_SCREEN,
    COMMAND_LARGER,
    COMMAND_SMALLER,
    COMMAND_USUAL_SCALE,
    COMMAND_HELP,
    COMMAND_QUIT,
    /* Those that carry a value. */
    COMMAND_SEEK,
    COMMAND_SEEK_MOVE,
    COMMAND_SET_SPEED,
    COMMAND_CONFIGURE,
    COMMAND_MATCH_COUNT,
    COMMAND_CHOOSE_LOG,
    COMMAND_GO_TO_LOG_BOARD,
    COMMAND_CLOSE_LOG,
    COMMAND_CANCEL_TABLES,
    COMMAND_FORMULA,
    COMMAND_SET_SIZE,
    COMMAND_SET_GOAL,
    COMMAND_SET_BOARDS,
    COMMAND_SET_COSTS,
    COMMAND_PAIR_BOARDS,
    COMMAND_SHOW_NOTABLE,
    COMMAND_SEARCH_ANYWAY,
    COMMAND_EDIT,
    COMMAND_SLIDE,
    COMMAND_STOP_PLAYING,
    COMMAND_SET_SHUFFLE,
    COMMAND_SHOW_PANEL,
    COMMAND_DISMISS_NOTICE,
    COMMAND_ADD_LANE,
    COMMAND_REMOVE_LANE,
    COMMAND_TURN_BOARD,
    COMMAND_SHOW_SCENE, /* of a lesson; with none, it closes the lesson */
    COMMAND_SCENE_FORM,
    COMMAND_SET_RACE_RULE,
    COMMAND_SET_CHART,
    COMMAND_SET_TILES,
    COMMAND_SWITCH_NUMBERS,
    COMMAND_OPEN_PICTURE,
    COMMAND_CHOOSE_PICTURE,
    COMMAND_CHOOSER_ACTION,
    COMMAND_SET_STUDY,
    COMMAND_SHOW_VERDICT, /* on the heuristic of a lane */
    COMMAND_LOOK_FURTHER,
    COMMAND_OPEN_MISS,
    COMMAND_SHOW_MAP,
    COMMAND_TREE_ACTION,
    COMMAND_RUN_TO,
    COMMAND_SWITCH_GUARANTEES,
    COMMAND_SET_CAMERA,
    COMMAND_PROBE,
    COMMAND_COPY,
    COMMAND_SAVE,
    COMMAND_COUNT,
} CommandKind;

enum { KEYED_COMMAND_COUNT = COMMAND_QUIT + 1, KEYS_PER_COMMAND = 3 };

typedef struct {
    CommandKind kind;
    int lane;
    union {
        Moment moment;
        size_t move;
        Speed speed;
        SearchConfig config;
        uint64_t expanded;
        size_t log_board;
        BoardSize size;
        GoalKind goal;
        Setup setup;
        CostForm cost_form;
        Edit edit;
        int cell;
        int notable;
        ShuffleSpec shuffle;
        Panel panel;
        int direction;
        LessonPlace lesson;
        SceneFormAction scene_form;
        RaceRule race_rule;
        ChartSpec chart;
        Tiles tiles;
        const char *picture_path;
        TreeAction action;
        RunTo run_to;
        StudyChoices study;
        MapCamera camera;
        uint32_t spot;
        CopyKind copy;
        Save save;
        ChooserAction chooser;
        FormulaAction formula;
    };
} Command;

typedef struct {
    const char *title;
    const char *keys[KEYS_PER_COMMAND]; /* the first is the one shown */
    bool repeats;                       /* while the key is held */
} CommandWords;

const CommandWords *command_words(CommandKind kind);

/* `key` is a name such as "Space", "S" or "Ctrl+Q". */
bool command_for_key(const char *key, CommandKind *kind);

#endif
