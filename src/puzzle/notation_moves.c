/* Lists of moves: letters, run together or set apart by spaces, commas and line ends. */
#include "tilescope/puzzle/notation.h"

#include <string.h>

static bool append_letters(Path *path, Token token, MovesOf of, Text *error) {
    for (size_t i = 0; i < token.length; i++) {
        const Move move = move_from_letter(token.text[i], of);
        if (move == MOVE_NONE) {
            return text_fail(error, "move %zu, at \"%s\", is not U, D, L or R", path->length + 1,
                             notation_excerpt(token.text + i, token.length - i).text);
        }
        path->moves[path->length++] = (uint8_t)move;
    }
    return true;
}

bool notation_read_moves(const char *text, MovesOf of, Path *path, Text *error) {
    const size_t length = strlen(text);
    if (!path_allocate(path, length))
        return text_fail(error, "there is not enough memory for the moves");
    path->length = 0;
    Scanner scanner = scanner_of(text, length);
    for (Token token = scanner_next(&scanner); token.kind != TOKEN_END;
         token = scanner_next(&scanner)) {
        const bool is_separator = token.kind == TOKEN_COMMA || token.kind == TOKEN_NEWLINE;
        if (!is_separator && !append_letters(path, token, of, error)) {
            path_free(path);
            return false;
        }
    }
    return true;
}
