/* The quiz of the Tree screen. It asks which node comes next, then up to two questions on that
 * node's children, and only then lets the search take the step. */
#ifndef TILESCOPE_MODEL_SCREENS_QUIZ_H
#define TILESCOPE_MODEL_SCREENS_QUIZ_H

#include "tilescope/tree/child_quiz.h"

typedef struct {
    bool is_on;
    uint32_t right;
    uint32_t wrong;
    bool has_verdict;      /* on a guess at the next node */
    uint32_t verdict_step; /* the verdict stands while the tree is at this step */
    QuizVerdict verdict;
    ChildQuestion question;
    bool is_answered;
    int choice;
} Quiz;

static inline bool quiz_asks_of_child(const Quiz *quiz) {
    return quiz->is_on && quiz->question.kind != ASKS_NOTHING;
}

/* These two return whether the search should now take its step. A guess needs a question on the
 * next node. */
bool quiz_guess(Quiz *quiz, const Tree *tree, const TreeStep *step, TreeId node);
bool quiz_go_on(Quiz *quiz, const Tree *tree, const TreeStep *step);

/* Only the first answer to a question counts. */
void quiz_answer(Quiz *quiz, int choice);

/* A question on a child lapses once the tree has gone to another step. */
void quiz_follow_step(Quiz *quiz, const TreeStep *step);

#endif
