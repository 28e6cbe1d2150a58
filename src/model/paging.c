#include "model/paging.h"

#include "model/setup.h"
#include "tilescope/puzzle/parity.h"

static const char OWN_GOAL_IS_LOST[] =
    "Your own goal has another size, so the goal is now blank last.";

static void show_page(Model *model, size_t page) {
    model->page = page;
    race_on_show(model)->is_playing = false;
    setup_change_both(model, &(Setup){model->list.boards[page], model->goal});
}

static bool loses_own_goal(const Model *model, const Board *start) {
    return model->goal.kind == GOAL_CUSTOM && !size_equal(start->size, model->start.size);
}

void paging_turn(Model *model, int direction) {
    const size_t count = model->list.count;
    if (count <= 1)
        return;
    const size_t page = (model->page + count + direction) % count;
    if (loses_own_goal(model, &model->list.boards[page]))
        notice_show(&model->notice, NOTICE_NEWS, text_of("%s", OWN_GOAL_IS_LOST), model->now);
    show_page(model, page);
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

static Text notice_of_list(const Model *model, const BoardList *list, const char *source) {
    Text news = text_of("Read %s from %s.", text_counted(list->count, "board").text, source);
    if (list->count > 1)
        text_append(&news, " Page Up and Page Down go through them.");
    if (loses_own_goal(model, &list->boards[0]))
        text_append(&news, " %s", OWN_GOAL_IS_LOST);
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
           board->size.columns == board->size.rows && !loses_own_goal(model, board);
}

void paging_take_list(Model *model, BoardList list, const char *source) {
    const bool is_a_goal = model->editor.is_open && model->editor.side == SIDE_GOAL &&
                           list.count == 1 && size_equal(list.boards[0].size, model->start.size);
    notice_show(&model->notice, list.first_problem.text[0] ? NOTICE_TROUBLE : NOTICE_NEWS,
                notice_of_list(model, &list, source), model->now);
    if (is_a_goal) {
        setup_change_both(model, &(Setup){model->start, goal_from_board(&list.boards[0])});
        board_list_free(&list);
    } else {
        const bool is_plain = needs_no_remark(model, &list);
        board_list_free(&model->list);
        model->list = list;
        if (!model->editor.is_open)
            setup_show_board(model);
        show_page(model, 0);
        if (is_plain && !parity_can_reach(&model->start, &model->goal_board))
            notice_dismiss(&model->notice); /* it would cover the sum that explains why */
    }
}
