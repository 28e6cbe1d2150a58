/* A tree as it stands after one step, and that step in words. */
#ifndef TILESCOPE_TREE_STEP_H
#define TILESCOPE_TREE_STEP_H

#include "tilescope/tree/tree.h"

/* What the step after a whole one has done to a node so far. */
typedef enum {
    PROGRESS_JOINED = 1 << 0, /* the frontier */
    PROGRESS_LEFT = 1 << 1,
    PROGRESS_BACKED_UP = 1 << 2,
    PROGRESS_SETTLED = 1 << 3, /* it has met the fate that it has after that step */
} NodeProgress;

typedef struct {
    uint32_t number;
    uint32_t node_count;
    uint32_t expanded_count;
    TreeId current; /* what this step expanded, or the goal that it found, or NO_TREE_NODE */
    TreeId next;    /* the same for the next step, if that node waits now */

    TreeId *frontier; /* in the order it will be taken */
    uint32_t frontier_count;
    TreeId *path; /* from the root to `current`, by depth */
    uint32_t path_length;

    uint32_t departures[FATE_COUNT]; /* from the frontier, in this step */
    uint32_t tied;                   /* the nodes that tied with the one taken */
    uint32_t tied_on_h;              /* those of them with its h too */

    /* Part of the way through step `number` + 1, the NodeProgress of each node; otherwise NULL. The
     * counts, the frontier and the path above then stand there too. See fine.h. */
    const uint8_t *progress;
} TreeStep;

/* Makes room for any step of `tree`, and stands at step 0. False if there is no memory. */
bool step_open(TreeStep *step, const Tree *tree);
void step_close(TreeStep *step);

/* Beyond the tree's last step it stays there. */
void step_go_to(TreeStep *step, const Tree *tree, uint64_t number);

/* From a whole step, goes on to where `progress` says, with `current` as the node in hand. */
void step_go_within(TreeStep *step, const Tree *tree, const uint8_t *progress, TreeId current);

/* The step after which the tree tells of this node as it now stands. */
uint32_t step_number_for(const TreeStep *step, TreeId node);
Fate step_fate(const TreeStep *step, const Tree *tree, TreeId node);

bool step_path_holds(const TreeStep *step, const Tree *tree, TreeId node);

/* The path and, once two ends have met, the other end's half too. */
bool step_route_holds(const TreeStep *step, const Tree *tree, TreeId node);

/* explain.c */
Text explain_step(const Tree *tree, const TreeStep *step);

/* What has become of a node by this step, in a sentence. */
Text explain_node(const Tree *tree, const TreeStep *step, TreeId node);

/* "lowest f first", "oldest first". */
Text explain_frontier_order(const SearchConfig *config);

/* Where a tie goes under that rule, after "Ties go to". */
const char *explain_tie_rule(const SearchConfig *config);

/* All that it takes to tell which node comes next, ties included, in a sentence or two. */
Text explain_frontier_rule(const SearchConfig *config);

/* Whether a node may leave the head of the frontier unexpanded, so that the next lies further back.
 */
bool frontier_may_pass_over(const SearchConfig *config);

/* Why a waiting node will not be expanded in its turn, in a few words; or NULL. */
const char *explain_passing_over(const Tree *tree, const TreeStep *step, TreeId node);

/* quiz.c: a guess at the node that comes next. */
typedef struct {
    bool is_right;
    bool is_tie; /* its numbers are as good as the right node's, so it does not count as wrong */
    Text why;
} QuizVerdict;

/* Whether the next step takes a node that could be guessed. */
bool quiz_has_question(const Tree *tree, const TreeStep *step);
/* Whether it is part of a random choice, on which there is no question. */
bool quiz_is_left_to_chance(const Tree *tree, const TreeStep *step);
QuizVerdict quiz_judge(const Tree *tree, const TreeStep *step, TreeId guess);

#endif
