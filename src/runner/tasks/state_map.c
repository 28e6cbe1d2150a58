#include "tilescope/runner/tasks/state_map.h"

#include <math.h>
#include <stdlib.h>

static const float HALF_TURN = 3.14159265F;

/* x = (a² - b² + L²) / 2L and y = sqrt(a² - x²), written in the sum a + b and the difference
 * a - b. The difference comes as a share of L, which gives it a meaning even when L is 0. */
static Place place_at(float length, float sum, float difference) {
    const float height_squared = (sum * sum - length * length) * (1 - difference * difference);
    return (Place){(sum * difference + length) / 2, sqrtf(max_float(height_squared, 0)) / 2};
}

Place state_map_place_at(const StateMap *state_map, int from_start, int from_goal) {
    const float length = (float)state_map->shortest;
    const float difference = length > 0 ? (float)(from_start - from_goal) / length : 0;
    return place_at(length, (float)(from_start + from_goal), difference);
}

Place state_map_exact_place(const StateMap *state_map, Rank rank) {
    return state_map_place_at(state_map, state_map->from_start.by_rank[rank],
                              state_map->from_goal.by_rank[rank]);
}

/* From -1 to 1. */
static float spread_from(uint64_t bits) {
    return (float)(bits & 0xffffffU) / 0x800000 - 1;
}

/* Sums and differences step by 2, so a spread of up to 1 each way fills the gaps and no more.
 * Boards on a shortest path keep to the straight line, and its two ends do not move at all. */
static Place spread_place(const StateMap *state_map, Rank rank) {
    const int a = state_map->from_start.by_rank[rank];
    const int b = state_map->from_goal.by_rank[rank];
    const int length = state_map->shortest;
    if (a == 0 || b == 0)
        return state_map_exact_place(state_map, rank);
    const uint64_t hash = mix_bits(rank + 1U);
    const float sum = (float)(a + b) + (a + b == length ? 0 : spread_from(hash));
    float aside = spread_from(hash >> 32);
    if (length == 0)
        return place_at(0, sum, cosf(aside * HALF_TURN));
    if (abs(a - b) == length)
        aside = a > b ? -fabsf(aside) : fabsf(aside);
    return place_at((float)length, sum, ((float)(a - b) + aside) / (float)length);
}

static bool lay_out(StateMap *state_map) {
    const uint32_t count = state_map->from_goal.space.count;
    state_map->places = malloc(count * sizeof *state_map->places);
    if (!state_map->places)
        return false;
    state_map->shortest = distances_of(&state_map->from_goal, &state_map->start);
    for (Rank rank = 0; rank < count; rank++) {
        const Place place = state_map->places[rank] = spread_place(state_map, rank);
        state_map->left = min_float(state_map->left, place.x);
        state_map->right = max_float(state_map->right, place.x);
        state_map->top = max_float(state_map->top, place.y);
    }
    return true;
}

StateMap *state_map_create(const Board *start, const Board *goal, CancelToken cancel) {
    StateMap *state_map = calloc(1, sizeof *state_map);
    if (!state_map)
        return NULL;
    state_map->start = *start;
    bool is_whole = distances_measure_until(&state_map->from_goal, goal, cancel);
    if (is_whole && visit_counts_is_enumerable(start, goal)) {
        is_whole =
            distances_measure_until(&state_map->from_start, start, cancel) && lay_out(state_map);
    }
    if (is_whole)
        return state_map;
    state_map_destroy(state_map);
    return NULL;
}

void state_map_destroy(StateMap *state_map) {
    if (!state_map)
        return;
    distances_free(&state_map->from_goal);
    distances_free(&state_map->from_start);
    true_costs_free(&state_map->to_goal);
    free(state_map->places);
    free(state_map);
}

int state_map_cost_left(const StateMap *state_map, const Board *board) {
    return state_map->to_goal.by_rank ? true_cost_of(&state_map->to_goal, board)
                                      : distances_of(&state_map->from_goal, board);
}

static void *request_map(const void *request, CancelToken cancel) {
    const Job *job = request;
    if (!space_is_enumerable(job->start.size))
        return NULL;
    StateMap *state_map = state_map_create(&job->start, &job->goal, cancel);
    if (!state_map || costs_are_unit(&job->config.costs) ||
        true_costs_measure(&state_map->to_goal, &job->goal, &job->config.costs, cancel))
        return state_map;
    state_map_destroy(state_map);
    return NULL;
}

static void destroy_answer(void *state_map) {
    state_map_destroy(state_map);
}

const TaskKind state_map_task = {"map", sizeof(Job), request_map, destroy_answer};
