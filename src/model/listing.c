#include "tilescope/model/listing.h"

#include <string.h>

void listing_follow(CodeListing *listing, const SearchConfig *config, MovesOf moves_of) {
    const Pseudocode code = pseudocode_of(config, moves_of);
    const Text name = config_text(config);
    const LineSet differences = pseudocode_differences(&code, &listing->code);
    const bool is_another = differences != 0 || code.count != listing->code.count ||
                            strcmp(name.text, listing->name.text) != 0;
    if (listing->code.count > 0 && is_another)
        listing->choices.marked = differences;
    listing->code = code;
    listing->name = name;
}
