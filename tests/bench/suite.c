#include "bench/suite.h"

#include "tilescope/puzzle/notation.h"
#include "tilescope/puzzle/parity.h"
#include "tilescope/puzzle/shuffle.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { EXIT_FAULT = 2, MAX_FILE_BYTES = 1 << 20, HARD_WALK = 8 };

/* Each board has a seed of its own, counting from `first_seed`. */
typedef struct {
    BoardSize size;
    GoalKind goal;
    int count;
    uint64_t first_seed;
} SuiteSpec;

static const SuiteSpec specs[SUITE_COUNT] = {
    [SUITE_4X4] = {{4, 4}, GOAL_FIRST, 100, 1},
    [SUITE_HARD] = {{4, 4}, GOAL_LAST, 5, 1},
    [SUITE_5X5] = {{5, 5}, GOAL_FIRST, 3, 1},
    [SUITE_10X10] = {{10, 10}, GOAL_LAST, 50, 1},
};

static Suite suites[SUITE_COUNT];

noreturn void give_up(Text message) {
    fprintf(stderr, "%s\n", message.text);
    exit(EXIT_FAULT);
}

/* The goal turned upside down is among the boards farthest from it. */
static Board deal_hard(const Board *goal, Random *random) {
    const int cells = size_cells(goal->size);
    uint8_t tiles[MAX_CELLS];
    for (int cell = 0; cell < cells; cell++)
        tiles[cell] = goal->tiles[cells - 1 - cell];
    const Board turned = board_from_tiles(goal->size, tiles);
    return shuffle_walk(&turned, HARD_WALK, random);
}

Suite *suite_of(SuiteKind kind) {
    Suite *suite = &suites[kind];
    if (suite->count > 0)
        return suite;
    const SuiteSpec *spec = &specs[kind];
    const Board goal = goal_pattern(spec->goal, spec->size);
    *suite = (Suite){.goal = spec->goal, .count = spec->count};
    for (int i = 0; i < suite->count; i++) {
        Random random = random_seeded(spec->first_seed + i);
        suite->tasks[i] =
            (Task){kind == SUITE_HARD ? deal_hard(&goal, &random) : shuffle_uniform(&goal, &random),
                   UNKNOWN_LENGTH};
    }
    return suite;
}

/* The text lasts until the next call. */
static char *contents_of(const char *path) {
    static char text[MAX_FILE_BYTES + 1];
    FILE *file = fopen(path, "rb");
    const size_t length = file ? fread(text, 1, sizeof text, file) : 0;
    if (!file || ferror(file))
        give_up(text_of("%s: %s", path, strerror(errno)));
    fclose(file);
    if (length > MAX_FILE_BYTES)
        give_up(text_of("%s is longer than %d bytes", path, MAX_FILE_BYTES));
    text[length] = '\0';
    return text;
}

typedef struct {
    SuiteKind kind;
    const char *path;
} SuiteFile;

static bool add_task(void *context, const ParsedTask *task) {
    const SuiteFile *file = context;
    const SuiteSpec *spec = &specs[file->kind];
    const ParsedBoard *parsed = &task->start;
    const Board goal = goal_pattern(spec->goal, spec->size);
    if (!parsed->ok)
        give_up(text_of("%s, line %d: %s", file->path, parsed->line, parsed->error.text));
    if (!parity_can_reach(&parsed->board, &goal))
        give_up(text_of("%s, line %d: the board cannot reach the goal \"%s\"", file->path,
                        parsed->line, goal_name(spec->goal)));
    Suite *suite = &suites[file->kind];
    suite->tasks[suite->count++] = (Task){parsed->board, UNKNOWN_LENGTH};
    return suite->count < MAX_BOARDS;
}

void suite_read_boards(SuiteKind kind, const char *path) {
    const char *text = contents_of(path);
    suites[kind] = (Suite){.goal = specs[kind].goal};
    notation_read_tasks(
        &(BoardText){text, strlen(text), specs[kind].size, "the benchmark", NO_CANCEL_TOKEN},
        add_task, &(SuiteFile){kind, path});
}

void suite_read_lengths(SuiteKind kind, const char *path) {
    Suite *suite = suite_of(kind);
    int count = 0;
    for (char *line = strtok(contents_of(path), "\n"); line && count < suite->count;
         line = strtok(NULL, "\n")) {
        char *after_number = NULL;
        char *after_length = NULL;
        strtol(line, &after_number, 10);
        const long length = strtol(after_number, &after_length, 10);
        if (after_length != after_number && length >= 0 && length <= INT16_MAX)
            suite->tasks[count++].shortest = (int)length;
    }
    if (count < suite->count)
        give_up(text_of("%s has %d lengths for %d boards", path, count, suite->count));
}
