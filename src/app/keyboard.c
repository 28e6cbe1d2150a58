#include "app/keyboard.h"

#include "tilescope/model/commands/command.h"

static bool is_printable_ascii(SDL_Keycode code) {
    return code > ' ' && code <= '~';
}

/* SDL numbers the letters' keys in the order of the alphabet, and then those of this list. */
static char us_character(SDL_Scancode position) {
    static const char after_letters[] = "1234567890\0\0\0\0\0-=[]\\\0;'`,./";
    if (position >= SDL_SCANCODE_A && position <= SDL_SCANCODE_Z)
        return (char)('a' + (position - SDL_SCANCODE_A));
    if (position >= SDL_SCANCODE_1 && position <= SDL_SCANCODE_SLASH)
        return after_letters[position - SDL_SCANCODE_1];
    return 0;
}

/* Whether some key is named by that character. sdl2-compat also finds keys that merely type it. */
static bool layout_has(char character) {
    return SDL_GetKeyFromScancode(SDL_GetScancodeFromKey(character)) == character;
}

/* On a Dvorak keyboard, Ctrl with the quote must not quit for lying where Q does. On a Greek one,
 * Ctrl with the semicolon in that position must. */
static char by_position(SDL_Keysym key) {
    const char character = us_character(key.scancode);
    return (char)(!is_printable_ascii(key.sym) || !layout_has(character) ? character : 0);
}

static bool is_command(const char *prefix, SDL_Keycode code) {
    CommandKind unused;
    return is_printable_ascii(code) &&
           command_for_key(text_of("%s%c", prefix, SDL_toupper(code)).text, &unused);
}

/* Ctrl with Alt is how some systems report AltGr, which types a character. */
bool keyboard_has_control(SDL_Keysym key) {
    return (key.mod & (KMOD_CTRL | KMOD_GUI)) && !(key.mod & KMOD_ALT);
}

char keyboard_control_character(SDL_Keysym key) {
    if (key.sym == SDLK_KP_PLUS)
        return '+';
    /* SDL names the keys of AZERTY's top row by their digits, which hides its minus under the 6. */
    if (key.sym == SDLK_KP_MINUS || (key.sym == SDLK_6 && !layout_has('-')))
        return '-';
    if (key.sym == SDLK_KP_0)
        return '0';
    if (!is_command("Ctrl+", key.sym) && by_position(key) != 0)
        return (char)SDL_toupper(by_position(key));
    return (char)(is_printable_ascii(key.sym) ? SDL_toupper(key.sym) : 0);
}

char keyboard_stand_in(SDL_Keysym key, const char *typed) {
    const bool is_ascii = is_printable_ascii(typed[0]);
    if ((key.mod & (KMOD_ALT | KMOD_MODE)) ||
        (is_ascii &&
         ((key.mod & KMOD_SHIFT) || is_command("", typed[0]) || editor_takes(typed[0]))))
        return 0;
    /* SDL may have named the key by a character other than the one that it types. */
    if (is_printable_ascii(key.sym) && key.sym != SDL_tolower((unsigned char)typed[0]))
        return (char)key.sym;
    return by_position(key);
}
