/* A JSON object as a row of a table, quoted as in RFC 4180. */
#ifndef TILESCOPE_FORMATS_CSV_H
#define TILESCOPE_FORMATS_CSV_H

#include "tilescope/base/printer.h"

struct cJSON;

/* Values may be strings, raw numbers, booleans or null, or objects or lists of those. */
void csv_print_header(Printer out, const struct cJSON *object);
void csv_print_row(Printer out, const struct cJSON *object);

#endif
