#include "tilescope/study/scatter.h"

#include "tilescope/base/numbers.h"

#include <string.h>

static double lesser(double a, double b) {
    return a < b ? a : b;
}

static double greater(double a, double b) {
    return a > b ? a : b;
}

static int bin_of(double value, double most) {
    const double share = most > 0 ? value / most : 0;
    return clamp_int((int)(share * (SCATTER_SIDE - 1) + 0.5), 0, SCATTER_SIDE - 1);
}

/* The means are sums until take_means. */
static void add_to_cell(ScatterCell *cell, double x, double y) {
    cell->boards++;
    cell->above += y > x;
    cell->x += x;
    cell->y += y;
}

static void take_means(ScatterCell *cell) {
    if (cell->boards > 0) {
        cell->x /= cell->boards;
        cell->y /= cell->boards;
    }
}

static void add_board(Scatter *scatter, double x, double y) {
    ScatterColumn *column = &scatter->columns[bin_of(x, scatter->most_x)];
    column->least_x = column->all.boards == 0 ? x : lesser(column->least_x, x);
    column->least_y = column->all.boards == 0 ? y : lesser(column->least_y, y);
    column->most_x = greater(column->most_x, x);
    column->most_y = greater(column->most_y, y);
    add_to_cell(&column->all, x, y);
    add_to_cell(&column->cells[bin_of(y, scatter->most_y)], x, y);
}

void scatter_count(Scatter *scatter, const float *x, const float *y, uint32_t boards) {
    memset(scatter, 0, sizeof *scatter);
    for (uint32_t i = 0; i < boards; i++) {
        scatter->most_x = greater(scatter->most_x, x[i]);
        scatter->most_y = greater(scatter->most_y, y[i]);
    }
    for (uint32_t i = 0; i < boards; i++)
        add_board(scatter, x[i], y[i]);
    for (int i = 0; i < SCATTER_SIDE; i++) {
        if (scatter->columns[i].all.boards == 0)
            continue;
        ScatterColumn *column = &scatter->columns[scatter->column_count++];
        *column = scatter->columns[i];
        take_means(&column->all);
        for (int row = 0; row < SCATTER_SIDE; row++)
            take_means(&column->cells[row]);
    }
}
