/* The model is all the state that the window shows. Views only read it; commands (model_apply) and
 * the passing of time (model_tick) change it. It never reads a clock: the time is a parameter, so
 * that any picture can be made again. */
#ifndef TILESCOPE_MODEL_MODEL_H
#define TILESCOPE_MODEL_MODEL_H

#include "tilescope/model/commands/command.h"
#include "tilescope/model/count_check.h"
#include "tilescope/model/hand.h"
#include "tilescope/model/hint.h"
#include "tilescope/model/lesson/player.h"
#include "tilescope/model/listing.h"
#include "tilescope/model/log_check.h"
#include "tilescope/model/notice.h"
#include "tilescope/model/race/results.h"
#include "tilescope/model/screens/screen.h"
#include "tilescope/model/shuffler.h"
#include "tilescope/puzzle/board_list.h"
#include "tilescope/runner/tasks/state_map.h"

struct Model {
    double now;
    Waker waker;

    Board start;
    Board goal_board;
    Goal goal;
    bool has_custom_goal; /* goal.custom can be chosen again */
    Costs costs;          /* of moves; every lane of every screen has a copy */
    CostForm cost_form;
    ShuffleSpec shuffle;
    Random random;
    Shuffler shuffler;
    bool is_shuffle_waiting;  /* for the state map, to shuffle to an exact distance */
    bool is_searching_anyway; /* the parity check is off until the board changes */
    double board_changed_at;
    Undo undo;
    BoardList list; /* the boards of a file, if it had several */
    size_t page;
    Goal goal_before_list; /* for the boards of the list that have no goal of their own */
    bool wants_to_paste;
    CopyKind wants_to_copy;
    Saver saver;
    FileChooser chooser;
    OwnHeuristic own_heuristic;
    LessonPlayer player;
    SceneForm scene_form;

    Editor editor;
    Hand hand;
    Hint hint;

    bool is_building_tables;
    double tables_share;

    BackgroundTask *map_task;
    bool is_mapping;
    StateMap *state_map; /* NULL while mapping, and where the space is too large to enumerate */
    uint32_t
        board_number; /* changes with the start, the goal or the costs, for the views' caches */

    Screen screen;
    Race races[SCREEN_COUNT]; /* only that of the screen on show has searches */
    TreeScreenState tree_state;
    CodeListing listing;
    StudyScreenState study;
    Speed speed;
    Results results;
    Timings timings;
    uint32_t result_count;
    MovesOf moves_of;
    CountCheck count_check;
    LogCheck log_check;
    uint32_t left_on_board[SCREEN_COUNT]; /* the board_number when each screen was last left */

    int active_lane; /* that of the panel, the enlarged map and the algorithm keys */
    ChartSpec chart;
    bool is_map_enlarged;
    bool shows_contours; /* on the map and the tree of each search that has an f */
    MapCamera camera;
    Panel panel;
    Panel panel_under_save; /* it belongs in the picture, and comes back afterwards */
    Notice notice;
    ThemeKind theme;
    TileStyle tile_style;
    int scale_steps; /* how often the user made the interface larger, less how often smaller */
    bool is_full_screen;
    bool is_presenting;     /* set it with model_set_presenting */
    bool was_full_screen;   /* before presenting */
    bool keeps_window_size; /* an option chose it, so presenting does not go full screen */
    int card_steps;         /* as scale_steps, for the tree's cards while presenting */
    bool wants_to_quit;
};

/* NULL, with the reason, if the scene cannot be set up. */
Model *model_create(const Scene *scene, Waker waker, double now, Text *error);
void model_destroy(Model *model);

/* Puts another scene in place of the one on show. The undo list, a file being saved, the size of
 * the interface, presenting and, unless the scene chooses one, the theme all stay. Failure changes
 * nothing. */
bool model_open_scene(Model *model, const Scene *scene, Text *error);

/* Passes the command to its handler in the command table, and then ticks. */
void model_apply(Model *model, const Command *command);

/* Takes in what the threads have sent, and lets time pass. */
void model_tick(Model *model, double now);

static inline const Race *model_race(const Model *model) {
    return &model->races[model->screen];
}

static inline const ScreenRow *model_screen(const Model *model) {
    return screen_row(model->screen);
}

static inline bool model_shows_hand(const Model *model) {
    return model->hand.is_playing && model_screen(model)->allows_hand_play &&
           !model->editor.is_open;
}

/* Presenting goes full screen, and leaving it goes back. */
void model_set_presenting(Model *model, bool is_presenting);

static inline bool screen_shows_pseudocode(const ScreenRow *screen, const ListingChoices *choices) {
    return screen->shows_tree ? !choices->is_hidden_on_tree
                              : screen->shares_search && choices->is_shown_on_solve;
}

static inline bool model_shows_pseudocode(const Model *model) {
    return screen_shows_pseudocode(model_screen(model), &model->listing.choices);
}

/* Whether the commands to step and to play go by fine steps. */
static inline bool model_goes_by_fine_steps(const Model *model) {
    return model->listing.choices.has_fine_steps && model_screen(model)->shows_tree &&
           !model->tree_state.quiz.is_on;
}

/* The board that a lane's tiles are going to. */
static inline const Board *model_board_on_show(const Model *model, const Lane *lane) {
    return model_shows_hand(model) ? &model->hand.board : lane_board(lane);
}

/* Shows the first of `list`, which the model takes over. `source` is a name for the
 * notice. */
void model_take_board_list(Model *model, BoardList list, const char *source);

/* own_heuristic.c: tries a .lua or .csv file on a thread, and uses it if it works. */
void model_open_heuristic(Model *model, const char *path);

/* heuristic_files.c: whether a heuristic in use was read from that file. */
bool model_reads_heuristic_from(const Model *model, const char *path);

/* Whether there is anything to undo (-1) or redo (1). */
bool model_can_undo(const Model *model, int direction);

/* Whether the picture changes with time alone. */
bool model_is_animating(const Model *model);

/* Whether the threads have done all they were asked. */
bool model_is_settled(const Model *model);

/* Whether the run on show has come to its end. */
bool model_is_done(const Model *model);

/* Whether the state space is small enough for a map, and for true distances. */
bool model_is_enumerable(const Model *model);

/* The fewest moves from `board` to the goal, or -1 if that is not known. */
int model_true_distance(const Model *model, const Board *board);

/* The length of a shortest solution, if the state map or a lane has shown it; otherwise -1. */
int model_shortest_length(const Model *model);
bool model_is_shortest(const Model *model, const SearchResult *result);

static inline bool model_has_costs(const Model *model) {
    return !costs_are_unit(&model->costs);
}

/* As the three above, but by cost. Under unit costs they give the same answers. */
int model_true_cost(const Model *model, const Board *board);
int64_t model_cheapest_cost(const Model *model);
bool model_is_cheapest(const Model *model, const SearchResult *result);

/* tiles.c: how a lane's tiles came to the board being expanded, such as "back 3, down 2". Both are
 * empty if there is nothing to say. */
typedef struct {
    Text full;
    Text brief;
} TransitionWords;

TransitionWords model_transition_words(const Model *model, const Lane *lane);

/* scene.c: the scene that opens the screen on show as it stands. */
Scene model_scene(const Model *model);

/* The state of the run, as the window's title ends: "solved in 20 moves". */
Text model_status(const Model *model);

/* commands/search.c: NULL if there are rules to set, or a count to check; otherwise why not, in a
 * sentence. */
const char *rules_why_not(const SearchConfig *config);
const char *count_why_not(const Model *model);

/* commands/save.c: NULL if that can be saved or copied now; otherwise why not, in a sentence. */
const char *save_why_not(const Model *model, ExportKind kind);
const char *copy_why_not(const Model *model, CopyKind copy);

/* For whoever writes the file. `remark` is why it failed, or else what it leaves out. */
void save_report(Model *model, bool is_saved, const Text *remark);

#endif
