/* Makes the pictures of the README and the manual in the working folder: those named, or all. */
#include "tilescope/cli/cli.h"

#include "app/user.h"
#include "support/testing.h"

#include <stdio.h>

enum { MAX_WORDS = 32 };

typedef struct {
    const char *file;
    const char *arguments; /* split at spaces */
    /* NULL for what `tilescope render` makes of them. Otherwise the window opens on them, this
     * uses it, and the picture is taken. */
    void (*act)(Shell *shell);
} Shot;

static void select_next_node(Shell *shell) {
    const TreeId next = shell->model->tree_state.step.next;
    perform(shell->model,
            (Command){COMMAND_TREE_ACTION, .action = {TREE_ACTION_SELECT, .node = next}});
}

static void drop_a_log(Shell *shell) {
    shell_drop_file(shell, TILESCOPE_SOURCE_DIR "/tests/cli/students/cpp-max-heap.txt");
    settle(shell->model);
    let_pass(shell->model, TICK_SECONDS);
}

static void play_the_scene(Shell *shell) {
    press(shell, "PageDown");
}

static const Shot shots[] = {
    {"race.gif", "482736510 --screen compare --window 1160x740 --scale 0.85", NULL},
    {"lecture.png", "--lesson builtin --scene 8 --present --theme light", play_the_scene},
    {"solve.png", "482736510 --at 330", NULL},
    {"race-table.png", "162573048 -a bfs -a dfs -a greedy -a astar", NULL},
    {"study.png", "--screen study", NULL},
    {"tree.png", "413206758 --screen tree --at 3", select_next_node},
    {"homework.png", "326105487 --screen tree", drop_a_log},
    {"parity.png", "812043765", NULL},
    {"tree.svg", "123046758 --screen tree --theme light", NULL},
    {"solution.svg", "413206758 --theme light", NULL},
};

static const Shot *shot_in_hand;

static int act_and_save(const Scene *scene) {
    Shell *shell = open_shell_on(scene);
    settle(shell->model);
    shot_in_hand->act(shell);
    settle(shell->model);
    let_finish(shell->model);
    const ExportRequest request = {.kind = EXPORT_PICTURE,
                                   .path = shot_in_hand->file,
                                   .may_replace = true,
                                   .theme = scene->theme,
                                   .framing = {USUAL_WIDTH, USUAL_HEIGHT, shell_scale(shell)}};
    Text error;
    Export *export = export_open(&request, &error);
    if (export)
        export_begin(export, shell->model);
    const bool is_saved = export && export_advance(export, INFINITY) == EXPORT_SAVED;
    if (!is_saved)
        fprintf(stderr, "%s\n", export ? export_remark(export).text : error.text);
    export_close(export);
    shell_destroy(shell);
    return is_saved ? EXIT_SUCCESS : EXIT_FAILURE;
}

static bool make(const Shot *shot) {
    Text line = shot->act ? text_of("tilescope %s", shot->arguments)
                          : text_of("tilescope render %s -o %s", shot->arguments, shot->file);
    char *words[MAX_WORDS + 1] = {0};
    int count = 0;
    for (char *word = strtok(line.text, " "); word && count < MAX_WORDS; word = strtok(NULL, " "))
        words[count++] = word;
    puts(shot->file);
    shot_in_hand = shot;
    return cli_main(count, words, act_and_save) == EXIT_SUCCESS;
}

static const Shot *shot_named(const char *file) {
    for (int i = 0; i < COUNT_OF(shots); i++) {
        if (strcmp(shots[i].file, file) == 0)
            return &shots[i];
    }
    fprintf(stderr, "%s has no row in %s\n", file, __FILE__);
    return NULL;
}

int main(int argc, char **argv) {
    for (int i = 0; i < (argc > 1 ? argc - 1 : COUNT_OF(shots)); i++) {
        const Shot *shot = argc > 1 ? shot_named(argv[i + 1]) : &shots[i];
        if (!shot || !make(shot))
            return EXIT_FAILURE;
    }
    return EXIT_SUCCESS;
}
