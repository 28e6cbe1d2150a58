#include "model/paging.h"

#include "model/setup.h"
#include "tilescope/puzzle/parity.h"

static const char OWN_GOAL_IS_LOST[] =
    "Your own goal has another size, so the goal is now blank last.";

/* The goal on show, unless that came with the page. */
static Goal goal_of_user(const Model *model) {
    const BoardList *list = &model->list;
    const bool is_of_page = list->count > 0 && board_list_has_goal(list, model->page) &&
                            board_equal(&list->goals[model->page], &model->goal_board);
    return is_of_page ? model->goal_before_list : model->goal;
}

static void show_page(Model *model, size_t page) {
    const BoardList *list = &model->list;
    model->page = page;
    race_on_show(model)->is_playing = false;
    setup_change_both(model, &(Setup){list->boards[page], board_list_has_goal(list, page)
                                                              ? goal_from_board(&list->goals[page])
                                                              : model->goal_before_list});
}

static bool loses_own_goal(const Model *model, const BoardList *list, size_t page) {
    const Goal goal = goal_of_user(model);
    return goal.kind == GOAL_CUSTOM && !board_list_has_goal(list, page) &&
           !size_equal(list->boards[page].size, goal.custom.size);
}

void paging_turn(Model *model, int direction) {
    const size_t count = model->list.count;
    if (count <= 1)
        return;
    const size_t page = (model->page + count + direction) % count;
    if (loses_own_goal(model, &model->list, page))
        notice_show(&model->notice, NOTICE_NEWS, text_of("%s", OWN_GOAL_IS_LOST), model->now);
    model->goal_before_list = goal_of_user(model);
    show_page(model, page);
}

void paging_make_pair(Model *model) {
    notice_dismiss(&model->notice);
    if (!board_list_may_be_pair(&model->list))
        return;
    model->goal_before_list = goal_of_user(model);
    board_list_make_pair(&model->list);
    show_page(model, 0);
}

/* The nearest page with the board on show, since a file may hold it twice. */
void paging_find_board(Model *model) {
    const size_t count = model->list.count;
    for (size_t tried = 0; tried < count; tried++) {
        const size_t away = (tried + 1) / 2;
        const size_t page = (model->page + (tried % 2 == 1 ? count - away : away)) % count;
        if (board_equal(&model->list.boards[page], &model->start)) {
            model->page = page;
            return;
        }
    }
}

static Text what_was_read(const BoardList *list) {
    size_t goals = 0;
    for (size_t i = 0; i < list->count; i++)
        goals += board_list_has_goal(list, i);
    if (list->count == 1 && (goals == 1 || list->is_only_goal))
        return text_of(goals == 1 ? "a start and its goal" : "a goal");
    Text words = text_counted(list->count, "board");
    if (goals > 0)
        text_append(&words, ", %s with a goal,",
                    goals == list->count ? "each" : figure_count(goals).text);
    return words;
}

static Text notice_of_list(const Model *model, const BoardList *list, const char *source) {
    Text news = text_of("Read %s from %s.", what_was_read(list).text, source);
    if (list->count > 1)
        text_append(&news, " Page Up and Page Down go through them.");
    if (loses_own_goal(model, list, 0))
        text_append(&news, " %s", OWN_GOAL_IS_LOST);
    if (list->first_note.text[0] != '\0')
        text_append(&news, " %s.", text_capitalised(list->first_note.text).text);
    if (list->bad_count > 0)
        text_append(&news, " Left out %s:", text_counted(list->bad_count, "bad one").text);
    if (list->first_problem.text[0] != '\0')
        text_append(&news, " %s.", list->first_problem.text);
    return news;
}

/* A rectangle's notice may say how its shape was guessed. */
static bool needs_no_remark(const Model *model, const BoardList *list) {
    const Board *board = &list->boards[0];
    return list->count == 1 && list->first_problem.text[0] == '\0' && list->bad_count == 0 &&
           list->first_note.text[0] == '\0' && board->size.columns == board->size.rows &&
           !loses_own_goal(model, list, 0);
}

void paging_take_list(Model *model, BoardList list, const char *source) {
    const bool fits_as_goal = list.count == 1 && !board_list_has_goal(&list, 0) &&
                              size_equal(list.boards[0].size, model->start.size);
    list.is_only_goal &= fits_as_goal;
    notice_show(&model->notice, list.first_problem.text[0] ? NOTICE_TROUBLE : NOTICE_NEWS,
                notice_of_list(model, &list, source), model->now);
    if (list.is_only_goal ||
        (fits_as_goal && model->editor.is_open && model->editor.side == SIDE_GOAL)) {
        setup_change_both(model, &(Setup){model->start, goal_from_board(&list.boards[0])});
        board_list_free(&list);
        return;
    }
    const bool is_plain = needs_no_remark(model, &list);
    if (board_list_may_be_pair(&list))
        notice_offer_pair(&model->notice);
    model->goal_before_list = goal_of_user(model);
    board_list_free(&model->list);
    model->list = list;
    if (!model->editor.is_open)
        setup_show_board(model);
    show_page(model, 0);
    if (is_plain && !parity_can_reach(&model->start, &model->goal_board))
        notice_dismiss(&model->notice); /* it would cover the sum that explains why */
}
