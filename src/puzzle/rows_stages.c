/* The order in which a board's cells are filled. */
#include "tilescope/puzzle/rows.h"

/* The cells not yet filled, by their first and last row and column. */
typedef struct {
    int top, bottom, left, right;
} Region;

typedef struct {
    int first_cell;
    int step;
    int length;
    Move inwards;
} Line;

static Line peel(Region *region, const Board *goal) {
    const int columns = goal->size.columns;
    const int width = region->right - region->left + 1;
    if (region->bottom - region->top > 1) {
        if (region->top != goal->blank / columns)
            return (Line){region->top++ * columns + region->left, 1, width, MOVE_DOWN};
        return (Line){region->bottom-- * columns + region->left, 1, width, MOVE_UP};
    }
    if (region->left != goal->blank % columns)
        return (Line){region->top * columns + region->left++, columns, 2, MOVE_RIGHT};
    return (Line){region->top * columns + region->right--, columns, 2, MOVE_LEFT};
}

static RowsStage last_stage(Region region, const Board *goal) {
    RowsStage stage = {.inwards = MOVE_NONE};
    for (int corner = 0; corner < 4; corner++) {
        const int cell = (region.top + corner / 2) * goal->size.columns + region.left + corner % 2;
        if (cell != goal->blank && stage.count < MOST_PLACED_AT_ONCE)
            stage.cells[stage.count++] = cell;
    }
    return stage;
}

int rows_stages(const Board *goal, RowsStage stages[MAX_CELLS]) {
    Region region = {0, goal->size.rows - 1, 0, goal->size.columns - 1};
    int count = 0;
    while (region.bottom - region.top > 1 || region.right - region.left > 1) {
        const Line line = peel(&region, goal);
        int cell = line.first_cell;
        for (int i = 0; i < line.length - 2; i++, cell += line.step)
            stages[count++] = (RowsStage){1, {cell}, line.inwards};
        stages[count++] = (RowsStage){2, {cell, cell + line.step}, line.inwards};
    }
    stages[count++] = last_stage(region, goal);
    return count;
}

RowsStage rows_stage_at(const Board *board, const Board *goal) {
    RowsStage stages[MAX_CELLS];
    const int count = rows_stages(goal, stages);
    for (int i = 0; i < count; i++) {
        for (int k = 0; k < stages[i].count; k++) {
            if (board->tiles[stages[i].cells[k]] != goal->tiles[stages[i].cells[k]])
                return stages[i];
        }
    }
    return (RowsStage){.inwards = MOVE_NONE};
}

Text rows_stage_text(const RowsStage *stage, const Board *goal) {
    Text text = {{0}};
    for (int i = 0; i < stage->count; i++) {
        const char *joint = i + 1 == stage->count ? " and " : ", ";
        text_append(&text, "%s%d", i == 0 ? "" : joint, goal->tiles[stage->cells[i]]);
    }
    return text;
}
