/* The verdict on a student's log, as the Tree screen words it. */
#include "tilescope/model/log_check.h"

static Text verdict_text(const LogAnswer *answer) {
    const Review *review = answer->review;
    const SearchConfig config = review_config(review);
    const Text search = config_text(&review->question.config);
    const Text boards = text_counted(review_board_count(review), "board");
    const Figure step = figure_count(review->difference.step);
    switch (review->verdict) {
    case VERDICT_SAME:
    case VERDICT_STOPS_EARLY: {
        const char *opening = review->verdict == VERDICT_SAME ? "A correct variant of"
                                                              : "So far, a correct variant of";
        Text text =
            text_of("%s %s, in all %s", answer->judgement.is_mistake ? "Your log follows" : opening,
                    search.text, boards.text);
        const RuleKind telling = rule_applies(RULE_TIES, &config) ? RULE_TIES : RULE_DUPLICATES;
        if (answer->judgement.is_mistake)
            text_append(&text, ", but with a mistake. %s", answer->judgement.why.text);
        else
            text_append(&text, ". What fits: %s.",
                        rule_in_code(telling, combination_of(&config), &config).text);
        return text;
    }
    case VERDICT_OVERESTIMATES:
        return text_of("Your log is %s with the blank counted, which first shows in step %s. %s",
                       search.text, step.text, answer->judgement.example.text);
    case VERDICT_UNDECIDED:
        return text_of("%s follows your log until a limit is reached.", search.text);
    default:
        return text_of(
            "Your log parts from %s in step %s, even under the rules that follow it longest.",
            search.text, step.text);
    }
}

Text log_check_text(const LogCheck *check) {
    if (check->state == CHECK_SEARCHING)
        return text_of("Following your log…");
    if (!check->answer)
        return text_of("The system has no memory or no thread to spare for your log.");
    const Review *review = check->answer->review;
    if (!log_check_run(check))
        return text_of("Your log is only a path. %s To have the search checked, print each board "
                       "as it leaves the frontier.",
                       review->path_words.text);
    Text text = verdict_text(check->answer);
    if (review->is_path)
        text_append(&text, " It may also be just a printed path.");
    else if (check->is_guessed && review->question.config.algorithm == algorithm_named("greedy"))
        text_append(&text, " If you meant A*, g is missing from your priority.");
    else if (check->is_guessed)
        text_append(&text, " If you meant another search, choose it above.");
    return text;
}
