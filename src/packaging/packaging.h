/* The files that are installed beside the program. They are written during the build, from the
 * tables that the program itself reads, and none of this is linked into it. */
#ifndef TILESCOPE_PACKAGING_PACKAGING_H
#define TILESCOPE_PACKAGING_PACKAGING_H

#include "tilescope/base/output_file.h"

/* Copies a template, with a part in place of each line that holds its mark, such as @OPTIONS@. */
bool template_fill(OutputFile *file, const char *path, Text *error);

/* The parts of the manual page. */
void manual_title(OutputFile *file);
void manual_synopsis(OutputFile *file);
void manual_description(OutputFile *file);
void manual_commands(OutputFile *file);
void manual_options(OutputFile *file);
void manual_exit_codes(OutputFile *file);

/* One line of roff that prints `text` as it is, such that it can be pasted into a shell. */
void roff_line(OutputFile *file, const char *text);

/* The shell functions by which the completion knows the commands and options. */
void completion_tables(OutputFile *file);

void icon_svg_shapes(OutputFile *file);
bool icon_png(OutputFile *file, int side, Text *error);

#endif
