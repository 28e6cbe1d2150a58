/* From a first difference to the line of the student's program that may have caused it. */
#ifndef TILESCOPE_HOMEWORK_HINTS_H
#define TILESCOPE_HOMEWORK_HINTS_H

#include "homework/audit.h"

/* What the search knew at the step of a difference. */
typedef struct {
    bool is_theirs_unreached;
    bool is_theirs_repeated;
    bool is_theirs_waiting;
    bool is_theirs_outranked;
    bool is_theirs_newest;
    Move our_move;
    uint64_t ours_added_at;
    bool is_ours_a_better_path; /* to a board that was waiting already */
    LogAudit audit;
} Evidence;

/* Empty if nothing points to a cause. */
Text hint_for_board(const SearchConfig *config, const Transcript *transcript,
                    const Difference *difference, const Evidence *evidence);

/* Fills in all the words of a difference that lies in a printed value. Fails if memory runs out. */
bool hint_for_value(const Question *question, const SearchConfig *config,
                    const Transcript *transcript, const WrongValue *wrong, Difference *difference);

#endif
