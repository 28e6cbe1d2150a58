/* The rows of the command table. */
#ifndef TILESCOPE_MODEL_COMMANDS_TABLE_H
#define TILESCOPE_MODEL_COMMANDS_TABLE_H

#include "model/commands/handlers.h"

/* What model_apply checks or does before it calls the handler. */
typedef enum {
    NOT_IN_EDITOR = 1 << 0,  /* ignored while the editor is open */
    NEEDS_BOARD = 1 << 1,    /* ignored unless the screen or the editor shows the board */
    CLOSES_EDITOR = 1 << 2,  /* closes the editor first */
    ENDS_HAND_PLAY = 1 << 3, /* ends playing by hand first */
    NEEDS_RACE = NOT_IN_EDITOR | NEEDS_BOARD,
} CommandFlag;

typedef struct {
    CommandHandler *handler;
    unsigned flags;     /* of CommandFlag */
    CommandWords words; /* only for a command with a key */
} CommandRow;

const CommandRow *command_row(CommandKind kind);

/* host_words.c: those of the row, unless a browser needs the key for itself. */
const CommandWords *command_words_on_host(CommandKind kind);

#endif
