/* Fine steps: one step of a recorded search, a line of its pseudocode at a time. After the last of
 * them the tree stands as it does after the whole step. */
#ifndef TILESCOPE_TREE_FINE_H
#define TILESCOPE_TREE_FINE_H

#include "tilescope/search/pseudocode.h"
#include "tilescope/tree/step.h"

typedef enum {
    FINE_START,
    FINE_ROUND,
    FINE_DISCARD, /* of a beam, of hill climbing, or as a recursion backs up */
    FINE_RESTART,
    FINE_POP,
    FINE_SKIP_TEST,
    FINE_GOAL_TEST,
    FINE_LIMIT_TEST,
    FINE_CHILD, /* with no node if the expansion makes none */
    FINE_COST,
    FINE_DUPLICATE_TEST,
    FINE_CUT_TEST,
    FINE_PUSH,
    FINE_COOL,
    FINE_END, /* without a solution */
} FineKind;

typedef struct {
    FineKind kind;
    LineRole line;
    TreeId node;
    bool holds; /* the outcome of a test */
    /* The recorded events that it stands for, or that it is about. */
    uint32_t first_event, event_count;
} FineStep;

/* The fine steps of one step. Step 0 has one, which adds the start. */
typedef struct {
    LineSet lines; /* that the search's pseudocode has */
    uint32_t number;
    FineStep *items;
    uint32_t count;
    uint8_t *progress; /* lent to the TreeStep that fine_go_to has moved */
} FineSteps;

/* fine.c: makes room for any step of `tree`, and lists step 0. False if there is no memory. */
bool fine_open(FineSteps *fine, const Tree *tree);
void fine_close(FineSteps *fine);

/* Lists a step up to the tree's last, and returns the count of its fine steps: at least 1. */
uint32_t fine_list(FineSteps *fine, const Tree *tree, uint32_t number);

/* A moment of a search: so many whole steps, and then so many fine steps of the next. */
typedef struct {
    uint32_t whole;
    uint32_t fine;
} FinePosition;

/* The position that lies `further` fine steps after or before a whole step, within the tree. */
FinePosition fine_position(FineSteps *fine, const Tree *tree, uint32_t whole, int64_t further);

/* Moves `step` to a position that fine_position gave, and returns the fine step that led there. */
FineStep fine_go_to(FineSteps *fine, TreeStep *step, const Tree *tree, FinePosition position);

/* The children made so far, as SearchCounters counts them. */
uint32_t fine_generated(const TreeStep *step, const Tree *tree);

/* fine_words.c: a fine step's real values, to stand beside its line, and the same in a sentence. */
typedef struct {
    Text values;
    Text sentence;
} FineWords;

FineWords fine_words(const Tree *tree, const TreeStep *step, const FineStep *fine,
                     MovesOf moves_of);

/* run_to.c: the moments that a class waits for. */
typedef enum {
    RUN_TO_RANK, /* a node is taken whose f, or g, is higher than any before */
    RUN_TO_DEPTH,
    RUN_TO_ROUND, /* or a restart */
    RUN_TO_DUPLICATE,
    RUN_TO_CHEAPER_PATH,
    RUN_TO_COUNT,
} RunTo;

/* "f", "cheaper path"; NULL if such a search has no such moments. */
const char *run_to_name(const SearchConfig *config, RunTo target);

/* Moves `position` on to the next such moment. False if the tree has none. */
bool run_to_find(FineSteps *fine, const Tree *tree, RunTo target, FinePosition *position);

#endif
