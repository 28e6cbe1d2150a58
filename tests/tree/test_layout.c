#include "trees.h"

#include "tilescope/tree/layout.h"

#include "support/testing.h"

static void check_parent_is_central(const Tree *tree, const TreeLayout *layout, TreeId parent) {
    float first = INFINITY;
    float last = -INFINITY;
    for (TreeId child = tree->nodes[parent].first_child; child < layout->node_count;
         child = tree->nodes[child].next_sibling) {
        if (isnan(layout->x[child]))
            continue;
        assert_true(layout->x[child] > last);
        first = fminf(first, layout->x[child]);
        last = layout->x[child];
    }
    if (first <= last)
        assert_near(layout->x[parent], (first + last) / 2, 0.25);
}

/* What was forgotten before the last expansion has no card, nor has a move refused once more. */
static bool has_card(const Tree *tree, TreeId node, uint32_t step, bool has_duplicates) {
    const TreeNode *facts = &tree->nodes[node];
    const uint32_t last = (uint32_t)min_u64(step, tree->expanded_count);
    if (facts->fate == FATE_DUPLICATE)
        return has_duplicates && recursion_forgotten_at(tree, node) >= last;
    return facts->fate == FATE_FORGOTTEN ? facts->settled_at >= last : !facts->is_refused_again;
}

static void check_layout(const Tree *tree, uint32_t step, bool has_duplicates) {
    TreeLayout layout;
    assert_true(layout_make(&layout, tree, tree_count_at(tree, step), has_duplicates));
    uint32_t wanted = 0;
    for (TreeId node = 0; node < layout.node_count; node++)
        wanted += has_card(tree, node, step, has_duplicates);
    assert_int_equal(layout.row_starts[layout.row_count], wanted);
    for (uint32_t row = 0; row < layout.row_count; row++) {
        for (uint32_t at = layout.row_starts[row]; at < layout.row_starts[row + 1]; at++) {
            const LayoutSlot slot = layout.slots[at];
            assert_int_equal(tree->nodes[slot.node].depth, row);
            assert_true(slot.x == layout.x[slot.node] && slot.x >= layout.left &&
                        slot.x <= layout.right);
            assert_true(at == layout.row_starts[row] || slot.x >= layout.slots[at - 1].x + 1);
            assert_int_equal(layout_slot_from(&layout, layout.row_starts[row],
                                              layout.row_starts[row + 1], slot.x),
                             at);
            check_parent_is_central(tree, &layout, slot.node);
        }
    }
    layout_free(&layout);
}

TEST(no_two_cards_overlap_and_parents_stand_over_their_children) {
    Random random = random_seeded(9);
    for (int trial = 0; trial < 4 * algorithm_count(); trial++) {
        const SearchConfig config =
            config_at_random(algorithm_at(trial % algorithm_count()), &random);
        Tree *tree = tree_of(&config, "0 3/2 1/4 7/5 6", 3000);
        check_layout(tree, random_below(&random, tree->steps + 1), true);
        check_layout(tree, tree->steps, trial % 2 == 0);
        tree_destroy(tree);
    }
}

TEST(a_chain_of_sixty_thousand_levels_is_laid_out) {
    const SearchConfig config = config_named("dfs");
    Tree *tree = tree_of(&config, "1 2 3/4 5 6/0 7 8", TREE_MAX_NODES);
    assert_int_equal(tree->nodes[tree->goal].depth, 64328);
    check_layout(tree, tree->steps, true);
    tree_destroy(tree);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_two_cards_overlap_and_parents_stand_over_their_children),
        cmocka_unit_test(a_chain_of_sixty_thousand_levels_is_laid_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
