/* "Check my count": a student types how many nodes their own program expanded, and a background
 * task looks for the rules (move order, goal test, duplicates, ties) that give that count. */
#ifndef TILESCOPE_MODEL_COUNT_CHECK_H
#define TILESCOPE_MODEL_COUNT_CHECK_H

#include "tilescope/homework/advice.h"
#include "tilescope/homework/count_match.h"
#include "tilescope/runner/tasks/background_task.h"

enum { MAX_RULE_OFFERS = 12 };

typedef enum { CHECK_IDLE, CHECK_SEARCHING, CHECK_ANSWERED, CHECK_FAILED } CheckState;

typedef struct {
    CountMatch match;
    bool has_next;
    NextBoard next;
} CountAnswer;

typedef struct {
    Waker waker;
    BackgroundTask *task; /* NULL until the first question */
    CheckState state;
    Question question;
    uint64_t wanted;
    int lane;

    CountAnswer *answer;             /* once answered */
    RuleFit offers[MAX_RULE_OFFERS]; /* each different explanation has first claim */
    int offer_count;
} CountCheck;

void count_check_ask(CountCheck *check, const Board *start, const Board *goal,
                     const SearchConfig *config, int lane, uint64_t wanted);
void count_check_forget(CountCheck *check);
void count_check_close(CountCheck *check);

/* Whether the question was about this search, under whatever rules. */
bool count_check_is_about(const CountCheck *check, const Board *start, const Board *goal,
                          const SearchConfig *config);

/* Takes in the answer. True just once, when it has come. Never waits. */
bool count_check_poll(CountCheck *check);

/* The offer that these rules are, or -1. */
int count_check_offer_in_force(const CountCheck *check, const SearchConfig *config);

/* How things stand, in a sentence or two, given the rules now in force. */
Text count_check_text(const CountCheck *check, const SearchConfig *config);

#endif
