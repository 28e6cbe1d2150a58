/* What every part of a screen is given, and the small things that they all draw. */
#ifndef TILESCOPE_VIEWS_COMMON_VIEW_H
#define TILESCOPE_VIEWS_COMMON_VIEW_H

#include "tilescope/gfx/polyline.h"
#include "tilescope/search/wording.h"
#include "tilescope/ui/widgets.h"
#include "tilescope/views/views.h"

typedef struct MapCache MapCache;
typedef struct PictureCache PictureCache;
typedef struct TreeCache TreeCache;

typedef struct {
    Ui *ui;
    Canvas *canvas;
    const Theme *theme;
    const Spacing *spacing;
    const Model *model;
    const Race *race;
    Polyline *polyline; /* scratch, too large for the stack */
    MapCache *maps;
    TreeCache *trees;
    PictureCache *pictures;
    Commands *commands;
    bool is_presenting;  /* no bars, and no text under PRESENTING_FONT_SIZE */
    bool shows_controls; /* always, but while presenting only after the pointer has moved, or Tab */
} View;

void view_emit(const View *view, Command command);
void view_command(const View *view, CommandKind kind); /* one that carries no value */
void view_configure(const View *view, int lane, const SearchConfig *config);
void view_show_panel(const View *view, Panel panel, int lane);

/* A control for a command, with the tip and the key from the command table. */
Control view_control(const char *name, CommandKind kind);

/* A menu whose items are commands. */
typedef struct {
    MenuItems list;
    Command commands[UI_MAX_MENU_ITEMS];
} Choices;

/* The item shows the command's key, if it has one. */
MenuItem *choices_offer(Choices *choices, const char *label, const char *tip, Command command);

/* Uses up an arrow key, and returns its direction; or MOVE_NONE. */
Move view_take_arrow(const View *view);

Colour view_hue(const View *view, Hue hue);

/* Draws a panel's background, and returns the room inside its padding. */
Rect view_panel(const View *view, Rect rect);

/* Draws a bar across the window, and returns the row for its controls. */
Rect view_bar(const View *view, Rect rect);

/* A small heading in capitals. Returns the width it took. */
float view_caption(const View *view, Rect rect, const char *text);

/* A swatch and its meaning, cut from the left of `row`; left out if it does not fit. */
void view_legend_entry(const View *view, Rect *row, Colour colour, const char *text);

/* The longest name of a search, from the form `longest` on, that fits `width` in `font`. */
Text view_search_name(const View *view, const SearchConfig *config, NameForm longest, Font font,
                      float width);

/* A live number under its name, with a tooltip. */
typedef struct {
    const char *name;
    const char *brief_name; /* for where the name does not fit; may be NULL */
    const char *tip;
    Figure figure;
    Colour colour; /* 0 for that of text */
} Statistic;

void view_statistic(const View *view, Rect rect, const Statistic *statistic, Font font,
                    Align align);

/* The same, large and on a background of its own. */
void view_chip(const View *view, Rect rect, const Statistic *statistic);

/* In full if that fits `width`, at the least size; otherwise as 141k. */
Figure view_count_to_fit(const View *view, uint64_t count, float width);

/* The dash that stands for a number that does not apply. */
#define NO_FIGURE ((Figure){"–"})

#endif
