/* Depth-first search. Its frontier is a stack, so it expands the newest node first, which is a
 * child of the node just expanded. It follows one path until every move from there gives a
 * duplicate. Only then does it backtrack, to the deepest node that still waits.
 *
 * The stack is all that sets it apart from breadth-first search, so it adds nothing to the
 * general loop. Its solution may be thousands of moves long where twenty would do.
 *
 * Textbooks praise it for needing little memory. That is true of the version which remembers
 * only its current path (the rule `path`). By default it remembers every board reached, since
 * without that it takes far too long on this puzzle, and then it needs as much memory as any
 * other search. */
#include "search/pseudocode.h"

static void write_code(Pseudocode *code, const SearchConfig *config) {
    code_write_loop(code, config, "the newest");
}

const Algorithm algorithm_dfs = {
    .name = "dfs",
    .title = "Depth-first",
    .summary = "It expands the newest board first, following one path as far as it goes.",
    .family = FAMILY_UNINFORMED,
    .hue = HUE_ORANGE,
    .frontier = FRONTIER_STACK,
    .uses = USES_LOOP_RULES,
    .write_code = write_code,
};
