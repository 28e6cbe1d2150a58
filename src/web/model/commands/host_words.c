/* A tab leaves F5 and Ctrl+W to the browser; see page/keyboard.js. */
#include "model/commands/table.h"

static const CommandWords present = {"Present, or stop", {"L", "F5"}, false};
static const CommandWords quit = {"Close the tab", {"Ctrl+W"}, false};

const CommandWords *command_words_on_host(CommandKind kind) {
    if (kind == COMMAND_PRESENT)
        return &present;
    return kind == COMMAND_QUIT ? &quit : &command_row(kind)->words;
}
