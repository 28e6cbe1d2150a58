#include "cli/output/record.h"

static void put_text(void *context, const char *text, size_t length) {
    (void)context;
    console_print("%.*s", (int)length, text);
}

const Printer standard_output = {put_text, NULL};

ExitCode record_code(bool is_printed) {
    if (is_printed)
        return CODE_DONE;
    console_message("there is not enough memory to print a result");
    return CODE_BAD_INPUT;
}

ExitCode record_end(RecordWriter *writer, Record record) {
    return record_code(record_print(writer, record, standard_output));
}
