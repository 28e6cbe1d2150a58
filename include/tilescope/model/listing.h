/* The pseudocode of the search that Solve and Tree share, and how it is shown. */
#ifndef TILESCOPE_MODEL_LISTING_H
#define TILESCOPE_MODEL_LISTING_H

#include "tilescope/model/scene.h"

typedef struct {
    ListingChoices choices;
    Pseudocode code; /* empty until one of those screens has been on show */
    Text name;       /* of its search */
} CodeListing;

/* Takes the pseudocode of `config`. If that is another search than before, the lines that differ
 * are marked. */
void listing_follow(CodeListing *listing, const SearchConfig *config, MovesOf moves_of);

#endif
