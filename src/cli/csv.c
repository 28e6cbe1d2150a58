#include "tilescope/cli/csv.h"

#include "tilescope/cli/console.h"

#include <cJSON.h>
#include <string.h>

/* Prints one cell. `parent` is the key of the object that holds it, or NULL at the top. */
typedef void (*CellPrinter)(const char *parent, const cJSON *value);

static const char *text_of_scalar(const cJSON *value) {
    if (cJSON_IsBool(value))
        return cJSON_IsTrue(value) ? "true" : "false";
    return value->valuestring ? value->valuestring : "";
}

static void print_doubling_quotes(const char *text) {
    for (const char *quote = strchr(text, '"'); quote; quote = strchr(text, '"')) {
        console_print("%.*s\"\"", (int)(quote - text), text);
        text = quote + 1;
    }
    console_print("%s", text);
}

/* Always quoted, since some spreadsheets split at semicolons. */
static void print_list(const cJSON *list) {
    console_print("\"");
    for (const cJSON *item = list->child; item; item = item->next) {
        print_doubling_quotes(text_of_scalar(item));
        console_print("%s", item->next ? ";" : "");
    }
    console_print("\"");
}

static void print_value(const char *parent, const cJSON *value) {
    (void)parent;
    if (cJSON_IsArray(value)) {
        print_list(value);
        return;
    }
    const char *text = text_of_scalar(value);
    const char *quote = strpbrk(text, ",\"\r\n") ? "\"" : "";
    console_print("%s", quote);
    print_doubling_quotes(text);
    console_print("%s", quote);
}

static void print_key(const char *parent, const cJSON *value) {
    if (parent)
        console_print("%s_", parent);
    console_print("%s", value->string);
}

static void print_line(const cJSON *object, CellPrinter print_cell) {
    for (const cJSON *field = object->child; field; field = field->next) {
        if (cJSON_IsObject(field)) {
            for (const cJSON *inner = field->child; inner; inner = inner->next) {
                print_cell(field->string, inner);
                console_print("%s", inner->next ? "," : "");
            }
        } else {
            print_cell(NULL, field);
        }
        console_print("%s", field->next ? "," : "\n");
    }
}

void csv_print_header(const cJSON *object) {
    print_line(object, print_key);
}

void csv_print_row(const cJSON *object) {
    print_line(object, print_value);
}
