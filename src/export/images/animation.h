/* A run played on a clock of its own, a frame at a time. The clock stands still while the searches
 * catch up, so a slow machine makes the same film as a fast one. */
#ifndef TILESCOPE_EXPORT_IMAGES_ANIMATION_H
#define TILESCOPE_EXPORT_IMAGES_ANIMATION_H

#include "tilescope/export/images/offscreen.h"

enum { FILM_LONGEST_SECONDS = 60 };

typedef enum { FILM_OPENING, FILM_PLAYING, FILM_CLOSING, FILM_OVER } FilmStage;

typedef struct {
    Model *model;
    uint64_t until; /* the step at which to stop, or SEARCH_TO_THE_END */
    FilmStage stage;
    int ticks;
    bool is_cut; /* it grew too long, and jumps to its last frame */
} Film;

bool film_open(Film *film, Scene scene, uint64_t until, Text *error);
void film_close(Film *film);

/* Draws the next frame and returns how long to show it, in hundredths of a second. Returns 0 if
 * that frame is not ready yet. Never waits. */
int film_draw_next(Film *film, Studio *studio, Colour *pixels);

/* From 0 to 1. */
double film_progress(const Film *film);

#endif
