/* The controls. Each draws itself and returns what the user did to it in this pass. */
#ifndef TILESCOPE_UI_WIDGETS_H
#define TILESCOPE_UI_WIDGETS_H

#include "tilescope/ui/icon.h"
#include "tilescope/ui/label.h"

/* A control's background in its hover, pressed and focused looks. A quiet one shows only those. */
void ui_face(Ui *ui, Touch touch, Rect rect, bool is_quiet);
void ui_focus_ring(Ui *ui, Touch touch, Rect rect, float radius);
Colour ui_ink(const Ui *ui, Touch touch);

/* The part of a drop-down's width that its label cannot use. */
#define UI_DROPDOWN_TRIM 38.0F

/* The width at which a button or a drop-down has room for this label. */
float ui_button_width(Ui *ui, const char *label);
float ui_dropdown_width(Ui *ui, const char *label);

bool ui_button(Ui *ui, Control control, Rect rect, const char *label);
bool ui_bright_button(Ui *ui, Control control, Rect rect, const char *label, Colour fill);
bool ui_icon_button(Ui *ui, Control control, Rect rect, Icon icon);
bool ui_quiet_icon_button(Ui *ui, Control control, Rect rect, Icon icon);
bool ui_round_button(Ui *ui, Control control, Rect rect, Icon icon, Colour fill);

/* One of a row of alternatives, such as a tab. */
bool ui_option(Ui *ui, Control control, Rect rect, const char *label, bool is_chosen);

/* These two return true when activated; the caller changes the state. */
bool ui_radio(Ui *ui, Control control, Rect rect, const char *label, bool is_chosen);
bool ui_toggle(Ui *ui, Control control, Rect rect, const char *label, bool is_on);

/* A button with a caret, which opens something. */
Touch ui_dropdown(Ui *ui, Control control, Rect rect, const char *label);

/* Drags `*share` between 0 and 1; the arrow keys move it by `key_step`. Draws nothing. */
bool ui_drag(Ui *ui, Control control, Rect track, float key_step, float *share, Touch *touch);
void ui_draw_track(Ui *ui, Rect track, float share, Colour fill);
void ui_draw_knob(Ui *ui, Touch touch, Rect track, float share);

/* How far the user has just dragged a surface, by the pointer or by the arrow keys. */
Point ui_pan(Ui *ui, Touch touch, float key_step);

/* menu.c */
MenuItem *menu_add(MenuItems *list, const char *label);

/* A drop-down with a menu. Returns the item chosen, or -1. */
int ui_select(Ui *ui, Control control, Rect rect, const char *label, const MenuItems *list);

/* text_field.c: a line of text to edit. The first to appear takes the focus, with `first` selected.
 * Enter is left to the caller. What would not fit is refused whole. */
typedef enum { FIELD_UNCHANGED, FIELD_CHANGED, FIELD_FULL } FieldNews;

FieldNews ui_text_field(Ui *ui, Control control, Rect rect, Selection first, Text *text);

/* The selected part of the text that the field was last given. */
Text ui_selected_text(const Ui *ui, const Text *text);

/* number.c */
typedef struct {
    double low, high;
    double step;
    bool is_whole;
} NumberRange;

/* A number to type or to step. `caption` stands before it, and may be empty. */
bool ui_number(Ui *ui, Control control, Rect rect, const char *caption, NumberRange range,
               double *value);
bool ui_count(Ui *ui, Control control, Rect rect, const char *caption, NumberRange range,
              uint32_t *count);

#endif
