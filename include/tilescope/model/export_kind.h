/* What can be saved as a file. The Export menu and `tilescope render` both read this table. */
#ifndef TILESCOPE_MODEL_EXPORT_KIND_H
#define TILESCOPE_MODEL_EXPORT_KIND_H

#include <stdbool.h>

typedef enum {
    EXPORT_PICTURE,
    EXPORT_ANIMATION,
    EXPORT_SOLUTION,
    EXPORT_TREE,
    EXPORT_GRAPH,
    EXPORT_RESULTS,
    EXPORT_TRACE,
    EXPORT_KIND_COUNT,
} ExportKind;

/* The cap on the boards of a figure. */
enum { FEWEST_FIGURE_BOARDS = 5, USUAL_FIGURE_BOARDS = 200, MOST_FIGURE_BOARDS = 20000 };

typedef struct {
    const char *name; /* for --content; two kinds may share one, but not its ending too */
    const char *ending;
    const char *format; /* for people */
    const char *title;
    const char *summary;
    bool is_drawn;  /* as pixels, of the whole window */
    bool is_figure; /* of boards, under the cap */
    bool is_of_one_search;
} ExportWords;

const ExportWords *export_words(ExportKind kind);

/* A build for the browser may lack the library that writes GIF. */
bool export_is_offered(ExportKind kind);

/* In either case. */
bool export_has_ending(const char *path, ExportKind kind);

#endif
