#include "tilescope/formats/record.h"

#include "formats/csv.h"

#include <cJSON.h>
#include <inttypes.h>
#include <stdlib.h>

Record record_begin(RecordWriter *writer) {
    cJSON *object = cJSON_CreateObject();
    writer->out_of_memory = object == NULL;
    return (Record){object, &writer->out_of_memory};
}

static bool print_json(Printer out, const cJSON *object) {
    char *line = cJSON_PrintUnformatted(object);
    if (!line)
        return false;
    printer_put(out, line);
    printer_put(out, "\n");
    cJSON_free(line);
    return true;
}

static bool print_record(RecordWriter *writer, const cJSON *object, Printer out) {
    if (writer->format == FORMAT_JSON)
        return print_json(out, object);
    if (!writer->has_header)
        csv_print_header(out, object);
    writer->has_header = true;
    csv_print_row(out, object);
    return true;
}

bool record_print(RecordWriter *writer, Record record, Printer out) {
    const bool is_printed = !writer->out_of_memory && print_record(writer, record.node, out);
    cJSON_Delete(record.node);
    return is_printed;
}

/* Takes `item`, which is NULL if there was no memory for it. So may the record's own node be. */
static Record add(Record record, const char *key, cJSON *item) {
    const bool is_added = key ? cJSON_AddItemToObject(record.node, key, item)
                              : cJSON_AddItemToArray(record.node, item);
    if (!is_added) {
        cJSON_Delete(item);
        *record.out_of_memory = true;
    }
    return (Record){is_added ? item : NULL, record.out_of_memory};
}

void record_null(Record record, const char *key) {
    add(record, key, cJSON_CreateNull());
}

void record_bool(Record record, const char *key, bool value) {
    add(record, key, cJSON_CreateBool(value));
}

/* Numbers go in as raw text: cJSON's own are doubles, which round counts beyond 53 bits. */
void record_count(Record record, const char *key, uint64_t count) {
    add(record, key, cJSON_CreateRaw(text_of("%" PRIu64, count).text));
}

void record_number(Record record, const char *key, double number) {
    add(record, key, cJSON_CreateRaw(text_of("%.9g", number).text));
}

void record_seconds(Record record, const char *key, double seconds) {
    add(record, key, cJSON_CreateRaw(text_of("%.6f", seconds).text));
}

void record_string(Record record, const char *key, const char *text) {
    add(record, key, text ? cJSON_CreateString(text) : cJSON_CreateNull());
}

void record_board(Record record, const char *key, const Board *board) {
    record_string(record, key, board_text(board).text);
}

void record_moves(Record record, const char *key, const Path *path, MovesOf of) {
    char *letters = calloc(path->length + 1, 1);
    for (size_t i = 0; letters && i < path->length; i++)
        letters[i] = move_letter((Move)path->moves[i], of);
    add(record, key, letters ? cJSON_CreateString(letters) : NULL);
    free(letters);
}

Record record_object(Record record, const char *key) {
    return add(record, key, cJSON_CreateObject());
}

Record record_list(Record record, const char *key) {
    return add(record, key, cJSON_CreateArray());
}
