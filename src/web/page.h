/* What the program asks of the page. The files of glue/ have these functions. */
#ifndef TILESCOPE_WEB_PAGE_H
#define TILESCOPE_WEB_PAGE_H

#include <SDL.h>
#include <stdbool.h>

/* ---- glue/frames.js ---- */

/* Leaves the stack as it is, and returns to the browser, which calls `frame` whenever asked to. */
_Noreturn void page_run_frames(void (*frame)(void *context), void *context);

/* Asks for one frame, with the display's next refresh. Any thread may. */
void page_request_frame(void);

/* The same after a wait, in place of any such request before. */
void page_request_frame_after(double seconds);

/* Shows why the program cannot go on. No frame follows. */
void page_stop(const char *reason);

/* ---- glue/canvas.js ---- */

/* The tab's size in the display's pixels, each at least 1. */
int page_width(void);
int page_height(void);

/* `pixels` are 0xRRGGBB, with no gaps between the rows. */
void page_present(const void *pixels, int width, int height, const SDL_Rect *changed, int count);

void page_set_full_screen(bool is_full_screen);

void page_show_licences_link(bool is_shown);

#endif
