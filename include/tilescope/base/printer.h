/* Where text goes: standard output or a file. A failed write is for its owner to report. */
#ifndef TILESCOPE_BASE_PRINTER_H
#define TILESCOPE_BASE_PRINTER_H

#include <stddef.h>
#include <string.h>

typedef struct {
    void (*put)(void *context, const char *text, size_t length);
    void *context;
} Printer;

static inline void printer_put(Printer printer, const char *text) {
    printer.put(printer.context, text, strlen(text));
}

#endif
