#include "window/xdnd.h"

#include "support/patience.h"

#include <string.h>

enum { XDND_VERSION = 5 };

static long atom(Display *display, const char *name) {
    return (long)XInternAtom(display, name, False);
}

static void send_message(Display *display, Window target, const char *name, const long data[5]) {
    XEvent event = {.xclient = {.type = ClientMessage,
                                .window = target,
                                .message_type = (Atom)atom(display, name),
                                .format = 32}};
    memcpy(event.xclient.data.l, data, sizeof event.xclient.data.l);
    XSendEvent(display, target, False, NoEventMask, &event);
}

static XEvent await_event(Display *display, Window source, int type) {
    XEvent event;
    const Patience patience = patience_for("the window to answer the drop");
    while (!XCheckTypedWindowEvent(display, source, type, &event))
        patience_wait(&patience);
    return event;
}

static void hand_over(Display *display, const XSelectionRequestEvent *request, const char *text) {
    XChangeProperty(display, request->requestor, request->property, request->target, 8,
                    PropModeReplace, (const unsigned char *)text, (int)strlen(text));
    XEvent answer = {.xselection = {.type = SelectionNotify,
                                    .requestor = request->requestor,
                                    .selection = request->selection,
                                    .target = request->target,
                                    .property = request->property,
                                    .time = request->time}};
    XSendEvent(display, request->requestor, False, NoEventMask, &answer);
}

void xdnd_drop_text(Display *display, Window target, const char *text) {
    const Window source =
        XCreateSimpleWindow(display, DefaultRootWindow(display), 0, 0, 1, 1, 0, 0, 0);
    XSetSelectionOwner(display, (Atom)atom(display, "XdndSelection"), source, CurrentTime);
    send_message(display, target, "XdndEnter",
                 (long[5]){(long)source, XDND_VERSION << 24, atom(display, "text/plain")});
    send_message(display, target, "XdndPosition",
                 (long[5]){(long)source, 0, 0, CurrentTime, atom(display, "XdndActionCopy")});
    await_event(display, source, ClientMessage); /* XdndStatus */
    send_message(display, target, "XdndDrop", (long[5]){(long)source, 0, CurrentTime});
    const XEvent request = await_event(display, source, SelectionRequest);
    hand_over(display, &request.xselectionrequest, text);
    await_event(display, source, ClientMessage); /* XdndFinished */
    XDestroyWindow(display, source);
}
