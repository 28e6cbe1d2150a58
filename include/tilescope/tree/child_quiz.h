/* Questions on the children that the next step will make, which are not yet on show: what a child's
 * h is, and whether a child is dropped. The recorded tree has the answers. */
#ifndef TILESCOPE_TREE_CHILD_QUIZ_H
#define TILESCOPE_TREE_CHILD_QUIZ_H

#include "tilescope/tree/step.h"

/* In the order in which they are asked. */
typedef enum { ASKS_NOTHING, ASKS_H, ASKS_DROPPED } ChildQuestionKind;

enum { MOST_CHOICES = 5, CHOICE_ADDED = 0, CHOICE_DROPPED = 1 };

typedef struct {
    ChildQuestionKind kind;
    uint32_t step; /* it is asked while the tree stands here */
    TreeId child;
    Figure choices[MOST_CHOICES];
    int choice_count;
    int right_choice;
    Text rule; /* all that it takes to work the answer out */
    Text why;
} ChildQuestion;

/* The first question of a kind after `after` that makes sense for this search and step, or one that
 * asks nothing. */
ChildQuestion child_question(const Tree *tree, const TreeStep *step, ChildQuestionKind after);

#endif
