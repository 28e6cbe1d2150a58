#include "tilescope/search/wording.h"

#include "tilescope/search/algorithm.h"
#include "tilescope/search/heuristic.h"

#include <inttypes.h>
#include <string.h>

/* ---- Names ---- */

enum { MAX_NAMED_CHOICES = 16 };

/* A choice that has an effect on the search. */
typedef struct {
    const char *label; /* before the value: "weight " */
    const char *terse_label;
    Figure value;
    bool is_default;
    NameForm default_shown_until; /* the shortest form that names it even so */
} NamedChoice;

typedef struct {
    NamedChoice items[MAX_NAMED_CHOICES];
    int count;
} NamedChoices;

static Figure figure_of_words(const char *words) {
    Figure figure = {{0}};
    memcpy(figure.text, words, strnlen(words, sizeof figure.text - 1));
    return figure;
}

static void add(NamedChoices *choices, NamedChoice choice) {
    choices->items[choices->count++] = choice;
}

static void add_change(NamedChoices *choices, const char *label, const char *terse_label,
                       const char *value) {
    add(choices, (NamedChoice){label, terse_label, .value = figure_of_words(value)});
}

static void add_local_parameters(NamedChoices *choices, const SearchConfig *config) {
    if (algorithm_uses(config->algorithm, USES_RESTARTS) && config->sideways > 0)
        add_change(choices, "sideways ", "sideways ", figure_count(config->sideways).text);
    if (algorithm_uses(config->algorithm, USES_RESTARTS) && config->restarts > 0)
        add_change(choices, "restarts ", "restarts ", figure_count(config->restarts).text);
    if (algorithm_uses(config->algorithm, USES_TEMPERATURE)) {
        if (config->temperature != DEFAULT_TEMPERATURE)
            add_change(choices, "temperature ", "T=", text_of("%g", config->temperature).text);
        if (config->cooling != DEFAULT_COOLING)
            add_change(choices, "cooling ", "×", text_of("%.9g", config->cooling).text);
    }
    if (config_is_random(config) && config->seed != DEFAULT_SEARCH_SEED)
        add_change(choices, "seed ", "seed ", text_of("%" PRIu64, config->seed).text);
}

/* Left to the shortest form, a long formula would make "A* +1", which reads like a formula itself.
 */
static Figure heuristic_words(const Heuristic *heuristic, NameForm form) {
    const bool is_too_long = heuristic->custom && form >= NAME_FIRST_CHOICE &&
                             strlen(heuristic->short_title) > strlen("own h");
    return figure_of_words(is_too_long ? "own h" : heuristic->short_title);
}

static void add_parameters(NamedChoices *choices, const SearchConfig *config, NameForm form) {
    const Algorithm *algorithm = config->algorithm;
    if (config_heuristic(config)) {
        add(choices, (NamedChoice){"", "", heuristic_words(config->heuristic, form),
                                   config->heuristic == heuristic_named(DEFAULT_HEURISTIC),
                                   NAME_WITH_HEURISTIC});
    }
    if (config_heuristic(config) && config_heuristic(config)->counts_blank)
        add_change(choices, "", "", "blank counted");
    if (config_weight(config) != 1)
        add_change(choices, "weight ", "w=", text_of("%g", config->weight).text);
    if (algorithm_uses(algorithm, USES_DEPTH_LIMIT)) {
        add(choices, (NamedChoice){"limit ", "limit ", figure_count(config->depth_limit),
                                   config->depth_limit == DEFAULT_DEPTH_LIMIT, NAME_USUAL});
    }
    if (algorithm_uses(algorithm, USES_BEAM_WIDTH)) {
        add(choices, (NamedChoice){"width ", "width ", figure_count(config->beam_width),
                                   config->beam_width == DEFAULT_BEAM_WIDTH, NAME_USUAL});
    }
    add_local_parameters(choices, config);
    if (config->is_fast && algorithm_uses(algorithm, USES_FAST))
        add_change(choices, "", "", "fast");
}

static void add_changed_rules(NamedChoices *choices, const SearchConfig *config) {
    const Algorithm *algorithm = config->algorithm;
    if (algorithm_has_rules(algorithm) && move_order_index(config->order) != 0)
        add_change(choices, "order ", "", move_order_text(config->order).text);
    if (config_goal_test(config) != algorithm->default_goal_test)
        add_change(choices, "goal test ", "", goal_test_words[config->goal_test].name);
    if (config_duplicates(config) != algorithm->default_duplicates)
        add_change(choices, "duplicates ", "dup=", duplicates_words[config->duplicates].name);
    if (config_ties(config) != algorithm->default_ties)
        add_change(choices, "ties ", "", ties_words[config->ties].name);
}

Text config_name_choices(const SearchConfig *config, NameForm form) {
    NamedChoices choices = {.count = 0};
    add_parameters(&choices, config, form);
    add_changed_rules(&choices, config);
    int room = form == NAME_FIRST_CHOICE ? 1 : MAX_NAMED_CHOICES;
    if (form == NAME_SHORTEST)
        room = 0;
    Text text = {{0}};
    for (const NamedChoice *choice = choices.items; choice < choices.items + choices.count;
         choice++) {
        if (choice->is_default && form > choice->default_shown_until)
            continue;
        if (room-- > 0)
            text_append(&text, "%s%s%s", text.text[0] ? ", " : "",
                        form < NAME_TERSE ? choice->label : choice->terse_label,
                        choice->value.text);
    }
    if (room < 0)
        text_append(&text, "%s+%d", text.text[0] ? ", " : "", -room);
    return text;
}

/* A short title is "Greedy" where the name begins the title, and otherwise initials such as
 * "IDDFS". */
Text config_name_title(const SearchConfig *config, NameForm form) {
    const Algorithm *algorithm = config->algorithm;
    if (form < NAME_TERSE || strlen(algorithm->title) <= strlen(algorithm->name))
        return text_of("%s", algorithm->title);
    const Text word = text_capitalised(algorithm->name);
    const size_t length = strlen(word.text);
    const bool is_first_word =
        strncmp(algorithm->title, word.text, length) == 0 &&
        (algorithm->title[length] == ' ' || strcmp(algorithm->title + length, "ing") == 0);
    return is_first_word ? word : text_in_capitals(algorithm->name);
}

Text config_name(const SearchConfig *config, NameForm form) {
    Text name = config_name_title(config, form);
    const Text choices = config_name_choices(config, form);
    if (choices.text[0] == '\0')
        return name;
    if (form == NAME_FULL)
        text_append(&name, ", %s", choices.text);
    else
        text_append(&name, form == NAME_SHORTEST ? " %s" : " (%s)", choices.text);
    return name;
}

Text config_text(const SearchConfig *config) {
    return config_name(config, NAME_FULL);
}

/* ---- Sentences ---- */

Text config_f_formula(const SearchConfig *config) {
    const double weight = config_weight(config);
    return weight == 1 ? text_of("g + h") : text_of("g + %g·h", weight);
}

Text config_summary(const SearchConfig *config) {
    static const char unweighted[] = "g + h";
    const char *summary = config->algorithm->summary;
    if (algorithm_uses(config->algorithm, USES_RESTARTS) &&
        (config->sideways > 0 || config->restarts > 0)) {
        return text_of("It moves to the child with the lowest h%s, and %s when stuck.",
                       config->sideways > 0 ? ", even sideways" : "",
                       config->restarts > 0 ? "walks at random" : "gives up");
    }
    const char *formula = strstr(summary, unweighted);
    if (!formula)
        return text_of("%s", summary);
    return text_of("%.*s%s%s", (int)(formula - summary), summary, config_f_formula(config).text,
                   formula + strlen(unweighted));
}

const char *config_keeping_words(const SearchConfig *config) {
    const Algorithm *algorithm = config->algorithm;
    if (algorithm->kind == KIND_PORTFOLIO)
        return "keeps the nodes of whichever search it is running";
    if (algorithm_anneals(algorithm))
        return "keeps only the path that it has walked";
    if (config_is_depth_first_storing_boards(config))
        return "keeps every board it reaches, so as never to repeat one";
    if (algorithm->frontier == FRONTIER_STACK || algorithm->frontier == FRONTIER_RECURSION)
        return "keeps only its path and the siblings along it";
    return config_duplicates(config) == DUPLICATES_REACHED
               ? "keeps every board it reaches"
               : "keeps its frontier and the nodes it has expanded";
}

const RuleWords goal_test_words[GOAL_TEST_COUNT] = {
    [GOAL_TEST_EXPAND] = {"expand", "When taken", "Test a node when it leaves the frontier."},
    [GOAL_TEST_GENERATE] = {"generate", "When added", "Test a node when it joins the frontier."},
};

const RuleWords duplicates_words[DUPLICATES_COUNT] = {
    [DUPLICATES_REACHED] = {"reached", "Already reached",
                            "Drop a child added before; A* and uniform cost keep a cheaper path."},
    [DUPLICATES_EXPANDED] = {"expanded", "Already expanded",
                             "Drop a child that was expanded; skip later copies."},
    [DUPLICATES_PATH] = {"path", "On its own path", "Drop a child that is on its own path."},
    [DUPLICATES_PARENT] = {"parent", "Undoing a move", "Never make the move that undoes the last."},
    [DUPLICATES_NONE] = {"none", "None", "Keep every child, repeats included."},
    [DUPLICATES_LATE] = {"late", "When taken",
                         "Add every child; skip one taken if it was expanded."},
};

const RuleWords ties_words[TIES_COUNT] = {
    [TIES_LOW_H] = {"low-h", "Lowest h", "Among equals, take the lowest h, then the newest."},
    [TIES_FIFO] = {"fifo", "Oldest", "Among equals, take the oldest node."},
    [TIES_LIFO] = {"lifo", "Newest", "Among equals, take the newest node."},
    [TIES_HEAPQ] = {"heapq", "Python's heap",
                    "Leave equals to a heap like Python's heapq or GCC's."},
    [TIES_JAVA] = {"java", "Java's heap", "Leave equals to a heap like Java's PriorityQueue."},
    [TIES_BOARD] = {"board", "By board", "Among equals, take the board that sorts first."},
    [TIES_LOW_G] = {"low-g", "Lowest g", "Among equals, take the lowest g, then by board."},
};

const char *config_duplicates_summary(const SearchConfig *config, Duplicates rule) {
    const Algorithm *algorithm = config->algorithm;
    if (rule == DUPLICATES_EXPANDED && algorithm_deepens(algorithm))
        return "Drop a child expanded in this round; skip later copies.";
    if (rule != DUPLICATES_REACHED)
        return duplicates_words[rule].summary;
    if (algorithm->is_better_path)
        return "Drop a child added before, unless this path is cheaper.";
    return algorithm_deepens(algorithm)
               ? "Drop a child added before in this round, by any path."
               : "Drop a child added before, even if this path is cheaper.";
}

const char *config_ties_summary(const SearchConfig *config, Ties rule) {
    const RanksBy rank = config->algorithm->ranks_by;
    if (rule != TIES_LOW_H || rank == RANKS_BY_F)
        return ties_words[rule].summary;
    return rank == RANKS_BY_H ? "Equals have the same h, so take the newest node."
                              : "This search has no h, so take the newest node.";
}
