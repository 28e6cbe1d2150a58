/* The state of the Tree screen: the tree at the step where the race stands, and how it is looked
 * at. */
#ifndef TILESCOPE_MODEL_SCREENS_TREE_STATE_H
#define TILESCOPE_MODEL_SCREENS_TREE_STATE_H

#include "tilescope/model/race/race.h"
#include "tilescope/model/screens/quiz.h"
#include "tilescope/runner/tasks/laid_out_tree.h"
#include "tilescope/tree/fine.h"

/* For how long cards glide after the layout changes. */
#define TREE_GLIDE_SECONDS 0.25

typedef enum { CAMERA_FOLLOW, CAMERA_FIT, CAMERA_ON_SELECTED, CAMERA_FREE } CameraMode;

typedef struct {
    CameraMode mode;
    double zoom;   /* 1 shows cards at their full size */
    double x, row; /* of the middle, in the layout's units; only when free */
} TreeCamera;

typedef enum {
    COLOUR_BY_STATE,
    COLOUR_BY_RANK,
    COLOUR_BY_DEPTH,
    COLOUR_BY_ORDER,
    COLOURING_COUNT
} Colouring;

typedef enum { LIST_FRONTIER, LIST_EXPANDED } NodeList;

typedef enum {
    TREE_ACTION_SELECT, /* `node`, which may be NO_TREE_NODE */
    TREE_ACTION_FIND,   /* selects `node` and brings it into view */
    TREE_ACTION_GUESS,  /* `node` */
    TREE_ACTION_ANSWER, /* `choice`, to a question on a child */
    TREE_ACTION_GO_ON,  /* from that answer */
    TREE_ACTION_CAMERA,
    TREE_ACTION_COLOURING,
    TREE_ACTION_LIST,
    TREE_ACTION_SWITCH_DUPLICATES,
    TREE_ACTION_SWITCH_QUIZ,
} TreeActionKind;

typedef struct {
    TreeActionKind kind;
    union {
        TreeId node;
        TreeCamera camera;
        Colouring colouring;
        NodeList list;
        int choice;
    };
} TreeAction;

typedef struct {
    BackgroundTask *task; /* started on first use */
    LaidOutTreeRequest request;
    double begun_at;
    bool is_growing;
    LaidOutTree *laid_out; /* NULL until grown, and if there was no memory for it */
    uint32_t tree_number;  /* differs for each search, for the views' caches */

    TreeStep step;
    FineSteps fine;
    FinePosition position;    /* of `step` */
    FineStep last_fine;       /* the one that led there */
    uint32_t fine_count;      /* of the step that it is part of */
    bool is_ahead_of_thread;  /* a fine step has moved it, and the search thread may lag */
    const TreeLayout *layout; /* with the laid-out tree */
    TreeLayout small_layout;
    TreeLayout layout_before; /* small too; cards glide from here */
    double laid_out_at;

    TreeId selected;
    TreeCamera camera;
    Colouring colouring;
    NodeList list;
    bool shows_duplicates;
    Quiz quiz;
} TreeScreenState;

TreeScreenState tree_state_new(void);
void tree_state_close(TreeScreenState *tree_state);

/* Drops the tree, and grows that of the race's search. */
void tree_state_begin(TreeScreenState *tree_state, const Race *race, double now);
void tree_state_rest(TreeScreenState *tree_state);

/* A tick: first takes the tree if it has just been recorded, and after the race's own tick shows
 * the step at which that stands. */
void tree_state_take_tree(TreeScreenState *tree_state);
void tree_state_tick(TreeScreenState *tree_state, const Race *race, double now);

/* The last answer on a step of the quiz steps the race on. */
void tree_state_apply(TreeScreenState *tree_state, Race *race, const TreeAction *action);

/* The fine step to light in the pseudocode. NULL beyond the tree, in a quiz, and while whole steps
 * play. */
const FineStep *tree_state_line_on_show(const TreeScreenState *tree_state, const Race *race);

/* tree_fine.c: plays fine steps if they are wanted, between the two halves of a tick. */
void tree_fine_pass_time(TreeScreenState *tree_state, Race *race, bool is_wanted, Speed speed,
                         double seconds);

/* Where there is no fine step, as in the solution or beyond the tree, it takes a whole one. */
void tree_fine_step(const TreeScreenState *tree_state, Race *race, int direction);

/* Goes to the next such moment, or else says that there is none. */
Text tree_run_to(TreeScreenState *tree_state, Race *race, RunTo target, bool by_fine_steps);

/* Where a node is drawn now, in the layout's units. */
float tree_state_x(const TreeScreenState *tree_state, TreeId node, double now);
bool tree_state_is_gliding(const TreeScreenState *tree_state, double now);

/* The node that the race's board stands for: the current one, or one on the solution. */
TreeId tree_state_node_on_show(const TreeScreenState *tree_state, const Race *race);

/* The rows of the list on show. In a quiz the frontier goes by age, which gives nothing away. */
uint32_t tree_state_row_count(const TreeScreenState *tree_state);
TreeId tree_state_row(const TreeScreenState *tree_state, uint32_t row);

/* The row of a node, or tree_state_row_count if it is in none. */
uint32_t tree_state_row_of(const TreeScreenState *tree_state, TreeId node);

#endif
