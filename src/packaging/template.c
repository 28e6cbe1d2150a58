/* Copies a template for an installed file. A line with a mark, such as @OPTIONS@, is replaced by
 * text made from the program's own tables. */
#include "packaging/packaging.h"

#include <errno.h>
#include <string.h>

static const struct {
    const char *mark;
    void (*write)(OutputFile *file);
} parts[] = {
    {"@TITLE@", manual_title},
    {"@SYNOPSIS@", manual_synopsis},
    {"@DESCRIPTION@", manual_description},
    {"@COMMANDS@", manual_commands},
    {"@OPTIONS@", manual_options},
    {"@EXIT_CODES@", manual_exit_codes},
    {"@TABLES@", completion_tables},
    {"@SHAPES@", icon_svg_shapes},
};

static void fill_line(OutputFile *file, const char *line) {
    for (int i = 0; i < COUNT_OF(parts); i++) {
        if (strstr(line, parts[i].mark)) {
            parts[i].write(file);
            return;
        }
    }
    output_print(file, "%s", line);
}

bool template_fill(OutputFile *file, const char *path, Text *error) {
    FILE *source = fopen(path, "r");
    if (!source)
        return text_fail(error, "cannot read %s: %s", path, strerror(errno));
    char line[TEXT_CAPACITY];
    while (fgets(line, sizeof line, source))
        fill_line(file, line);
    const bool is_whole = !ferror(source);
    fclose(source);
    return is_whole || text_fail(error, "cannot read %s to its end", path);
}
