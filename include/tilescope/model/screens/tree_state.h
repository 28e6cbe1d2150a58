/* The state of the Tree screen: the tree at the step where the race stands, and how it is looked
 * at. */
#ifndef TILESCOPE_MODEL_SCREENS_TREE_STATE_H
#define TILESCOPE_MODEL_SCREENS_TREE_STATE_H

#include "tilescope/model/race/race.h"
#include "tilescope/runner/tasks/laid_out_tree.h"
#include "tilescope/tree/step.h"

/* For how long cards glide after the layout changes. */
#define EXPLORER_GLIDE_SECONDS 0.25

typedef enum { CAMERA_FOLLOW, CAMERA_FIT, CAMERA_ON_SELECTED, CAMERA_FREE } CameraMode;

typedef struct {
    CameraMode mode;
    double zoom;   /* 1 shows cards at their full size */
    double x, row; /* of the middle, in the layout's units; only when free */
} TreeCamera;

typedef enum {
    COLOUR_BY_STATE,
    COLOUR_BY_F,
    COLOUR_BY_DEPTH,
    COLOUR_BY_ORDER,
    COLOURING_COUNT
} Colouring;

typedef enum { LIST_FRONTIER, LIST_EXPANDED } NodeList;

typedef struct {
    bool is_on;
    uint32_t right;
    uint32_t wrong;
    bool has_verdict;
    uint32_t verdict_step; /* the verdict stands while the tree is at this step */
    Verdict verdict;
} Quiz;

typedef enum {
    EXPLORE_SELECT, /* `node`, which may be NO_TREE_NODE */
    EXPLORE_FIND,   /* selects `node` and brings it into view */
    EXPLORE_GUESS,  /* `node` */
    EXPLORE_CAMERA,
    EXPLORE_COLOURING,
    EXPLORE_LIST,
    EXPLORE_SWITCH_DUPLICATES,
    EXPLORE_SWITCH_QUIZ,
} ExploreKind;

typedef struct {
    ExploreKind kind;
    union {
        TreeId node;
        TreeCamera camera;
        Colouring colouring;
        NodeList list;
    };
} Explore;

typedef struct {
    Errand *errand; /* started on first use */
    GroveRequest request;
    double begun_at;
    bool is_growing;
    Grove *grove;          /* NULL until grown, and if there was no memory for it */
    uint32_t grove_number; /* differs for each search, for the views' caches */

    TreeStep step;
    const TreeLayout *layout; /* with the grove */
    TreeLayout small_layout;
    TreeLayout layout_before; /* small too; cards glide from here */
    double laid_out_at;

    TreeId selected;
    TreeCamera camera;
    Colouring colouring;
    NodeList list;
    bool shows_duplicates;
    Quiz quiz;
} Explorer;

Explorer explorer_new(void);
void explorer_close(Explorer *explorer);

/* Drops the tree, and grows that of the race's search. */
void explorer_begin(Explorer *explorer, const Race *race, double now);
void explorer_rest(Explorer *explorer);

void explorer_tick(Explorer *explorer, const Race *race, double now);

/* A right guess steps the race on. */
void explorer_apply(Explorer *explorer, Race *race, const Explore *explore);

/* Where a node is drawn now, in the layout's units. */
float explorer_x(const Explorer *explorer, TreeId node, double now);
bool explorer_is_gliding(const Explorer *explorer, double now);

/* The node that the race's board stands for: the current one, or one on the solution. */
TreeId explorer_node_on_show(const Explorer *explorer, const Race *race);

/* The rows of the list on show. In a quiz the frontier goes by age, which gives nothing away. */
uint32_t explorer_row_count(const Explorer *explorer);
TreeId explorer_row(const Explorer *explorer, uint32_t row);

/* The row of a node, or explorer_row_count if it is in none. */
uint32_t explorer_row_of(const Explorer *explorer, TreeId node);

#endif
