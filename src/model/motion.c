#include "tilescope/model/motion.h"

#include "tilescope/base/numbers.h"

#include <math.h>
#include <string.h>

/* A slide needs three or four frames to be seen as one. Straight along a path the eye can do with
 * less, since each slide goes on where the last one ended. */
static const double QUICKEST_SLIDE = 0.055;
static const double QUICKEST_SLIDE_ALONG_PATH = 0.04;

static const double STILL_AFTER_CUT = 0.15;

/* Routes this short are always slid, even if the tiles then lag a moment. The longer is enough to
 * catch up with a path after a cut. */
enum { SHORT_ROUTE = 3, SHORT_ROUTE_ALONG_PATH = 8 };

/* ---- The picture at one time ---- */

TilePlace place_of_cell(BoardSize size, int cell) {
    const int row = cell / size.columns;
    return (TilePlace){(float)(cell % size.columns), (float)row};
}

static bool is_present_part_over(const Motion *motion, double now) {
    return now >= motion->began + motion->seconds;
}

bool motion_is_at_rest(const Motion *motion, double now) {
    return is_present_part_over(motion, now) && motion->planned_count == 0;
}

/* Smoothstep: it starts and stops without a jolt. */
float motion_progress(const Motion *motion, double now) {
    if (is_present_part_over(motion, now))
        return 1;
    const float t = (float)clamp_double((now - motion->began) / motion->seconds, 0, 1);
    return t * t * (3 - 2 * t);
}

/* The tiles of one slide all move by one cell, against the blank. */
TilePlace motion_place(const Motion *motion, int cell, double now) {
    const Board *board = &motion->board;
    const TilePlace to = place_of_cell(board->size, cell);
    if (motion->is_cut || is_present_part_over(motion, now) || cell == board->blank ||
        motion->before.tiles[cell] == board->tiles[cell])
        return to;
    const Move move = board_move_towards(&motion->before, board->blank);
    const TilePlace from = place_of_cell(board->size, size_neighbour(board->size, cell, move));
    const float left = 1 - motion_progress(motion, now);
    return (TilePlace){to.column + (from.column - to.column) * left,
                       to.row + (from.row - to.row) * left};
}

/* ---- Slides ---- */

/* Whether one push of a row or a column of tiles makes `to` of `from`. */
static bool is_one_slide(const Board *from, const Board *to) {
    const CellOffset offset = cell_offset(from->size, from->blank, to->blank);
    if ((offset.columns == 0) == (offset.rows == 0))
        return false;
    Board pushed = *from;
    board_slide(&pushed, to->blank);
    return board_equal(&pushed, to);
}

static void begin_next_slide(Motion *motion, double at) {
    const int cell = motion->planned[0];
    memmove(motion->planned, motion->planned + 1, --motion->planned_count);
    motion->is_cut = false;
    motion->is_taking_back = motion->planned_back > 0;
    motion->planned_back -= motion->is_taking_back;
    motion->before = motion->board;
    motion->moved_tile = motion->board.tiles[cell];
    board_slide(&motion->board, cell);
    motion->began = at;
    motion->seconds = motion->planned_seconds;
}

static void begin_slides_that_are_due(Motion *motion, double now) {
    while (motion->planned_count > 0 && is_present_part_over(motion, now))
        begin_next_slide(motion, motion->began + motion->seconds);
}

static void plan_route(Motion *motion, const TreeRoute *route) {
    const Board *from = &motion->destination.board;
    int cell = from->blank;
    for (int i = 0; i < route->back + route->down; i++) {
        cell = size_neighbour(from->size, cell, (Move)route->moves[i]);
        motion->planned[motion->planned_count++] = (uint8_t)cell;
    }
    if (route->down > 0)
        motion->planned_back += route->back;
}

/* Several slides go more briskly than one, and as quickly as the time demands. */
static void time_planned_slides(Motion *motion, Tempo tempo, bool is_along_path) {
    const int count = motion->planned_count;
    const double leisurely = count == 1 ? tempo.slide_seconds : 0.7 * tempo.slide_seconds;
    const double quickest = is_along_path ? QUICKEST_SLIDE_ALONG_PATH : QUICKEST_SLIDE;
    motion->planned_seconds = fmax(fmin(leisurely, tempo.seconds / count), quickest);
}

static bool has_time_for(int slides, Tempo tempo, bool is_along_path) {
    return tempo.seconds > 0 && slides <= MOTION_MOST_SLIDES &&
           (slides <= (is_along_path ? SHORT_ROUTE_ALONG_PATH : SHORT_ROUTE) ||
            slides * QUICKEST_SLIDE <= tempo.seconds);
}

/* ---- Cuts ---- */

static uint8_t last_moved_tile(const Branch *branch) {
    const Board *board = &branch->board;
    const Move move = branch_last_move(branch);
    return move == MOVE_NONE
               ? BLANK
               : board->tiles[size_neighbour(board->size, board->blank, move_opposite(move))];
}

static void cut(Motion *motion, const Board *board, double now) {
    motion->before = motion->board;
    motion->board = *board;
    motion->is_cut = true;
    motion->is_taking_back = false;
    motion->moved_tile = BLANK;
    motion->began = now;
    motion->seconds = MOTION_CUT_SECONDS;
    motion->next_cut_at = now + MOTION_CUT_SECONDS;
    motion->planned_count = motion->planned_back = 0;
}

Motion motion_at_rest(const Board *board, double now) {
    return (Motion){.board = *board, .began = now, .destination = branch_at_root(board)};
}

void motion_cut_to(Motion *motion, const Board *board, double now) {
    if (!size_equal(motion->board.size, board->size)) {
        *motion = motion_at_rest(board, now);
        return;
    }
    if (!board_equal(&motion->board, board) || !motion_is_at_rest(motion, now))
        cut(motion, board, now);
    motion->destination = branch_at_root(board);
    motion->transition = (Transition){.kind = TRANSITION_NONE};
}

/* ---- Following a run ---- */

/* Plans slides to the end of `branch`, if there is time for them. While the tiles are still under
 * way, only slides that go on along the same path are added. */
static bool plan_slides(Motion *motion, const Branch *branch, const TreeRoute *route, Tempo tempo,
                        double now) {
    const bool is_along_path = !route || route->back == 0 || route->down == 0;
    const int slides = motion->planned_count + (route ? route->back + route->down : 1);
    const bool is_busy =
        motion->planned_count > 0 || (!motion->is_cut && !is_present_part_over(motion, now));
    if ((is_busy && !is_along_path) || !has_time_for(slides, tempo, is_along_path) ||
        (!route && !is_one_slide(&motion->destination.board, &branch->board)))
        return false;
    if (route)
        plan_route(motion, route);
    else
        motion->planned[motion->planned_count++] = branch->board.blank;
    time_planned_slides(motion, tempo, is_along_path);
    /* A slide does not flicker, so after a cut it waits only until the new board has been seen. */
    if (motion->is_cut && now < motion->began + STILL_AFTER_CUT)
        motion->seconds = STILL_AFTER_CUT;
    else if (!is_busy)
        begin_next_slide(motion, now);
    return true;
}

static void stay_on_board(Motion *motion, const Branch *branch, uint64_t step, Tempo tempo,
                          double now) {
    if (step != motion->destination_step)
        motion->transition.is_one_step = false;
    motion->destination = *branch;
    motion->destination_step = step;
    const bool was_sample = motion->transition.kind == TRANSITION_SAMPLE;
    if (motion_is_at_rest(motion, now) && (branch->depth == 0 || (was_sample && tempo.seconds > 0)))
        motion->moved_tile = last_moved_tile(branch);
}

void motion_follow(Motion *motion, const Branch *branch, uint64_t step, Tempo tempo, double now) {
    if (!size_equal(motion->board.size, branch->board.size))
        *motion = motion_at_rest(&branch->board, now);
    begin_slides_that_are_due(motion, now);
    if (board_equal(&motion->destination.board, &branch->board)) {
        stay_on_board(motion, branch, step, tempo, now);
        return;
    }
    TreeRoute route = {0};
    const bool has_route = branch_find_route(&motion->destination, branch, &route);
    TransitionKind kind = TRANSITION_SLIDES;
    if (!plan_slides(motion, branch, has_route ? &route : NULL, tempo, now)) {
        if (!motion_is_at_rest(motion, now) || now < motion->next_cut_at) {
            motion->planned_seconds = fmin(motion->planned_seconds, QUICKEST_SLIDE);
            return;
        }
        kind = tempo.seconds > 0 ? TRANSITION_JUMP : TRANSITION_SAMPLE;
        cut(motion, &branch->board, now);
        motion->moved_tile = kind == TRANSITION_JUMP ? last_moved_tile(branch) : BLANK;
    }
    motion->transition = (Transition){kind, has_route, route.back, route.down,
                                      .is_one_step = step == motion->destination_step + 1};
    motion->destination = *branch;
    motion->destination_step = step;
}
