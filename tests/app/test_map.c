/* The map explains itself at every size: its words are there, whole, and clear of each other. */
#include "app/inspect.h"
#include "app/user.h"
#include "views/map/map.h"

#include "model/racing.h"
#include "support/testing.h"

#define FARTHEST_BOARD "8 6 7/2 5 4/3 0 1"
#define NEAR_BOARD "1 2 3/4 5 6/7 0 8"
#define EASY_4X4 "5 1 7 3/9 2 11 4/13 6 15 8/0 10 14 12"

enum { MOST_LABELS = 512 };

typedef struct {
    Rect letters;
    Text text;
} Label;

static Label labels[MOST_LABELS];
static int label_count;
static Text situation;

static void note_label(const Canvas *canvas, Rect letters, const char *text) {
    if (canvas_is_blind(canvas) || text[0] == '\0')
        return;
    const PixelBox box = canvas_snap(canvas, letters);
    const PixelBox clip = canvas->clip;
    if (box.left < clip.left || box.right > clip.right || box.top < clip.top ||
        box.bottom > clip.bottom)
        FAIL("%s: \"%s\" is clipped", situation.text, text);
    assert_true(label_count < MOST_LABELS);
    labels[label_count++] = (Label){rect_inset(letters, 0.05F, 0.05F), text_of("%s", text)};
}

/* From the top of a map's corner button to the bottom of its legend; empty if it is not on show. */
static Rect map_area(const Shell *shell, int lane) {
    const WidgetRecord *legend = ui_find(&shell->ui, "legend", lane);
    if (!legend)
        return (Rect){0, 0, 0, 0};
    const WidgetRecord *button = shell->model->is_map_enlarged
                                     ? ui_find(&shell->ui, "close map", 0)
                                     : ui_find(&shell->ui, "enlarge map", lane);
    assert_non_null(button);
    return (Rect){legend->rect.x, button->rect.y, legend->rect.w,
                  rect_bottom(legend->rect) - button->rect.y};
}

static void keep_labels_of_maps(const Shell *shell) {
    int kept = 0;
    for (int i = 0; i < label_count; i++) {
        bool is_on_a_map = false;
        for (int lane = 0; lane < MAX_LANES; lane++)
            is_on_a_map |= rect_overlaps(labels[i].letters, map_area(shell, lane));
        if (is_on_a_map)
            labels[kept++] = labels[i];
    }
    label_count = kept;
}

/* Draws the window into one row of pixels, which spares the memory, and checks its labels. */
static void read_labels(Shell *shell, WindowShape shape, const char *name) {
    static Colour row[4096];
    resize(shell, shape);
    situation = text_of("%s at %dx%d", name, shape.width, shape.height);
    label_count = 0;
    shell->ui.on_label = note_label;
    Canvas canvas = canvas_over(row, shape.width, shape.height, 0, shell_scale(shell));
    views_pass(shell->views, &shell->ui, shell->model, &canvas, (UiEvent){.kind = UI_NOTHING});
    shell->ui.on_label = NULL;
    keep_labels_of_maps(shell);
    if (shell->ui.cut_texts > 0)
        FAIL("%s: \"%s\" is cut", situation.text, shell->ui.last_cut_text.text);
    for (const Label *one = labels; one < labels + label_count; one++) {
        for (const Label *other = labels; other < one; other++) {
            if (rect_overlaps(one->letters, other->letters))
                FAIL("%s: \"%s\" overlaps \"%s\"", situation.text, one->text.text,
                     other->text.text);
        }
    }
}

/* A '*' at either end of `pattern` stands for any text. */
static int count_labels(const char *pattern) {
    const bool is_open_before = pattern[0] == '*';
    const bool is_open_after = pattern[strlen(pattern) - 1] == '*';
    const Text part = text_of("%.*s", (int)strlen(pattern) - is_open_before - is_open_after,
                              pattern + is_open_before);
    int count = 0;
    for (int i = 0; i < label_count; i++) {
        const char *text = labels[i].text.text;
        const char *found = strstr(text, part.text);
        count += found && (is_open_before || found == text) &&
                 (is_open_after || strcmp(found, part.text) == 0);
    }
    return count;
}

static void assert_shown(const char *pattern, int times) {
    if (count_labels(pattern) < times)
        FAIL("%s: \"%s\" is shown %d times, not %d", situation.text, pattern, count_labels(pattern),
             times);
}

static void assert_map_is_explained(int maps) {
    assert_true(count_labels("*dot*") + count_labels("*DOT*") >= maps);
    const char *const patterns[] = {"start", "goal", "detour", "* from start", "unseen"};
    for (int i = 0; i < COUNT_OF(patterns); i++)
        assert_shown(patterns[i], maps);
    assert_shown("nearer*", 2 * maps);
}

static void assert_plot_is_explained(int plots) {
    assert_true(count_labels("*oards by*") + count_labels("*OARDS BY*") >= plots);
    assert_shown("g, moves made*", plots);
    assert_shown("h, estimate*", plots);
}

/* The words in `also` must be on show too; it may be NULL. */
static void sweep_sizes(Shell *shell, const char *name, const char *also) {
    static const WindowShape shapes[] = {
        {900, 600, 1},  {900, 740, 1},  {900, 900, 1},   {900, 2160, 1},  {960, 640, 1},
        {1024, 768, 1}, {1160, 740, 1}, {1280, 600, 1},  {1280, 800, 1},  {1080, 1920, 1},
        {1366, 768, 1}, {2560, 600, 1}, {1920, 1080, 1}, {1920, 1080, 2}, {3840, 2160, 1}};
    const Model *model = shell->model;
    const int maps = model->is_map_enlarged ? 1 : model_race(model)->lane_count;
    for (int i = 0; i < COUNT_OF(shapes); i++) {
        read_labels(shell, shapes[i], name);
        (model_is_enumerable(model) ? assert_map_is_explained : assert_plot_is_explained)(maps);
        if (also)
            assert_shown(also, 1);
    }
}

static Shell *open_finished_race(const char *board, Entrants entrants) {
    const Scene scene = race_scene(board, entrants);
    Shell *shell = open_shell_on(&scene);
    once(shell->model, COMMAND_SKIP_FORWARD);
    return shell;
}

TEST(the_solve_screen_and_the_enlarged_map_for_near_and_far_goals) {
    const char *const boards[] = {NEAR_BOARD, COURSE_BOARD, FARTHEST_BOARD, "4 5 0/1 2 3",
                                  "0 3/2 1"};
    for (int i = 0; i < COUNT_OF(boards); i++) {
        Shell *shell = open_shell(boards[i], "-a bidir");
        sweep_sizes(shell, boards[i], "from goal");
        once(shell->model, COMMAND_SKIP_FORWARD);
        sweep_sizes(shell, text_of("%s solved", boards[i]).text, "met");
        press(shell, "M");
        sweep_sizes(shell, text_of("%s enlarged", boards[i]).text, "met");
        shell_destroy(shell);
    }
}

TEST(races_of_two_three_and_four_lanes) {
    const char *const boards[] = {NEAR_BOARD, COURSE_BOARD, FARTHEST_BOARD};
    for (int i = 0; i < COUNT_OF(boards); i++) {
        Shell *shell =
            open_finished_race(boards[i], (Entrants){{"-a dfs", "-a bidir", "-a idastar", ""}});
        for (int lanes = 4; lanes >= 2; lanes--) {
            once(shell->model, COMMAND_RESTART);
            once(shell->model, COMMAND_SKIP_FORWARD);
            sweep_sizes(shell, text_of("%d lanes on %s", lanes, boards[i]).text,
                        i == 0 ? "met" : "*simplified");
            perform(shell->model, (Command){.kind = COMMAND_REMOVE_LANE, .lane = lanes - 1});
        }
        shell_destroy(shell);
    }
}

TEST(a_zoomed_map_clips_no_label_wherever_it_is_moved) {
    Shell *shell = open_shell(COURSE_BOARD, "-a dfs");
    once(shell->model, COMMAND_SKIP_FORWARD);
    press(shell, "M");
    for (int i = 0; i < 45; i++) {
        const MapCamera camera = {(float)(2 << i / 15 * 2),
                                  {(float)(i % 5 * 5 - 10), (float)(i % 3 * 9 - 11)}};
        perform(shell->model, (Command){.kind = COMMAND_SET_CAMERA, .camera = camera});
        read_labels(shell, window_shapes[0], text_of("camera %d", i).text);
        assert_shown("detour", 1);
        assert_shown("nearer*", 2);
    }
    shell_destroy(shell);
}

TEST(large_boards_get_a_titled_plot_with_the_same_axes_in_each_lane) {
    Shell *shell =
        open_finished_race(EASY_4X4, (Entrants){{"-a dfs --max-expanded 3000", "", "-a bidir"}});
    sweep_sizes(shell, "a race on a 4x4", "met");
    /* Only depth-first goes deep enough to need this scale. */
    assert_shown("*(log scale)", 3);
    shell_destroy(shell);
}

static void note_last_child(void *context, const Search *search, const SearchEvent *event) {
    if (event->node != NO_NODE)
        *(Board *)context = search_node(search, event->node).board;
}

/* The search ends on a child that the other tree has, which the engine reports as dropped. */
TEST(the_meeting_is_marked_at_the_board_that_both_trees_reached) {
    const char *const boards[] = {COURSE_BOARD, FARTHEST_BOARD, "1 2 3/4 0 6/7 5 8",
                                  "4 1 3/0 2 6/7 5 8"};
    for (int i = 0; i < COUNT_OF(boards); i++) {
        const Problem problem = problem_of(boards[i], "last", "-a bidir");
        Board met = problem.start;
        const SearchObserver observer = {&met, EVENT_DROPPED, note_last_child, NO_CANCEL_TOKEN};
        Search *search = problem_begin(&problem, &observer);
        search_advance(search, SEARCH_TO_THE_END);
        search_destroy(search);
        Shell *shell = open_shell(boards[i], "-a bidir");
        once(shell->model, COMMAND_SKIP_FORWARD);
        const View view = {.model = shell->model, .race = model_race(shell->model)};
        assert_int_equal(map_meeting_move(&view, first_lane(shell->model)),
                         distances_of(&shell->model->state_map->from_start, &met));
        shell_destroy(shell);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_solve_screen_and_the_enlarged_map_for_near_and_far_goals),
        cmocka_unit_test(races_of_two_three_and_four_lanes),
        cmocka_unit_test(a_zoomed_map_clips_no_label_wherever_it_is_moved),
        cmocka_unit_test(large_boards_get_a_titled_plot_with_the_same_axes_in_each_lane),
        cmocka_unit_test(the_meeting_is_marked_at_the_board_that_both_trees_reached),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
