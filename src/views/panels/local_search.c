/* The parameters of hill climbing and of annealing, each explained in a line. */
#include "views/panels/panels.h"

#include <inttypes.h>
#include <math.h>

static const float WIDTH = 360;
static const float SUMMARY_HEIGHT = 22;
static const double LARGEST_SEED_TO_TYPE = 999999999;

/* New seeds are short, so that they are easy to note down. */
enum { NEW_SEEDS = 100000 };

static float row_height(const View *view) {
    return view->spacing->control_height + SUMMARY_HEIGHT + view->spacing->control_gap;
}

/* Writes the summary, and returns the room for the control over it. */
static Rect cut_row(const View *view, Rect *rect, const char *summary) {
    Rect row = cut_top(rect, row_height(view), 0);
    const Rect line = cut_top(&row, view->spacing->control_height, 0);
    ui_label(view->ui, cut_top(&row, SUMMARY_HEIGHT, 0), FONT_SMALL, view->theme->text_dim,
             ALIGN_LEFT, summary);
    return line;
}

static bool annealing_rows(const View *view, Rect *rect, SearchConfig *config) {
    const Control temperature = {
        "temperature", .tip = "T at the first step. The higher, the more moves uphill it accepts."};
    const Rect first = cut_row(view, rect, "A rise in h is accepted with probability e^(−Δh/T).");
    const bool is_heated =
        ui_number(view->ui, temperature, first, "Temperature",
                  (NumberRange){0, MAX_TEMPERATURE, 0.25, false}, &config->temperature);
    const Control cooling = {"cooling",
                             .tip = "Each step multiplies T by this. Nearer 1 is slower."};
    const Text freezing = text_of("It multiplies T each step, and freezes after %s.",
                                  text_counted(annealing_steps(config), "step").text);
    const NumberRange range = {0, SLOWEST_COOLING, fmax((1 - config->cooling) / 2, 1e-7), false};
    return ui_number(view->ui, cooling, cut_row(view, rect, freezing.text), "Cooling", range,
                     &config->cooling) ||
           is_heated;
}

static bool hill_rows(const View *view, Rect *rect, SearchConfig *config) {
    const NumberRange range = {0, MAX_HILL_ALLOWANCE, 1, true};
    const Control sideways = {"sideways", .tip = "Every move changes Manhattan distance, so this "
                                                 "needs a heuristic such as misplaced tiles."};
    const Rect first = cut_row(view, rect, "How many steps in a row may leave h as it is.");
    const bool has_changed =
        ui_count(view->ui, sideways, first, "Sideways steps", range, &config->sideways);
    const Control restarts = {"restarts",
                              .tip = "The walk is part of the path, which stays legal."};
    const Rect second =
        cut_row(view, rect, "How often, when stuck, it walks at random and climbs again.");
    return ui_count(view->ui, restarts, second, "Restarts", range, &config->restarts) ||
           has_changed;
}

static bool seed_field(const View *view, Rect rect, SearchConfig *config) {
    double seed = (double)config->seed;
    if (seed > LARGEST_SEED_TO_TYPE) {
        ui_label(view->ui, rect, FONT_SMALL, view->theme->text, ALIGN_LEFT,
                 text_of("Seed %" PRIu64, config->seed).text);
        return false;
    }
    const Control control = {"search seed", .tip = "It seeds the random moves of every lane."};
    const bool has_changed = ui_number(view->ui, control, rect, "Seed",
                                       (NumberRange){0, LARGEST_SEED_TO_TYPE, 1, true}, &seed);
    config->seed = (uint64_t)seed;
    return has_changed;
}

static bool seed_row(const View *view, Rect *rect, SearchConfig *config) {
    if (model_screen(view->model)->shows_study) {
        ui_paragraph(view->ui, *rect, FONT_SMALL, view->theme->text_dim,
                     "In a study each board gets a seed of its own, made from the study's seed.");
        return false;
    }
    Rect row = cut_row(view, rect, "The same seed makes the same random moves.");
    const Rect button =
        cut_right(&row, ui_button_width(view->ui, "New seed"), view->spacing->control_gap);
    const bool has_changed = seed_field(view, row, config);
    const Control control = {"new seed", .tip = "Try the same search with other random moves."};
    if (!ui_button(view->ui, control, button, "New seed"))
        return has_changed;
    const uint64_t step = 1 + mix_bits((uint64_t)(view->model->now * 1000)) % (NEW_SEEDS - 1);
    config->seed = (config->seed % NEW_SEEDS + step) % NEW_SEEDS;
    return true;
}

void local_search_panel(const View *view) {
    const int lane = view->model->active_lane;
    SearchConfig config = view->race->lanes[lane].config;
    if (config.algorithm->kind != KIND_LOCAL) { /* a key has changed the algorithm */
        view_show_panel(view, PANEL_NONE, 0);
        return;
    }
    /* The room for the seed is always there, so that no button moves from under the pointer. */
    Rect rect = panel_open(view, ui_find(view->ui, "rules", lane), config.algorithm->title, WIDTH,
                           3 * row_height(view) - view->spacing->control_gap);
    bool has_changed = algorithm_anneals(config.algorithm) ? annealing_rows(view, &rect, &config)
                                                           : hill_rows(view, &rect, &config);
    if (config_is_random(&config))
        has_changed |= seed_row(view, &rect, &config);
    else
        ui_paragraph_middle(view->ui, rect, FONT_SMALL, view->theme->text_dim,
                            "Without restarts nothing is left to chance, so there is no seed.");
    if (has_changed)
        view_configure(view, lane, &config);
}
