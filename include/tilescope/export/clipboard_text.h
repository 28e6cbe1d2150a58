/* Text for the clipboard. The caller frees it, and it is NULL if memory runs out. */
#ifndef TILESCOPE_EXPORT_CLIPBOARD_TEXT_H
#define TILESCOPE_EXPORT_CLIPBOARD_TEXT_H

#include "tilescope/model/model.h"

/* `what` gets a few words on it, for the notice. */
char *clipboard_text(const Model *model, CopyKind copy, Text *what);

#endif
