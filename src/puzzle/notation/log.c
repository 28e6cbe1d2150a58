/* The boards in a program's output, each with the g, h and f that were printed with it.
 *
 * Those on a board's own lines are its own. Those on lines between boards belong to the board below
 * them, unless the log has some after its last board and none before its first. */
#include "puzzle/notation/finder.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define NO_COSTS ((LoggedCosts){NAN, NAN, NAN})

static bool has_any(LoggedCosts costs) {
    return !isnan(costs.g) || !isnan(costs.h) || !isnan(costs.f);
}

/* Keeps the value if the name is that of a cost. */
static void take_cost(LoggedCosts *costs, Scanner name, Scanner value) {
    Figure figure = {{0}};
    for (int i = 0; value.at < value.end && i < FIGURE_CAPACITY - 1; value.at++)
        figure.text[i++] = (char)(*value.at == ',' ? '.' : *value.at);
    if (!symbol_is_digit(figure.text[0]))
        return;
    if (text_is_among(name, " g g(n) gn g_n gscore g_score gcost g_cost gval g_value "))
        costs->g = strtod(figure.text, NULL);
    if (text_is_among(name, " h h(n) hn h_n hscore h_score hcost h_cost hval h_value heuristic "))
        costs->h = strtod(figure.text, NULL);
    if (text_is_among(name, " f f(n) fn f_n fscore f_score fcost f_cost fval f_value "))
        costs->f = strtod(figure.text, NULL);
}

/* Finds "g=0", "h(n) = 2" and "f: 2". In "f = g + h = 5" the value is that of the first name. */
static void read_costs(LoggedCosts *costs, const char *begin, const char *end) {
    Scanner scanner = scanner_of(begin, (size_t)(end - begin));
    Scanner name = scanner_of(begin, 0);
    bool is_in_sum = false;
    Token last = {.kind = TOKEN_END};
    for (Token token = scanner_next(&scanner); token.kind != TOKEN_END;
         last = token, token = scanner_next(&scanner)) {
        const Scanner text = scanner_of(token.text, token.length);
        if (token.kind == TOKEN_COMMENT) {
            scanner.at = token.text + 1;
        } else if (token.kind == TOKEN_WORD && symbol_is_digit(token.text[0])) {
            take_cost(costs, name, text);
            name.end = name.at;
            is_in_sum = false;
        } else if (token.kind == TOKEN_NEWLINE) {
            name.end = name.at;
            is_in_sum = false;
        } else if (token.kind == TOKEN_WORD || (token.kind == TOKEN_OPEN && token.length > 1)) {
            const Scanner word = scanner_of(token.text, token.length - (token.kind == TOKEN_OPEN));
            is_in_sum |= last.kind == TOKEN_COLON && text_is_among(name, " f ") &&
                         text_is_among(word, " g g+h ");
            if (!is_in_sum && !(last.kind == TOKEN_OPEN && last.length == 2))
                name = word;
        }
    }
}

static bool costs_follow_boards(Finder finder) {
    const char *gap = finder.scanner.at;
    LoggedCosts costs = NO_COSTS;
    Group group;
    for (bool is_first = true; finder_next(&finder, &group); is_first = false) {
        if (is_first)
            read_costs(&costs, gap, group.begin);
        if (has_any(costs) || group.is_record)
            return false;
        gap = group.end.at;
    }
    read_costs(&costs, gap, finder.scanner.end);
    return has_any(costs);
}

static LoggedCosts costs_of(const Group *group, const char *gap, const char *gap_end) {
    LoggedCosts costs = NO_COSTS;
    Fields fields = group->fields;
    if (!group->is_record) {
        read_costs(&costs, gap, gap_end);
        read_costs(&costs, group->begin, group->end.at);
    }
    for (Field field; group->is_record && fields_next(&fields, &field);)
        take_cost(&costs, field.name, field.value);
    return group->count == 1 ? costs : NO_COSTS;
}

void notation_read_log(const BoardText *text, LogHandler handle, void *context) {
    Finder finder = finder_of(text, true);
    const bool costs_follow = costs_follow_boards(finder);
    const char *last_end = finder.scanner.at;
    Group groups[2] = {{0}};
    bool has_group = finder_next(&finder, &groups[0]);
    for (int turn = 0; has_group; turn = !turn) {
        const Group *group = &groups[turn];
        has_group = finder_next(&finder, &groups[!turn]);
        const char *next_begin = has_group ? groups[!turn].begin : finder.scanner.end;
        const LoggedCosts costs = costs_follow ? costs_of(group, group->end.at, next_begin)
                                               : costs_of(group, last_end, group->begin);
        last_end = group->end.at;
        for (int i = 0; i < group->count; i++) {
            if (!handle(context, &(LoggedBoard){group->boards[i], group->has_words, costs}))
                return;
        }
    }
}
