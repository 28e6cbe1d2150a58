#include "tilescope/model/screens/quiz.h"

static bool ask_next(Quiz *quiz, const Tree *tree, const TreeStep *step) {
    quiz->question = child_question(tree, step, quiz->question.kind);
    quiz->is_answered = false;
    return quiz_asks_of_child(quiz);
}

bool quiz_guess(Quiz *quiz, const Tree *tree, const TreeStep *step, TreeId node) {
    quiz->verdict = quiz_judge(tree, step, node);
    quiz->has_verdict = true;
    quiz->verdict_step = step->number + quiz->verdict.is_right;
    quiz->right += quiz->verdict.is_right;
    quiz->wrong += !quiz->verdict.is_right && !quiz->verdict.is_tie;
    return quiz->verdict.is_right && !ask_next(quiz, tree, step);
}

void quiz_answer(Quiz *quiz, int choice) {
    if (!quiz_asks_of_child(quiz) || quiz->is_answered)
        return;
    quiz->is_answered = true;
    quiz->choice = choice;
    quiz->right += choice == quiz->question.right_choice;
    quiz->wrong += choice != quiz->question.right_choice;
    quiz->has_verdict = false;
}

bool quiz_go_on(Quiz *quiz, const Tree *tree, const TreeStep *step) {
    return quiz_asks_of_child(quiz) && quiz->is_answered && !ask_next(quiz, tree, step);
}

void quiz_follow_step(Quiz *quiz, const TreeStep *step) {
    if (quiz->question.step != step->number)
        quiz->question.kind = ASKS_NOTHING;
}
