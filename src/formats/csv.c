#include "formats/csv.h"

#include <cJSON.h>
#include <stdbool.h>
#include <string.h>

/* Prints one cell. `parent` is the key of the object that holds it, or NULL at the top. */
typedef void (*CellPrinter)(Printer out, const char *parent, const cJSON *value);

static const char *text_of_scalar(const cJSON *value) {
    if (cJSON_IsBool(value))
        return cJSON_IsTrue(value) ? "true" : "false";
    return value->valuestring ? value->valuestring : "";
}

static void print_doubling_quotes(Printer out, const char *text) {
    for (const char *quote = strchr(text, '"'); quote; quote = strchr(text, '"')) {
        out.put(out.context, text, (size_t)(quote - text));
        printer_put(out, "\"\"");
        text = quote + 1;
    }
    printer_put(out, text);
}

/* Always quoted, since some spreadsheets split at semicolons. */
static void print_list(Printer out, const cJSON *list) {
    printer_put(out, "\"");
    for (const cJSON *item = list->child; item; item = item->next) {
        print_doubling_quotes(out, text_of_scalar(item));
        printer_put(out, item->next ? ";" : "");
    }
    printer_put(out, "\"");
}

/* A spreadsheet runs a cell that begins with one of these, unless an apostrophe comes first. */
static bool looks_like_formula(const cJSON *value) {
    return cJSON_IsString(value) && strspn(value->valuestring, "=+-@\t\r") > 0;
}

static void print_value(Printer out, const char *parent, const cJSON *value) {
    (void)parent;
    if (cJSON_IsArray(value)) {
        print_list(out, value);
        return;
    }
    const char *text = text_of_scalar(value);
    const char *quote = strpbrk(text, ",\"\r\n\t") ? "\"" : "";
    printer_put(out, quote);
    printer_put(out, looks_like_formula(value) ? "'" : "");
    print_doubling_quotes(out, text);
    printer_put(out, quote);
}

static void print_key(Printer out, const char *parent, const cJSON *value) {
    if (parent) {
        printer_put(out, parent);
        printer_put(out, "_");
    }
    printer_put(out, value->string);
}

static void print_line(Printer out, const cJSON *object, CellPrinter print_cell) {
    for (const cJSON *field = object->child; field; field = field->next) {
        if (cJSON_IsObject(field)) {
            for (const cJSON *inner = field->child; inner; inner = inner->next) {
                print_cell(out, field->string, inner);
                printer_put(out, inner->next ? "," : "");
            }
        } else {
            print_cell(out, NULL, field);
        }
        printer_put(out, field->next ? "," : "\n");
    }
}

void csv_print_header(Printer out, const cJSON *object) {
    print_line(out, object, print_key);
}

void csv_print_row(Printer out, const cJSON *object) {
    print_line(out, object, print_value);
}
