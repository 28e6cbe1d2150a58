/* Gives each lane of a race its colour. A lane has that of its algorithm, unless an earlier lane
 * has one that looks like it; then it takes a spare. */
#include "tilescope/model/race/lineup.h"

/* No twelve colours that read as text are all far apart, least of all for colour-blind eyes. These
 * pairs are too close in one theme or the other; tests/app/test_lane_colours.c measures that. */
static const Hue alike_pairs[][2] = {
    {HUE_SKY, HUE_BLUE},    {HUE_ORANGE, HUE_SAND},   {HUE_ORANGE, HUE_CORAL},
    {HUE_ORANGE, HUE_LIME}, {HUE_ORANGE, HUE_YELLOW}, {HUE_SAND, HUE_VIOLET},
    {HUE_SAND, HUE_CORAL},  {HUE_SAND, HUE_MINT},     {HUE_SAND, HUE_SILVER},
    {HUE_VIOLET, HUE_BLUE}, {HUE_BLUE, HUE_SILVER},   {HUE_BLUE, HUE_CYAN},
    {HUE_CYAN, HUE_SILVER}, {HUE_LIME, HUE_MINT},     {HUE_LIME, HUE_YELLOW},
    {HUE_MINT, HUE_SILVER},
};

static const Hue spares[] = {HUE_ORANGE, HUE_SKY,   HUE_PINK, HUE_VIOLET, HUE_YELLOW,
                             HUE_MINT,   HUE_CORAL, HUE_BLUE, HUE_LIME,   HUE_CYAN};

/* The colours that are in use, or look like one that is. */
typedef struct {
    bool is_taken[HUE_COUNT];
} Taken;

static void take(Taken *taken, Hue hue) {
    taken->is_taken[hue] = true;
    for (int i = 0; i < COUNT_OF(alike_pairs); i++) {
        if (alike_pairs[i][0] == hue || alike_pairs[i][1] == hue)
            taken->is_taken[alike_pairs[i][0]] = taken->is_taken[alike_pairs[i][1]] = true;
    }
}

static Hue first_spare(const Taken *taken, Hue otherwise) {
    for (int i = 0; i < COUNT_OF(spares); i++) {
        if (!taken->is_taken[spares[i]])
            return spares[i];
    }
    return otherwise;
}

/* A bidirectional search has a cool colour, so a warm one suits its other end best. */
static Hue second_colour(const Taken *taken, Hue otherwise) {
    static const Hue warm[] = {HUE_ORANGE, HUE_PINK, HUE_YELLOW, HUE_CORAL};
    for (int i = 0; i < COUNT_OF(warm); i++) {
        if (!taken->is_taken[warm[i]])
            return warm[i];
    }
    return first_spare(taken, otherwise);
}

/* For a lane's second colour, when every spare looks like the colour of some lane. */
static Hue unused_hue_unlike(const Race *race, Hue hue) {
    Taken taken = {{false}};
    take(&taken, hue);
    for (int i = 0; i < race->lane_count; i++)
        taken.is_taken[race->lanes[i].hue] = true;
    return second_colour(&taken, hue);
}

/* The lane with the first claim to the colour of this lane's algorithm, so that A* with Manhattan
 * distance looks the same on every screen. Of two algorithms with one colour, the earlier lane's
 * has it. */
static int first_in_line(const Race *race, int lane) {
    const Hue hue = race->lanes[lane].config.algorithm->hue;
    const Heuristic *usual = config_default().heuristic;
    int first = -1;
    for (int i = 0; i < race->lane_count; i++) {
        const SearchConfig *config = &race->lanes[i].config;
        if (config->algorithm->hue == hue && first < 0)
            first = i;
        if (first >= 0 && config->algorithm == race->lanes[first].config.algorithm &&
            config_heuristic(config) == usual)
            return i;
    }
    return first;
}

/* Only the first `claimants` lanes may keep their own colours. False if the spares run out. */
static bool paint_lanes(Race *race, int claimants, Taken *taken) {
    *taken = (Taken){{false}};
    bool keeps_its_own[MAX_LANES] = {false};
    for (int i = 0; i < race->lane_count; i++) {
        const Hue own = race->lanes[i].hue = race->lanes[i].config.algorithm->hue;
        keeps_its_own[i] = i < claimants && first_in_line(race, i) == i && !taken->is_taken[own];
        if (keeps_its_own[i])
            take(taken, own);
    }
    for (int i = 0; i < race->lane_count; i++) {
        if (keeps_its_own[i])
            continue;
        const Hue spare = first_spare(taken, HUE_COUNT);
        if (spare == HUE_COUNT)
            return false;
        race->lanes[i].hue = spare;
        take(taken, spare);
    }
    return true;
}

void lineup_paint(Race *race) {
    Taken taken;
    /* With no claimants the lanes get the first four spares, which are far apart. */
    int claimants = race->lane_count;
    while (!paint_lanes(race, claimants, &taken) && claimants > 0)
        claimants--;
    for (int i = 0; i < race->lane_count; i++)
        race->lanes[i].goal_hue =
            second_colour(&taken, unused_hue_unlike(race, race->lanes[i].hue));
}
