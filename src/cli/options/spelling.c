/* Finding a choice by its name, or the one that a mistyped name was meant to be. */
#include "tilescope/cli/options/choices.h"

#include "tilescope/base/numbers.h"
#include "tilescope/puzzle/notation/tokens.h"

#include <ctype.h>
#include <limits.h>
#include <string.h>

enum { MAX_NAME_LENGTH = 32, MIN_PREFIX_LENGTH = 3 };

static bool same_letter(char a, char b) {
    return tolower((unsigned char)a) == tolower((unsigned char)b);
}

/* The fewest letters to add, drop, change or swap with a neighbour (optimal string alignment). */
static int edit_distance(const char *a, int a_length, const char *b, int b_length) {
    int cost[MAX_NAME_LENGTH + 1][MAX_NAME_LENGTH + 1] = {{0}};
    for (int i = 0; i <= a_length; i++) {
        for (int j = 0; j <= b_length; j++) {
            if (i == 0 || j == 0) {
                cost[i][j] = i + j;
                continue;
            }
            cost[i][j] = min_int(min_int(cost[i - 1][j], cost[i][j - 1]) + 1,
                                 cost[i - 1][j - 1] + !same_letter(a[i - 1], b[j - 1]));
            if (i > 1 && j > 1 && same_letter(a[i - 1], b[j - 2]) &&
                same_letter(a[i - 2], b[j - 1]))
                cost[i][j] = min_int(cost[i][j], cost[i - 2][j - 2] + 1);
        }
    }
    return cost[a_length][b_length];
}

/* INT_MAX unless `typed` is the start of `name`, or has about one typo in three letters at most. */
static int typos_between(const char *typed, const char *name) {
    const int typed_length = (int)strnlen(typed, MAX_NAME_LENGTH);
    const int name_length = (int)strnlen(name, MAX_NAME_LENGTH);
    const int typos = edit_distance(typed, typed_length, name, name_length);
    const bool is_prefix = typed_length >= MIN_PREFIX_LENGTH &&
                           typos == name_length - typed_length &&
                           strncmp(typed, name, typed_length) == 0;
    return is_prefix || typos <= max_int(1, typed_length / 3) ? typos : INT_MAX;
}

const char *choice_nearest(ChoiceList list, const char *typed) {
    const char *nearest = NULL;
    int fewest = INT_MAX;
    for (int i = 0; list(i).name; i++) {
        const int typos = typos_between(typed, list(i).name);
        if (typos < fewest) {
            fewest = typos;
            nearest = list(i).name;
        }
    }
    return nearest;
}

/* "dark or light". */
static Text all_names(ChoiceList list) {
    Text text = text_of("%s", list(0).name);
    for (int i = 1; list(i).name; i++)
        text_append(&text, "%s%s", list(i + 1).name ? ", " : " or ", list(i).name);
    return text;
}

bool choice_find(ChoiceList list, const char *noun, const char *name, int *index, Text *error) {
    for (*index = 0; list(*index).name; (*index)++) {
        if (strcmp(list(*index).name, name) == 0)
            return true;
    }
    const Figure typed = notation_excerpt(name, strlen(name));
    const char *nearest = choice_nearest(list, name);
    if (nearest)
        return text_fail(error, "unknown %s \"%s\"; did you mean %s?", noun, typed.text, nearest);
    return text_fail(error, "unknown %s \"%s\"; choose %s", noun, typed.text, all_names(list).text);
}
