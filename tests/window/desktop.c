#include "window/desktop.h"

#include "gfx/picture.h"
#include "support/folder.h"
#include "support/patience.h"
#include "support/testing.h"
#include "window/xdnd.h"

#include <X11/Xatom.h>
#include <X11/Xutil.h>
#include <X11/extensions/XTest.h>
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

struct Desktop {
    Process server;
    Text name;
    Text settings_folder;
    Display *display;
    Process program; /* its id is 0 while none runs */
    Window window;   /* None until it is found */
};

/* The server picks a free display, and writes its number down once it takes connections. With
 * -terminate it ends when its last client does, so not even a crash here leaves it behind. */
static void start_server(Desktop *desktop, int width, int height, int dpi) {
    int ends[2];
    assert_int_equal(pipe(ends), 0);
    const Text writer = text_of("%d", ends[1]);
    const Text screen = text_of("%dx%dx24", width, height);
    const Text density = text_of("%d", dpi);
    desktop->server = launch("Xvfb",
                             ARGS("-displayfd", writer.text, "-nolisten", "tcp", "-terminate",
                                  "-dpi", density.text, "-screen", "0", screen.text),
                             NULL);
    close(ends[1]);
    FILE *reader = fdopen(ends[0], "r");
    char number[16];
    if (!reader || !fgets(number, sizeof number, reader))
        FAIL("Xvfb did not start: %s", program_finish(desktop->server).err);
    fclose(reader);
    desktop->name = text_of(":%.*s", (int)strcspn(number, "\n"), number);
}

/* A window may vanish between two requests, and Xlib's own handler would exit. */
static int ignore_error(Display *display, XErrorEvent *error) {
    (void)display;
    (void)error;
    return 0;
}

Desktop *desktop_open(void) {
    return desktop_open_screen(DESKTOP_WIDTH, DESKTOP_HEIGHT, 96);
}

Desktop *desktop_open_screen(int width, int height, int dpi) {
    Desktop *desktop = calloc(1, sizeof *desktop);
    assert_non_null(desktop);
    start_server(desktop, width, height, dpi);
    desktop->settings_folder = text_of("/tmp/tilescope-desktop-XXXXXX");
    assert_non_null(mkdtemp(desktop->settings_folder.text));
    setenv("XDG_CONFIG_HOME", desktop->settings_folder.text, 1);
    desktop->display = XOpenDisplay(desktop->name.text);
    assert_non_null(desktop->display);
    XSetErrorHandler(ignore_error);
    /* A slow machine could hold a key down for long enough to repeat it. */
    XAutoRepeatOff(desktop->display);
    return desktop;
}

void desktop_set_resources(Desktop *desktop, const char *resources) {
    Display *display = desktop->display;
    XChangeProperty(display, DefaultRootWindow(display), XA_RESOURCE_MANAGER, XA_STRING, 8,
                    PropModeReplace, (const unsigned char *)resources, (int)strlen(resources));
    XSync(display, False);
}

void desktop_set_layout(Desktop *desktop, const char *layout) {
    /* The server takes up XTest's keyboard, and its layout, with the first key that comes from it.
     */
    desktop_press_position(desktop, true, '\0');
    const Run run = program_finish(launch("setxkbmap", ARGS(layout), desktop->name.text));
    assert_string_equal(run.err, "");
    assert_int_equal(run.code, 0);
}

const char *desktop_settings(Desktop *desktop) {
    return folder_read(text_of("%s/tilescope/settings.txt", desktop->settings_folder.text).text);
}

static void end_process(Process process, int signal_number) {
    kill(process.id, signal_number);
    waitpid(process.id, NULL, 0);
    fclose(process.out);
    fclose(process.err);
}

void desktop_close(Desktop *desktop) {
    if (desktop->program.id != 0)
        end_process(desktop->program, SIGKILL);
    XCloseDisplay(desktop->display);
    end_process(desktop->server, SIGTERM);
    folder_remove(desktop->settings_folder.text);
    free(desktop);
}

Process desktop_start(Desktop *desktop, const char *const *arguments) {
    return desktop_start_program(desktop, TILESCOPE_EXECUTABLE, arguments);
}

Process desktop_start_program(Desktop *desktop, const char *program, const char *const *arguments) {
    assert_int_equal(desktop->program.id, 0);
    desktop->window = None;
    desktop->program = launch(program, arguments, desktop->name.text);
    return desktop->program;
}

Run desktop_finish(Desktop *desktop) {
    const Process program = desktop->program;
    desktop->program.id = 0;
    return program_finish(program);
}

static Text title_of(Display *display, Window window) {
    XTextProperty name;
    if (window == None || !XGetWMName(display, window, &name))
        return (Text){{0}};
    const Text title = text_of("%.*s", (int)name.nitems, (const char *)name.value);
    XFree(name.value);
    return title;
}

/* SDL has other windows, but only the real one gets a status in its title. */
static Window find_window(Display *display) {
    Window unused = None;
    Window *children = NULL;
    unsigned count = 0;
    Window found = None;
    XQueryTree(display, DefaultRootWindow(display), &unused, &unused, &children, &count);
    for (unsigned i = 0; i < count; i++) {
        if (strstr(title_of(display, children[i]).text, "Tilescope - "))
            found = children[i];
    }
    XFree(children);
    return found;
}

bool desktop_title_ends(Desktop *desktop, const char *ending) {
    if (has_ended(desktop->program))
        FAIL("the program ended too soon: %s", desktop_finish(desktop).err);
    if (desktop->window == None)
        desktop->window = find_window(desktop->display);
    const Text title = title_of(desktop->display, desktop->window);
    const size_t length = strlen(title.text);
    return length > strlen(ending) && strcmp(title.text + length - strlen(ending), ending) == 0;
}

void desktop_await_title(Desktop *desktop, const char *ending) {
    const Text awaited = text_of("the title to end with \"%s\"", ending);
    const Patience patience = patience_for(awaited.text);
    while (!desktop_title_ends(desktop, ending))
        patience_wait(&patience);
}

Text desktop_window_class(Desktop *desktop) {
    XClassHint hint;
    assert_true(XGetClassHint(desktop->display, desktop->window, &hint));
    const Text name = text_of("%s", hint.res_class);
    XFree(hint.res_name);
    XFree(hint.res_class);
    return name;
}

long desktop_icon_side(Desktop *desktop) {
    Atom type = None;
    int format = 0;
    unsigned long count = 0;
    unsigned long rest = 0;
    unsigned char *data = NULL;
    XGetWindowProperty(desktop->display, desktop->window,
                       XInternAtom(desktop->display, "_NET_WM_ICON", False), 0, 1, False,
                       AnyPropertyType, &type, &format, &count, &rest, &data);
    long side = 0;
    if (count == 1)
        memcpy(&side, data, sizeof side);
    XFree(data);
    return side;
}

PixelBox desktop_window_box(Desktop *desktop) {
    XWindowAttributes at;
    assert_true(XGetWindowAttributes(desktop->display, desktop->window, &at));
    return (PixelBox){at.x, at.y, at.x + at.width, at.y + at.height};
}

void desktop_click(Desktop *desktop, Point point) {
    Display *display = desktop->display;
    XTestFakeMotionEvent(display, DefaultScreen(display), (int)point.x, (int)point.y, CurrentTime);
    XTestFakeButtonEvent(display, Button1, True, CurrentTime);
    XTestFakeButtonEvent(display, Button1, False, CurrentTime);
    XSync(display, False);
}

static void move_key(Display *display, const char *key, Bool is_down) {
    if (key)
        XTestFakeKeyEvent(display, XKeysymToKeycode(display, XStringToKeysym(key)), is_down,
                          CurrentTime);
}

void desktop_press(Desktop *desktop, const char *modifier, const char *key) {
    Display *display = desktop->display;
    XSetInputFocus(display, desktop->window, RevertToPointerRoot, CurrentTime);
    move_key(display, modifier, True);
    move_key(display, key, True);
    move_key(display, key, False);
    move_key(display, modifier, False);
    XSync(display, False);
}

/* X numbers the keys row by row, from 10. A space stands for one that types no character. */
static unsigned code_of_position(char us_key) {
    static const char keys[] = "1234567890-=  qwertyuiop[]  asdfghjkl;'` \\zxcvbnm,./";
    const char *found = strchr(keys, us_key);
    assert_non_null(found);
    return 10 + (unsigned)(found - keys);
}

void desktop_press_position(Desktop *desktop, bool with_control, char us_key) {
    Display *display = desktop->display;
    if (desktop->window != None && desktop->program.id != 0)
        XSetInputFocus(display, desktop->window, RevertToPointerRoot, CurrentTime);
    move_key(display, with_control ? "Control_L" : NULL, True);
    if (us_key) {
        XTestFakeKeyEvent(display, code_of_position(us_key), True, CurrentTime);
        XTestFakeKeyEvent(display, code_of_position(us_key), False, CurrentTime);
    }
    move_key(display, with_control ? "Control_L" : NULL, False);
    XSync(display, False);
}

void desktop_drop_text(Desktop *desktop, const char *text) {
    xdnd_drop_text(desktop->display, desktop->window, text);
}

void desktop_close_window(Desktop *desktop) {
    Display *display = desktop->display;
    XEvent event = {.xclient = {.type = ClientMessage,
                                .window = desktop->window,
                                .message_type = XInternAtom(display, "WM_PROTOCOLS", False),
                                .format = 32,
                                .data.l = {(long)XInternAtom(display, "WM_DELETE_WINDOW", False)}}};
    XSendEvent(display, desktop->window, False, NoEventMask, &event);
    XSync(display, False);
}

void desktop_minimise(Desktop *desktop) {
    XUnmapWindow(desktop->display, desktop->window);
    XSync(desktop->display, False);
}

void desktop_restore(Desktop *desktop) {
    XMapWindow(desktop->display, desktop->window);
    XSync(desktop->display, False);
}

void desktop_resize(Desktop *desktop, int width, int height) {
    XResizeWindow(desktop->display, desktop->window, width, height);
    XSync(desktop->display, False);
}

void desktop_cover_briefly(Desktop *desktop, PixelBox box) {
    Display *display = desktop->display;
    const Window cover = XCreateSimpleWindow(display, DefaultRootWindow(display), box.left, box.top,
                                             box.right - box.left, box.bottom - box.top, 0, 0,
                                             WhitePixel(display, DefaultScreen(display)));
    XMapRaised(display, cover);
    XDestroyWindow(display, cover);
    XSync(display, False);
}

bool desktop_is_painted(Desktop *desktop) {
    XImage *image = XGetImage(desktop->display, DefaultRootWindow(desktop->display),
                              DESKTOP_WIDTH - 1, DESKTOP_HEIGHT - 1, 1, 1, AllPlanes, ZPixmap);
    assert_non_null(image);
    const bool is_painted = RGB((Colour)XGetPixel(image, 0, 0)) != BLACK;
    XDestroyImage(image);
    return is_painted;
}

Canvas desktop_picture(Desktop *desktop) {
    XImage *image = XGetImage(desktop->display, DefaultRootWindow(desktop->display), 0, 0,
                              DESKTOP_WIDTH, DESKTOP_HEIGHT, AllPlanes, ZPixmap);
    assert_non_null(image);
    assert_int_equal(image->bytes_per_line, DESKTOP_WIDTH * sizeof(Colour));
    const Canvas picture = picture_create(DESKTOP_WIDTH, DESKTOP_HEIGHT, 1);
    memcpy(picture.pixels, image->data, (size_t)image->bytes_per_line * DESKTOP_HEIGHT);
    XDestroyImage(image);
    for (int i = 0; i < DESKTOP_WIDTH * DESKTOP_HEIGHT; i++)
        picture.pixels[i] = RGB(picture.pixels[i]);
    return picture;
}
