#include "tilescope/model/commands/command.h"

#include <string.h>

static const CommandWords commands[KEYED_COMMAND_COUNT] = {
    [COMMAND_PLAY_OR_PAUSE] = {"Play or pause", {"Space"}, false},
    [COMMAND_STEP_FORWARD] = {"Step forward", {"."}, true},
    [COMMAND_STEP_BACK] = {"Step back", {","}, true},
    [COMMAND_SKIP_FORWARD] = {"Skip to the end of the phase", {"End"}, false},
    [COMMAND_SKIP_BACK] = {"Skip to the start of the phase", {"Home"}, false},
    [COMMAND_RESTART] = {"Back to the start", {"R"}, false},
    [COMMAND_FASTER] = {"Faster", {"+", "="}, true},
    [COMMAND_SLOWER] = {"Slower", {"-"}, true},
    [COMMAND_AUTO_SPEED] = {"Auto speed on or off", {"A"}, false},
    [COMMAND_SHUFFLE] = {"Shuffle", {"S"}, false},
    [COMMAND_EDIT_BOARDS] = {"Edit the board and the goal", {"E"}, false},
    [COMMAND_COPY_BOARD] = {"Copy the board", {"Ctrl+C"}, false},
    [COMMAND_PASTE] = {"Paste a board", {"Ctrl+V"}, false},
    [COMMAND_SAVE_PICTURE] = {"Save a picture", {"Ctrl+S"}, false},
    [COMMAND_UNDO] = {"Undo", {"Ctrl+Z"}, true},
    [COMMAND_REDO] = {"Redo", {"Ctrl+Y"}, true},
    [COMMAND_NEXT_BOARD] = {"Next board of a file", {"PageDown"}, true},
    [COMMAND_PREVIOUS_BOARD] = {"Previous board of a file", {"PageUp"}, true},
    [COMMAND_HINT] = {"Hint", {"H"}, false},
    [COMMAND_CHECK_COUNT] = {"Check my count", {"C"}, false},
    [COMMAND_NEXT_ALGORITHM] = {"Next algorithm", {"]"}, true},
    [COMMAND_PREVIOUS_ALGORITHM] = {"Previous algorithm", {"["}, true},
    [COMMAND_SOLVE_SCREEN] = {"Solve: watch one algorithm", {"1"}, false},
    [COMMAND_COMPARE_SCREEN] = {"Compare: race several", {"2"}, false},
    [COMMAND_TREE_SCREEN] = {"Tree: follow each step", {"3"}, false},
    [COMMAND_STUDY_SCREEN] = {"Study: many boards at once", {"4"}, false},
    [COMMAND_ENLARGE_MAP] = {"Enlarge the map, or go back", {"M"}, false},
    [COMMAND_SWITCH_THEME] = {"Dark or light theme", {"T"}, false},
    [COMMAND_FULL_SCREEN] = {"Full screen", {"F11"}, false},
    [COMMAND_LARGER] = {"Larger interface", {"Ctrl++", "Ctrl+="}, false},
    [COMMAND_SMALLER] = {"Smaller interface", {"Ctrl+-"}, false},
    [COMMAND_USUAL_SCALE] = {"Usual interface size", {"Ctrl+0"}, false},
    [COMMAND_HELP] = {"Help", {"F1", "?"}, false},
    [COMMAND_QUIT] = {"Quit", {"Ctrl+Q"}, false},
};

const CommandWords *command_words(CommandKind kind) {
    return &commands[kind];
}

bool command_for_key(const char *key, CommandKind *kind) {
    for (int i = 0; i < KEYED_COMMAND_COUNT; i++) {
        for (int k = 0; k < KEYS_PER_COMMAND && commands[i].keys[k]; k++) {
            if (strcmp(commands[i].keys[k], key) == 0) {
                *kind = (CommandKind)i;
                return true;
            }
        }
    }
    return false;
}
