#ifndef TILESCOPE_WEB_EXPORT_LINK_LINE_H
#define TILESCOPE_WEB_EXPORT_LINK_LINE_H

#include "tilescope/model/model.h"

/* The command line for a link to the scene on show, for the caller to free; NULL if there is no
 * memory. Either way it words a notice, which names what the link cannot carry. */
char *link_line(const Model *model, NoticeKind *kind, Text *notice);

#endif
