/* The names and sentences of the accuracy part. A name may be a user's text of any length. */
#include "views/study/study.h"

#include <stdio.h>
#include <string.h>

/* In bytes, with room for the ellipsis, so that a menu's label can hold it. */
enum { LONGEST_TITLE = UI_LABEL_CAPACITY - sizeof "…" };

static Text shortened(const View *view, const char *words, Font font, float width) {
    Text text = text_of("%s", words);
    size_t length = strlen(text.text);
    while (length > 0 && (length > LONGEST_TITLE || ui_width(view->ui, font, text.text) > width)) {
        length = length > LONGEST_TITLE ? LONGEST_TITLE : length - 1;
        while (length > 0 && byte_continues_character(words[length]))
            length--;
        text = text_of("%.*s…", (int)length, words);
    }
    return text;
}

Text accuracy_title(const View *view, const Heuristic *heuristic, Font font, float width) {
    const bool is_built_in = heuristic_index(heuristic) != NOT_IN_TABLE;
    if (is_built_in && ui_width(view->ui, font, heuristic->title) > width)
        return shortened(view, text_capitalised(heuristic->short_title).text, font, width);
    return shortened(view, heuristic->title, font, width);
}

Text accuracy_audit_title(const View *view, const Audit *audit, Font font, float width) {
    Text changes = text_of("%s", audit->heuristic->counts_blank ? " + blank" : "");
    if (audit->weight != 1)
        text_append(&changes, " × %g", audit->weight);
    const Heuristic *offer = accuracy_offer_of(&view->model->study.accuracy, audit);
    Text text = accuracy_title(view, offer, font, width - ui_width(view->ui, font, changes.text));
    text_append(&text, "%s", changes.text);
    return text;
}

Figure accuracy_mean(double mean) {
    Figure figure;
    if (mean < 1e4)
        snprintf(figure.text, sizeof figure.text, "%.2f", mean);
    else
        snprintf(figure.text, sizeof figure.text, mean < 1e7 ? "%.0f" : "%.1e", mean);
    return figure;
}

static Text against_truth(const Audit *audit) {
    const char *truth = audit->has_unit_costs ? "distance" : "cost";
    if (audit->mean_error == 0)
        return text_of("It is exact on all %s boards.", figure_count(audit->boards).text);
    const double share = audit->mean_h / audit->mean_true_cost;
    Text text = share < 10 ? text_of("It averages %.0f%% of the true %s", 100 * share, truth)
                           : text_of("It averages %.3g times the true %s", share, truth);
    if (audit_is_admissible(audit))
        text_append(&text, ", and is never above it.");
    else
        text_append(&text, ". The ring marks where it is furthest above.");
    return text;
}

Text accuracy_commentary(const AccuracyState *state) {
    if (!state->against)
        return against_truth(state->audit);
    const uint32_t below = state->audit->boards_below[state->against - state->set->audits];
    const uint32_t above = state->against->boards_below[state->audit - state->set->audits];
    if (below == 0 && above == 0)
        return text_of("The two agree on all %s boards.", figure_count(state->audit->boards).text);
    if (below == 0) {
        return text_of("It dominates: it is never lower, and is higher on %s.",
                       text_counted(above, "board").text);
    }
    if (above == 0) {
        return text_of("It is dominated: it is never higher, and is lower on %s.",
                       text_counted(below, "board").text);
    }
    return text_of("Neither dominates: it is higher on %s, and lower on %s.",
                   text_counted(above, "board").text, figure_count(below).text);
}
