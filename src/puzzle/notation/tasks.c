/* Gives each start its goal.
 *
 * Two boards in one record, on one line or side by side are a task of their own. Other boards with
 * a goal's label go with the other starts: the first with the first and so on, if there are as many
 * of each. Otherwise a goal is for the starts below it if the text begins with one, and for those
 * above it if not. Without any start, a goal is a board like any other. */
#include "puzzle/notation/finder.h"
#include "tilescope/puzzle/goal.h"

/* A place among the boards of a text. */
typedef struct {
    Finder finder;
    Group group;
    int next; /* in the group */
} Cursor;

typedef enum { GOALS_NONE, GOALS_IN_TURN, GOALS_ABOVE, GOALS_BELOW } GoalOrder;

typedef struct {
    bool is_surveyed;
    GoalOrder order;
    Cursor goals; /* goes ahead of the starts */
    bool has_goal;
    bool is_goal_used;
    ParsedBoard goal;
} TaskReader;

static bool is_task(const Group *group) {
    if (group->count != 2)
        return false;
    const BoardRole first = group->boards[0].role;
    const BoardRole second = group->boards[1].role;
    if (first == ROLE_GOAL || second == ROLE_GOAL)
        return first != second;
    return !group->is_list && second == ROLE_NONE;
}

/* The next board that is not in a task of its own, or NULL. */
static const ParsedBoard *next_loose(Cursor *cursor) {
    while (cursor->next >= cursor->group.count || is_task(&cursor->group)) {
        cursor->next = cursor->group.count = 0;
        if (!finder_next(&cursor->finder, &cursor->group))
            return NULL;
    }
    return &cursor->group.boards[cursor->next++];
}

static GoalOrder survey(Cursor cursor) {
    size_t starts = 0;
    size_t goals = 0;
    bool begins_with_goal = false;
    for (const ParsedBoard *board = NULL; (board = next_loose(&cursor));) {
        begins_with_goal |= starts == 0 && board->role == ROLE_GOAL;
        goals += board->role == ROLE_GOAL;
        starts += board->role != ROLE_GOAL && !board->is_no_board;
    }
    if (starts == 0 || goals == 0)
        return GOALS_NONE;
    if (starts == goals)
        return GOALS_IN_TURN;
    return begins_with_goal ? GOALS_ABOVE : GOALS_BELOW;
}

static void look_for_goal(TaskReader *reader) {
    const ParsedBoard *board = next_loose(&reader->goals);
    while (board && board->role != ROLE_GOAL)
        board = next_loose(&reader->goals);
    reader->has_goal = board != NULL;
    reader->is_goal_used = false;
    if (board)
        reader->goal = *board;
}

/* Makes a bad task of the goal in hand, if no start has taken it. */
static bool is_goal_spare(const TaskReader *reader, ParsedTask *task) {
    if (!reader->has_goal || reader->is_goal_used)
        return false;
    *task = (ParsedTask){.start = reader->goal};
    task->start.is_no_board = true;
    if (task->start.ok)
        task->start.ok = text_fail(&task->start.error, "no start goes with this goal");
    return true;
}

/* Returns false if the board makes no task. */
static bool take_loose(TaskReader *reader, const ParsedBoard *board, ParsedTask *task) {
    if (reader->order != GOALS_NONE && board->role == ROLE_GOAL) {
        if (reader->order == GOALS_IN_TURN)
            return false;
        const bool is_spare = is_goal_spare(reader, task);
        look_for_goal(reader);
        return is_spare;
    }
    task->start = *board;
    task->has_goal = reader->order != GOALS_NONE && !board->is_no_board;
    if (task->has_goal && reader->order == GOALS_IN_TURN)
        look_for_goal(reader);
    reader->is_goal_used |= task->has_goal;
    if (task->has_goal && !reader->has_goal)
        task->start.note = "no goal follows this board, so it does not have that of those above";
    task->has_goal &= reader->has_goal;
    if (task->has_goal)
        task->goal = reader->goal;
    return true;
}

void notation_read_tasks(const BoardText *text, TaskHandler handle, void *context) {
    Cursor cursor = {.finder = finder_of(text, false)};
    TaskReader reader = {.goals = cursor};
    const Group *group = &cursor.group;
    ParsedTask task;
    while (finder_next(&cursor.finder, &cursor.group)) {
        if (is_task(group)) {
            const int start = group->boards[0].role == ROLE_GOAL;
            if (!handle(context, &(ParsedTask){group->boards[start], true, group->boards[!start]}))
                return;
            continue;
        }
        if (!reader.is_surveyed && label_may_name_goal(text->text, cursor.finder.scanner.end)) {
            reader.goals = cursor;
            reader.order = survey(cursor);
            if (reader.order == GOALS_BELOW)
                look_for_goal(&reader);
        }
        reader.is_surveyed = true;
        for (int i = 0; i < group->count; i++) {
            if (take_loose(&reader, &group->boards[i], &task) && !handle(context, &task))
                return;
        }
    }
    if (!cancel_requested(text->cancel) && is_goal_spare(&reader, &task))
        handle(context, &task);
}

const ParsedBoard *task_fault(ParsedTask *task) {
    if (!task->start.ok)
        return &task->start;
    Board unused;
    ParsedBoard *goal = &task->goal;
    if (task->has_goal && goal->ok)
        goal->ok = goal_resolve(&(Goal){GOAL_CUSTOM, goal->board}, &task->start.board, &unused,
                                &goal->error);
    return task->has_goal && !goal->ok ? goal : NULL;
}

/* ---- Boards in pairs ---- */

bool pairing_take(Pairing *pairing, ParsedTask *task) {
    if (task->has_goal || task->start.is_no_board)
        return true;
    pairing->is_waiting = !pairing->is_waiting;
    if (pairing->is_waiting)
        pairing->start = task->start;
    else
        *task = (ParsedTask){pairing->start, true, task->start};
    return !pairing->is_waiting;
}

bool pairing_finish(const Pairing *pairing, ParsedTask *task) {
    *task = (ParsedTask){.start = pairing->start};
    if (task->start.ok)
        task->start.ok = text_fail(&task->start.error, "no board follows this one to be its goal");
    return pairing->is_waiting;
}
