/* An immediate-mode interface: there is no tree of widgets. Each pass, from ui_begin to ui_end,
 * calls a function for every control, which draws it and says what the user did to it. A pass
 * handles at most one input event. Between passes only the pointer, the focus, the open popup
 * and the state of a field being edited are remembered. */
#ifndef TILESCOPE_UI_UI_H
#define TILESCOPE_UI_UI_H

#include "tilescope/ui/theme.h"

enum { UI_MAX_WIDGETS = 256, UI_MAX_MENU_ITEMS = 32, UI_LABEL_CAPACITY = 64 };

typedef uint64_t WidgetId;
#define NO_WIDGET ((WidgetId)0)

typedef enum {
    UI_NOTHING,
    UI_PRESS,
    UI_RELEASE,
    UI_WHEEL,
    UI_CHARACTER,
    UI_TAB,
    UI_BACK_TAB,
    UI_ENTER,
    UI_ESCAPE,
    UI_BACKSPACE,
    UI_UP,
    UI_DOWN,
    UI_LEFT,
    UI_RIGHT,
    /* These come only while a text field has the focus. */
    UI_TEXT,
    UI_DELETE,
    UI_HOME,
    UI_END,
    UI_PAGE_UP,
    UI_PAGE_DOWN,
    UI_SELECT_ALL,
} UiEventKind;

typedef struct {
    UiEventKind kind;
    float wheel; /* notches away from the user */
    char character;
    const char *text; /* UTF-8, typed or pasted */
    bool has_shift;
    bool is_repeat; /* of a key that is held */
} UiEvent;

/* Only the topmost open layer gets input. */
typedef enum { LAYER_SCREEN, LAYER_PANEL, LAYER_MENU } UiLayer;

/* What a finger that moves does there: it drags, scrolls a list, or pans and pinches. */
typedef enum { SURFACE_PLAIN, SURFACE_LIST, SURFACE_CAMERA } UiSurface;

/* How the caller describes a control. */
typedef struct {
    const char *name; /* a literal; with `index`, it identifies the control from pass to pass */
    int index;
    const char *tip;
    const char *key;          /* shown in the tooltip */
    const char *disabled_why; /* NULL if it is enabled */
    bool skips_focus;         /* the keyboard has another way to do this */
    bool is_in_list;          /* its tip goes beside it, where it hides none of the other rows */
} Control;

/* What the user is doing to a control in this pass. */
typedef struct {
    WidgetId id;
    bool enabled;
    bool hovered;
    bool held; /* the button went down on it and is still down */
    bool focused;
    bool activated; /* by a click or by Enter */
} Touch;

typedef struct {
    WidgetId id;
    const char *name;
    int index;
    Rect rect;
    UiLayer layer;
    bool focusable;
} WidgetRecord;

typedef struct {
    char label[UI_LABEL_CAPACITY];
    const char *note; /* dim, at the right; these three must outlive the pass */
    const char *tip;
    const char *disabled_why;
    const char *heading; /* over the group that this item begins, in a menu of one column; static */
} MenuItem;

typedef struct {
    MenuItem items[UI_MAX_MENU_ITEMS];
    int count;
    int current; /* or -1 */
} MenuItems;

typedef struct {
    WidgetId owner; /* NO_WIDGET when closed */
    bool owner_seen;
    Rect anchor;
    MenuItems list;
    int highlighted;
    WidgetId chosen_for; /* the owner collects the choice in the next pass */
    int chosen;
} Menu;

typedef struct {
    WidgetId id;
    double since;
    bool seen;
    bool dismissed;
    bool goes_beside;
    Rect anchor;
    Text text;
    const char *key;
} Tooltip;

typedef struct {
    WidgetId id; /* the number being typed, if any */
    bool seen;
    char typed[16];
} NumberEntry;

/* In bytes. What lies between the two is selected. */
typedef struct {
    int anchor, caret;
} Selection;

typedef struct {
    WidgetId id; /* the text field on show, if any */
    bool seen;
    bool is_active; /* it has the focus */
    Selection selection;
    float scroll;
} TextEntry;

typedef struct {
    Canvas *canvas;
    Fonts *fonts;
    const Theme *theme;
    const Spacing *spacing;
    double now;
    float least_font_size; /* labels and paragraphs are raised to it; 0 for no limit */

    UiEvent event; /* UI_NOTHING once a control has used it */
    Point pointer;
    Point pointer_before;
    bool hides_pointer;    /* for the window to follow */
    UiSurface surface;     /* under the pointer, in this pass */
    float wheel_left_over; /* the part of a row that scrolling has not yet made whole */
    WidgetId held;
    WidgetId focus;
    WidgetId focus_under_panel;
    bool shows_focus; /* from the first Tab until the next click */
    bool has_panel;
    UiLayer layer;
    UiLayer top_layer;

    Menu menu;
    Tooltip tooltip;
    NumberEntry entry;
    TextEntry text_entry;

    WidgetRecord widgets[UI_MAX_WIDGETS];
    int widget_count;
    double redraw_at; /* when the picture will change without input, or INFINITY */
    int cut_texts;    /* in this pass: texts that did not fit, which the tests look for */
    Text last_cut_text;
    /* If set, it is told where each line's letters go. The tests look for overlaps with it. */
    void (*on_label)(const Canvas *canvas, Rect letters, const char *text);
} Ui;

void ui_init(Ui *ui, Fonts *fonts);

/* A pointer position that is over nothing. */
#define POINTER_AWAY ((Point){-1000, -1000})

/* `has_panel` says that the pass will draw a panel, which then takes all input. */
void ui_begin(Ui *ui, Canvas *canvas, const Theme *theme, double now, UiEvent event,
              bool has_panel);
void ui_end(Ui *ui);

/* Whether the focus shows on the last control in that direction (1 or -1), with no menu open. */
bool ui_is_focus_at_end(const Ui *ui, int direction);

/* Whether typed characters belong to the interface rather than to the shortcuts. */
bool ui_wants_characters(const Ui *ui);

/* Puts the cursor in a number, which the next pass must show. */
void ui_start_typing(Ui *ui, const char *name, int index);

/* Uses up the pass's event if it is of that kind. */
bool ui_take(Ui *ui, UiEventKind kind);

/* Uses up a turn of the wheel over a list in `rect`. */
bool ui_take_list_wheel(Ui *ui, Rect rect);

/* Uses up a turn of the wheel over `rect`, and returns the whole rows to scroll down by. A touchpad
 * sends small parts of a notch, which add up. */
int ui_take_scroll(Ui *ui, Rect rect, float rows_per_notch);

/* Whether the pointer is in `rect` with no higher layer in the way. */
bool ui_pointer_in(const Ui *ui, Rect rect);

/* Registers a control for this pass, and returns what the user is doing to it. */
Touch ui_touch(Ui *ui, Control control, Rect rect);

/* Where a control was put so far in this pass or, between passes, in the last. NULL if nowhere. */
const WidgetRecord *ui_find(const Ui *ui, const char *name, int index);

void ui_redraw_at(Ui *ui, double time);

/* popups.c */
Rect ui_place_popup(const Ui *ui, Rect anchor, float w, float h);
void ui_draw_popup(Ui *ui, Rect rect);

/* Draws a panel and makes it the layer for what follows. False if the user dismissed it. */
bool ui_panel(Ui *ui, Rect rect);

/* A tooltip without the delay, for the values under the pointer. */
void ui_readout(Ui *ui, Rect anchor, const char *text);

#endif
