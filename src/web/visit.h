/* What the program asks of the page for a visitor's input and files. glue/visit.js has these
 * functions, and passes each to the file of page/ that its comment names. */
#ifndef TILESCOPE_WEB_VISIT_H
#define TILESCOPE_WEB_VISIT_H

#include <stdbool.h>
#include <stddef.h>

/* Marks a function that the page calls, through Tilescope.program. */
#define FOR_PAGE __attribute__((used))

/* From now on the page may call the program. It does so at once for the link in its address. */
void page_connect(void);

/* Tells a screen reader of a notice. */
void page_announce(const char *text);

/* clipboard.js. The answer to the second is a call of on_paste or on_trouble. */
void page_copy(const char *text);
void page_read_clipboard(void);

/* link.js: copies the address that opens a command line. */
void page_copy_link(const char *line);

/* files.js. The answer, if any, is a call of on_file for each. */
void page_pick_files(bool only_pictures);

/* typing.js: where text is being typed, in CSS pixels. A width of 0 means nowhere. */
void page_place_typing(float x, float y, float width, float height, bool is_number);

/* site.js: gives the path of a site's file that has been downloaded; or else why there is none, as
 * words to follow its name. `folder` is that of a lesson, or NULL for a link. */
bool page_find_site_file(const char *folder, const char *name, char *answer, size_t capacity);

/* storage.js: copy the settings from the browser's storage to their file, and back. */
void page_fetch_settings(void);
void page_store_settings(void);

#endif
