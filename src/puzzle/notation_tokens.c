#include "tilescope/puzzle/notation_tokens.h"

#include <string.h>

enum { EXCERPT_BYTES = 20 };

static const char byte_order_mark[] = "\xef\xbb\xbf";
static const char no_break_space[] = "\xc2\xa0";

/* The length of `prefix` if the text goes on with it, or 0. */
static size_t match(const Scanner *scanner, const char *prefix) {
    const size_t length = strlen(prefix);
    const bool fits = (size_t)(scanner->end - scanner->at) >= length;
    return fits && memcmp(scanner->at, prefix, length) == 0 ? length : 0;
}

/* A byte order mark counts as a space anywhere, since joining files leaves some in the middle. */
static size_t match_space(const Scanner *scanner) {
    return match(scanner, " ") + match(scanner, "\t") + match(scanner, no_break_space) +
           match(scanner, byte_order_mark);
}

static TokenKind kind_at(const Scanner *scanner) {
    if (scanner->at == scanner->end)
        return TOKEN_END;
    switch (*scanner->at) {
    case ',':
        return TOKEN_COMMA;
    case '/':
        return TOKEN_SLASH;
    case '[':
    case '(':
    case '{':
        return TOKEN_OPEN;
    case ']':
    case ')':
    case '}':
        return TOKEN_CLOSE;
    case '\r':
    case '\n':
        return TOKEN_NEWLINE;
    default:
        return TOKEN_WORD;
    }
}

static void pass_newline(Scanner *scanner) {
    scanner->at += match(scanner, "\r\n") ? 2 : 1;
    scanner->line++;
    scanner->in_line = false;
}

/* "//" must stand apart to begin a comment, or a doubled slash would silently drop rows. */
static void skip_spaces_and_comments(Scanner *scanner) {
    for (;;) {
        const char *start = scanner->at;
        while (match_space(scanner))
            scanner->at += match_space(scanner);
        const bool stands_apart = scanner->at > start || !scanner->in_line;
        if (!match(scanner, "#") && !(stands_apart && match(scanner, "//")))
            return;
        while (kind_at(scanner) != TOKEN_NEWLINE && kind_at(scanner) != TOKEN_END)
            scanner->at++;
        if (scanner->in_line || kind_at(scanner) == TOKEN_END)
            return;
        pass_newline(scanner);
    }
}

Scanner scanner_of(const char *text, size_t length) {
    return (Scanner){.at = text, .end = text + length, .line = 1};
}

Token scanner_next(Scanner *scanner) {
    skip_spaces_and_comments(scanner);
    const char *start = scanner->at;
    const TokenKind kind = kind_at(scanner);
    if (kind == TOKEN_NEWLINE) {
        pass_newline(scanner);
    } else if (kind != TOKEN_END) {
        scanner->in_line = true;
        scanner->at++;
        while (kind == TOKEN_WORD && kind_at(scanner) == TOKEN_WORD && !match_space(scanner) &&
               !match(scanner, "#"))
            scanner->at++;
    }
    return (Token){kind, start, (size_t)(scanner->at - start)};
}

TokenKind scanner_peek(Scanner scanner) {
    return scanner_next(&scanner).kind;
}

bool scanner_skip_empty_lines(Scanner *scanner) {
    for (bool skipped = false;; skipped = true) {
        skip_spaces_and_comments(scanner);
        if (kind_at(scanner) != TOKEN_NEWLINE)
            return skipped;
        pass_newline(scanner);
    }
}

/* The bytes of the first character, or 0 if that is a control character or broken UTF-8. */
static size_t printable_length(const char *text, size_t available) {
    const unsigned char lead = (unsigned char)text[0];
    if (lead >= ' ' && lead <= '~')
        return 1;
    const size_t length = 2U + (lead >= 0xe0U) + (lead >= 0xf0U);
    if (lead < 0xc2U || lead > 0xf4U || length > available)
        return 0;
    for (size_t i = 1; i < length; i++) {
        if (((unsigned char)text[i] & 0xc0U) != 0x80U)
            return 0;
    }
    return length;
}

Figure notation_excerpt(const char *text, size_t length) {
    Figure excerpt = {{0}};
    size_t used = 0;
    while (used < length && used < EXCERPT_BYTES) {
        const size_t bytes = printable_length(text + used, length - used);
        if (bytes == 0) {
            excerpt.text[used++] = '?';
        } else {
            memcpy(excerpt.text + used, text + used, bytes);
            used += bytes;
        }
    }
    if (used < length)
        memcpy(excerpt.text + used, "...", sizeof "...");
    return excerpt;
}
