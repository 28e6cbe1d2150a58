/* A search's choices in words: its name, and sentences that are true of it as it is set. Every
 * screen, export and command takes them from here. */
#ifndef TILESCOPE_SEARCH_WORDING_H
#define TILESCOPE_SEARCH_WORDING_H

#include "tilescope/search/config.h"

/* From the longest to the shortest. Each names every choice that is not a default, or at least says
 * how many it leaves out, so that no name passes a changed search off as the usual one. */
typedef enum {
    NAME_FULL,           /* "A*, Manhattan, weight 2, ties fifo": the same as config_text */
    NAME_WITH_HEURISTIC, /* "A* (Manhattan, weight 2, ties fifo)" */
    NAME_USUAL,          /* "A* (weight 2, ties fifo)": the default heuristic goes unsaid */
    NAME_TERSE,          /* "A* (w=2, fifo)", and "Greedy" for "Greedy best-first" */
    NAME_FIRST_CHOICE,   /* "A* (w=2, +1)" */
    NAME_SHORTEST,       /* "A* +2" */
    NAME_FORM_COUNT,
} NameForm;

Text config_name(const SearchConfig *config, NameForm form);

/* The two parts of a name, to set on two lines. The second may be empty. */
Text config_name_title(const SearchConfig *config, NameForm form);
Text config_name_choices(const SearchConfig *config, NameForm form);

/* "g + h", or with a weight "g + 2·h". */
Text config_f_formula(const SearchConfig *config);

/* The algorithm's summary, with its weight. */
Text config_summary(const SearchConfig *config);

/* Why it holds the nodes that it does: "keeps only its path and the siblings along it". */
const char *config_keeping_words(const SearchConfig *config);

/* What a rule would mean for this search. `duplicates_words` and `ties_words` speak of any. */
const char *config_duplicates_summary(const SearchConfig *config, Duplicates rule);
const char *config_ties_summary(const SearchConfig *config, Ties rule);

#endif
