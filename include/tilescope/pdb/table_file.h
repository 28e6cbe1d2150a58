/* A set of tables as a file. docs/tables.md gives the format. */
#ifndef TILESCOPE_PDB_TABLE_FILE_H
#define TILESCOPE_PDB_TABLE_FILE_H

#include "tilescope/base/cache_files.h"
#include "tilescope/pdb/table_set.h"

enum { TABLE_FILE_VERSION = 1 };

#define TABLE_FILE_ENDING ".pdb"

/* 4x4-blank0-6-6-3.v1.pdb */
Text table_file_name(TableKind kind);

/* False if this version gives no file that name. */
bool table_file_kind(const char *name, TableKind *kind);

uint64_t table_file_bytes(TableKind kind);

/* Checks every byte of the file. Anything but the file that this version writes for `kind` is
 * TABLES_ABSENT. */
TablesOutcome table_file_read(const PlainFile *file, TableKind kind, const TableRequest *request,
                              TableSet **set);

/* On failure errno says why: ECANCELED if it was cancelled. */
bool table_file_write(const AtomicFile *file, const TableSet *set, CancelToken cancel);

#endif
