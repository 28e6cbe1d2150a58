/* What can be told of a transcript without running a search: whether it is one, which puzzle it is
 * about, and where a solution is printed after it. */
#include "tilescope/homework/transcript.h"

#include "tilescope/puzzle/goal.h"

/* So many boards at the head of a text decide its size and its kind. */
enum { SAMPLE = 40 };

bool boards_are_neighbours(const Board *a, const Board *b) {
    Board moved = *a;
    board_swap(&moved, a->blank, b->blank);
    return cell_distance(a->size, a->blank, b->blank) == 1 && board_equal(&moved, b);
}

static bool is_at(const Transcript *transcript, size_t index, const Board *board) {
    const Board own = transcript_board(transcript, index);
    return board_equal(&own, board);
}

static bool is_next_to(const Transcript *transcript, size_t index, const Board *board) {
    const Board own = transcript_board(transcript, index);
    return boards_are_neighbours(&own, board);
}

bool transcript_continues(const Transcript *transcript, size_t index) {
    const Board before = transcript_board(transcript, index - 1);
    return is_next_to(transcript, index, &before);
}

bool transcript_is_result(const Transcript *transcript, size_t from, const Board *start,
                          const Board *goal) {
    size_t last = transcript->count - 1;
    while (last > from && is_at(transcript, last, goal) && is_at(transcript, last - 1, goal))
        last--;
    while (from < last && is_at(transcript, from, goal) &&
           !transcript_continues(transcript, from + 1))
        from++;
    for (size_t i = from + 1; i <= last; i++) {
        if (!transcript_continues(transcript, i))
            return false;
    }
    const bool ends_at_goal = is_at(transcript, last, goal);
    const size_t near_start = ends_at_goal ? from : last;
    if (!ends_at_goal && !is_at(transcript, from, goal) && !is_next_to(transcript, from, goal))
        return false;
    return (from == last && ends_at_goal) || is_at(transcript, near_start, start) ||
           is_next_to(transcript, near_start, start);
}

size_t transcript_search_end(const Transcript *transcript, const Board *start, const Board *goal) {
    const size_t last = transcript->count - 1;
    const bool is_forward = is_at(transcript, last, goal);
    if (!is_forward && !is_at(transcript, last, start))
        return transcript->count;
    size_t path_at = transcript->count;
    for (size_t i = last; i > transcript->echoes && transcript_continues(transcript, i); i--) {
        /* A path may come through its own first board again, but only a whole log is taken so. */
        if (is_at(transcript, i - 1, is_forward ? start : goal) &&
            (path_at == transcript->count || i - 1 == transcript->echoes))
            path_at = i - 1;
    }
    return path_at;
}

bool transcript_has_parent(const Transcript *transcript, size_t index) {
    const Board board = transcript_board(transcript, index);
    for (size_t earlier = 0; earlier < index; earlier++) {
        if (is_next_to(transcript, earlier, &board) || is_at(transcript, earlier, &board))
            return true;
    }
    return false;
}

bool transcript_is_search(const Transcript *transcript) {
    const size_t count = min_u64(transcript->count, SAMPLE);
    size_t children = 0;
    for (size_t i = transcript->echoes + 1; i < count; i++) {
        const Board before = transcript_board(transcript, i - 1);
        children += !is_at(transcript, i, &before) && transcript_has_parent(transcript, i);
    }
    return children >= 3 && 3 * children >= 2 * (count - transcript->echoes - 1);
}

static bool is_pattern(const Board *board) {
    return goal_from_board(board).kind != GOAL_CUSTOM;
}

Board transcript_start(const Transcript *transcript) {
    const Board first = transcript_board(transcript, 0);
    const Board last = transcript_board(transcript, transcript->count - 1);
    const bool is_traced_back = is_pattern(&first) && !is_pattern(&last) &&
                                transcript_search_end(transcript, &last, &first) == 0;
    return is_traced_back ? last : first;
}

bool transcript_find_goal(const Transcript *transcript, const Board *start, Board *goal) {
    if (transcript->has_goal) {
        *goal = transcript->goal;
        return true;
    }
    for (size_t i = transcript->count; i-- > 0;) {
        const Board board = transcript_board(transcript, i);
        const bool is_last = i + 1 == transcript->count;
        const bool has_no_way_left =
            transcript->costs[i].h == 0 && is_last && transcript->costs[transcript->echoes].h > 0;
        if (board_equal(&board, start) || !(is_pattern(&board) || has_no_way_left))
            continue;
        if (is_last || transcript_search_end(transcript, start, &board) == i) {
            *goal = board;
            return true;
        }
    }
    /* A search that does not print its goal mostly ends one move from it. */
    for (GoalKind kind = GOAL_LAST; kind < GOAL_AUTO; kind++) {
        const Board pattern = goal_pattern(kind, transcript->size);
        if (transcript->count > 2 && is_next_to(transcript, transcript->count - 1, &pattern) &&
            !board_equal(&pattern, start)) {
            *goal = pattern;
            return true;
        }
    }
    return false;
}

/* ---- The size ---- */

typedef struct {
    int votes[MAX_SIDE + 1][MAX_SIDE + 1];
    int count;
    BoardSize best;
} SizeVote;

static bool vote(void *context, const ParsedTask *task) {
    SizeVote *poll = context;
    const BoardSize size = task->start.board.size;
    if (task->start.ok &&
        ++poll->votes[size.columns][size.rows] > poll->votes[poll->best.columns][poll->best.rows])
        poll->best = size;
    return ++poll->count < SAMPLE;
}

bool transcript_read_any_size(Transcript *transcript, const char *text, size_t length,
                              BoardSize usual, TranscriptError *error) {
    SizeVote poll = {0};
    notation_read_tasks(&(BoardText){text, length, ANY_SIZE, NULL, NO_CANCEL_TOKEN}, vote, &poll);
    return transcript_read(transcript, text, length, size_is_chosen(poll.best) ? poll.best : usual,
                           error);
}
