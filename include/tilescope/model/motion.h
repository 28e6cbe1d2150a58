/* The animation of a board's tiles. The rule is that of a real puzzle: a tile moves only by sliding
 * into the gap, so every frame shows a board that could lie on a table.
 *
 * A motion is told, again and again, which board to show and which branch of a search tree leads to
 * it. It gets there in one of two ways:
 *
 *   - By slides: back to the common ancestor of the two branches, and down the new one.
 *   - By a cut, where that is too far or there is no time. The new board appears whole, and stays
 *     long enough to be read. Boards that come meanwhile are skipped.
 *
 * It keeps the time at which the present slide or cut began, so the picture at any time can be
 * computed. */
#ifndef TILESCOPE_MODEL_MOTION_H
#define TILESCOPE_MODEL_MOTION_H

#include "tilescope/puzzle/branch.h"

enum { MOTION_MOST_SLIDES = 24 };

/* Three changes a second is the most that is not seen as flicker. A cut can reach the screen a
 * frame late, so this is a frame more than a third. */
#define MOTION_CUT_SECONDS 0.355

typedef struct {
    float column, row;
} TilePlace;

/* How the tiles got to the board that they were last told to show. */
typedef enum {
    TRANSITION_NONE,
    TRANSITION_SLIDES,
    TRANSITION_JUMP,   /* a cut, since the board was too far */
    TRANSITION_SAMPLE, /* a cut, since boards come too fast */
} TransitionKind;

typedef struct {
    TransitionKind kind;
    bool has_route; /* the two branches have a known common ancestor */
    int back;
    int down;
    bool is_one_step; /* the new board is that of the very next step */
} Transition;

typedef struct {
    /* The present slide or cut. */
    Board board;  /* when it is over */
    Board before; /* until it began; of no size if there has been none */
    bool is_cut;
    bool is_taking_back;
    uint8_t moved_tile; /* or BLANK */
    double began;
    double seconds;

    /* The slides still to come, each as the cell that the blank goes to. */
    uint8_t planned[MOTION_MOST_SLIDES];
    int planned_count;
    int planned_back;       /* so many of the first take a move back */
    double planned_seconds; /* for each */

    double next_cut_at; /* no sooner than this */
    Branch destination;
    uint64_t destination_step;
    Transition transition;
} Motion;

typedef struct {
    double slide_seconds; /* for a single slide */
    double seconds;       /* for all the slides to one board; 0 if boards come too fast for any */
} Tempo;

TilePlace place_of_cell(BoardSize size, int cell);

/* One that shows `board` and has nothing to do. */
Motion motion_at_rest(const Board *board, double now);

/* Heads for the end of `branch`, which is the board of that step of a run. */
void motion_follow(Motion *motion, const Branch *branch, uint64_t step, Tempo tempo, double now);

/* Shows another puzzle at once, whatever the tiles were doing. */
void motion_cut_to(Motion *motion, const Board *board, double now);

/* Where the tile that `motion->board` has on `cell` is now. */
TilePlace motion_place(const Motion *motion, int cell, double now);

/* From 0 to 1, through the present slide or cut. */
float motion_progress(const Motion *motion, double now);

bool motion_is_at_rest(const Motion *motion, double now);

#endif
