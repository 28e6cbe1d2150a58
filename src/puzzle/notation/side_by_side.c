/* Grids side by side. Their lines are stacked into one wide block, whatever stands between the
 * grids, and the block is cut into strips of equal width. */
#include "puzzle/notation/finder.h"
#include "tilescope/base/numbers.h"

#include <stdlib.h>
#include <string.h>

/* Cuts the block into strips of equal width, and returns how many of those are boards. */
static int cut_strips(Group *group, const RawBoard *block, int count, const SizeClaim *claim) {
    const int columns = block->rows[0].length;
    const int width = columns / count;
    int sound = 0;
    for (int strip = 0; strip < count; strip++) {
        RawBoard raw;
        raw_board_clear(&raw);
        for (int i = 0; i < block->row_count * width; i++)
            raw_board_add_cell(&raw, block->cells[i / width * columns + strip * width + i % width],
                               i % width == 0);
        group->boards[strip] = raw_board_parse(&raw, claim);
        sound += group->boards[strip].ok;
    }
    group->count = count;
    return sound;
}

/* Each tile appears once in each strip, so the tiles say how many strips there are. */
static bool cut_block(Group *group, RawBoard block, const SizeClaim *claim) {
    const int tiles =
        max_int(raw_board_tiles(&block).count + raw_board_lacks_blank(&block), MIN_CELLS);
    const int count =
        (block.cell_count + tiles / 2 + (raw_board_lacks_blank(&block) ? tiles / 4 : 0)) / tiles;
    if (count < 2 || count > MAX_RUNS)
        return false;
    if (raw_board_count_of(&block, BLANK) < count)
        raw_board_fill_gaps(&block, count);
    const int columns = raw_board_width(&block);
    if (block.cell_count != columns * block.row_count || columns % count != 0 ||
        (block.row_count == 1 && columns < 2 * MIN_CELLS))
        return false;
    return cut_strips(group, &block, count, claim) > 0;
}

void side_by_side_read(Attempt *attempt, const TextLine *first, const SizeClaim *claim) {
    RawBoard block;
    raw_board_clear(&block);
    TextLine next;
    for (const TextLine *line = first; block.row_count < MAX_SIDE; line = &next) {
        RawBoard row = line->runs[0].raw;
        raw_board_flatten(&row);
        if (row.cell_count < 2 || (line != first && abs(row.cell_count - block.rows[0].length) >
                                                        max_int(2, row.cell_count / 3)))
            return;
        raw_board_append(&block, &row);
        const int count = attempt_has_board(attempt) ? attempt->group.count : 0;
        Group group;
        if (cut_block(&group, block, claim) && (count == 0 || group.count == count)) {
            attempt->group.count = group.count;
            memcpy(attempt->group.boards, group.boards, group.count * sizeof *group.boards);
            attempt->group.end = line->end;
        }
        line_read(&next, line->end, claim);
        if (!line_may_be_next_row(&next) || next.is_after_gap)
            return;
    }
}
