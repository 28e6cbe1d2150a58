/* The top bar's menu of ways to get a board. */
#include "tilescope/search/cost_wording.h"
#include "views/pseudocode/pseudocode.h"
#include "views/screens.h"

#include <string.h>

enum { LONGEST_FILE_LABEL = 32 };

/* The file's name, cut between characters if it is long. */
static Text label_of(const Picture *picture) {
    const char *name = picture_file_name(picture_path(picture));
    int length = LONGEST_FILE_LABEL;
    if (strlen(name) <= LONGEST_FILE_LABEL)
        return text_of("%s", name);
    while (length > 0 && byte_continues_character(name[length]))
        length--;
    return text_of("%.*s…", length, name);
}

static void offer_tiles(Choices *choices, const TileStyle *tile_style) {
    const Picture *own = tile_style->pictures[TILES_FROM_FILE];
    const Text labels[TILES_COUNT] = {text_of("Plain tiles"), text_of("Built-in picture"),
                                      own ? label_of(own) : text_of("Your own picture…")};
    static const char *const tips[TILES_COUNT] = {
        "Tiles that show only their numbers.", "Cut a landscape into the tiles.",
        "Your picture. For another, choose Open, or drop one on the window."};
    for (Tiles tiles = TILES_NUMBERS; tiles < TILES_COUNT; tiles++) {
        if (tiles == TILES_FROM_FILE && !own) {
            choices_offer(choices, labels[tiles].text,
                          "Choose a PNG or JPEG to cut into the tiles.",
                          (Command){.kind = COMMAND_CHOOSE_PICTURE});
            continue;
        }
        MenuItem *item = choices_offer(choices, labels[tiles].text, tips[tiles],
                                       (Command){.kind = COMMAND_SET_TILES, .tiles = tiles});
        item->note = tiles == tile_style->shown ? "shown" : NULL;
    }
    MenuItem *numbers = choices_offer(choices, "Numbers on the picture", "Show or hide them.",
                                      (Command){.kind = COMMAND_SWITCH_NUMBERS});
    numbers->note = tile_style->hides_numbers ? "off" : "on";
    if (!tile_style_picture(tile_style))
        numbers->disabled_why = "Choose a picture first.";
}

static const char *why_not_undo(const Model *model, int direction) {
    if (model_can_undo(model, direction))
        return NULL;
    return direction < 0 ? "There is nothing to undo." : "There is nothing to redo.";
}

void undo_button(const View *view, Rect rect, int direction) {
    const CommandKind kind = direction < 0 ? COMMAND_UNDO : COMMAND_REDO;
    Control control = view_control(direction < 0 ? "undo" : "redo", kind);
    control.disabled_why = why_not_undo(view->model, direction);
    if (ui_button(view->ui, control, rect, control.tip))
        view_command(view, kind);
}

static void offer_boards(Choices *choices, const Model *model) {
    const bool is_editing = model->editor.is_open;
    choices_offer(choices, is_editing ? "Close the editor" : "Edit the board and the goal",
                  "Drag tiles or type numbers.", (Command){.kind = COMMAND_EDIT_BOARDS});
    choices_offer(choices, "Open…",
                  "A file of boards, or a picture. You can also drop one on the window.",
                  (Command){.kind = COMMAND_OPEN});
    choices_offer(choices, "Paste",
                  "One board or many, written in almost any way; or a command line.",
                  (Command){.kind = COMMAND_PASTE});
    choices_offer(choices, "Notable boards…",
                  "The hardest, the impossible, and some from textbooks.",
                  (Command){.kind = COMMAND_SHOW_PANEL, .panel = PANEL_NOTABLE});
    choices_offer(choices, "Move costs…", "Price the moves by tile or by direction.",
                  (Command){.kind = COMMAND_SHOW_PANEL, .panel = PANEL_COSTS})
        ->note = model_has_costs(model) ? cost_kind_words(model->costs.kind) : NULL;
    choices_offer(choices, "Shuffle", "Deal a new board.", (Command){.kind = COMMAND_SHUFFLE})
        ->disabled_why =
        !model_screen(model)->shows_board && !is_editing ? "A study deals its own boards." : NULL;
    choices_offer(choices, "Play by hand, with a hint",
                  "Click a tile in line with the gap, or use the arrows.",
                  (Command){.kind = COMMAND_HINT})
        ->disabled_why = !model_screen(model)->allows_hand_play || is_editing
                             ? "That is done on the Solve screen."
                             : NULL;
    choices_offer(choices, "Check my count…",
                  "Find the rules under which your own program's count comes out on this board.",
                  (Command){.kind = COMMAND_CHECK_COUNT})
        ->disabled_why = count_why_not(model);
    choices_offer(choices, "Undo", "Go back to the board or the costs before.",
                  (Command){.kind = COMMAND_UNDO})
        ->disabled_why = why_not_undo(model, -1);
    choices_offer(choices, "Redo", "Take back an undo.", (Command){.kind = COMMAND_REDO})
        ->disabled_why = why_not_undo(model, 1);
}

void board_menu(const View *view, Rect rect) {
    Choices choices = {.list.current = -1};
    offer_boards(&choices, view->model);
    offer_tiles(&choices, &view->model->tile_style);
    pseudocode_offer(view, &choices);
    choices_offer(&choices, "Present", "For a projector: no menus, and large text.",
                  (Command){.kind = COMMAND_PRESENT});
    const Control control = {"board menu", .tip = "Edit, open, paste or choose a board."};
    const int chosen = ui_select(view->ui, control, rect, "Board", &choices.list);
    if (chosen >= 0)
        view_emit(view, choices.commands[chosen]);
}
