#ifndef TILESCOPE_LESSON_MARKDOWN_H
#define TILESCOPE_LESSON_MARKDOWN_H

#include "tilescope/lesson/lesson.h"

/* Fills in the title and the scenes of a lesson that has its name. `text` ends in a zero byte, and
 * its lines in line feeds. What comes before `first_line`, such as front matter, holds no scene. */
bool markdown_read_scenes(Lesson *lesson, const char *text, int first_line, Text *error);

#endif
