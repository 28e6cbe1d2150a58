/* The ways in which people bring a board of their own: the editor, a file, a notable one, undo. */
#include "model/commands/apply.h"

#include "tilescope/model/notable.h"
#include "tilescope/puzzle/parity.h"

static const char OWN_GOAL_IS_LOST[] =
    "Your own goal has another size, so the goal is now blank last.";

static void edit(Model *model, const Edit *edit) {
    Board start = model->start;
    Board goal = model->goal_board;
    Text error;
    if (!editor_apply(&model->editor, edit, edit->side == SIDE_START ? &start : &goal, &error))
        notice_show(&model->notice, NOTICE_TROUBLE, error, model->now);
    if (!board_equal(&goal, &model->goal_board))
        setup_change_both(model, &(Setup){start, goal_from_board(&goal)});
    else if (!board_equal(&start, &model->start))
        setup_change_board(model, &start);
}

static void close_editor(Model *model) {
    /* A separator completes a half-typed number. */
    edit(model, &(Edit){EDIT_TYPE, model->editor.side, .character = ' '});
    model->editor.is_open = false;
}

static void open_editor(Model *model) {
    race_pause(race_on_show(model));
    model->shuffler.is_active = model->is_map_enlarged = false;
    model->panel = PANEL_NONE;
    model->editor = editor_opened(&model->start, &model->goal_board, model->now);
}

static bool apply_while_editing(Model *model, const Command *command) {
    switch (command->kind) {
    case COMMAND_EDIT:
        edit(model, &command->edit);
        return true;
    case COMMAND_EDIT_BOARDS:
        close_editor(model);
        return true;
    case COMMAND_SOLVE_SCREEN:
    case COMMAND_COMPARE_SCREEN:
    case COMMAND_TREE_SCREEN:
    case COMMAND_STUDY_SCREEN:
    case COMMAND_SEARCH_ANYWAY:
        close_editor(model);
        return false;
    case COMMAND_ENLARGE_MAP:
    case COMMAND_NEXT_ALGORITHM:
    case COMMAND_PREVIOUS_ALGORITHM:
        return true;
    default: /* the run is out of sight, and stays where it is */
        return command->kind <= COMMAND_AUTO_SPEED;
    }
}

static void show_page(Model *model, size_t page) {
    model->page = page;
    race_on_show(model)->is_playing = false;
    setup_change_both(model, &(Setup){model->list.boards[page], model->goal});
}

static bool loses_own_goal(const Model *model, const Board *start) {
    return model->goal.kind == GOAL_CUSTOM && !size_equal(start->size, model->start.size);
}

static void turn_page(Model *model, int direction) {
    const size_t count = model->list.count;
    if (count <= 1)
        return;
    const size_t page = (model->page + count + direction) % count;
    if (loses_own_goal(model, &model->list.boards[page]))
        notice_show(&model->notice, NOTICE_NEWS, text_of("%s", OWN_GOAL_IS_LOST), model->now);
    show_page(model, page);
}

/* The nearest page with the board on show, since a file may hold it twice. */
static void find_page(Model *model) {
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

static Text news_of_board_list(const Model *model, const BoardList *list, const char *source) {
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
static bool is_plain_news(const Model *model, const BoardList *list) {
    const Board *board = &list->boards[0];
    return list->count == 1 && list->first_problem.text[0] == '\0' && list->bad_count == 0 &&
           board->size.columns == board->size.rows && !loses_own_goal(model, board);
}

void model_take_board_list(Model *model, BoardList list, const char *source) {
    const bool is_a_goal = model->editor.is_open && model->editor.side == SIDE_GOAL &&
                           list.count == 1 && size_equal(list.boards[0].size, model->start.size);
    notice_show(&model->notice, list.first_problem.text[0] ? NOTICE_TROUBLE : NOTICE_NEWS,
                news_of_board_list(model, &list, source), model->now);
    if (is_a_goal) {
        setup_change_both(model, &(Setup){model->start, goal_from_board(&list.boards[0])});
        board_list_free(&list);
    } else {
        const bool is_plain = is_plain_news(model, &list);
        board_list_free(&model->list);
        model->list = list;
        if (model->screen == SCREEN_STUDY && !model->editor.is_open)
            setup_change_screen(model, SCREEN_SOLVE);
        show_page(model, 0);
        if (is_plain && !parity_can_reach(&model->start, &model->goal_board))
            notice_dismiss(&model->notice); /* it would cover the sum that explains why */
    }
    model_tick(model, model->now);
}

static void show_notable(Model *model, const Notable *notable) {
    const Setup setup = notable_setup(notable);
    model->panel = PANEL_NONE;
    if (model->screen == SCREEN_STUDY)
        setup_change_screen(model, SCREEN_SOLVE);
    if (notable->algorithm) {
        const Algorithm *algorithm = algorithm_named(notable->algorithm);
        model->races[SCREEN_SOLVE].lanes[0].config.algorithm = algorithm;
        model->races[SCREEN_TREE].lanes[0].config.algorithm = algorithm;
    }
    race_on_show(model)->is_playing = false;
    board_list_free(&model->list);
    setup_change_both(model, &setup);
}

bool model_can_undo(const Model *model, int direction) {
    if (model_shows_hand(model))
        return direction < 0 || hand_can_go(&model->hand, direction);
    return undo_can_go(&model->undo, direction);
}

static void undo(Model *model, int direction) {
    if (!undo_can_go(&model->undo, direction))
        return;
    race_on_show(model)->is_playing = false;
    setup_change_both(model, undo_go(&model->undo, direction));
    find_page(model);
}

bool apply_boards(Model *model, const Command *command) {
    if (model->editor.is_open && apply_while_editing(model, command))
        return true;
    switch (command->kind) {
    case COMMAND_EDIT_BOARDS:
        open_editor(model);
        return true;
    case COMMAND_PASTE:
        model->wants_to_paste = true;
        return true;
    case COMMAND_UNDO:
    case COMMAND_REDO:
        undo(model, command->kind == COMMAND_REDO ? 1 : -1);
        return true;
    case COMMAND_NEXT_BOARD:
    case COMMAND_PREVIOUS_BOARD:
        turn_page(model, command->kind == COMMAND_NEXT_BOARD ? 1 : -1);
        return true;
    case COMMAND_SET_BOARDS:
        setup_change_both(model, &command->setup);
        return true;
    case COMMAND_SHOW_NOTABLE:
        show_notable(model, &notable_boards[command->notable]);
        return true;
    case COMMAND_SEARCH_ANYWAY:
        setup_search_anyway(model);
        return true;
    default:
        return false;
    }
}
