#include "tilescope/model/log_check.h"

#include "model/setup.h"
#include "tilescope/puzzle/parity.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* So much of a text tells whether it is a log. */
enum { SAMPLE_BYTES = 16384 };

/* The window stays in use during a review, so that may take longer than a command does. */
static const double MOST_SECONDS = 60;

/* ---- Asking ---- */

typedef struct {
    Question question;
    Unknowns unknowns;
    Transcript transcript;
} LogRequest;

static void destroy_answer(void *untyped) {
    LogAnswer *answer = untyped;
    if (answer)
        review_destroy(answer->review);
    free(answer);
}

static void *answer_request(const void *untyped, CancelToken cancel) {
    const LogRequest *request = untyped;
    LogAnswer *answer = calloc(1, sizeof *answer);
    if (!answer)
        return NULL;
    const Review *review = answer->review =
        review_create(&request->question, request->unknowns, &request->transcript, cancel);
    if (!review) {
        free(answer);
        return NULL;
    }
    answer->judgement = judge_rules(&review->question, review->match.fits.list[0].rules, cancel);
    return answer;
}

static const TaskKind reviewing = {"review", sizeof(LogRequest), answer_request, destroy_answer};

void log_check_close(LogCheck *check) {
    background_task_destroy(check->task); /* first, since it reads the transcript */
    destroy_answer(check->answer);
    transcript_free(&check->transcript);
    *check = (LogCheck){.state = CHECK_IDLE};
}

static const SearchConfig *config_on_show(const Model *model) {
    return &model_race(model)->lanes[0].config;
}

static void ask(Model *model, bool guesses, bool keeps_rules) {
    LogCheck *check = &model->log_check;
    const SearchConfig usual = config_default();
    Question question = {model->start, model->goal_board, *config_on_show(model),
                         keeps_rules ? ~0U : 0};
    question.config.limits.seconds = MOST_SECONDS;
    if (!keeps_rules) {
        config_copy_rules(&question.config, &usual);
        question.config.counts_blank = false;
    }
    if (guesses) {
        question.config.algorithm = usual.algorithm;
        question.config.heuristic = usual.heuristic;
        question.config.weight = usual.weight;
    }
    destroy_answer(check->answer);
    check->answer = NULL;
    check->config = *config_on_show(model);
    check->is_guessed = guesses;
    if (!check->task)
        check->task = background_task_create(&reviewing, model->waker);
    check->state = check->task ? CHECK_SEARCHING : CHECK_FAILED;
    if (check->task)
        background_task_request(check->task,
                                &(LogRequest){question, {guesses, guesses}, check->transcript});
}

static bool looks_like_log(const char *text, size_t length, BoardSize size) {
    size_t head = min_u64(length, SAMPLE_BYTES);
    while (head < length && head > 0 && text[head - 1] != '\n')
        head--;
    Transcript sample;
    TranscriptError error;
    if (!transcript_read_any_size(&sample, text, head, size, &error))
        return false;
    const bool is_search = transcript_is_search(&sample);
    transcript_free(&sample);
    return is_search;
}

/* A log that leaves out the start begins one move from the board on screen, and has a sibling of
 * that first board soon after. */
static Board start_of(const Model *model, const Transcript *transcript) {
    const Board first = transcript_start(transcript);
    if (!size_equal(first.size, model->start.size) || !boards_are_neighbours(&first, &model->start))
        return first;
    const State on_screen = state_from_board(transcript->shape, &model->start);
    for (size_t i = 0; i < transcript->count; i++) {
        const Board board = transcript_board(transcript, i);
        if (state_equal(transcript->shape, transcript_state(transcript, i), on_screen.words))
            break;
        if (!board_equal(&board, &first) && boards_are_neighbours(&board, &model->start))
            return model->start;
    }
    return first;
}

static Setup puzzle_of(const Model *model, const Transcript *transcript) {
    const Board start = start_of(model, transcript);
    Board goal = model->goal_board;
    if (transcript_find_goal(transcript, &start, &goal) ||
        (size_equal(goal.size, start.size) && parity_can_reach(&start, &goal)))
        return (Setup){start, goal_from_board(&goal)};
    GoalKind pattern = GOAL_LAST;
    return (Setup){start, {.kind = goal_first_reachable(&start, &pattern) ? pattern : GOAL_LAST}};
}

LogOutcome log_check_open(Model *model, const char *text, size_t length, const char *name,
                          bool is_meant) {
    if (!is_meant && (model->editor.is_open || !looks_like_log(text, length, model->start.size)))
        return LOG_IS_NONE;
    Transcript transcript;
    TranscriptError error;
    if (!transcript_read_any_size(&transcript, text, length, model->start.size, &error)) {
        const Text place = error.line > 0 ? text_of(", line %d", error.line) : (Text){{0}};
        notice_show(
            &model->notice, NOTICE_TROUBLE,
            text_of("The log was not opened: %s%s: %s.", name, place.text, error.problem.text),
            model->now);
        return LOG_REFUSED;
    }
    const Setup setup = puzzle_of(model, &transcript);
    log_check_close(&model->log_check);
    notice_dismiss(&model->notice);
    board_list_free(&model->list);
    setup_change_screen(model, SCREEN_TREE);
    race_pause(race_on_show(model));
    setup_change_both(model, &setup);
    model->tree_state.quiz.is_on = false;
    model->log_check.transcript = transcript;
    model->log_check.board_number = model->board_number;
    ask(model, true, false);
    return LOG_TAKEN;
}

/* ---- The cursor ---- */

const Review *log_check_run(const LogCheck *check) {
    const Review *review = check->answer ? check->answer->review : NULL;
    return review && !review->path_words.text[0] ? review : NULL;
}

size_t log_check_last(const Review *review) {
    return max_u64(review->search_end - 1, review->has_difference ? review->difference.at : 0);
}

bool log_check_has_parted(const LogCheck *check) {
    const Review *review = log_check_run(check);
    return review && review->has_difference &&
           (check->cursor == review->difference.at || check->cursor >= review->match.best.end);
}

/* At a difference the tree stands just before the step, with both nodes still waiting. */
static uint64_t step_of_cursor(const LogCheck *check, const Review *review) {
    const Agreement *best = &review->match.best;
    if (review->has_difference && check->cursor == review->difference.at)
        return review->difference.step - 1;
    return check->cursor < best->end ? review->steps[check->cursor] : best->next_step - 1;
}

void log_check_go_to(Model *model, size_t index) {
    LogCheck *check = &model->log_check;
    const Review *review = log_check_run(check);
    if (!review || !model_screen(model)->shows_tree)
        return;
    Race *race = race_on_show(model);
    check->cursor = min_u64(max_u64(index, review->match.best.first), log_check_last(review));
    race_pause(race);
    race_seek_position(race, (double)step_of_cursor(check, review));
    check->position = race->position;
    check->marked_tree = NULL;
    check->wants_camera = true;
    model->tree_state.selected = NO_TREE_NODE;
}

/* The usual keys and the timeline move the race, and the cursor goes with it. */
static void follow_race(LogCheck *check, const Review *review, double position) {
    const Agreement *best = &review->match.best;
    if (position == check->position)
        return;
    check->position = position;
    check->marked_tree = NULL;
    size_t low = best->first;
    for (size_t high = best->end; low + 1 < high;) {
        const size_t middle = low + (high - low) / 2;
        *(review->steps[middle] <= position ? &low : &high) = middle;
    }
    check->cursor = low;
    const double before = (double)review->difference.step - 1;
    if (review->has_difference &&
        (floor(position) == before || (position > before && review->difference.at == best->end)))
        check->cursor = review->difference.at;
}

/* ---- The marks ---- */

static bool has_board(const Tree *tree, TreeId node, const State *state) {
    return node != NO_TREE_NODE &&
           state_equal(tree->shape, tree->states + (size_t)node * tree->shape.words, state->words);
}

/* Of the nodes with this board: the one of this step or the next, one that waits, or the first. */
static TreeId find_node(const TreeScreenState *tree_state, const Board *board, bool prefers_next) {
    const Tree *tree = tree_state->laid_out->tree;
    const TreeStep *step = &tree_state->step;
    const State state = state_from_board(tree->shape, board);
    const TreeId likeliest = prefers_next ? step->next : step->current;
    if (has_board(tree, likeliest, &state))
        return likeliest;
    for (uint32_t i = 0; i < step->frontier_count; i++) {
        if (has_board(tree, step->frontier[i], &state))
            return step->frontier[i];
    }
    for (TreeId node = 0; node < step->node_count; node++) {
        if (has_board(tree, node, &state) && !isnan(tree_state->layout->x[node]))
            return node;
    }
    return NO_TREE_NODE;
}

/* Both marks are brought into a view as small as that of the smallest window. */
static void aim_camera(TreeScreenState *tree_state, TreeId theirs, TreeId ours) {
    static const double SLOTS_IN_VIEW = 5;
    static const double ROWS_IN_VIEW = 1.9;
    tree_state->camera = tree_state_new().camera;
    if (theirs == NO_TREE_NODE && ours == NO_TREE_NODE)
        return;
    const TreeId a = theirs == NO_TREE_NODE ? ours : theirs;
    const TreeId b = ours == NO_TREE_NODE ? theirs : ours;
    const float *x = tree_state->layout->x;
    const TreeNode *nodes = tree_state->laid_out->tree->nodes;
    const double rows = fabs((double)nodes[a].depth - nodes[b].depth);
    const double zoom =
        fmin(SLOTS_IN_VIEW / (fabsf(x[a] - x[b]) + 1.5), ROWS_IN_VIEW / (rows + 1.2));
    tree_state->camera =
        (TreeCamera){CAMERA_FREE, fmin(zoom, tree_state->camera.zoom), (x[a] + x[b]) / 2,
                     ((double)nodes[a].depth + nodes[b].depth) / 2 - 0.1};
}

static void mark_nodes(LogCheck *check, const Review *review, TreeScreenState *tree_state) {
    const Tree *tree =
        tree_state->laid_out && tree_state->layout ? tree_state->laid_out->tree : NULL;
    if (tree && tree == check->marked_tree && tree_state->step.number == check->marked_step)
        return;
    check->marked_tree = tree;
    check->marked_step = tree_state->step.number;
    check->theirs = check->ours = NO_TREE_NODE;
    if (!tree || tree_state->step.number != min_u64(step_of_cursor(check, review), tree->steps))
        return;
    const Difference *difference = &review->difference;
    const bool is_at_difference = review->has_difference && check->cursor == difference->at;
    if (check->cursor < review->search_end) {
        const Board board = transcript_board(&review->transcript, check->cursor);
        check->theirs = find_node(tree_state, &board, is_at_difference);
    }
    if (is_at_difference && difference->has_ours)
        check->ours = find_node(tree_state, &difference->ours, true);
    if (check->wants_camera && log_check_has_parted(check))
        aim_camera(tree_state, check->theirs, check->ours);
    else if (check->wants_camera)
        tree_state->camera = tree_state_new().camera;
    check->wants_camera = false;
}

/* ---- Each tick ---- */

static void take_answer(Model *model, LogAnswer *answer) {
    LogCheck *check = &model->log_check;
    check->answer = answer;
    check->state = answer ? CHECK_ANSWERED : CHECK_FAILED;
    const Review *review = log_check_run(check);
    if (!review)
        return;
    SearchConfig config = review_config(review);
    config.limits = config_on_show(model)->limits;
    setup_configure_lane(model, 0, &config);
    check->config = *config_on_show(model);
    log_check_go_to(model, review->has_difference ? review->difference.at : log_check_last(review));
}

/* Another algorithm is taken as the one that the student meant, and other rules are held fixed. */
static void ask_again_if_changed(Model *model) {
    const SearchConfig *now = config_on_show(model);
    SearchConfig before = model->log_check.config;
    if (strcmp(config_text(&before).text, config_text(now).text) == 0)
        return;
    config_copy_rules(&before, now);
    before.counts_blank = now->counts_blank;
    ask(model, false, strcmp(config_text(&before).text, config_text(now).text) == 0);
}

void log_check_tick(Model *model) {
    LogCheck *check = &model->log_check;
    if (check->state != CHECK_IDLE && check->board_number != model->board_number)
        log_check_close(check);
    check->is_expected &= model->panel == PANEL_OPEN;
    if (check->state == CHECK_IDLE || !model_screen(model)->shows_tree)
        return;
    ask_again_if_changed(model);
    void *answer = NULL;
    if (check->state == CHECK_SEARCHING && background_task_poll(check->task, &answer))
        take_answer(model, answer);
    const Review *review = log_check_run(check);
    if (review) {
        follow_race(check, review, model_race(model)->position);
        mark_nodes(check, review, &model->tree_state);
    }
}
