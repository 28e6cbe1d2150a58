/* What both forms of tilescope match print: the sets of rules that fit a student's result, as a
 * summary and a table for people, or as records for programs. */
#include "cli/commands/match/match.h"

#include "cli/output/report.h"
#include "tilescope/base/numbers.h"

#include <string.h>

enum { MOST_ROWS = 10 };

static const struct {
    const char *title;
    const char *key;
} rule_names[RULE_KIND_COUNT] = {
    [RULE_ORDER] = {"Order", "order"},
    [RULE_GOAL_TEST] = {"Goal test", "goal_test"},
    [RULE_DUPLICATES] = {"Duplicates", "duplicates"},
    [RULE_TIES] = {"Ties", "ties"},
};

/* Orders take the most room, so they come last. */
static const RuleKind columns[RULE_KIND_COUNT] = {RULE_GOAL_TEST, RULE_DUPLICATES, RULE_TIES,
                                                  RULE_ORDER};

typedef struct {
    RuleGroup rows[MAX_COMBINATIONS];
    int row_count;
    int widths[RULE_KIND_COUNT]; /* 0 for a rule that is the same in every row */
} RuleTable;

Text match_options_text(const Question *question, Combination rules) {
    const Text options = combination_options(rules, combination_of(&question->config));
    if (options.text[0])
        return options;
    return text_of("%s", question->fixed_rules ? "the rules as given" : "the usual rules");
}

static void measure_columns(RuleTable *table) {
    for (RuleKind kind = RULE_ORDER; kind <= RULE_TIES; kind++) {
        bool varies = false;
        int width = (int)strlen(rule_names[kind].title);
        for (int row = 0; row < table->row_count; row++) {
            varies = varies || table->rows[row].values[kind] != table->rows[0].values[kind];
            if (row < MOST_ROWS)
                width = max_int(width, (int)strlen(group_text(table->rows[row], kind).text));
        }
        table->widths[kind] = varies ? width : 0;
    }
}

/* NULL stands for the row of titles. */
static void print_row(const RuleTable *table, const RuleGroup *row) {
    int padding = 4;
    for (int i = 0; i < RULE_KIND_COUNT; i++) {
        const RuleKind kind = columns[i];
        if (table->widths[kind] == 0)
            continue;
        const Text cell = row ? group_text(*row, kind) : text_of("%s", rule_names[kind].title);
        console_print("%*s%s", padding, "", cell.text);
        padding = table->widths[kind] + 3 - (int)strlen(cell.text);
    }
    console_print("\n");
}

static void print_table(const RuleTable *table) {
    console_print("  These go together:\n");
    print_row(table, NULL);
    for (int row = 0; row < min_int(table->row_count, MOST_ROWS); row++)
        print_row(table, &table->rows[row]);
    if (table->row_count > MOST_ROWS) {
        console_print("    and %s; --json lists every set\n",
                      text_counted(table->row_count - MOST_ROWS, "more row").text);
    }
}

static Text verdict_on_rule(const Question *question, const RuleTable *table, RuleGroup span,
                            RuleKind kind) {
    const Text values = group_text(span, kind);
    const bool is_any = strcmp(values.text, "any") == 0;
    if (question->fixed_rules >> kind & 1U)
        return text_of("%s, as given", values.text);
    if (table->widths[kind] > 0 && (is_any || kind == RULE_ORDER))
        return text_of("depends on the other rules");
    if (is_any)
        return text_of("makes no difference");
    return text_of("must %s %s", strstr(values.text, "before") ? "have" : "be", values.text);
}

void match_print_fits(const Question *question, const Fits *fits) {
    RuleTable table;
    table.row_count = fits_group(fits, table.rows);
    measure_columns(&table);
    for (RuleKind kind = RULE_ORDER; kind <= RULE_TIES; kind++) {
        if (rule_applies(kind, question->config.algorithm))
            report_row(rule_names[kind].title,
                       verdict_on_rule(question, &table, fits_span(fits), kind).text);
    }
    report_row("Simplest", match_options_text(question, fits->list[0]).text);
    if (table.row_count > 1)
        print_table(&table);
}

void match_record_rules(Record record, const Question *question, Combination rules) {
    for (RuleKind kind = RULE_ORDER; kind <= RULE_TIES; kind++) {
        if (rule_applies(kind, question->config.algorithm))
            record_string(record, rule_names[kind].key,
                          rule_value_name(kind, rules.values[kind]).text);
        else
            record_null(record, rule_names[kind].key);
    }
}

ExitCode match_refuse_for_memory(void) {
    console_message("there is not enough memory to try the rules");
    return CODE_BAD_INPUT;
}
