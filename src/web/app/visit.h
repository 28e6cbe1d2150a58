/* The page calls the program as each event happens, since a browser opens the picker, the clipboard
 * and the on-screen keyboard only during one. The mouse alone goes through SDL's queue. */
#ifndef TILESCOPE_WEB_APP_VISIT_H
#define TILESCOPE_WEB_APP_VISIT_H

#include "app/pacing.h"

#include "web/visit.h"

/* ---- visit.c ---- */

/* Called once, before the first frame. */
void visit_begin(App *app);

/* Each call from the page begins with the first and ends with the second. */
App *visit_enter(void);
void visit_leave(void);

/* Tells the page what the last input or frame has changed. */
void visit_follow(App *app);

FOR_PAGE void on_click(void);
FOR_PAGE void on_notice(const char *text, bool is_trouble);
FOR_PAGE void on_full_screen(bool is_full_screen, bool was_refused);

/* The middle of a control, or of a menu's item by its label, as "x y" in CSS pixels; or empty. */
FOR_PAGE const char *place_of_control(const char *name, int index);

/* ---- keys.c ---- */

/* `key` is one of SDL's names, `modifiers` its KMOD bits; `text` is what the key types, if any. */
FOR_PAGE void on_key(const char *key, int modifiers, bool is_repeat, const char *text);

/* True, and the focus is given up, if Tab in that direction would go round. */
FOR_PAGE bool on_tab_out(int direction);

FOR_PAGE bool is_lecturing(void);
FOR_PAGE bool has_cards_to_resize(void);

/* ---- touch.c ---- */

/* In CSS pixels. Returns the UiSurface there. */
FOR_PAGE int on_point(int x, int y);
FOR_PAGE void on_press(bool is_down);
FOR_PAGE void on_wheel(float notches);

/* Lets go without a click, and points at nothing. */
FOR_PAGE void on_lift(void);

/* ---- clipboard.c ---- */

FOR_PAGE void on_paste(const char *text);

/* ---- files.c ---- */

/* Opens the browser's picker in place of the Open panel. */
void files_follow(Model *model);

FOR_PAGE bool is_lesson_file(const char *path);
FOR_PAGE void on_file(const char *path, bool is_picked);
FOR_PAGE void on_dropped_text(const char *text);

/* ---- link.c ---- */

/* Reads a link's line without opening it. Returns why it is refused; or else empty. */
FOR_PAGE const char *link_try(const char *line);

/* The same for each scene of the lesson, if any, that the line last tried names. */
FOR_PAGE int link_scene_count(void);
FOR_PAGE const char *link_try_scene(int scene);

FOR_PAGE void on_link(const char *line);

#endif
