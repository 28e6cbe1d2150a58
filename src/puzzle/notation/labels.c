/* Finds "start" and "goal" in headings, comments and names such as goalState or *final-board*.
 *
 * Such a word is a label only if the words around it leave it one. "Enter the goal state:" is, but
 * "Final exam", "2 moves from the goal" and "Nodes to goal: 8" are not. */
#include "puzzle/notation/labels.h"

#include <string.h>
#include <strings.h>

static const struct {
    const char *stem;
    BoardRole role;
    bool is_common_word; /* so any unknown word after it gives it another meaning */
} stems[] = {
    {"goal", ROLE_GOAL, false},     {"target", ROLE_GOAL, false}, {"objetivo", ROLE_GOAL, false},
    {"ziel", ROLE_GOAL, false},     {"目标", ROLE_GOAL, false},   {"目標", ROLE_GOAL, false},
    {"final", ROLE_GOAL, true},     {"end", ROLE_GOAL, true},     {"desired", ROLE_GOAL, true},
    {"dest", ROLE_GOAL, true},      {"start", ROLE_START, false}, {"initial", ROLE_START, false},
    {"inicial", ROLE_START, false}, {"init", ROLE_START, true},   {"begin", ROLE_START, true},
    {"source", ROLE_START, true},   {"初始", ROLE_START, false},
};

static const char board_words[] =
    " board state puzzle tiles grid matrix configuration config position layout arrangement node "
    "instance problem pattern estado zustand 状态 ";
static const char fillers[] =
    " s ing ination states is the and of for a as be follows below here given this was array list "
    "arr str string vector case test ";
static const char distance_words[] =
    " from near moves move steps distance away path already not cost reached found ";

typedef struct {
    Label label;
    LabelPlace place;
    int patience;      /* how many unknown words may still follow the role */
    int depth;         /* of brackets, at the role: deeper words are an aside */
    bool needs_more;   /* a bare "END" closes a board and labels none */
    bool is_distance;  /* a goal that is named now is only talked about */
    bool after_colon;  /* words there are the label's value, or code such as "new int[]" */
    bool has_value;    /* so as a heading it is used up */
    bool has_stranger; /* an unknown word, anywhere */
} LabelReader;

static void take_role(LabelReader *reader, int stem, int depth) {
    Label *label = &reader->label;
    const BoardRole role = stems[stem].role;
    if (role == ROLE_GOAL && reader->is_distance && label_role(*label) != ROLE_START)
        return;
    if (label_role(*label) != role) {
        label->count %= COUNT_OF(label->roles);
        label->roles[label->count++] = role;
    }
    reader->patience = !stems[stem].is_common_word;
    reader->depth = depth;
    reader->needs_more = strcmp(stems[stem].stem, "end") == 0;
    reader->after_colon = reader->has_value = false;
}

static void take_part(LabelReader *reader, const char *part, int depth) {
    for (int i = 0; i < COUNT_OF(stems); i++) {
        const size_t length = strlen(stems[i].stem);
        if (part[0] == stems[i].stem[0] && strncmp(part, stems[i].stem, length) == 0) {
            take_role(reader, i, depth);
            part += length;
            break;
        }
    }
    if (strcmp(part, "contents") == 0 && label_role(reader->label) == ROLE_START)
        reader->label.count--; /* Lisp's :initial-contents */
    const bool is_noun = word_is_among(part, board_words);
    reader->label.names_board |= is_noun;
    reader->needs_more &= !is_noun;
    if (!part[0] || is_noun || word_is_among(part, fillers))
        return;
    reader->has_stranger = true;
    reader->is_distance |= word_is_among(part, distance_words);
    reader->has_value |= reader->after_colon;
    if (!reader->after_colon && depth <= reader->depth && reader->patience-- == 0)
        reader->label.count = 0;
}

/* A name's parts end at anything that is no letter, and before a capital after a small letter. */
static void take_parts(LabelReader *reader, Token word, int depth) {
    Figure part = {{0}};
    size_t length = 0;
    for (size_t i = 0; i <= word.length; i++) {
        const int byte = i < word.length ? (unsigned char)word.text[i] : 0;
        const bool is_letter = symbol_is_letter(byte) || byte >= 0x80;
        if (length > 0 && (!is_letter || (symbol_lower(byte) != byte && word.text[i - 1] >= 'a'))) {
            part.text[length] = '\0';
            take_part(reader, part.text, depth);
            length = 0;
        }
        if (is_letter && length < FIGURE_CAPACITY - 1)
            part.text[length++] = (char)symbol_lower(byte);
    }
}

static void take_token(LabelReader *reader, Token token, TokenKind last) {
    const bool is_named = token.kind == TOKEN_OPEN && token.text[0] != '\\';
    if (token.kind == TOKEN_WORD && last == TOKEN_COLON && symbol_is_digit(token.text[0]))
        reader->label.count = 0;
    if (token.kind == TOKEN_WORD || is_named)
        take_parts(reader, token, token.brackets.depth - is_named);
    if (token.kind == TOKEN_WORD && reader->place == LABEL_HEADING)
        reader->has_value |= token.symbol == '!' || (token.symbol == '.' && token.length > 3);
    reader->has_value &= token.kind != TOKEN_OPEN;
    reader->after_colon |= token.kind == TOKEN_COLON;
    reader->needs_more &= token.kind != TOKEN_COLON && token.kind != TOKEN_OPEN;
    reader->is_distance &= token.kind != TOKEN_COLON && token.kind != TOKEN_COMMA;
}

Label label_read(Scanner words, LabelPlace place) {
    LabelReader reader = {.place = place};
    TokenKind last = TOKEN_END;
    for (Token token = scanner_next(&words); token.kind != TOKEN_END;
         token = scanner_next(&words)) {
        if (token.kind == TOKEN_COMMENT)
            words.at = token.text + 1;
        take_token(&reader, token, last);
        last = token.kind;
    }
    const bool is_closer = reader.needs_more && reader.label.count == 1;
    const bool is_void[] = {[LABEL_BEFORE_BOARD] = false,
                            [LABEL_HEADING] = reader.has_value || is_closer,
                            [LABEL_CAPTION] = reader.has_stranger || is_closer,
                            [LABEL_NAME] = reader.has_stranger};
    return is_void[place] ? (Label){.count = 0} : reader.label;
}

bool label_may_name_goal(const char *text, const char *end) {
    for (int i = 0; i < COUNT_OF(stems) && stems[i].role == ROLE_GOAL; i++) {
        const char *stem = stems[i].stem;
        const size_t length = strlen(stem);
        for (const char *at = text; (size_t)(end - at) >= length; at++) {
            if ((*at | ' ') == (stem[0] | ' ') && strncasecmp(at, stem, length) == 0)
                return true;
        }
    }
    return false;
}
