/* What can be saved as a file. The Export menu and `tilescope render` both read this table. */
#ifndef TILESCOPE_MODEL_EXPORT_KIND_H
#define TILESCOPE_MODEL_EXPORT_KIND_H

#include "tilescope/runner/history.h"

typedef enum {
    EXPORT_PICTURE,
    EXPORT_ANIMATION,
    EXPORT_SOLUTION,
    EXPORT_TREE,
    EXPORT_GRAPH,
    EXPORT_WORKSHEET,
    EXPORT_ANSWERS,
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
    bool is_drawn;  /* as pixels, of the whole window or of one part */
    bool is_figure; /* of boards, under the cap */
    bool is_of_one_search;
    bool is_sheet; /* a page to print */
} ExportWords;

const ExportWords *export_words(ExportKind kind);

/* A build for the browser may lack the library that writes GIF. */
bool export_is_offered(ExportKind kind);

/* What a picture or an animation shows. All but the screen are drawn with no controls. */
typedef enum {
    PICTURE_OF_SCREEN,
    PICTURE_OF_BOARD,
    PICTURE_OF_MAP,
    PICTURE_OF_CHART,
    PICTURE_OF_COUNT
} PictureOf;

extern const RuleWords picture_of_words[PICTURE_OF_COUNT];

/* The first leaves it to the number of searches: a race needs logarithmic axes. */
typedef enum { AXES_USUAL, AXES_LINEAR, AXES_LOGARITHMIC } Axes;

/* All zeros is the whole screen. */
typedef struct {
    PictureOf of;
    bool has_series; /* if not, a chart has the one that the screens show first */
    Series series;
    Axes axes;
} PictureSpec;

/* The expansions that a worksheet asks for. */
enum { USUAL_SHEET_EXPANSIONS = 4, MOST_SHEET_EXPANSIONS = 12 };

/* NULL if the search can be followed by hand to one answer; otherwise a static sentence. */
const char *worksheet_why_not(const SearchConfig *config, BoardSize size);

/* In either case. */
bool export_has_ending(const char *path, ExportKind kind);

#endif
