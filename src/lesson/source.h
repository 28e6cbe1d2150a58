/* The text of a lesson, with its version checked. */
#ifndef TILESCOPE_LESSON_SOURCE_H
#define TILESCOPE_LESSON_SOURCE_H

#include "tilescope/lesson/lesson.h"

/* The built-in course: course.md, which the build turns into an array. */
extern const unsigned char course_text[];
extern const size_t course_length;

/* As lesson_read, but it may have no scene yet. */
Lesson *lesson_read_draft(const char *text, size_t length, const char *name, Text *error);

#endif
