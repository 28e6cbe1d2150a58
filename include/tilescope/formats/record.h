/* Results for programs. A record is built once, and printed as a line of JSON or a row of CSV. */
#ifndef TILESCOPE_FORMATS_RECORD_H
#define TILESCOPE_FORMATS_RECORD_H

#include "tilescope/base/printer.h"
#include "tilescope/puzzle/board.h"

typedef enum { FORMAT_TEXT, FORMAT_JSON, FORMAT_CSV } OutputFormat;

/* A record, or an object or list within one. Adding to it never fails: once memory has run out,
 * the whole record is marked, and printing it reports that. */
typedef struct {
    struct cJSON *node;
    bool *out_of_memory;
} Record;

typedef struct {
    OutputFormat format; /* FORMAT_JSON or FORMAT_CSV */
    bool has_header;
    bool out_of_memory;
} RecordWriter;

/* For CSV, all the records of a writer must have the same keys. */
Record record_begin(RecordWriter *writer);

/* Prints the record and frees it. Returns false if there was no memory for it. */
bool record_print(RecordWriter *writer, Record record, Printer out);

/* Within a list, `key` is NULL. */
void record_null(Record record, const char *key);
void record_bool(Record record, const char *key, bool value);
void record_count(Record record, const char *key, uint64_t count);
void record_number(Record record, const char *key, double number); /* to nine digits */
void record_seconds(Record record, const char *key, double seconds);
void record_string(Record record, const char *key, const char *text); /* null for NULL */
void record_board(Record record, const char *key, const Board *board);
void record_moves(Record record, const char *key, const Path *path, MovesOf of);

/* In CSV, an object is a column for each key (h_manhattan), and a list is joined by semicolons. */
Record record_object(Record record, const char *key);
Record record_list(Record record, const char *key);

#endif
