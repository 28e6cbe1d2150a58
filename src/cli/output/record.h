/* Printing records, the JSON objects and CSV rows that programs read, on standard output. */
#ifndef TILESCOPE_CLI_OUTPUT_RECORD_H
#define TILESCOPE_CLI_OUTPUT_RECORD_H

#include "cli/options/options.h"
#include "tilescope/formats/rows.h"

extern const Printer standard_output;

/* Prints the record and frees it. Returns CODE_DONE, unless there was no memory for it. */
ExitCode record_end(RecordWriter *writer, Record record);

/* CODE_DONE if `is_printed`; otherwise says that memory ran out. */
ExitCode record_code(bool is_printed);

#endif
