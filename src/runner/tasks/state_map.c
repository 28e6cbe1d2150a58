#include "tilescope/runner/tasks/state_map.h"

#include <math.h>
#include <stdlib.h>

static const float HALF_TURN = 3.14159265F;

/* x = (a² - b² + L²) / 2L and y = sqrt(a² - x²), written in the sum a + b and the difference
 * a - b. The difference comes as a share of L, which gives it a meaning even when L is 0. */
static Place place_at(float length, float sum, float lean) {
    const float height_squared = (sum * sum - length * length) * (1 - lean * lean);
    return (Place){(sum * lean + length) / 2, sqrtf(max_float(height_squared, 0)) / 2};
}

Place atlas_place_at(const Atlas *atlas, int from_start, int from_goal) {
    const float length = (float)atlas->shortest;
    const float lean = length > 0 ? (float)(from_start - from_goal) / length : 0;
    return place_at(length, (float)(from_start + from_goal), lean);
}

Place atlas_exact_place(const Atlas *atlas, Rank rank) {
    return atlas_place_at(atlas, atlas->from_start.by_rank[rank], atlas->from_goal.by_rank[rank]);
}

/* From -1 to 1. */
static float spread_from(uint64_t bits) {
    return (float)(bits & 0xffffffU) / 0x800000 - 1;
}

/* Sums and differences step by 2, so a spread of up to 1 each way fills the gaps and no more.
 * Boards on a shortest path keep to the straight line, and its two ends do not move at all. */
static Place spread_place(const Atlas *atlas, Rank rank) {
    const int a = atlas->from_start.by_rank[rank];
    const int b = atlas->from_goal.by_rank[rank];
    const int length = atlas->shortest;
    if (a == 0 || b == 0)
        return atlas_exact_place(atlas, rank);
    const uint64_t hash = mix_bits(rank + 1U);
    const float sum = (float)(a + b) + (a + b == length ? 0 : spread_from(hash));
    float aside = spread_from(hash >> 32);
    if (length == 0)
        return place_at(0, sum, cosf(aside * HALF_TURN));
    if (abs(a - b) == length)
        aside = a > b ? -fabsf(aside) : fabsf(aside);
    return place_at((float)length, sum, ((float)(a - b) + aside) / (float)length);
}

static bool lay_out(Atlas *atlas) {
    const uint32_t count = atlas->from_goal.space.count;
    atlas->places = malloc(count * sizeof *atlas->places);
    if (!atlas->places)
        return false;
    atlas->shortest = distances_of(&atlas->from_goal, &atlas->start);
    for (Rank rank = 0; rank < count; rank++) {
        const Place place = atlas->places[rank] = spread_place(atlas, rank);
        atlas->left = min_float(atlas->left, place.x);
        atlas->right = max_float(atlas->right, place.x);
        atlas->top = max_float(atlas->top, place.y);
    }
    return true;
}

Atlas *atlas_create(const Board *start, const Board *goal, bool (*is_cancelled)(void *context),
                    void *context) {
    Atlas *atlas = calloc(1, sizeof *atlas);
    if (!atlas)
        return NULL;
    atlas->start = *start;
    const Interruption interruption = {is_cancelled, context};
    bool is_whole = distances_measure_until(&atlas->from_goal, goal, interruption);
    if (is_whole && tally_is_enumerable(start, goal)) {
        is_whole =
            distances_measure_until(&atlas->from_start, start, interruption) && lay_out(atlas);
    }
    if (is_whole)
        return atlas;
    atlas_destroy(atlas);
    return NULL;
}

void atlas_destroy(Atlas *atlas) {
    if (!atlas)
        return;
    distances_free(&atlas->from_goal);
    distances_free(&atlas->from_start);
    free(atlas->places);
    free(atlas);
}

static void *survey(const void *request, Interruption interruption) {
    const Job *job = request;
    if (!space_is_enumerable(job->start.size))
        return NULL;
    return atlas_create(&job->start, &job->goal, interruption.is_due, interruption.context);
}

static void destroy_answer(void *atlas) {
    atlas_destroy(atlas);
}

const ErrandKind atlas_errand = {"survey", sizeof(Job), survey, destroy_answer};
