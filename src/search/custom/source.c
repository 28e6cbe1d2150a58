/* Makes a Heuristic of a formula or a file, and keeps all that were made in a list. */
#include "search/custom/source.h"

#include "search/custom/estimate.h"
#include "search/custom/script.h"
#include "tilescope/base/paths.h"
#include "tilescope/base/text_input.h"
#include "tilescope/base/thread.h"

#include <ctype.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { TITLE_BYTES = 120 };

static const char SPACES[] = " \t\r\n";

static Lock lock = LOCK_INITIALIZER;
static CustomSource *newest;

/* ---- Words ---- */

static Text on_one_line(const char *text) {
    Text line = {{0}};
    for (text += strspn(text, SPACES); *text; text += strspn(text, SPACES)) {
        const int length = (int)strcspn(text, SPACES);
        text_append(&line, "%s%.*s", line.text[0] ? " " : "", length, text);
        text += length;
    }
    return line;
}

/* At most `room` bytes, of which `ending` is the last. */
static Text shortened(const char *text, size_t room, const char *ending) {
    if (strlen(text) + strlen(ending) <= room)
        return text_of("%s%s", text, ending);
    size_t kept = room - strlen(ending) - strlen("…");
    while (byte_continues_character(text[kept]))
        kept--;
    return text_of("%.*s…%s", (int)kept, text, ending);
}

static unsigned checksum(const char *text) {
    uint32_t sum = 0;
    for (; *text; text++)
        sum = (sum * 257 + (unsigned char)*text) % 65521;
    return sum;
}

static const char *base_name(const char *path) {
    return path + path_folder_length(path);
}

/* Searches are told apart by their names. So a formula that is cut short ends in a checksum, and a
 * file in the number of its version if there was another of that name. */
static Text distinction(const CustomSource *source) {
    if (!source->path) {
        const bool is_cut = strlen(on_one_line(source->text).text) >= FIGURE_CAPACITY;
        return is_cut ? text_of(" #%04x", checksum(source->text)) : (Text){{0}};
    }
    int version = 1;
    for (const CustomSource *other = newest; other; other = other->next)
        version += other->path && strcmp(base_name(other->path), base_name(source->path)) == 0;
    return version > 1 ? text_of(" v%d", version) : (Text){{0}};
}

static void give_titles(CustomSource *source) {
    static const char *const kinds[] = {[CUSTOM_FORMULA] = "Your formula",
                                        [CUSTOM_SCRIPT] = "The function h in",
                                        [CUSTOM_TABLE] = "The table of values in"};
    const Text words =
        source->path ? text_of("%s", base_name(source->file_name.text)) : on_one_line(source->text);
    const Text ending = distinction(source);
    const Text brief = shortened(words.text, FIGURE_CAPACITY - 1, ending.text);
    memcpy(source->short_title.text, brief.text, FIGURE_CAPACITY - 1);
    source->title = shortened(words.text, TITLE_BYTES, source->path ? ending.text : "");
    source->summary = text_of("%s %s.", kinds[source->kind], source->title.text);
}

bool source_fail(const CustomSource *source, int line, const Board *board, const char *cause,
                 Text *error) {
    Text place = source->path ? shortened(base_name(source->file_name.text), TITLE_BYTES / 2, "")
                              : text_of("the formula");
    if (line > 0)
        text_append(&place, ", line %d", line);
    if (board)
        text_append(&place, ", on the board %s", board_text(board).text);
    return text_fail(error, "%s: %s", place.text, path_printable(cause).text);
}

_Static_assert(MAX_CUSTOM_VALUE == 1000000000, "the words below name it");

const char *value_why_not(double h) {
    if (isnan(h))
        return "is no number";
    if (h < 0)
        return "is negative";
    return h > MAX_CUSTOM_VALUE ? "is over the limit of 1,000,000,000" : NULL;
}

/* ---- The list ---- */

_Static_assert(SPACE_MAX_CELLS == 10, "the words below name it");

static const char *table_why_not(const Board *goal) {
    return space_is_enumerable(goal->size)
               ? NULL
               : "A table of values works only on boards of up to 10 cells.";
}

static void make_variants(CustomSource *source) {
    for (Promises promises = 0; promises < PROMISES_COUNT; promises++) {
        for (int is_whole = 0; is_whole < 2; is_whole++) {
            source->variants[promises][is_whole] = (Heuristic){
                .name = source->path ? source->file_name.text : source->text,
                .title = source->title.text,
                .short_title = source->short_title.text,
                .summary = source->summary.text,
                .is_admissible = promises >= PROMISES_ADMISSIBLE,
                .is_consistent = promises == PROMISES_CONSISTENT,
                .has_whole_values = is_whole,
                .strength = STRENGTH_MANHATTAN,
                .board_cost = custom_value,
                .why_not = source->kind == CUSTOM_TABLE ? table_why_not : NULL,
                .prepare = custom_prepare,
                .custom = source,
            };
        }
    }
}

static bool is_same(const CustomSource *a, const CustomSource *b) {
    return a->kind == b->kind && a->length == b->length &&
           (!a->path || !b->path || strcmp(a->path, b->path) == 0) &&
           memcmp(a->text, b->text, a->length) == 0;
}

/* The copy holds its two strings behind it, in one allocation. */
static CustomSource *add_copy(const CustomSource *draft) {
    const size_t path_bytes = draft->path ? strlen(draft->path) + 1 : 0;
    CustomSource *source = calloc(1, sizeof *source + draft->length + 1 + path_bytes);
    if (!source)
        return NULL;
    char *strings = (char *)(source + 1);
    *source = *draft;
    source->text = memcpy(strings, draft->text, draft->length);
    if (draft->path)
        source->path = memcpy(strings + draft->length + 1, draft->path, path_bytes);
    give_titles(source);
    make_variants(source);
    source->next = newest;
    newest = source;
    return source;
}

static const Heuristic *find_or_add(const CustomSource *draft, Text *error) {
    if (draft->kind != CUSTOM_TABLE && !script_compiles(draft, error))
        return NULL;
    lock_acquire(&lock);
    const CustomSource *source = newest;
    while (source && !is_same(source, draft))
        source = source->next;
    if (!source)
        source = add_copy(draft);
    lock_release(&lock);
    if (!source)
        text_fail(error, "there is not enough memory for the heuristic");
    return source ? &source->variants[PROMISES_NOTHING][false] : NULL;
}

void source_note_failure(CustomSource *source, const Text *failure) {
    lock_acquire(&lock);
    if (!source->first_failure.text[0])
        source->first_failure = *failure;
    lock_release(&lock);
}

bool heuristic_has_failed(const Heuristic *heuristic, Text *error) {
    if (!heuristic->custom)
        return false;
    lock_acquire(&lock);
    *error = heuristic->custom->first_failure;
    lock_release(&lock);
    return error->text[0] != '\0';
}

/* ---- Reading ---- */

static bool ends_with(const char *text, const char *ending) {
    const size_t length = strlen(text);
    return length > strlen(ending) && strcasecmp(text + length - strlen(ending), ending) == 0;
}

CustomKind custom_kind_of(const char *text) {
    if (ends_with(text, ".lua"))
        return CUSTOM_SCRIPT;
    return ends_with(text, ".csv") ? CUSTOM_TABLE : CUSTOM_FORMULA;
}

/* A formula is its own name in every export, and SVG has no way to write a control character. */
static bool is_plain_text(const char *formula) {
    while (*formula) {
        size_t length = 1;
        while (byte_continues_character(formula[length]))
            length++;
        char character[8] = {0};
        if (length >= sizeof character)
            return false;
        memcpy(character, formula, length);
        if (!strchr(SPACES, *formula) && strcmp(path_printable(character).text, character) != 0)
            return false;
        formula += length;
    }
    return true;
}

static const Heuristic *read_formula(const char *text, Text *error) {
    text += strspn(text, SPACES);
    size_t length = strlen(text);
    while (length > 0 && isspace((unsigned char)text[length - 1]))
        length--;
    if (length > MAX_FORMULA_BYTES) {
        text_fail(error, "a formula may have %s characters; put a longer one into a .lua file",
                  figure_count(MAX_FORMULA_BYTES).text);
        return NULL;
    }
    char formula[MAX_FORMULA_BYTES + 1];
    memcpy(formula, text, length);
    formula[length] = '\0';
    if (heuristic_named(formula))
        return heuristic_named(formula);
    if (length > 0 && is_plain_text(formula))
        return find_or_add(&(CustomSource){CUSTOM_FORMULA, formula, .length = length}, error);
    text_fail(error, "the formula is %s", length > 0 ? "not plain text" : "empty");
    return NULL;
}

static const Heuristic *read_file(const char *path, Text *error) {
    CustomSource draft = {custom_kind_of(path), .file_name = path_printable(path)};
    TextInput input;
    FilePath whole;
    Text cause;
    if (!text_input_plain_file(&input, path, &cause)) {
        text_fail(error, "cannot read %s: %s", path_in_brief(draft.file_name.text).text,
                  cause.text);
        return NULL;
    }
    const size_t skipped = byte_order_mark_length(input.text, input.length);
    draft.text = input.text + skipped;
    draft.length = input.length - skipped;
    /* A link may lead to a name with another ending, which would be read as something else. */
    const bool is_resolved = path_resolve(path, &whole) && custom_kind_of(whole.text) == draft.kind;
    draft.path = is_resolved ? whole.text : path;
    const bool fits = draft.kind == CUSTOM_TABLE || draft.length <= MAX_SCRIPT_BYTES ||
                      source_fail(&draft, 0, NULL, "it is larger than the limit of 1 MB", error);
    const Heuristic *heuristic = fits ? find_or_add(&draft, error) : NULL;
    text_input_free(&input);
    return heuristic;
}

const Heuristic *heuristic_read(const char *text, Text *error) {
    return custom_kind_of(text) == CUSTOM_FORMULA ? read_formula(text, error)
                                                  : read_file(text, error);
}

const char *heuristic_file(const Heuristic *heuristic) {
    return heuristic->custom ? heuristic->custom->path : NULL;
}

const char *heuristic_source(const Heuristic *heuristic) {
    return heuristic_file(heuristic) ? heuristic_file(heuristic) : heuristic->name;
}
