/* The solution as rows of boards. Of a solution with too many boards, only the two ends are
 * shown. */
#include "export/figures/svg.h"
#include "tilescope/search/cost_wording.h"

static const float PITCH = 30;
static const float ARROW_ROOM = 40;
static const float CAPTION_HEIGHT = 24;
static const float ROW_GAP = 14;
static const float WIDEST_ROW = 1150;

typedef struct {
    Svg svg;
    MovesOf moves_of;
    const Costs *costs;
    const Path *path;
    size_t first_boards; /* those before the gap, or all */
    size_t left_out;
    size_t places; /* for the boards, and for the gap */
    size_t columns;
    Point board_size;
} Strip;

static Strip plan_strip(Writing *writing, const Path *path) {
    const size_t boards = path->length + 1;
    const size_t shown = min_u64(boards, writing->request.most_boards);
    Strip strip = {.svg = svg_for(writing),
                   .costs = &writing->subject.searches[0].job.config.costs,
                   .moves_of = writing->subject.moves_of,
                   .path = path,
                   .first_boards = shown < boards ? (shown + 1) / 2 : boards,
                   .left_out = boards - shown,
                   .places = shown + (shown < boards)};
    strip.board_size = svg_board_size(strip.svg.goal->size, PITCH);
    /* The fewest rows, filled evenly. */
    const size_t most_columns = (size_t)(WIDEST_ROW / (strip.board_size.x + ARROW_ROOM));
    const size_t rows = (strip.places + most_columns - 1) / most_columns;
    strip.columns = (strip.places + rows - 1) / rows;
    return strip;
}

static Rect rect_of_place(const Strip *strip, size_t place) {
    const size_t row = place / strip->columns;
    const Point size = strip->board_size;
    return (Rect){ARROW_ROOM + (size.x + ARROW_ROOM) * (float)(place % strip->columns),
                  (size.y + CAPTION_HEIGHT + ROW_GAP) * (float)row, size.x, size.y};
}

static void draw_arrow(const Strip *strip, Rect board, Move move, int tile) {
    const Svg *svg = &strip->svg;
    const Point middle = {board.x - ARROW_ROOM / 2, rect_centre(board).y};
    const char letter[] = {move_letter(move, strip->moves_of), '\0'};
    output_print(svg->file,
                 "<path d=\"M%.1f %.1fh22m-6 -5l6 5l-6 5\" fill=\"none\" stroke=\"%s\" "
                 "stroke-width=\"1.5\"/>\n",
                 middle.x - 11, middle.y + 4, svg_colour(svg->theme->text_dim).text);
    svg_centred_text(svg, (Point){middle.x, middle.y - 12}, (Font){FACE_BOLD, 15}, svg->hue,
                     letter);
    if (!costs_are_unit(strip->costs)) {
        svg_centred_text(svg, (Point){middle.x, middle.y + 21}, FONT_TINY, svg->theme->text_dim,
                         text_of("+%u", move_cost(strip->costs, tile, move)).text);
    }
}

static void draw_step(const Strip *strip, size_t place, size_t moves, const Board *board,
                      int moved_tile) {
    const Svg *svg = &strip->svg;
    const Rect rect = rect_of_place(strip, place);
    const bool is_goal = moves == strip->path->length;
    Text caption = moves == 0 ? text_of("start") : text_of("%s", figure_count(moves).text);
    if (is_goal)
        text_append(&caption, ", goal");
    if (moves > 0)
        draw_arrow(strip, rect, (Move)strip->path->moves[moves - 1], moved_tile);
    svg_board(svg, (Point){rect.x, rect.y}, PITCH, board, moved_tile);
    svg_centred_text(svg, (Point){rect_centre(rect).x, rect_bottom(rect) + CAPTION_HEIGHT / 2},
                     moves == 0 || is_goal ? FONT_CAPTION : FONT_SMALL, svg->theme->text_dim,
                     caption.text);
}

static void draw_gap(const Strip *strip) {
    const Svg *svg = &strip->svg;
    const Rect rect = rect_of_place(strip, strip->first_boards);
    const Point centre = rect_centre(rect);
    svg_box(svg, rect, 5, 0, svg->theme->warning, 1);
    svg_centred_text(svg, (Point){centre.x, centre.y - 9}, FONT_STRONG, svg->theme->warning,
                     figure_count(strip->left_out).text);
    svg_centred_text(svg, (Point){centre.x, centre.y + 9}, FONT_SMALL, svg->theme->warning,
                     "left out");
}

static bool draw_steps(Writing *writing, const Strip *strip) {
    Board board = writing->subject.searches[0].job.start;
    size_t place = 0;
    for (size_t moves = 0; moves <= strip->path->length; moves++) {
        const int old_blank = board.blank;
        if (moves > 0)
            board_move(&board, (Move)strip->path->moves[moves - 1]);
        if (moves == strip->first_boards) {
            draw_gap(strip);
            place++;
        }
        if (moves >= strip->first_boards && moves < strip->first_boards + strip->left_out)
            continue;
        draw_step(strip, place++, moves, &board, board.tiles[old_blank]);
        writing_note_progress(writing, place, strip->places);
        if (writing_should_stop(writing))
            return false;
    }
    return true;
}

bool write_solution_svg(Writing *writing) {
    const SearchResult *result = writing_result(writing, 0);
    if (!result)
        return false;
    writing->lacks_solution = result->status != SEARCH_SOLVED;
    if (writing->lacks_solution)
        return text_fail(&writing->error, "there is no solution to draw. %s", result->reason.text);
    const Strip strip = plan_strip(writing, &result->path);
    if (strip.left_out > 0) {
        writing->note = text_of(
            "Under a cap of %s boards, it leaves out %s: those after moves %s to %s.",
            figure_count(writing->request.most_boards).text,
            text_counted(strip.left_out, "board").text, figure_count(strip.first_boards).text,
            figure_count(strip.first_boards + strip.left_out - 1).text);
    }
    const Text merit =
        text_of(", the %s", result->cheapest ? best_path_word(strip.costs) : "shortest");
    const Heading heading = {
        .title = text_of("%s: %s%s", config_text(&writing->subject.searches[0].job.config).text,
                         solution_size_text(result, strip.costs).text,
                         result->cheapest || result->shortest ? merit.text : ""),
        .puzzle = heading_puzzle(&writing->subject),
        .omission = writing->note};
    svg_begin(&strip.svg, &heading,
              (Point){rect_right(rect_of_place(&strip, strip.columns - 1)),
                      rect_bottom(rect_of_place(&strip, strip.places - 1)) + CAPTION_HEIGHT});
    const bool is_whole = draw_steps(writing, &strip);
    svg_end(&strip.svg);
    return is_whole;
}
