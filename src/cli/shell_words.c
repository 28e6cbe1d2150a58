#include "cli/shell_words.h"

#include "tilescope/base/paths.h"

#include <string.h>

typedef struct {
    const char *opening, *closing;
    bool is_literal; /* a backslash or a dollar sign in it means itself */
} Quotes;

static const Quotes quote_pairs[] = {
    {"'", "'", true}, {"\"", "\"", false}, {"‘", "’", true}, {"“", "”", false}};

typedef struct {
    const char *at;
    char *out;
    const char *out_end;
    Text *error;
} Splitter;

static bool skip(Splitter *splitter, const char *mark) {
    const bool is_there = strncmp(splitter->at, mark, strlen(mark)) == 0;
    splitter->at += is_there ? strlen(mark) : 0;
    return is_there;
}

static bool skip_continuation(Splitter *splitter) {
    return skip(splitter, "\\\n") || skip(splitter, "\\\r\n");
}

static bool skip_space(Splitter *splitter) {
    return skip(splitter, " ") || skip(splitter, "\t") || skip(splitter, "\r") ||
           skip(splitter, "\xc2\xa0");
}

static bool put(Splitter *splitter, char byte) {
    if (splitter->out == splitter->out_end)
        return text_fail(splitter->error, "it is longer than %d KB", MAX_LINE_BYTES >> 10);
    *splitter->out++ = byte;
    return true;
}

static bool refuse_for_shell(const Splitter *splitter) {
    return text_fail(splitter->error, "its %c needs a shell, and the line is never run",
                     *splitter->at);
}

static bool take_quoted(Splitter *splitter, const Quotes *quotes) {
    while (!skip(splitter, quotes->closing)) {
        const char *at = splitter->at;
        if (*at == '\0')
            return text_fail(splitter->error, "its quote %s is never closed", quotes->opening);
        if (!quotes->is_literal) {
            if (skip_continuation(splitter))
                continue;
            if (strchr("$`", *at))
                return refuse_for_shell(splitter);
            splitter->at += at[0] == '\\' && at[1] != '\0' && strchr("$`\"\\", at[1]);
        }
        if (!put(splitter, *splitter->at++))
            return false;
    }
    return true;
}

/* One character, or one stretch in quotes. */
static bool take_part(Splitter *splitter) {
    for (int i = 0; i < COUNT_OF(quote_pairs); i++) {
        if (skip(splitter, quote_pairs[i].opening))
            return take_quoted(splitter, &quote_pairs[i]);
    }
    if (skip_continuation(splitter))
        return true;
    if (strchr("|&;<>()$`", *splitter->at))
        return refuse_for_shell(splitter);
    splitter->at += splitter->at[0] == '\\' && splitter->at[1] != '\0';
    return put(splitter, *splitter->at++);
}

static bool take_home(Splitter *splitter) {
    Text home = {{0}};
    bool is_taken = !skip(splitter, "~/") || path_expand("~/", &home, splitter->error);
    for (const char *at = home.text; is_taken && *at; at++)
        is_taken = put(splitter, *at);
    return is_taken;
}

static bool is_at_end_of_line(const Splitter *splitter) {
    return *splitter->at == '\0' || *splitter->at == '\n';
}

static bool take_word(Splitter *splitter) {
    bool is_taken = take_home(splitter);
    while (is_taken && !is_at_end_of_line(splitter) && !skip_space(splitter))
        is_taken = take_part(splitter);
    return is_taken && put(splitter, '\0');
}

bool shell_words_split(ShellWords *split, const char *text, Text *error) {
    Splitter splitter = {text, split->bytes, split->bytes + sizeof split->bytes, error};
    *split = (ShellWords){.rest = ""};
    while (!is_at_end_of_line(&splitter) && *splitter.at != '#') {
        if (skip_space(&splitter) || skip_continuation(&splitter))
            continue;
        if (split->count == MAX_WORDS)
            return text_fail(error, "it has more than %d words", MAX_WORDS);
        char *word = splitter.out;
        if (!take_word(&splitter))
            return false;
        split->words[split->count++] = word;
    }
    split->rest = splitter.at + strcspn(splitter.at, "\n");
    return true;
}
