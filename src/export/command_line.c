#include "export/command_line.h"

#include "tilescope/base/host.h"
#include "tilescope/base/paths.h"
#include "tilescope/search/custom.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

static void print_word(FILE *out, const char *word) {
    static const char harmless[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_./:+";
    const bool needs_quotes = word[0] == '\0' || word[strspn(word, harmless)] != '\0';
    fputs(needs_quotes ? " '" : " ", out);
    for (; *word; word++) {
        if (*word == '\'')
            fputs("'\\''", out);
        else
            fputc(*word, out);
    }
    fputs(needs_quotes ? "'" : "", out);
}

static void print_option(FILE *out, const char *name, const char *value) {
    print_word(out, name);
    print_word(out, value);
}

static void print_count(FILE *out, const char *name, uint64_t count) {
    print_option(out, name, text_of("%" PRIu64, count).text);
}

/* As short as reads back the same. */
static void print_number(FILE *out, const char *name, double number) {
    const Text brief = text_of("%.15g", number);
    print_option(out, name,
                 strtod(brief.text, NULL) == number ? brief.text : text_of("%.17g", number).text);
}

static void print_flag(FILE *out, const char *name, bool is_set) {
    if (is_set)
        print_word(out, name);
}

static void print_local_choices(FILE *out, const SearchConfig *config) {
    if (algorithm_uses(config->algorithm, USES_RESTARTS) && config->sideways > 0)
        print_count(out, "--sideways", config->sideways);
    if (algorithm_uses(config->algorithm, USES_RESTARTS) && config->restarts > 0)
        print_count(out, "--restarts", config->restarts);
    if (algorithm_uses(config->algorithm, USES_TEMPERATURE)) {
        if (config->temperature != DEFAULT_TEMPERATURE)
            print_number(out, "--temperature", config->temperature);
        if (config->cooling != DEFAULT_COOLING)
            print_number(out, "--cooling", config->cooling);
    }
    if (config_is_random(config) && config->seed != DEFAULT_SEARCH_SEED)
        print_count(out, "--seed", config->seed);
}

/* A choice that the algorithm ignores would only draw a note. */
static void print_rules(FILE *out, const SearchConfig *config) {
    const Algorithm *algorithm = config->algorithm;
    SearchConfig usual = config_default();
    usual.algorithm = algorithm;
    if (move_order_index(config->order) != move_order_index(usual.order))
        print_option(out, "--order", move_order_text(config->order).text);
    if (config_goal_test(config) != config_goal_test(&usual))
        print_option(out, "--goal-test", goal_test_words[config_goal_test(config)].name);
    if (config_duplicates(config) != config_duplicates(&usual))
        print_option(out, "--duplicates", duplicates_words[config_duplicates(config)].name);
    if (config_ties(config) != config_ties(&usual))
        print_option(out, "--ties", ties_words[config_ties(config)].name);
    if (config_weight(config) != config_weight(&usual))
        print_number(out, "--weight", config->weight);
    if (algorithm_uses(algorithm, USES_DEPTH_LIMIT) && config->depth_limit != usual.depth_limit)
        print_count(out, "--depth-limit", config->depth_limit);
    if (algorithm_uses(algorithm, USES_BEAM_WIDTH) && config->beam_width != usual.beam_width)
        print_count(out, "--beam-width", config->beam_width);
    print_flag(out, "--count-blank",
               config_heuristic(config) && config_heuristic(config)->counts_blank);
    print_local_choices(out, config);
    print_flag(out, "--no-parity-check", !config->check_parity);
}

/* `folder` may be NULL. */
static const char *named_from(const char *folder, const char *path) {
    return folder && path_within(folder, path) ? path_within(folder, path) : path;
}

static void print_search(FILE *out, const SearchConfig *config, const char *folder,
                         bool memory_is_chosen) {
    const Heuristic *heuristic = config_heuristic(config);
    char word[FIGURE_CAPACITY + sizeof(FilePath) + MAX_FORMULA_BYTES];
    snprintf(word, sizeof word, "%s%s%s", config->algorithm->name, heuristic ? ":" : "",
             heuristic ? named_from(folder, heuristic_source(heuristic)) : "");
    print_option(out, "-a", word);
    print_rules(out, config);
    if (config->limits.expansions != NO_EXPANSION_LIMIT)
        print_count(out, "--max-expanded", config->limits.expansions);
    if (isfinite(config->limits.seconds))
        print_number(out, "--max-seconds", config->limits.seconds);
    if (memory_is_chosen)
        print_count(out, "--max-memory", config->limits.bytes);
}

static void print_study(FILE *out, const Scene *scene, const char *folder) {
    const Sampling sampling = scene->sampling;
    const Sampling usual = SAMPLING_USUAL;
    const Lengths lengths = sampling.lengths;
    if (memcmp(&lengths, &usual.lengths, sizeof lengths) != 0)
        print_option(out, "--lengths",
                     text_of("%u-%u:%u", lengths.first, lengths.last, lengths.step).text);
    if (sampling.boards != usual.boards)
        print_count(out, "--boards", sampling.boards);
    if (sampling.seed != usual.seed)
        print_count(out, "--seed", sampling.seed);
    if (!scene->shows_accuracy)
        return;
    /* Before any -a, these are the accuracy's. Each -a then names its own heuristic. */
    print_word(out, "--accuracy");
    print_option(out, "--heuristic", named_from(folder, heuristic_source(scene->shared.heuristic)));
    print_flag(out, "--count-blank", scene->shared.counts_blank);
    if (scene->shared.weight != 1)
        print_number(out, "--weight", scene->shared.weight);
}

/* The whole path, since the command may be run from another folder. NULL if it is no file. */
static const char *picture_file(const Scene *scene, FilePath *whole) {
    const char *given = scene->picture ? picture_path(scene->picture) : NULL;
    return given && path_resolve(given, whole) ? whole->text : given;
}

static void print_listing(FILE *out, const Scene *scene) {
    const ScreenRow *screen = screen_row(scene->screen);
    const ListingChoices *choices = &scene->listing;
    const bool is_shown = screen->shows_tree ? !choices->is_hidden_on_tree
                                             : screen->shares_search && choices->is_shown_on_solve;
    print_flag(out, screen->shows_tree ? "--hide-pseudocode" : "--pseudocode",
               is_shown != screen->shows_tree);
    print_flag(out, "--hide-guarantees", is_shown && choices->hides_guarantees);
    Text marked = {{0}};
    for (LineRole role = 0; role < LINE_ROLE_COUNT; role++) {
        if (line_set_has(choices->marked, role))
            text_append(&marked, "%s%s", marked.text[0] ? "," : "", line_role_names[role]);
    }
    if (is_shown && choices->marked != 0)
        print_option(out, "--mark-lines", marked.text);
    print_flag(out, "--fine-steps", screen->shows_tree && choices->has_fine_steps);
}

static void print_tiles(FILE *out, const Scene *scene, const char *folder) {
    if (!scene->picture)
        return;
    FilePath whole;
    const char *path = picture_file(scene, &whole);
    print_option(out, "--picture", path ? named_from(folder, path) : PICTURE_BUILT_IN_NAME);
    print_flag(out, "--no-numbers", scene->hides_numbers);
}

static void print_view(FILE *out, const Scene *scene, const char *folder) {
    if (scene->moves_of == MOVES_OF_TILE)
        print_option(out, "--moves-of", "tile");
    if (scene->theme != THEME_DARK)
        print_option(out, "--theme", theme_words[scene->theme].name);
    print_tiles(out, scene, folder);
    print_flag(out, "--large-map", scene->is_map_enlarged);
    print_flag(out, "--present", scene->is_presenting);
    print_flag(out, "--contours", scene->shows_contours);
    print_listing(out, scene);
    print_flag(out, "--quiz", scene->has_quiz);
    print_flag(out, "--by-time", scene->races_by_time);
    if (scene->speed.kind == SPEED_MAX)
        print_option(out, "--speed", "max");
    else if (scene->speed.kind == SPEED_FIXED)
        print_number(out, "--speed", scene->speed.steps_per_second);
    if (scene->is_in_solution)
        print_count(out, "--at-move", scene->at_move);
    else if (scene->at > 0)
        print_count(out, "--at", scene->at);
    if (scene->at_fine > 0)
        print_count(out, "--at-fine", scene->at_fine);
    print_flag(out, "--play", scene->play);
}

static void print_line(FILE *out, const Scene *scene, const char *folder) {
    fputs("tilescope", out);
    print_word(out, board_text(&scene->start).text);
    if (scene->goal.kind == GOAL_CUSTOM)
        print_option(out, "--goal", board_text(&scene->goal.custom).text);
    else if (scene->goal.kind != GOAL_LAST)
        print_option(out, "--goal", goal_name(scene->goal.kind));
    if (scene->config_count > 0 && !costs_are_unit(&scene->configs[0].costs))
        print_option(out, "--cost", costs_text(&scene->configs[0].costs).text);
    if (scene->screen != DEFAULT_SCREEN)
        print_option(out, "--screen", screen_row(scene->screen)->name);
    if (screen_row(scene->screen)->shows_study)
        print_study(out, scene, folder);
    for (int i = 0; i < scene->config_count; i++) {
        const SearchConfig *config = &scene->configs[i];
        print_search(out, config, folder, scene->memory_is_chosen);
        if (scene->shows_accuracy && scene->shared.weight != 1 &&
            algorithm_uses(config->algorithm, USES_WEIGHT) && config->weight == 1)
            print_number(out, "--weight", 1);
    }
    print_view(out, scene, folder);
}

void command_line_print(FILE *out, const Scene *scene) {
    print_line(out, scene, NULL);
}

void command_line_print_lesson(FILE *out, const char *name, int scene, bool is_presenting) {
    fputs("tilescope", out);
    print_option(out, "--lesson", name);
    if (scene > 0)
        print_count(out, "--scene", (uint64_t)scene + 1);
    print_flag(out, "--present", is_presenting);
}

static bool check_within(const char *folder, const char *path, Text *error) {
    return !path || path_within(folder, path) ||
           text_fail(error, "a lesson reads only its own folder, so copy %s %s",
                     path_in_brief(path).text, host.other_folder_advice);
}

bool command_line_print_in(FILE *out, const Scene *scene, const char *folder, Text *error) {
    FilePath whole;
    bool is_within = check_within(folder, picture_file(scene, &whole), error) &&
                     (!scene->shows_accuracy ||
                      check_within(folder, heuristic_file(scene->shared.heuristic), error));
    for (int i = 0; i < scene->config_count && is_within; i++) {
        const Heuristic *heuristic = config_heuristic(&scene->configs[i]);
        is_within = !heuristic || check_within(folder, heuristic_file(heuristic), error);
    }
    if (is_within)
        print_line(out, scene, folder);
    return is_within;
}

/* No option replays a game by hand, so there the player's board becomes the start. */
Scene command_line_scene(const Model *model) {
    Scene scene = model_scene(model);
    if (model_shows_hand(model)) {
        scene.start = model->hand.board;
        scene.at = scene.at_fine = 0;
        scene.is_in_solution = false;
    }
    return scene;
}
