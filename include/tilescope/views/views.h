/* The window's whole picture, as a function of the model. Views draw and emit commands; they
 * change nothing but their own caches. */
#ifndef TILESCOPE_VIEWS_VIEWS_H
#define TILESCOPE_VIEWS_VIEWS_H

#include "tilescope/model/model.h"
#include "tilescope/ui/ui.h"

enum { MAX_COMMANDS_IN_A_PASS = 4 };

typedef struct {
    Command items[MAX_COMMANDS_IN_A_PASS];
    int count;
} Commands;

typedef struct Views Views;

/* NULL if memory runs out. */
Views *views_create(void);
void views_destroy(Views *views);

/* For pictures to keep: from now on a pass leaves no work to the next, however long it takes. */
void views_disable_frame_budget(Views *views);

/* Call once a command has been applied: it hands the keys to whatever that opened. */
void views_follow_command(Ui *ui, const Model *model, CommandKind kind);

/* One pass of the interface: handles `event` and, unless the canvas is blind, draws. */
Commands views_pass(Views *views, Ui *ui, const Model *model, Canvas *canvas, UiEvent event);

/* Draws one figure over the whole canvas, with no controls. `picture` is not of the screen. */
void views_draw_figure(Views *views, Ui *ui, const Model *model, Canvas *canvas,
                       PictureSpec picture);

/* NULL if the model has that to show; otherwise a static sentence. */
const char *views_figure_why_not(const Model *model, PictureSpec picture);

#endif
