/* What render.c and slides.c share. */
#ifndef TILESCOPE_CLI_COMMANDS_RENDER_H
#define TILESCOPE_CLI_COMMANDS_RENDER_H

#include "cli/options/options.h"
#include "tilescope/export/export.h"

Framing render_framing(const Scene *scene);

/* Waits for the file, and says what went wrong or was left out. */
ExitCode render_finish(Export *export);

ExitCode slides_run(const Options *options);

#endif
