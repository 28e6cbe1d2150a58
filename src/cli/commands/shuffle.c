/* tilescope shuffle: boards that can reach the goal, one a line. */
#include "cli/output/record.h"

static ExitCode print_board(RecordWriter *writer, const Board *board, const Board *goal) {
    if (writer->format == FORMAT_TEXT) {
        console_print("%s\n", board_text(board).text);
        return CODE_DONE;
    }
    const Record record = record_begin(writer);
    record_board(record, "start", board);
    record_board(record, "goal", goal);
    return record_end(writer, record);
}

static ExitCode print_all(const Options *options, const Board *goal) {
    const BoardSize size = goal->size;
    if (options->count != 1 || !space_is_enumerable(size)) {
        const Text error =
            options->count != 1
                ? text_of("choose one of --all and --count")
                : text_of("--all needs a board of at most %d cells; %dx%d has %d", SPACE_MAX_CELLS,
                          size.columns, size.rows, size_cells(size));
        return console_refuse(&error);
    }
    const Space space = space_of(goal);
    RecordWriter writer = {.format = options->format};
    ExitCode code = CODE_DONE;
    for (Rank rank = 0; rank < space.count && code == CODE_DONE && !console_should_stop(); rank++) {
        const Board board = space_board(&space, rank);
        code = print_board(&writer, &board, goal);
    }
    return code;
}

ExitCode shuffle_run(const Options *options) {
    const Board goal = goal_for_size(&options->goal, options_deal_size(options));
    if (options->lists_all)
        return print_all(options, &goal);
    Dealer dealer;
    Text error;
    console_exit_on_signal(NULL); /* opening may enumerate a space, and nothing is printed yet */
    const bool is_open = dealer_open(&dealer, &options->shuffle, &goal, &error);
    console_catch_endings();
    if (!is_open)
        return console_refuse(&error);
    Random random = random_seeded(options->seed);
    RecordWriter writer = {.format = options->format};
    ExitCode code = CODE_DONE;
    for (uint64_t i = 0; i < options->count && code == CODE_DONE && !console_should_stop(); i++) {
        const Board board = dealer_deal(&dealer, &random);
        code = print_board(&writer, &board, &goal);
    }
    dealer_close(&dealer);
    return code;
}
