/* What both forms of tilescope match print: the rules that fit a student's result, in words for
 * people, or as records for programs. */
#include "cli/commands/match/match.h"

#include "cli/output/report.h"
#include "tilescope/homework/advice.h"

static const struct {
    const char *title;
    const char *key;
} rule_names[RULE_KIND_COUNT] = {
    [RULE_ORDER] = {"Order", "order"},
    [RULE_GOAL_TEST] = {"Goal test", "goal_test"},
    [RULE_DUPLICATES] = {"Duplicates", "duplicates"},
    [RULE_TIES] = {"Ties", "ties"},
    [RULE_BLANK] = {"Blank", "count_blank"},
};

Text match_options_text(const Question *question, Combination rules) {
    const Text options = combination_options(rules, combination_of(&question->config));
    if (options.text[0])
        return options;
    return text_of("%s", question->fixed_rules ? "the rules as given" : "the usual rules");
}

static void print_rule(const Question *question, Combination rules, RuleGroup leeway,
                       RuleKind kind) {
    const Figure name = rule_value_name(kind, rules.values[kind]);
    if (question->fixed_rules >> kind & 1U) {
        report_row(rule_names[kind].title, text_of("%s, as given", name.text).text);
        return;
    }
    report_row(
        rule_names[kind].title,
        text_of("%s fits: %s", name.text, rule_in_code(kind, rules, &question->config).text).text);
    const uint32_t all = group_to_try(&question->config, 0).values[kind];
    const uint32_t others = leeway.values[kind] & ~(1U << rules.values[kind]);
    if (leeway.values[kind] == all) {
        report_row("", "(so does any other)");
    } else if (others != 0) {
        if (kind != RULE_ORDER || __builtin_popcount(others) < 3)
            leeway.values[kind] = others;
        report_row("", text_of("(also: %s)", group_text(leeway, kind).text).text);
    }
}

void match_print_fits(const Question *question, const Fits *fits) {
    const RuleFit fit = fits->list[0];
    const RuleGroup leeway = fits_leeway(fits);
    report_row("Likeliest", match_options_text(question, fit.rules).text);
    for (RuleKind kind = RULE_ORDER; kind <= RULE_BLANK; kind++) {
        if (rule_applies(kind, &question->config) && (kind != RULE_BLANK || fit.rules.values[kind]))
            print_rule(question, fit.rules, leeway, kind);
    }
    if (fit.counting != 0)
        report_row("Counting", counting_text(fit.counting).text);
    const Judgement judgement = judge_rules(question, fit.rules, console_cancel_token());
    report_row(judgement.is_mistake ? "A mistake" : "Harmless", judgement.why.text);
    if (judgement.example.text[0])
        report_row("", judgement.example.text);
}

void match_record_rules(Record record, const Question *question, Combination rules) {
    for (RuleKind kind = RULE_ORDER; kind <= RULE_TIES; kind++) {
        if (rule_applies(kind, &question->config))
            record_string(record, rule_names[kind].key,
                          rule_value_name(kind, rules.values[kind]).text);
        else
            record_null(record, rule_names[kind].key);
    }
}

void match_record_counting(Record record, const Question *question, RuleFit fit) {
    const bool counts_blank =
        rule_applies(RULE_BLANK, &question->config) && fit.rules.values[RULE_BLANK];
    record_bool(record, rule_names[RULE_BLANK].key, counts_blank);
    record_bool(record, "counts_start", fit.counting & COUNTS_START);
    record_bool(record, "counts_only_added", fit.counting & COUNTS_ONLY_ADDED);
}

ExitCode match_refuse_for_memory(void) {
    console_message("there is not enough memory to try the rules");
    return CODE_BAD_INPUT;
}
