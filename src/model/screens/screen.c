#include "model/screens/rows.h"

static const ScreenRow *const rows[SCREEN_COUNT] = {
    [SCREEN_SOLVE] = &solve_screen_row,
    [SCREEN_COMPARE] = &compare_screen_row,
    [SCREEN_TREE] = &tree_screen_row,
    [SCREEN_STUDY] = &study_screen_row,
};

const ScreenRow *screen_row(Screen screen) {
    return rows[screen];
}
