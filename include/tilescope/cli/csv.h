/* A JSON object as a row of a table, quoted as in RFC 4180. */
#ifndef TILESCOPE_CLI_CSV_H
#define TILESCOPE_CLI_CSV_H

struct cJSON;

/* Values may be strings, raw numbers, booleans or null, or objects or lists of those. */
void csv_print_header(const struct cJSON *object);
void csv_print_row(const struct cJSON *object);

#endif
