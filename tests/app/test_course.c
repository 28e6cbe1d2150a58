/* Goes through the built-in course with Page Down alone, and holds each number in its captions and
 * answers against the engine. */
#include "app/inspect.h"
#include "app/user.h"

#include "support/plain.h"
#include "support/testing.h"
#include "tilescope/puzzle/parity.h"

#include <ctype.h>

/* For each scene, what each of its numbers is, in their order. A digit names a lane, or a place in
 * the frontier. */
static const char *const meanings[] = {
    "frontier0 reachable",
    "distance moves0 expanded0",
    "distance moves1 expanded1 expanded0",
    "moves held1 held0 expanded1 expanded0",
    "moves0 cost0 moves1 cost1",
    "expanded0 expanded1 moves0 distance",
    "first_h0 waiting_f0 waiting_f1",
    "distance cost0 cost0 expanded0 reachable",
    "factor expanded1 expanded0 moves1 moves0",
    "expanded0 expanded1 expanded2 moves",
    "held0 held1 moves expanded1 expanded0",
    "first_h0 last_h0",
    "moves0 distance",
    "inversions goal_inversions arrangements reachable",
};

static double h_of(const Model *model, int lane, const Board *board) {
    Estimator estimator;
    assert_true(estimator_open(&estimator, model_race(model)->lanes[lane].config.heuristic,
                               &model->costs, &model->goal_board, (CancelToken){0}));
    const double h = estimator_value(&estimator, board->tiles);
    estimator_close(&estimator);
    return h;
}

static double waiting_f(const Model *model, int place) {
    const TreeScreenState *tree = &model->tree_state;
    assert_in_range(place, 0, tree->step.frontier_count - 1);
    const TreeNode *node = &tree->laid_out->tree->nodes[tree->step.frontier[place]];
    return (double)node->depth + node->h;
}

/* The one length of all lanes' paths. */
static double common_length(const Race *race) {
    for (int i = 1; i < race->lane_count; i++)
        assert_int_equal(race->lanes[i].result.path.length, race->lanes[0].result.path.length);
    return (double)race->lanes[0].result.path.length;
}

static double value_of(const Model *model, const char *meaning, int index) {
    const Lane *lane = &model_race(model)->lanes[max_int(index, 0)];
    const SearchCounters *counters = &lane->now.counters;
    if (strcmp(meaning, "waiting_f") == 0)
        return waiting_f(model, index);
    if (strcmp(meaning, "factor") == 0)
        return h_of(model, 1, &model->start) / h_of(model, 0, &model->start);
    if (strcmp(meaning, "first_h") == 0 || strcmp(meaning, "last_h") == 0)
        return h_of(model, index, meaning[0] == 'f' ? &model->start : lane_board(lane));
    if (strcmp(meaning, "moves") == 0 && index < 0)
        return common_length(model_race(model));
    const struct {
        const char *meaning;
        uint64_t value;
    } facts[] = {{"frontier", counters->frontier},
                 {"expanded", counters->expanded},
                 {"held", counters->max_stored},
                 {"moves", lane->result.path.length},
                 {"cost", lane->result.cost},
                 {"distance", model_true_distance(model, &model->start)},
                 {"inversions", parity_inversions(&model->start)},
                 {"goal_inversions", parity_inversions(&model->goal_board)},
                 {"arrangements", plain_arrangement_count(model->start.size)},
                 {"reachable", plain_arrangement_count(model->start.size) / 2}};
    for (int i = 0; i < COUNT_OF(facts); i++) {
        if (strcmp(meaning, facts[i].meaning) == 0)
            return (double)facts[i].value;
    }
    FAIL("nothing is known as %s", meaning);
}

/* Returns the meanings that are left. */
static const char *check_numbers(const Model *model, const char *text, const char *meaning) {
    while (*(text += strcspn(text, "0123456789")) != '\0') {
        double number = 0;
        for (; isdigit((unsigned char)*text) || (*text == ',' && isdigit((unsigned char)text[1]));
             text++)
            number = *text == ',' ? number : number * 10 + (*text - '0');
        const int length = (int)strcspn(meaning, " 0123");
        const int lane = isdigit((unsigned char)meaning[length]) ? meaning[length] - '0' : -1;
        const double value = value_of(model, text_of("%.*s", length, meaning).text, lane);
        if (value != number)
            FAIL("%s says %g where \"%s\" begins with %g", model_lesson_scene(model)->heading.text,
                 number, meaning, value);
        meaning += strcspn(meaning, " ");
        meaning += strspn(meaning, " ");
    }
    return meaning;
}

static void page_down(Shell *shell) {
    press(shell, "PageDown");
    finish_opening(shell);
}

static void assert_tidy_both_ways(Shell *shell, const char *heading) {
    resize(shell, (WindowShape){900, 600, 1});
    assert_tidy(shell, heading);
    press(shell, "F5");
    resize(shell, (WindowShape){1024, 768, 1});
    assert_tidy(shell, heading);
    press(shell, "F5");
}

TEST(page_down_alone_goes_through_a_course_whose_numbers_are_true) {
    Shell *shell = open_shell(COURSE_BOARD, "");
    const Model *model = shell->model;
    choose(shell, "learn", 0, "1. What is a state?");
    assert_int_equal(lesson_course()->scene_count, COUNT_OF(meanings));
    for (int i = 0; i < COUNT_OF(meanings); i++) {
        settle(shell->model);
        const LessonScene *scene = model_lesson_scene(model);
        assert_contains(model_status(model).text, text_of("scene %d of 14", i + 1).text);
        assert_string_equal(scene->problem.text, "");
        assert_contains(scene->caption.text, "?");
        assert_false(model_shows_answer(model));
        assert_tidy_both_ways(shell, scene->heading.text);
        for (int presses = 0; !model_shows_answer(model); presses++) {
            assert_in_range(presses, 0, 15);
            page_down(shell);
        }
        const char *left = check_numbers(model, scene->caption.text, meanings[i]);
        assert_string_equal(check_numbers(model, scene->answer.text, left), "");
        assert_tidy_both_ways(shell, scene->answer.text);
        page_down(shell);
    }
    assert_string_equal(model->notice.text.text, "That was the last scene.");
    shell_destroy(shell);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(page_down_alone_goes_through_a_course_whose_numbers_are_true),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
