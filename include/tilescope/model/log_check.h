/* A student's log on the Tree screen. A background task reviews it; the screen then takes the rules
 * that follow it longest, and a cursor goes along the log and keeps the tree at the same step. */
#ifndef TILESCOPE_MODEL_LOG_CHECK_H
#define TILESCOPE_MODEL_LOG_CHECK_H

#include "tilescope/homework/review.h"
#include "tilescope/model/count_check.h"
#include "tilescope/tree/tree.h"

typedef struct Model Model;

typedef struct {
    Review *review;
    Judgement judgement; /* on its rules */
} LogAnswer;

typedef struct {
    bool is_expected; /* the Open panel was asked for a log */
    CheckState state;
    BackgroundTask *task;
    Transcript transcript; /* the task and the review both read it */
    uint32_t board_number; /* of the model, while the log is about its puzzle */
    SearchConfig config;   /* the search on show when it was last asked about or set */
    bool is_guessed;       /* the algorithm was worked out from the log */
    LogAnswer *answer;

    size_t cursor;   /* the index of a board of the log, or of where the next is missing */
    double position; /* of the race, when the cursor was last put */
    bool wants_camera;

    /* The nodes of the cursor's board and of ours beside it, or NO_TREE_NODE. They were looked up
     * in this tree at this step. */
    TreeId theirs, ours;
    const Tree *marked_tree;
    uint32_t marked_step;
} LogCheck;

typedef enum { LOG_TAKEN, LOG_REFUSED, LOG_IS_NONE } LogOutcome;

/* Goes to the Tree screen with the log's puzzle. Unless `is_meant`, a text that does not look like
 * a search is left alone. A refusal shows a notice and changes nothing else. */
LogOutcome log_check_open(Model *model, const char *text, size_t length, const char *name,
                          bool is_meant);
void log_check_close(LogCheck *check);
void log_check_tick(Model *model);

/* Puts the cursor on a board of the log, and the tree at its step. */
void log_check_go_to(Model *model, size_t index);

/* NULL unless there is an answer with a run to step along. */
const Review *log_check_run(const LogCheck *check);

/* The last place of the cursor. */
size_t log_check_last(const Review *review);

/* Whether the cursor is on the first difference, or on a later board that the tree does not follow.
 */
bool log_check_has_parted(const LogCheck *check);

/* log_words.c: how things stand, in a few sentences. */
Text log_check_text(const LogCheck *check);

#endif
