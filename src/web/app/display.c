#include "app/display.h"

#include "web/page.h"

double display_scale(void) {
    return 1;
}

/* The browser may refuse, and leaves full screen by itself. The page then calls on_full_screen. */
void display_set_full_screen(SDL_Window *window, bool is_full_screen) {
    (void)window;
    page_set_full_screen(is_full_screen);
}
