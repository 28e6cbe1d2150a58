#include "tilescope/base/command_text.h"

#include "tilescope/base/paths.h"

#include <string.h>

static const char SPACES[] = " \t";

const char *command_after_prompt(const char *line) {
    line += strspn(line, SPACES);
    const bool has_prompt = line[0] != '\0' && strchr("$%>", line[0]) && line[1] == ' ';
    return has_prompt ? line + 1 + strspn(line + 1, SPACES) : line;
}

bool command_names_the_program(const char *word) {
    return strcmp(word + path_folder_length(word), "tilescope") == 0 || strcmp(word, "./run") == 0;
}
