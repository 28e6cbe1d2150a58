/* The words on a node's card, alike on the Tree screen and in figures. */
#ifndef TILESCOPE_TREE_CARD_H
#define TILESCOPE_TREE_CARD_H

#include "tilescope/tree/tree.h"

/* What the algorithm ranks the node by: "2+4=6", "h=4" or "g=2". The brief form is for a card with
 * little room: "f=1.2k". An f that a recursion has raised by that step is "f=6→8". */
Text card_numbers(const Tree *tree, TreeId node, uint32_t step, bool is_brief);

/* What those numbers are, for a legend: "g + h = f". */
Text card_numbers_legend(const SearchConfig *config);

/* A word or two for a fate, such as "repeat". NULL for a node that waits or was expanded. */
const char *card_fate_word(Fate fate);

/* On the edge above a node that has a parent: its move and, where moves have prices, what that adds
 * to g, as in "U +5". */
Text card_edge_label(const Tree *tree, TreeId node, MovesOf moves_of);

/* The tag on its corner: the step that expanded it, its fate, or "backed up". It may be empty. */
Text card_tag(const Tree *tree, TreeId node, uint32_t step);

/* "≤ 12" for a node on the path of a recursion, and otherwise empty. */
Text card_limit(const Tree *tree, TreeId node, uint32_t step);

#endif
