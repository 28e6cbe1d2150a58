/* The build runs this to make one installed file: from a template, or the icon at some size. */
#include "packaging/packaging.h"
#include "tilescope/cli/options/values.h"

#include <stdlib.h>
#include <string.h>

enum { LARGEST_ICON = 1024 };

static bool write_contents(OutputFile *file, const char *kind, const char *source, Text *error) {
    if (strcmp(kind, "fill") == 0)
        return template_fill(file, source, error);
    uint64_t side = 0;
    return value_count(source, 1, LARGEST_ICON, &side, error) && icon_png(file, (int)side, error);
}

static bool make_file(int argc, char **argv, Text *error) {
    if (argc != 4 || (strcmp(argv[1], "fill") != 0 && strcmp(argv[1], "icon") != 0))
        return text_fail(error, "expected fill TEMPLATE OUTPUT, or icon PIXELS OUTPUT");
    OutputFile file;
    if (!output_open(&file, argv[3], error))
        return false;
    if (write_contents(&file, argv[1], argv[2], error))
        return output_commit(&file, error);
    output_discard(&file);
    return false;
}

int main(int argc, char **argv) {
    Text error;
    if (make_file(argc, argv, &error))
        return EXIT_SUCCESS;
    fprintf(stderr, "tilescope_packager: %s\n", error.text);
    return EXIT_FAILURE;
}
