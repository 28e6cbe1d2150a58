/* Whichever allocation fails, the work either blames memory or comes out right, and leaks nothing.
 */
#include "app/settings.h"
#include "pdb/memory_cache.h"
#include "search/algorithms/anytime_beam.h"
#include "tilescope/base/pages.h"
#include "tilescope/base/text_input.h"
#include "tilescope/homework/transcript.h"
#include "tilescope/puzzle/move_list.h"
#include "tilescope/puzzle/notation.h"

#include "allocation/failing.h"
#include "picture/files.h"
#include "search/problem.h"
#include "support/boards.h"
#include "support/folder.h"
#include "support/testing.h"

#include <stdio.h>
#include <unistd.h>

static bool blames_memory(const Text *error) {
    assert_contains(error->text, "memory");
    return false;
}

/* ---- Searches ---- */

typedef struct {
    Problem problem;
    SearchResult undisturbed;
} Case;

/* A fast search counts as it likes, and one that need not be shortest may settle for less. */
static bool try_search(const void *subject) {
    const Case *given = subject;
    SearchResult result = problem_run(&given->problem);
    memory_cache_clear();
    if (result.status == SEARCH_LIMIT && strstr(result.reason.text, "memory")) {
        assert_null(result.path.moves);
        return false;
    }
    if (!given->problem.config.is_fast) {
        assert_same_result(&given->problem, &result, &given->undisturbed);
    } else {
        assert_solves(&given->problem, &result);
        assert_true(!result.shortest || result.path.length <= given->undisturbed.path.length);
    }
    search_result_free(&result);
    return true;
}

static void check_search(Problem problem) {
    problem.config.threads = 2;
    Case given = {problem, problem_run(&problem)};
    memory_cache_clear();
    fail_each_allocation(problem_text(&problem).text, try_search, &given);
    search_result_free(&given.undisturbed);
}

static Problem made_fast(Problem problem) {
    problem.config.is_fast = true;
    return problem;
}

#define WIDE_BOARD "1 2 3 4 5 6/7 8 15 9 11 12/13 0 14 10 16 17"

TEST(every_algorithm_survives_each_refusal) {
    static const char *const starts[] = {"4 1 0/5 3 2/7 8 6", WIDE_BOARD,
                                         "1 2 3 4/5 0 7 8/9 6 15 11/13 10 14 12"};
    for (int start = 0; start < COUNT_OF(starts); start++) {
        for (int i = 0; i < algorithm_count(); i++) {
            Problem problem = problem_of(starts[start], "last", "--max-expanded 200");
            problem.config.algorithm = algorithm_at(i);
            problem.config = config_to_watch(&problem.config, problem.start.size);
            check_search(problem);
        }
    }
}

TEST(every_heuristic_and_its_tables_survive_each_refusal) {
    Problem problem = problem_of("1 2 3 4/0 5 6 7", "last", "-a astar");
    for (int i = 0; i < heuristic_count(); i++) {
        problem.config.heuristic = heuristic_at(i);
        check_search(problem);
    }
}

TEST(the_fast_paths_survive_each_refusal) {
    /* Korf's 79th board (1985) is just hard enough to be shared among threads. */
    const char *korf_79 = "0 1 9 7/11 13 5 3/14 12 4 2/8 6 10 15";
    check_search(problem_of(COURSE_BOARD, "last", "-a bfs --max-expanded 2000"));
    check_search(problem_of(HARD_4X4, "last", "-a astar --max-expanded 12000"));
    check_search(problem_of(korf_79, "first", "-a idastar --max-expanded 30000"));
    check_search(made_fast(problem_of(korf_79, "first", "-a idastar")));
    check_search(made_fast(problem_of(COURSE_BOARD, "last", "-a idastar:pdb")));
    check_search(made_fast(problem_of(WIDE_BOARD, "last", "-a idastar:conflict")));
    check_search(made_fast(problem_of(WIDE_BOARD, "last", "-a auto")));
}

/* Twelve cells are the fewest whose tables go to the cache. */
static bool try_cached_tables(const void *goal) {
    Pdb pdb;
    const TablesOutcome outcome = pdb_open(&pdb, goal, &(TableRequest){.never_builds = true});
    pdb_close(&pdb);
    memory_cache_clear();
    assert_true(outcome == TABLES_READY || outcome == TABLES_NO_MEMORY);
    return outcome == TABLES_READY;
}

TEST(the_reader_of_cached_tables_survives_each_refusal) {
    const Board goal = board_of("1 2 3 4 5 6/7 8 9 10 11 0");
    Pdb pdb;
    assert_int_equal(pdb_open(&pdb, &goal, &(TableRequest){0}), TABLES_READY);
    pdb_close(&pdb);
    memory_cache_clear();
    fail_each_allocation("cached tables", try_cached_tables, &goal);
}

static bool never(void *context) {
    (void)context;
    return false;
}

static bool try_anytime_beam(const void *subject) {
    const Problem *problem = subject;
    Budget budget = {.limit = UINT64_MAX};
    SearchResult result = {.status = SEARCH_SOLVED};
    const AnytimeBeamRequest request = {
        &problem->start, &problem->goal,   16,           100, NO_EXPANSION_LIMIT,
        &budget,         &result.counters, {never, NULL}};
    const bool is_found = anytime_beam_find(&request, &result.path);
    assert_int_equal(budget.used, 0);
    if (is_found) {
        assert_solves(problem, &result);
        search_result_free(&result);
    }
    return is_found;
}

TEST(the_anytime_beam_search_survives_each_refusal) {
    const Problem problem = problem_of(WIDE_BOARD, "last", "");
    fail_each_allocation("anytime beam search", try_anytime_beam, &problem);
}

static bool try_pages(const void *unused) {
    (void)unused;
    const size_t most = 7 << 20;
    char *pages = NULL;
    size_t bytes = 0;
    for (size_t wanted = 1 << 20; wanted <= most; wanted += 2 << 20) {
        char *grown = pages_grow(pages, bytes, wanted);
        if (!grown)
            break;
        pages = grown;
        pages[bytes] = 1;
        bytes = wanted;
    }
    assert_true(!pages || pages[0] == 1);
    pages_free(pages, bytes);
    return bytes == most;
}

TEST(pages_that_cannot_grow_stay_as_they_were) {
    fail_each_allocation("pages", try_pages, NULL);
}

/* ---- Readers ---- */

/* Enough for every array to grow more than once. */
enum { LINES = 3000 };

/* In UTF-16, which takes one more allocation. */
static void write_boards(const char *name) {
    FILE *file = fopen(name, "wb");
    assert_non_null(file);
    fputs("\xff\xfe", file);
    for (int line = 0; line < LINES; line++) {
        for (const char *at = COURSE_BOARD "\n"; *at; at++)
            fwrite((char[]){*at, 0}, 1, 2, file);
    }
    assert_int_equal(fclose(file), 0);
}

static bool try_board_list(const void *path) {
    BoardList list;
    BoardList copy;
    Text error;
    if (!board_list_read_file(&list, path, ANY_SIZE, &error))
        return blames_memory(&error);
    assert_int_equal(list.count, LINES);
    assert_board(&list.boards[LINES - 1], COURSE_BOARD);
    const bool is_copied = board_list_copy(&copy, &list);
    if (is_copied)
        board_list_free(&copy);
    board_list_free(&list);
    return is_copied;
}

static bool try_trace(const void *path) {
    TextInput input;
    Transcript transcript;
    TranscriptError error;
    if (!text_input_plain_file(&input, path, &error.problem))
        return blames_memory(&error.problem);
    const bool is_read =
        transcript_read(&transcript, input.text, input.length, (BoardSize){3, 3}, &error);
    text_input_free(&input);
    if (!is_read)
        return blames_memory(&error.problem);
    assert_int_equal(transcript.count, LINES);
    transcript_free(&transcript);
    return true;
}

static bool try_moves(const void *text) {
    MoveList list;
    PlayedMoves played;
    Text error;
    if (!move_list_read(&list, text, strlen(text), &error))
        return blames_memory(&error);
    const Board board = board_of("0 1 2/3 4 5/6 7 8");
    const bool is_played = move_list_play(&list, MOVES_OF_BLANK, &board, &board, &played, &error);
    move_list_free(&list);
    if (!is_played)
        return blames_memory(&error);
    assert_string_equal(letters_of(&played.path).text, "RRDL");
    path_free(&played.path);
    return true;
}

TEST(the_readers_of_text_survive_each_refusal) {
    write_boards("boards.txt");
    fail_each_allocation("a list of boards", try_board_list, "boards.txt");
    fail_each_allocation("a trace", try_trace, "boards.txt");
    fail_each_allocation("moves", try_moves, "r2 down, left");
}

static bool try_picture(const void *path) {
    Text error;
    Picture *picture = picture_load(path, &error);
    if (!picture)
        return blames_memory(&error);
    Image image = picture_at_size(picture, 20, 20);
    picture_release(picture);
    const bool is_scaled = image.pixels != NULL;
    image_free(&image);
    return is_scaled;
}

TEST(the_readers_of_pictures_survive_each_refusal) {
    static const Colour colours[] = {0xffcc2200, 0xff22cc00, 0xff0022cc, 0xffffffff};
    const Bytes png = png_of((Patchwork){colours, 2, 2, 80});
    const Bytes jpeg = jpeg_of((Patchwork){colours, 2, 2, 80});
    fail_each_allocation("a PNG", try_picture, save("one.png", &png).text);
    fail_each_allocation("a JPEG", try_picture, save("one.jpg", &jpeg).text);
}

/* A lack of memory is no reason to set the file aside. */
static bool try_settings(const void *path) {
    Text notice;
    const Settings settings = settings_load(&notice);
    assert_int_equal(access(path, F_OK), 0);
    if (notice.text[0] != '\0')
        return blames_memory(&notice);
    assert_board(&settings.setup.start, COURSE_BOARD);
    return true;
}

TEST(the_settings_survive_each_refusal) {
    Text here;
    assert_non_null(getcwd(here.text, sizeof here.text));
    setenv("XDG_CONFIG_HOME", here.text, 1);
    const Settings settings = {
        .has_board = true,
        .setup = {board_of(COURSE_BOARD), {GOAL_CUSTOM, board_of(COURSE_BOARD)}}};
    assert_true(settings_save(&(SettingsHistory){.closing = settings}, &here));
    fail_each_allocation("the settings", try_settings, "tilescope/settings.txt");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_algorithm_survives_each_refusal),
        cmocka_unit_test(every_heuristic_and_its_tables_survive_each_refusal),
        cmocka_unit_test(the_fast_paths_survive_each_refusal),
        cmocka_unit_test(the_reader_of_cached_tables_survives_each_refusal),
        cmocka_unit_test(the_anytime_beam_search_survives_each_refusal),
        cmocka_unit_test(pages_that_cannot_grow_stay_as_they_were),
        test_in_folder(the_readers_of_text_survive_each_refusal),
        cmocka_unit_test(the_readers_of_pictures_survive_each_refusal),
        test_in_folder(the_settings_survive_each_refusal),
    };
    return cmocka_run_group_tests(tests, files_open, files_close);
}
