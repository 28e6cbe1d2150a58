#include "tilescope/study/verdict.h"

#include <math.h>
#include <stdio.h>

Figure verdict_figure(double h) {
    if (h >= 0 && h < 1e9 && h == floor(h))
        return figure_count((uint64_t)h);
    Figure figure;
    snprintf(figure.text, sizeof figure.text, "%.6g", h);
    return figure;
}

Text verdict_line(const Audit *audit) {
    if (!audit_is_admissible(audit)) {
        return text_of("Not admissible: it overestimates %s.",
                       text_counted(audit->overestimated, "board").text);
    }
    return text_of("Admissible%s consistent.", audit_is_consistent(audit) ? " and" : ", but not");
}

Text verdict_true_cost(const Audit *audit, const AuditBoard *board) {
    return audit->has_unit_costs ? text_of("needs %s", text_counted(board->moves, "move").text)
                                 : text_of("costs %s", figure_count(board->true_cost).text);
}

Text verdict_of_miss(const Miss *miss) {
    const bool is_unit = costs_are_unit(&miss->config.costs);
    const char *best = is_unit ? "shortest" : "cheapest";
    const char *subject = miss_is_without_reopening(miss) ? "A* without reopening" : "A*";
    if (miss->outcome == MISS_NONE)
        return text_of("%s still finds a %s path from every board.", subject, best);
    if (miss->outcome == MISS_NOT_FOUND) {
        return text_of("%s finds a %s path from the %s boards nearest the goal. The rest were not "
                       "tried.",
                       subject, best, figure_count(miss->boards_cleared).text);
    }
    if (is_unit) {
        return text_of("%s takes %s, where %s will do.", subject,
                       text_counted(miss->found_cost, "move").text,
                       figure_count(miss->best_cost).text);
    }
    return text_of("%s pays %s, where %s will do.", subject, figure_count(miss->found_cost).text,
                   figure_count(miss->best_cost).text);
}
