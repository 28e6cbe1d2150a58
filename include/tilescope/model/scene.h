/* A scene describes what the window opens with: the board, the searches, the screen and the moment
 * of the run. The command line fills one in, and model_create makes a model of it. */
#ifndef TILESCOPE_MODEL_SCENE_H
#define TILESCOPE_MODEL_SCENE_H

#include "tilescope/lesson/lesson.h"
#include "tilescope/picture/picture.h"
#include "tilescope/puzzle/board_list.h"
#include "tilescope/puzzle/goal.h"
#include "tilescope/puzzle/shuffle.h"
#include "tilescope/search/pseudocode.h"
#include "tilescope/study/plan.h"

enum {
    MAX_LANES = 4,
    USUAL_WIDTH = 1280,
    USUAL_HEIGHT = 800,
    MIN_WINDOW_WIDTH = 900,
    MIN_WINDOW_HEIGHT = 600,
    MAX_WINDOW_SIDE = 8192,
    MOST_SCALE_STEPS = 12,
    PRESENTING_FONT_SIZE = 14, /* in layout units: no text is smaller while presenting */
    MOST_SCENE_STEPS = 1000,
    LESSON_BAR_ROOM = 132, /* in layout units, on top of the least height */
};

#define MIN_SCALE 0.5
#define MAX_SCALE 4.0

/* Each has a row in the table of screens; see screens/screen.h. */
typedef enum { SCREEN_SOLVE, SCREEN_COMPARE, SCREEN_TREE, SCREEN_STUDY, SCREEN_COUNT } Screen;

#define DEFAULT_SCREEN SCREEN_SOLVE

typedef enum { THEME_DARK, THEME_LIGHT, THEME_COUNT } ThemeKind;

/* The names of the themes on the command line. */
extern const RuleWords theme_words[THEME_COUNT];

typedef enum { SPEED_AUTO, SPEED_FIXED, SPEED_MAX } SpeedKind;

typedef struct {
    SpeedKind kind;
    double steps_per_second; /* for SPEED_FIXED; positive */
} Speed;

/* How the pseudocode is shown. All zeros is the usual. */
typedef struct {
    bool is_shown_on_solve;
    bool is_hidden_on_tree;
    bool hides_guarantees;
    bool has_fine_steps; /* on the Tree screen, stepping and playing go by them */
    LineSet marked;      /* as changed */
} ListingChoices;

/* What a file was read for. Saving never replaces such a file. */
typedef enum { SOURCE_BOARDS, SOURCE_GOAL, SOURCE_COUNT } Source;

typedef struct {
    Lesson *lesson;   /* NULL for none */
    int scene;        /* from 0 */
    bool keeps_theme; /* the user has chosen one, and so its scenes do not */
} LessonPlace;

typedef struct {
    bool has_start; /* if not, the window shuffles one of `size` by `shuffle` and `seed` */
    Board start;
    BoardList list; /* all the boards of the input, if there was one; a model takes a copy */
    BoardSize size; /* also that of `start` and of a custom goal, where there is one */
    Goal goal;
    const char *sources[SOURCE_COUNT]; /* the arguments that may name files, or NULL */
    ShuffleSpec shuffle;
    uint64_t seed;
    bool shuffle_is_chosen; /* an option says how to shuffle, so the last board is not wanted */
    MovesOf moves_of;
    Sampling sampling; /* for the Study screen */

    SearchConfig shared; /* the options given before any -a */
    SearchConfig configs[MAX_LANES];
    int config_count;      /* how many -a there were */
    bool memory_is_chosen; /* if not, searches that run at once share the default limit */

    Screen screen;
    ThemeKind theme;
    bool theme_is_chosen;
    Picture *picture; /* for the tiles, or NULL; a model takes its own share of it */
    bool hides_numbers;
    double scale;            /* 0 follows the display */
    int scale_steps;         /* as in the model */
    int width, height;       /* 0 fits the display */
    bool size_is_remembered; /* and may be too large for the display of today */
    uint64_t at;             /* the expansion to show first */
    bool is_in_solution;     /* instead, show the solution after `at_move` moves */
    uint64_t at_move;
    uint64_t at_fine; /* the fine steps beyond `at`, on the Tree screen */
    ListingChoices listing;
    bool races_by_time;
    bool is_map_enlarged;
    bool is_presenting;
    bool shows_contours;
    bool has_quiz;       /* on the Tree screen */
    bool shows_accuracy; /* on the Study screen */
    Speed speed;
    bool play;
    bool quit_when_done;
    bool frame_stats;

    LessonPlace lesson; /* to open in this scene's place; a model takes its own share */
    bool is_of_lesson;  /* instead, this is that scene of the lesson */
    bool is_slide;      /* and shows its answer under its caption */
    bool has_steps;     /* Page Down ends the scene after `steps` single steps */
    uint32_t steps;
} Scene;

/* How the window has a pasted command line read, without knowing the module that reads options.
 * The scene lasts only for the call of `open`. */
typedef enum { LINE_IS_NO_COMMAND, LINE_IS_REFUSED, LINE_IS_OPENED } LineOutcome;
typedef bool SceneOpener(void *context, const Scene *scene, Text *error);

/* A line from a link or a lesson is a stranger's, and can only set up a scene. */
typedef struct {
    enum { LINE_OF_USER, LINE_OF_LINK, LINE_OF_LESSON } kind;
    const char *folder; /* the one that a stranger's line may read, resolved; empty for none */
} LineOrigin;

static inline LineOrigin lesson_origin(const Lesson *lesson) {
    return (LineOrigin){LINE_OF_LESSON, lesson->folder.text};
}

/* `remark` is why the line was refused; or else what of it was not followed, which may be empty. */
typedef LineOutcome CommandLineReader(const char *text, LineOrigin origin, SceneOpener *open,
                                      void *context, Text *remark);

/* Left to itself the interface grows with the window, so that full screen suits a projector. It
 * grows by eighths, to spare the fonts while the window is dragged. */
double scene_grown_scale(int width, int height);

/* The scale at which PRESENTING_FONT_SIZE is a fortieth of the height, in whole pixels. That makes
 * the layout 525 to 560 units high. A narrow window gets less, so that it stays 680 units wide. */
double scene_presenting_scale(int width, int height);

#endif
