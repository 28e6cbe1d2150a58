/* A small interface to try the controls in. From the top: a button, a disabled button, a label
 * that skips the focus, a menu, a whole number, a fraction, a slider and a button for a panel. */
#ifndef TESTS_UI_FORM_H
#define TESTS_UI_FORM_H

#include "tilescope/ui/widgets.h"

enum { FORM_WIDTH = 400, FORM_HEIGHT = 400, DISABLED_ITEM = 2 };

typedef struct {
    Ui ui;
    double now;
    int item_count;

    int clicks; /* of either button */
    int panel_clicks;
    int chosen;     /* in the menu */
    uint32_t count; /* 2 to 500, by 5 */
    int count_changes;
    double weight; /* 0 to 10, by 0.25 */
    float share;   /* by 0.1 */
    bool has_panel;
} Form;

/* A fresh one for each test. */
extern Form form;
int form_open(void **state);
int form_close(void **state);
#define FORM_TEST(test) cmocka_unit_test_setup_teardown(test, form_open, form_close)

/* A pass for the event, and one for what follows from it. */
void give(UiEventKind kind);
void type(const char *characters);

void point_at(const char *name, int index);
void click(const char *name, int index);

/* Presses Tab until that control has the focus. */
void tab_to(const char *name);
const char *focused_name(void);

/* The caller frees the picture. */
Canvas form_picture(void);

#endif
