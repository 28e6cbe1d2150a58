/* One value of every board against another, such as h against the true cost. The boards are counted
 * into a grid, so that a plot costs the same whatever their number and however large the values. */
#ifndef TILESCOPE_STUDY_SCATTER_H
#define TILESCOPE_STUDY_SCATTER_H

#include <stdint.h>

/* Whole numbers below this never share a cell, unless there are greater ones on their axis. */
enum { SCATTER_SIDE = 64 };

typedef struct {
    uint32_t boards;
    uint32_t above; /* those with y > x */
    double x, y;    /* their means */
} ScatterCell;

typedef struct {
    ScatterCell all;
    double least_x, most_x;
    double least_y, most_y;
    ScatterCell cells[SCATTER_SIDE];
} ScatterColumn;

typedef struct {
    double most_x, most_y;
    int column_count;
    ScatterColumn columns[SCATTER_SIDE]; /* those that have boards, from the left */
} Scatter;

/* No value may be negative. */
void scatter_count(Scatter *scatter, const float *x, const float *y, uint32_t boards);

#endif
