/* Fine steps must add up to the same tree and counters as whole ones, forwards and backwards. The
 * pseudocode and the card of guarantees are held against what a textbook would say. */
#include "trees.h"

#include "tilescope/puzzle/goal.h"
#include "tilescope/puzzle/shuffle.h"
#include "tilescope/search/custom.h"
#include "tilescope/search/guarantees.h"
#include "tilescope/tree/fine.h"

#include "search/problem.h"
#include "support/testing.h"

enum { MOST_NODES = 120, MOST_POSITIONS = 12 * MOST_NODES };

/* ---- Fine steps ---- */

typedef struct {
    const Tree *tree;
    FineSteps fine;
    TreeStep step;
} Walk;

static Walk walk_open(const Tree *tree) {
    Walk walk = {.tree = tree};
    assert_true(fine_open(&walk.fine, tree));
    assert_true(step_open(&walk.step, tree));
    return walk;
}

static void walk_close(Walk *walk) {
    fine_close(&walk->fine);
    step_close(&walk->step);
}

/* Of all that the screen shows: the counts, the frontier in order, and each node's fate and f. */
static uint64_t picture_of(const Walk *walk) {
    const TreeStep *step = &walk->step;
    uint64_t hash = mix_bits(((uint64_t)step->node_count << 32) + step->expanded_count);
    for (uint32_t row = 0; row < step->frontier_count; row++)
        hash = mix_bits(hash + step->frontier[row] + 1);
    for (TreeId node = 0; node < step->node_count; node++) {
        const double f = tree_f_at(walk->tree, node, step_number_for(step, node));
        hash =
            mix_bits(hash + step_fate(step, walk->tree, node) + (f < 1e9 ? (uint64_t)f << 8 : 1));
    }
    return hash;
}

static void add_to_hash(void *hash, const uint64_t *state) {
    *(uint64_t *)hash += mix_bits(state[0]);
}

static void assert_as_engine(const Walk *walk, const Search *search) {
    uint64_t waiting = 0;
    uint64_t listed = 0;
    search_visit_frontier(search, SIZE_MAX, add_to_hash, &waiting);
    for (uint32_t row = 0; row < walk->step.frontier_count; row++)
        add_to_hash(&listed, &walk->tree->states[walk->step.frontier[row]]);
    /* At a limit the engine no longer lists the node in hand, but counts it as waiting; even one
     * that a local search has taken again, and which so never waited. */
    const bool is_at_limit = search_status(search) == SEARCH_LIMIT;
    /* A recursion that has run out still lists its start, though it counts nothing. */
    if (!is_at_limit && search_counters(search)->frontier > 0)
        assert_int_equal(listed, waiting);
    if (!is_at_limit || walk->tree->config.algorithm->kind != KIND_LOCAL)
        assert_int_equal(walk->step.frontier_count, search_counters(search)->frontier);
    assert_int_equal(walk->step.expanded_count, search_counters(search)->expanded);
    assert_int_equal(fine_generated(&walk->step, walk->tree), search_counters(search)->generated);
}

static bool is_listed(const TreeStep *step, TreeId node) {
    for (uint32_t row = 0; row < step->frontier_count; row++) {
        if (step->frontier[row] == node)
            return true;
    }
    return false;
}

/* Each line does what it says, and no more. `before` has only its counts left. */
static void check_effect(const Walk *walk, const FineStep *fine, const TreeStep *before,
                         TreeId head) {
    const TreeStep *step = &walk->step;
    const bool makes_node =
        fine->kind == FINE_ROUND || (fine->kind == FINE_CHILD && fine->node != NO_TREE_NODE);
    assert_int_equal(step->node_count, before->node_count + makes_node);
    if (fine->kind == FINE_PUSH || fine->kind == FINE_POP || makes_node)
        assert_int_equal(is_listed(step, fine->node),
                         fine->kind == FINE_PUSH || fine->kind == FINE_ROUND);
    if (fine->kind == FINE_CHILD || fine->kind == FINE_GOAL_TEST ||
        fine->kind == FINE_DUPLICATE_TEST || fine->kind == FINE_CUT_TEST)
        assert_int_equal(step->frontier_count, before->frontier_count);
    if (makes_node)
        assert_int_equal(step_fate(step, walk->tree, fine->node), FATE_WAITING);
    if (fine->kind == FINE_POP && head != NO_TREE_NODE)
        assert_int_equal(fine->node, head);
}

/* Takes every fine step of a step, the last one too, and notes the picture after each. */
static uint64_t *walk_through(Walk *walk, uint32_t whole, uint64_t *pictures) {
    const Tree *tree = walk->tree;
    const Pseudocode code = pseudocode_of(&tree->config, MOVES_OF_BLANK);
    const uint32_t count = fine_list(&walk->fine, tree, whole + 1);
    for (uint32_t done = 1; done <= count; done++) {
        const TreeStep before = walk->step;
        const TreeId head = before.frontier_count > 0 ? before.frontier[0] : NO_TREE_NODE;
        const FineStep fine =
            fine_go_to(&walk->fine, &walk->step, tree, (FinePosition){whole, done});
        check_effect(walk, &fine, &before, head);
        assert_non_null(pseudocode_line(&code, fine.line));
        const FineWords words = fine_words(tree, &walk->step, &fine, MOVES_OF_BLANK);
        assert_true(words.values.text[0] != '\0' && words.sentence.text[0] != '\0');
        *pictures++ = picture_of(walk);
    }
    return pictures;
}

static void walk_there_and_back(const SearchConfig *config, const Board *start, const Board *goal) {
    static uint64_t pictures[MOST_POSITIONS];
    Tree *tree = tree_record(config, start, goal, MOST_NODES, (CancelToken){0});
    Search *search = search_create(config, start, goal, NULL);
    assert_true(tree && search);
    Walk walk = walk_open(tree);
    uint64_t *end = pictures;
    *end++ = picture_of(&walk);
    for (uint32_t whole = 0; whole < tree->steps; whole++) {
        end = walk_through(&walk, whole, end);
        search_advance(search, 1);
        assert_as_engine(&walk, search);
        step_go_to(&walk.step, tree, whole + 1);
        assert_int_equal(picture_of(&walk), end[-1]);
    }
    FinePosition at = {tree->steps, 0};
    for (end--; end > pictures; end--) {
        at = fine_position(&walk.fine, tree, at.whole, (int64_t)at.fine - 1);
        fine_go_to(&walk.fine, &walk.step, tree, at);
        assert_int_equal(picture_of(&walk), end[-1]);
    }
    assert_true(at.whole == 0 && at.fine == 0);
    walk_close(&walk);
    search_destroy(search);
    tree_destroy(tree);
}

/* Some boards are solved already, some unsolvable, and some searches end at a limit. */
static void try_rules(const Algorithm *algorithm, int rules, Random *random) {
    static const char *const prices[] = {"unit", "tile", "U=7,L=3"};
    SearchConfig config = config_at_random(algorithm, random);
    config.goal_test = (GoalTest)(rules % GOAL_TEST_COUNT);
    config.duplicates = (Duplicates)(rules / GOAL_TEST_COUNT % DUPLICATES_COUNT);
    Text error;
    assert_true(
        costs_read(prices[rules / GOAL_TEST_COUNT / DUPLICATES_COUNT], &config.costs, &error));
    config.check_parity = false;
    if (random_below(random, 8) == 0)
        config.limits.expansions = random_below(random, 6);
    const BoardSize size = {(uint8_t)(2 + random_below(random, 2)), 2};
    const Board goal = goal_pattern(GOAL_LAST, size);
    Board start = shuffle_walk(&goal, random_below(random, 12), random);
    if (random_below(random, 8) == 0)
        start = board_from_tiles((BoardSize){2, 2}, (const uint8_t[]){2, 1, 3, 0});
    const Board fitting = goal_pattern(GOAL_LAST, start.size);
    walk_there_and_back(&config, &start, &fitting);
}

TEST(fine_steps_add_up_to_whole_ones_for_every_algorithm_and_rule) {
    Random random = random_seeded(15);
    for (int i = 0; i < algorithm_count(); i++) {
        for (int rules = 0; rules < 2 * 3 * GOAL_TEST_COUNT * DUPLICATES_COUNT; rules++)
            try_rules(algorithm_at(i), rules / 2, &random);
    }
}

/* The lit lines of one step, each with its values. */
static Text lines_of(const char *start, const char *options, uint32_t number) {
    const SearchConfig config = config_of(options);
    Tree *tree = tree_of(&config, start, MOST_NODES);
    Walk walk = walk_open(tree);
    Text text = {{0}};
    for (uint32_t done = 1; done <= fine_list(&walk.fine, tree, number); done++) {
        const FineStep fine =
            fine_go_to(&walk.fine, &walk.step, tree, (FinePosition){number - 1, done});
        text_append(&text, "%s(%s) ", line_role_names[fine.line],
                    fine_words(tree, &walk.step, &fine, MOVES_OF_BLANK).values.text);
    }
    walk_close(&walk);
    tree_destroy(tree);
    for (char *space = strstr(text.text, "\u00a0"); space; space = strstr(space, "\u00a0")) {
        memmove(space, space + 1, strlen(space));
        *space = ' ';
    }
    return text;
}

/* Worked by hand. The blank goes right twice. */
TEST(a_step_goes_through_the_lines_with_its_real_values) {
    static const char board[] = "1 2 3/4 5 6/0 7 8";
    assert_string_equal(lines_of(board, "-a astar", 2).text,
                        "pop(f = 1 + 1 = 2) goal(no) "
                        "child(U: f = 2 + 2 = 4) duplicate(no) push(2 waiting) "
                        "child(L: f = 2 + 2 = 4) duplicate(0 ≤ 2: drop) "
                        "child(R: f = 2 + 0 = 2) duplicate(no) push(3 waiting) ");
    assert_string_equal(lines_of(board, "-a astar", 3).text, "pop(f = 2 + 0 = 2) goal(yes: done) ");
    assert_string_equal(lines_of(board, "-a bfs --goal-test generate", 1).text,
                        "pop(depth 0) child(U: depth 1) duplicate(no) push(1 waiting) goal(no) "
                        "child(R: depth 1) duplicate(no) push(2 waiting) goal(no) ");
    assert_string_equal(lines_of(board, "-a iddfs", 1).text,
                        "pop(depth 0) goal(no) limit(0 = 0: yes) round(limit = 1) "
                        "pop(depth 0) goal(no) limit(0 < 1: no) "
                        "child(R: depth 1) push(1 waiting) child(U: depth 1) push(2 waiting) ");
    assert_string_equal(lines_of(board, "-a idastar", 1).text,
                        "pop(f = 0 + 2 = 2) goal(no) child(R: f = 1 + 1 = 2) cut(2 ≤ 2: no) "
                        "push(1 waiting) child(U: f = 1 + 3 = 4) cut(4 > 2: cut) ");
}

/* ---- Run to ---- */

/* Whether an earlier node of the tree has the same board, and joined the frontier. */
static bool was_reached(const Tree *tree, TreeId node) {
    for (TreeId other = 0; other < node; other++) {
        if (tree->states[other] == tree->states[node] && tree->nodes[other].fate != FATE_DUPLICATE)
            return true;
    }
    return false;
}

/* Returns how many there were. */
static int check_children_run_to(Walk *walk, RunTo target) {
    const Tree *tree = walk->tree;
    FinePosition at = {0, 0};
    int count = 0;
    for (TreeId node = 0; node < tree->count; node++) {
        if (!was_reached(tree, node) ||
            (tree->nodes[node].fate == FATE_DUPLICATE) != (target == RUN_TO_DUPLICATE))
            continue;
        assert_true(run_to_find(&walk->fine, tree, target, &at));
        assert_int_equal(fine_go_to(&walk->fine, &walk->step, tree, at).node, node);
        count++;
    }
    assert_false(run_to_find(&walk->fine, tree, target, &at));
    return count;
}

TEST(run_to_stops_at_every_duplicate_and_cheaper_path) {
    static const char *const searches[] = {"-a ucs --cost tile", "-a astar --cost tile",
                                           "-a astar --weight 5"};
    for (int i = 0; i < COUNT_OF(searches); i++) {
        const SearchConfig config = config_of(searches[i]);
        Tree *tree = tree_of(&config, "8 6 7/2 5 4/3 0 1", 1500);
        Walk walk = walk_open(tree);
        assert_true(check_children_run_to(&walk, RUN_TO_DUPLICATE) > 0);
        assert_true(check_children_run_to(&walk, RUN_TO_CHEAPER_PATH) > 0);
        walk_close(&walk);
        tree_destroy(tree);
    }
}

static Text steps_run_to(const char *options, RunTo target) {
    const SearchConfig config = config_of(options);
    Tree *tree = tree_of(&config, "1 2 3/0 4 6/7 5 8", MOST_NODES);
    Walk walk = walk_open(tree);
    Text text = {{0}};
    for (FinePosition at = {0, 0}; run_to_find(&walk.fine, tree, target, &at);)
        text_append(&text, "%u ", at.whole + (at.fine > 0));
    walk_close(&walk);
    tree_destroy(tree);
    return text;
}

/* From a side cell, the layers hold 1, 3 and 5 boards. The goal is 3 moves away, and h is exact. */
TEST(run_to_stops_at_each_depth_rank_and_round) {
    assert_string_equal(steps_run_to("-a bfs", RUN_TO_DEPTH).text, "2 5 10 ");
    assert_string_equal(steps_run_to("-a ucs", RUN_TO_RANK).text, "2 5 10 ");
    assert_string_equal(steps_run_to("-a astar", RUN_TO_RANK).text, "");
    assert_string_equal(steps_run_to("-a iddfs", RUN_TO_ROUND).text, "1 2 6 ");
    const SearchConfig bfs = config_of("-a bfs");
    assert_null(run_to_name(&bfs, RUN_TO_RANK));
    assert_null(run_to_name(&bfs, RUN_TO_ROUND));
    assert_null(run_to_name(&bfs, RUN_TO_CHEAPER_PATH));
}

/* ---- Pseudocode ---- */

static Pseudocode code_of(const char *options) {
    const SearchConfig config = config_of(options);
    return pseudocode_of(&config, MOVES_OF_BLANK);
}

TEST(a_choice_changes_only_its_own_lines) {
    static const char *const changes[][3] = {
        {"-a bfs", "-a ucs", "pop duplicate "},
        {"-a ucs", "-a greedy", "pop duplicate "},
        {"-a greedy", "-a astar", "pop duplicate "},
        {"-a ucs", "-a astar", "pop "},
        {"-a bfs", "-a dfs", "pop child "},
        {"-a astar", "-a astar --weight 2", "pop "},
        {"-a astar", "-a astar --ties fifo", "pop "},
        {"-a astar", "-a astar --cost tile", "cost "},
        {"-a astar", "-a astar:misplaced", ""},
        {"-a bfs", "-a bfs --cost tile", ""},
        {"-a bfs", "-a bfs --order LRUD", "child "},
        {"-a bfs", "-a bfs --goal-test generate", "start goal "},
        {"-a bfs", "-a bfs --duplicates path", "duplicate "},
        {"-a bfs", "-a bfs --duplicates late", "skip duplicate "},
        {"-a dls", "-a dls --depth-limit 5", "limit "},
        {"-a beam", "-a beam --beam-width 5", "select "},
        {"-a hill", "-a hill --restarts 2", "round "}};
    for (int i = 0; i < COUNT_OF(changes); i++) {
        const Pseudocode before = code_of(changes[i][0]);
        const Pseudocode after = code_of(changes[i][1]);
        Text names = {{0}};
        for (LineRole role = 0; role < LINE_ROLE_COUNT; role++) {
            if (line_set_has(pseudocode_differences(&after, &before), role))
                text_append(&names, "%s ", line_role_names[role]);
        }
        assert_string_equal(names.text, changes[i][2]);
    }
}

TEST(the_early_goal_test_moves_below_the_push) {
    const Pseudocode late = code_of("-a bfs");
    const Pseudocode early = code_of("-a bfs --goal-test generate");
    assert_ptr_equal(pseudocode_line(&late, LINE_GOAL), pseudocode_line(&late, LINE_POP) + 1);
    assert_ptr_equal(pseudocode_line(&early, LINE_GOAL), pseudocode_line(&early, LINE_PUSH) + 1);
}

static Text answer_of(const SearchConfig *config, GuaranteeKind kind) {
    const Board goal = goal_pattern(GOAL_LAST, (BoardSize){3, 2});
    return guarantee_of(config, &goal, kind).answer;
}

/* It is like `bounded` in docs/architecture.md. */
TEST(a_newcomer_gets_its_lines_and_guarantees_from_its_declarations) {
    Algorithm bounded = *algorithm_named("idastar");
    bounded.kind = KIND_SYSTEMATIC;
    bounded.uses = USES_LOOP_RULES | USES_HEURISTIC | USES_DEPTH_LIMIT;
    bounded.write_code = NULL;
    bounded.is_optimal = NULL;
    SearchConfig config = config_of("-a dls --depth-limit 24");
    config.algorithm = &bounded;
    const Pseudocode code = pseudocode_of(&config, MOVES_OF_BLANK);
    assert_string_equal(pseudocode_line(&code, LINE_POP)->text, "node ← pop the newest");
    assert_string_equal(pseudocode_line(&code, LINE_CUT)->text, "if g + h > 24: cut it off");
    assert_string_equal(answer_of(&config, GUARANTEE_SPACE).text, "O(bL)");
}

/* ---- Guarantees ---- */

TEST(the_guarantees_are_those_of_the_theory) {
    static const char *const theory[][1 + GUARANTEE_COUNT] = {
        {"-a bfs --goal-test generate", "Yes", "Yes", "O(b^{d})", "O(b^{d})"},
        {"-a bfs", "Yes", "Yes", "O(b^{d+1})", "O(b^{d+1})"},
        {"-a bfs --cost tile", "Yes", "No: fewest moves only", "O(b^{d+1})", "O(b^{d+1})"},
        {"-a bfs --max-expanded 9", "No: a limit stops it", "Yes", "O(b^{d+1})", "O(b^{d+1})"},
        {"-a ucs --cost tile", "Yes", "Yes", "O(b^{1+C*/ε})", "O(b^{1+C*/ε})"},
        {"-a ucs --cost tile --goal-test generate", "Yes", "No: early goal test", "O(b^{1+C*/ε})",
         "O(b^{1+C*/ε})"},
        {"-a dfs", "Yes: finite space", "No", "O(N)", "O(N)"},
        {"-a dfs --duplicates path", "Yes: finite space", "No", "O(b^{m})", "O(bm)"},
        {"-a dfs --duplicates parent", "No: it may loop", "No", "Unbounded", "O(bm), m unbounded"},
        {"-a dls", "Only within the limit", "No", "O(b^{L})", "O(bL)"},
        {"-a dls --duplicates reached", "No: it drops paths", "No", "O(b^{L})", "O(b^{L})"},
        {"-a iddfs", "Yes", "Yes", "O(b^{d})", "O(bd)"},
        {"-a iddfs --duplicates reached", "Yes", "No: it drops paths", "O(N) a round", "O(N)"},
        {"-a bidir", "Yes", "Yes", "O(b^{d/2})", "O(b^{d/2})"},
        {"-a greedy", "Yes: finite space", "No", "O(N)", "O(N)"},
        {"-a greedy --duplicates path", "Yes: finite space", "No", "O(b^{m})", "O(b^{m})"},
        {"-a greedy --duplicates none", "No: it may loop", "No", "Unbounded", "Unbounded"},
        {"-a astar", "Yes", "Yes", "O(b^{d})", "O(b^{d})"},
        {"-a astar --duplicates expanded", "Yes", "Yes", "O(b^{d})", "O(b^{d})"},
        {"-a astar --weight 2", "Yes", "No: weight over 1", "O(b^{m})", "O(b^{m})"},
        {"-a astar:nilsson", "Yes", "No: h overestimates", "O(b^{m})", "O(b^{m})"},
        {"-a astar:nilsson --weight 0", "Yes", "Yes", "O(b^{d+1})", "O(b^{d+1})"},
        {"-a astar:pdb --duplicates late", "Yes", "No: it never reopens", "O(N)", "O(N)"},
        {"-a idastar", "Yes", "Yes", "O(b^{d}) a round", "O(bd)"},
        {"-a idastar:nilsson", "Yes", "No: h overestimates", "O(b^{m}) a round", "O(bm)"},
        {"-a rbfs", "Yes", "Yes", "O(b^{2d})", "O(bd)"},
        {"-a beam", "No: it discards", "No", "O(kbm)", "O(kbm)"},
        {"-a hill --duplicates parent", "No: local minima", "No", "O(bm)", "O(b + m)"},
        /* 2 · 0.5^5 is the last temperature of 0.05 or more. */
        {"-a anneal --cooling 0.5", "No: it may freeze", "No", "At most 6 steps", "O(m)"},
        {"-a rows", "Yes", "No", "O(n^{3}) moves", "O(n^{3}) moves"}};
    for (int i = 0; i < COUNT_OF(theory); i++) {
        const SearchConfig config = config_of(theory[i][0]);
        for (GuaranteeKind kind = 0; kind < GUARANTEE_COUNT; kind++) {
            const Text answer = answer_of(&config, kind);
            if (strcmp(answer.text, theory[i][1 + kind]) != 0)
                FAIL("%s: %s is \"%s\"", theory[i][0], guarantee_titles[kind], answer.text);
        }
    }
}

TEST(a_formula_counts_with_what_has_been_checked) {
    static const char *const verdicts[][2] = {{"manhattan / 2", "Yes"},
                                              {"manhattan * 2", "No: h overestimates"}};
    const Board goal = goal_pattern(GOAL_LAST, (BoardSize){3, 2});
    for (int i = 0; i < COUNT_OF(verdicts); i++) {
        Text error;
        SearchConfig config = config_default();
        config.heuristic = heuristic_read(verdicts[i][0], &error);
        assert_non_null(config.heuristic);
        assert_contains(answer_of(&config, GUARANTEE_OPTIMAL).text, "Not sure");
        assert_true(
            heuristic_try(config.heuristic, &config.costs, &goal, NULL, (CancelToken){0}, &error));
        assert_string_equal(answer_of(&config, GUARANTEE_OPTIMAL).text, verdicts[i][1]);
    }
}

TEST(what_is_called_complete_solves_and_what_is_called_optimal_is_cheapest) {
    Random random = random_seeded(16);
    const Board goal = goal_pattern(GOAL_LAST, (BoardSize){3, 2});
    for (int trial = 0; trial < 600; trial++) {
        SearchConfig config = config_at_random(algorithm_at(trial % algorithm_count()), &random);
        config.heuristic = heuristic_named(trial % 3 ? "manhattan" : "misplaced");
        config.costs.kind = random_below(&random, 2) ? COSTS_TILE_NUMBER : COSTS_UNIT;
        const Board start = shuffle_walk(&goal, random_below(&random, 5), &random);
        const Text complete = answer_of(&config, GUARANTEE_COMPLETE);
        const bool is_optimal = answer_of(&config, GUARANTEE_OPTIMAL).text[0] == 'Y';
        if (complete.text[0] != 'Y')
            continue;
        SearchResult result = search_run(&config, &start, &goal, NULL);
        assert_int_equal(result.status, SEARCH_SOLVED);
        assert_int_equal(result.cheapest, is_optimal);
        search_result_free(&result);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(fine_steps_add_up_to_whole_ones_for_every_algorithm_and_rule),
        cmocka_unit_test(a_step_goes_through_the_lines_with_its_real_values),
        cmocka_unit_test(run_to_stops_at_every_duplicate_and_cheaper_path),
        cmocka_unit_test(run_to_stops_at_each_depth_rank_and_round),
        cmocka_unit_test(a_choice_changes_only_its_own_lines),
        cmocka_unit_test(the_early_goal_test_moves_below_the_push),
        cmocka_unit_test(a_newcomer_gets_its_lines_and_guarantees_from_its_declarations),
        cmocka_unit_test(the_guarantees_are_those_of_the_theory),
        cmocka_unit_test(a_formula_counts_with_what_has_been_checked),
        cmocka_unit_test(what_is_called_complete_solves_and_what_is_called_optimal_is_cheapest),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
