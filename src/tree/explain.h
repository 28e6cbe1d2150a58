/* The sentences of the searches that do not simply take the first of a frontier. Those for a step
 * tell of an expansion or of the goal's being taken, and leave the goal itself to explain.c. */
#ifndef TILESCOPE_TREE_EXPLAIN_H
#define TILESCOPE_TREE_EXPLAIN_H

#include "tilescope/tree/step.h"

/* explain.c: "2 + 4 = 6". */
Text explain_sum(const Tree *tree, TreeId id);

/* explain_recursion.c */
Text explain_recursive_step(const Tree *tree, const TreeStep *step, TreeId taken);
/* Of a node that waits or is expanded; empty if there is nothing particular to say. */
Text explain_recursive_node(const Tree *tree, uint32_t step, TreeId node);

/* explain_local.c */
Text explain_annealing_step(const Tree *tree, uint32_t step, TreeId taken);
/* The probability with which annealing accepts that child: "37%". */
Text explain_chance(const Tree *tree, const TreeNode *child);
Text explain_refusal(const Tree *tree, TreeId node);
/* Empty unless the step is part of a restart's walk. */
Text explain_walk_step(const Tree *tree, uint32_t step);
/* Empty unless the step takes the board at which a walk ends. */
Text explain_walk_end(const Tree *tree, uint32_t step, TreeId taken);
void describe_sideways_step(Text *text, const Tree *tree, uint32_t step);

#endif
