/* What a study is to do: which searches, on how many boards, at which solution lengths. */
#ifndef TILESCOPE_STUDY_PLAN_H
#define TILESCOPE_STUDY_PLAN_H

#include "tilescope/search/search.h"

enum {
    STUDY_MAX_SEARCHES = 16,
    STUDY_USUAL_SEARCHES = 3,
    STUDY_MAX_LENGTH = 60,
    STUDY_MAX_BOARDS = 10000,
    /* Counted in expansions rather than seconds, so that every machine gets the same table. */
    STUDY_USUAL_LIMIT = 10000000,
};

/* From 1 to STUDY_MAX_LENGTH, with `first` no greater than `last`. */
typedef struct {
    uint32_t first, last, step;
} Lengths;

/* With the goal, all that decides the boards. */
typedef struct {
    Lengths lengths;
    uint32_t boards; /* at each length */
    uint64_t seed;
} Sampling;

#define SAMPLING_USUAL ((Sampling){.lengths = {2, 24, 2}, .boards = 20, .seed = 1})

typedef struct {
    Board goal;
    Sampling sampling;
    SearchConfig searches[STUDY_MAX_SEARCHES];
    int search_count;
} StudyPlan;

/* Iterative deepening, A* with misplaced tiles, A* with Manhattan distance: one of these, with the
 * rules and the limits of `base`. */
SearchConfig study_usual_search(int index, const SearchConfig *base);

/* A search with no limit on expansions or time gets STUDY_USUAL_LIMIT, so that a study ends. */
void study_plan_add(StudyPlan *plan, const SearchConfig *config);

/* Whether both give the same table. */
bool study_plan_equal(const StudyPlan *a, const StudyPlan *b);

#endif
