/* The values of options. Each reader takes the whole of its text, or says what it expected. */
#ifndef TILESCOPE_CLI_OPTIONS_VALUES_H
#define TILESCOPE_CLI_OPTIONS_VALUES_H

#include "tilescope/model/scene.h"

bool value_count(const char *text, uint64_t low, uint64_t high, uint64_t *count, Text *error);
bool value_count32(const char *text, uint32_t low, uint32_t high, uint32_t *count, Text *error);
bool value_number(const char *text, double low, double high, double *number, Text *error);
bool value_seconds(const char *text, double *seconds, Text *error);
bool value_bytes(const char *text, uint64_t *bytes, Text *error);          /* 512M, 1.5GB */
bool value_order(const char *text, MoveOrder *order, Text *error);         /* LRUD */
bool value_speed(const char *text, Speed *speed, Text *error);             /* auto, max, 30 */
bool value_lengths(const char *text, Lengths *lengths, Text *error);       /* 12, 2-24, 2-24:2 */
bool value_window(const char *text, int *width, int *height, Text *error); /* 1280x800 */

#endif
