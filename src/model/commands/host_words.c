#include "model/commands/table.h"

const CommandWords *command_words_on_host(CommandKind kind) {
    return &command_row(kind)->words;
}
