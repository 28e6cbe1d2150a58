/* Choosing, colouring and naming the lanes of the Compare and Study screens. After a change to the
 * lanes, the caller begins the race again. */
#ifndef TILESCOPE_MODEL_RACE_LINEUP_H
#define TILESCOPE_MODEL_RACE_LINEUP_H

#include "tilescope/model/race/race.h"
#include "tilescope/model/undo.h"
#include "tilescope/search/wording.h"

enum { MIN_RACE_LANES = 2, MIN_STUDY_LANES = 1 };

/* Depth-first against A*. `base` gives the rules and the limits. */
void lineup_set_usual(Race *race, const SearchConfig *base);

/* Adds an algorithm that is not yet racing. */
void lineup_add(Race *race, const SearchConfig *base);

/* Unless that would leave fewer than `fewest`. */
void lineup_remove(Race *race, int lane, int fewest);

/* Each lane gets its algorithm's colour. Of several that want the same, the first with the usual
 * heuristic keeps it, or else the first; the others get spares, as does a lane whose colour looks
 * like that of an earlier one. */
void lineup_paint(Race *race);

/* The name of a lane's search, with whatever more it takes to tell it from the other lanes. */
Text lineup_name_in(const Race *race, int lane, NameForm form);

static inline Text lineup_name(const Race *race, int lane) {
    return lineup_name_in(race, lane, NAME_USUAL);
}

/* memory_note.c: where breadth-first races depth-first, a class expects the second to hold far
 * fewer nodes. The note says what each depth-first lane keeps. */
typedef struct {
    Text text;                /* empty for any other race */
    bool lacks_textbook_lane; /* one that keeps only a path of limited depth */
} MemoryNote;

MemoryNote race_memory_note(const Race *race);

/* commentary.c: how the race stands, in a sentence or two worked out from the counters. */
Text race_commentary(const Race *race, NameForm form);

#endif
