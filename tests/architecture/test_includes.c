/* Reads the sources, and checks that each module keeps to what it may use. */
#include "tilescope/base/text.h"

#include "support/testing.h"

#include <ctype.h>
#include <glob.h>
#include <stdio.h>
#include <unistd.h>

enum { DEEPEST_FOLDER = 4 };

typedef struct {
    const char *name;
    const char *may_use; /* other modules, and SDL */
    bool is_silent;      /* never prints or exits */
} Module;

static const Module modules[] = {
    {"base", "", true},
    {"lesson", "base", false},
    {"puzzle", "base", true},
    {"pdb", "base puzzle", true},
    {"search", "base puzzle pdb", true},
    {"homework", "base puzzle pdb search", true},
    {"study", "base puzzle pdb search", true},
    {"tree", "base puzzle pdb search", true},
    {"formats", "base puzzle pdb search study", true},
    {"runner", "base puzzle pdb search tree study", true},
    {"model", "SDL base puzzle pdb search tree study homework lesson runner picture", false},
    {"gfx", "SDL base", false},
    {"picture", "SDL base gfx", false},
    {"ui", "SDL base gfx", false},
    {"views", "SDL base puzzle pdb search tree study homework lesson runner model gfx ui picture",
     false},
    {"export",
     "SDL base puzzle pdb search tree study homework lesson runner model gfx ui views picture "
     "formats",
     false},
    {"app",
     "SDL base puzzle pdb search tree study homework lesson runner model gfx ui views picture "
     "formats "
     "export",
     false},
    {"cli",
     "SDL base puzzle pdb search tree study homework lesson runner model gfx ui views picture "
     "formats "
     "export",
     false},
    {"web", "SDL base", false},
    {"packaging", "base gfx ui export cli", false},
};

/* The one file of a silent module that may call fwrite: it writes to files that its caller names.
 */
static const char file_writer[] = "src/base/output_file.c";

/* `assert` is allowed, since only test builds have it switched on. */
static const char loud_calls[] = "printf vprintf fprintf vfprintf dprintf puts fputs putchar putc "
                                 "fputc fwrite write perror exit _exit _Exit quick_exit abort "
                                 "raise";

static bool lists(const char *words, const char *word) {
    return strstr(text_of(" %s ", words).text, text_of(" %s ", word).text) != NULL;
}

static Text first_folder(const char *path) {
    return text_of("%.*s", (int)strcspn(path, "/"), path);
}

static const Module *module_named(const char *name) {
    for (int i = 0; i < COUNT_OF(modules); i++) {
        if (strcmp(modules[i].name, name) == 0)
            return &modules[i];
    }
    FAIL("the module \"%s\" needs a row in this test's table", name);
}

/* A file in web/NAME/ belongs to the module NAME in a browser. */
static const Module *module_of(const char *path) {
    static const char web[] = "web/";
    const char *rest = strncmp(path, web, strlen(web)) == 0 ? path + strlen(web) : path;
    const bool is_in_module = strchr(rest, '/') && strcmp(first_folder(rest).text, "build") != 0;
    return module_named(first_folder(is_in_module ? rest : path).text);
}

static bool includes_too_much(const Module *module, const char *line) {
    static const char ours[] = "tilescope/";
    char header[128];
    if (sscanf(line, " # include %*[<\"]%127[^>\"]", header) != 1)
        return false;
    if (strstr(header, ".."))
        return true;
    if (strncmp(header, "SDL", strlen("SDL")) == 0)
        return !lists(module->may_use, "SDL");
    if (strncmp(header, ours, strlen(ours)) != 0) /* a private header, or the system's */
        return strchr(line, '"') && strcmp(first_folder(header).text, module->name) != 0;
    const Text used = first_folder(header + strlen(ours));
    return strcmp(used.text, module->name) != 0 && !lists(module->may_use, used.text);
}

static bool prints_or_exits(const char *line) {
    for (const char *end = strchr(line, '('); end; end = strchr(end + 1, '(')) {
        const char *name = end;
        while (name > line && (isalnum((unsigned char)name[-1]) || name[-1] == '_'))
            name--;
        if (name < end && lists(loud_calls, text_of("%.*s", (int)(end - name), name).text))
            return true;
    }
    return false;
}

static bool breaks_rules(const Module *module, const char *line) {
    return includes_too_much(module, line) || (module->is_silent && prints_or_exits(line));
}

static int count_faults_in(const char *path, const Module *module) {
    FILE *file = fopen(path, "r");
    assert_non_null(file);
    const bool writes_files = strcmp(path, file_writer) == 0;
    const bool is_in_web = strstr(path, "/web/") != NULL;
    int faults = 0;
    char line[TEXT_CAPACITY];
    for (int number = 1; fgets(line, sizeof line, file); number++) {
        const bool is_for_browser = strstr(line, "#include \"web/") || strstr(line, "EMSCRIPTEN") ||
                                    strstr(line, "<emscripten");
        if (is_for_browser ? !is_in_web
            : writes_files ? includes_too_much(module, line)
                           : breaks_rules(module, line)) {
            print_error("%s:%d: not allowed in %s: %s", path, number, module->name, line);
            faults++;
        }
    }
    fclose(file);
    return faults;
}

/* `top` holds a folder for each module. */
static void check_sources_under(const char *top) {
    assert_int_equal(chdir(TILESCOPE_SOURCE_DIR), 0);
    Text folders = text_of("%s", top);
    size_t files = 0;
    int faults = 0;
    for (int depth = 1; depth <= DEEPEST_FOLDER; depth++) {
        text_append(&folders, "*/");
        glob_t found = {0};
        glob(text_of("%s*.[ch]", folders.text).text, 0, NULL, &found);
        for (size_t i = 0; i < found.gl_pathc; i++) {
            const char *path = found.gl_pathv[i];
            faults += count_faults_in(path, module_of(path + strlen(top)));
        }
        files += found.gl_pathc;
        globfree(&found);
    }
    assert_true(files > 0);
    assert_int_equal(faults, 0);
}

TEST(headers_keep_to_the_rules) {
    check_sources_under("include/tilescope/");
}

TEST(sources_keep_to_the_rules) {
    check_sources_under("src/");
}

TEST(the_check_tells_a_fault_from_a_lookalike) {
    static const struct {
        const char *module;
        const char *line;
        bool is_fault;
    } cases[] = {
        {"puzzle", "#include \"tilescope/search/search.h\"", true},
        {"puzzle", "#  include <tilescope/search/search.h>", true},
        {"puzzle", "#include \"../search/private.h\"", true},
        {"puzzle", "#include \"tilescope/puzzle/board.h\"", false},
        {"search", "#include \"search/engine.h\"", false},
        {"tree", "#include \"search/engine.h\"", true},
        {"search", "#include <sys/stat.h>", false},
        {"picture", "SDL base gfx", false},
        {"ui", "#include \"tilescope/puzzle/board.h\"", true},
        {"cli", "#include \"tilescope/app/app.h\"", true},
        {"search", "#include <SDL2/SDL.h>", true},
        {"gfx", "#include <SDL.h>", false},
        {"search", "    if (!nodes) exit(1);", true},
        {"search", "    fprintf(stderr, \"oops\");", true},
        {"search", "    plan_exits(plan); snprintf(text, size, \"%d\", g);", false},
        {"search", "    assert(node->depth > 0);", false},
        {"cli", "    printf(\"solved\");", false},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        if (breaks_rules(module_named(cases[i].module), cases[i].line) != cases[i].is_fault)
            FAIL("misjudged in %s: %s", cases[i].module, cases[i].line);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(headers_keep_to_the_rules),
        cmocka_unit_test(sources_keep_to_the_rules),
        cmocka_unit_test(the_check_tells_a_fault_from_a_lookalike),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
