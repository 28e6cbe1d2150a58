#include "tilescope/export/clipboard_text.h"

#include "export/command_line.h"
#include "tilescope/base/memory_stream.h"
#include "tilescope/model/race/lineup.h"

#include <stdlib.h>

static Move move_towards(BoardSize size, int from, int to) {
    if (from / size.columns == to / size.columns)
        return to < from ? MOVE_LEFT : MOVE_RIGHT;
    return to < from ? MOVE_UP : MOVE_DOWN;
}

static Text print_hand_moves(FILE *stream, const Model *model) {
    const Hand *hand = &model->hand;
    const BoardSize size = hand->board.size;
    uint64_t count = 0;
    for (int slide = 0; slide < hand->at; slide++) {
        const int to = hand->trail[slide + 1];
        const Move move = move_towards(size, hand->trail[slide], to);
        for (int cell = hand->trail[slide]; cell != to;
             cell = size_neighbour(size, cell, move), count++)
            fputc(move_letter(move, model->moves_of), stream);
    }
    return text_of("your %s%s", count < hand->moves ? "last " : "",
                   text_counted(count, "move").text);
}

/* In a race, a line for each lane that has a solution. */
static Text print_solutions(FILE *stream, const Model *model) {
    const Race *race = model_race(model);
    Text what = {{0}};
    for (int i = 0; i < race->lane_count; i++) {
        const Path *path = race->lanes[i].playback.path;
        if (!path)
            continue;
        if (race->lane_count > 1)
            fprintf(stream, "%s%s: ", what.text[0] ? "\n" : "", lineup_name(race, i).text);
        for (size_t move = 0; move < path->length; move++)
            fputc(move_letter((Move)path->moves[move], model->moves_of), stream);
        what = race->lane_count > 1
                   ? text_of("the moves of each lane that has a solution")
                   : text_of("the solution, %s", text_counted(path->length, "move").text);
    }
    return what;
}

static Text print_board(FILE *stream, const Model *model) {
    const bool is_goal = model->editor.is_open && model->editor.side == SIDE_GOAL;
    const Board *board = is_goal ? &model->goal_board : &model->start;
    const char *name = is_goal ? "goal" : "start";
    if (model_shows_hand(model)) {
        board = &model->hand.board;
        name = "board";
    }
    fputs(board_text(board).text, stream);
    return text_of("the %s, %s", name, board_text(board).text);
}

static Text print_scene(FILE *stream, const Model *model) {
    const Scene scene = command_line_scene(model);
    command_line_print(stream, &scene);
    return text_of("the command line that opens this %s",
                   model_shows_hand(model) ? "board" : "scene");
}

/* Like each function above, returns a few words on what it has printed. */
static Text print_copy(FILE *stream, const Model *model, CopyKind copy) {
    if (copy == COPY_BOARD)
        return print_board(stream, model);
    if (copy == COPY_MOVES)
        return (model_shows_hand(model) ? print_hand_moves : print_solutions)(stream, model);
    return print_scene(stream, model);
}

char *clipboard_text(const Model *model, CopyKind copy, Text *what) {
    MemoryStream stream;
    if (!memory_stream_open(&stream))
        return NULL;
    *what = print_copy(stream.file, model, copy);
    return memory_stream_close(&stream);
}
