/* The top bar's menu of ways to get a board. */
#include "tilescope/views/parts.h"

typedef struct {
    MenuItems list;
    Command commands[UI_MAX_MENU_ITEMS];
} Choices;

static MenuItem *offer(Choices *choices, const char *label, const char *tip, Command command) {
    choices->commands[choices->list.count] = command;
    MenuItem *item = menu_add(&choices->list, label);
    item->tip = tip;
    if ((int)command.kind < KEYED_COMMAND_COUNT)
        item->note = command_words(command.kind)->keys[0];
    return item;
}

void board_menu(const View *view, Rect rect) {
    Choices choices = {.list.current = -1};
    offer(&choices, "Shuffle", "Deal a new board.", (Command){.kind = COMMAND_SHUFFLE});
    const Control control = {"board menu", .tip = "Edit, paste or choose a board."};
    const int chosen = ui_select(view->ui, control, rect, "Board", &choices.list);
    if (chosen >= 0)
        view_emit(view, choices.commands[chosen]);
}
