/* The top bar's menu of ways to get a board. */
#include "tilescope/views/parts.h"

#include <string.h>

enum { LONGEST_FILE_LABEL = 32 };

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

/* The file's name, cut between characters if it is long. */
static Text label_of(const Picture *picture) {
    const char *name = picture_file_name(picture_path(picture));
    int length = LONGEST_FILE_LABEL;
    if (strlen(name) <= LONGEST_FILE_LABEL)
        return text_of("%s", name);
    while (length > 0 && (name[length] & 0xc0) == 0x80)
        length--;
    return text_of("%.*s…", length, name);
}

static void offer_tiles(Choices *choices, const Tiling *tiling) {
    const Picture *own = tiling->pictures[TILES_FROM_FILE];
    const Text labels[TILES_COUNT] = {text_of("Plain tiles"), text_of("Built-in picture"),
                                      own ? label_of(own) : text_of("Your own picture")};
    static const char *const tips[TILES_COUNT] = {
        "Tiles that show only their numbers.", "Cut a landscape into the tiles.",
        "Your picture. Drop a PNG or JPEG on the window for another."};
    for (Tiles tiles = TILES_NUMBERS; tiles < TILES_COUNT; tiles++) {
        MenuItem *item = offer(choices, labels[tiles].text, tips[tiles],
                               (Command){.kind = COMMAND_SET_TILES, .tiles = tiles});
        item->note = tiles == tiling->shown ? "shown" : NULL;
        if (tiles == TILES_FROM_FILE && !own)
            item->disabled_why = "Drop a PNG or JPEG on the window.";
    }
    MenuItem *numbers = offer(choices, "Numbers on the picture", "Show or hide them.",
                              (Command){.kind = COMMAND_SWITCH_NUMBERS});
    numbers->note = tiling->hides_numbers ? "off" : "on";
    if (!tiling_picture(tiling))
        numbers->disabled_why = "Choose a picture first.";
}

void board_menu(const View *view, Rect rect) {
    Choices choices = {.list.current = -1};
    offer(&choices, "Shuffle", "Deal a new board.", (Command){.kind = COMMAND_SHUFFLE});
    offer_tiles(&choices, &view->model->tiling);
    const Control control = {"board menu", .tip = "Edit, paste or choose a board."};
    const int chosen = ui_select(view->ui, control, rect, "Board", &choices.list);
    if (chosen >= 0)
        view_emit(view, choices.commands[chosen]);
}
