#ifndef TILESCOPE_APP_CLIPBOARD_H
#define TILESCOPE_APP_CLIPBOARD_H

#include "app/shell.h"

/* Pastes and copies as the model asks. */
void clipboard_serve(Shell *shell);

#endif
