#include "tilescope/model/race/playback.h"

#include "tilescope/base/numbers.h"

#include <math.h>

/* The part of the hold in which the start is on show. */
static const double START_HOLD_SECONDS = 0.4;

Playback playback_of(const Path *path, const Board *start) {
    return (Playback){.path = path,
                      .pace = pace_for_solution((double)path->length),
                      .position = -PLAYBACK_HOLD_SECONDS,
                      .board = *start};
}

bool playback_has_begun(const Playback *playback) {
    return playback->path && playback->position >= -START_HOLD_SECONDS;
}

bool playback_has_ended(const Playback *playback) {
    return !playback->path || playback->position >= playback->pace.length;
}

double playback_seconds(const Playback *playback) {
    const double position = playback->position;
    return position <= 0 ? position : pace_seconds(&playback->pace, position);
}

void playback_seek_move(Playback *playback, double move) {
    if (!playback->path)
        return;
    playback->position = clamp_double(move, -PLAYBACK_HOLD_SECONDS, playback->pace.length);
    const size_t wanted = (size_t)fmax(playback->position, 0);
    const uint8_t *moves = playback->path->moves;
    while (playback->played < wanted)
        board_move(&playback->board, (Move)moves[playback->played++]);
    while (playback->played > wanted)
        board_move(&playback->board, move_opposite((Move)moves[--playback->played]));
}

void playback_seek_seconds(Playback *playback, double seconds) {
    if (playback->path)
        playback_seek_move(playback,
                           seconds <= 0 ? seconds : pace_position(&playback->pace, seconds));
}

void playback_advance(Playback *playback, Speed speed, double seconds) {
    if (speed.kind == SPEED_MAX)
        playback_seek_move(playback, INFINITY);
    else if (speed.kind == SPEED_AUTO || playback->position < 0)
        playback_seek_seconds(playback, playback_seconds(playback) + seconds);
    else
        playback_seek_move(playback, playback->position + speed.steps_per_second * seconds);
}

void playback_step(Playback *playback, int direction) {
    const double wanted =
        (playback_has_begun(playback) ? (double)playback->played : -1) + direction;
    playback_seek_move(playback, wanted < 0 ? -PLAYBACK_HOLD_SECONDS : wanted);
}
