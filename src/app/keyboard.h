/* Shortcuts under keyboard layouts other than the US one. A key means the character that the layout
 * puts on it, if that is a shortcut. Otherwise it means the character in its position on a US
 * keyboard, unless the layout is Latin and has that character on another key. */
#ifndef TILESCOPE_APP_KEYBOARD_H
#define TILESCOPE_APP_KEYBOARD_H

#include <SDL.h>
#include <stdbool.h>

/* Whether Ctrl or the system's key is held, so that the key types nothing. */
bool keyboard_has_control(SDL_Keysym key);

/* The character that names such a key in the command table, as the S of "Ctrl+S"; or 0. */
char keyboard_control_character(SDL_Keysym key);

/* The character that a key stands for if the text that it typed means nothing; or 0. */
char keyboard_stand_in(SDL_Keysym key, const char *typed);

#endif
