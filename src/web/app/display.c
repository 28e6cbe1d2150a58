#include "app/display.h"

#include "web/page.h"

double display_scale(void) {
    return 1;
}

/* The browser also leaves full screen by itself, so only the page knows which way a change goes. */
void display_set_full_screen(SDL_Window *window, bool is_full_screen) {
    (void)window, (void)is_full_screen;
    page_toggle_full_screen();
}
