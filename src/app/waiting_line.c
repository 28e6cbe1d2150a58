#include "app/waiting_line.h"

#include "tilescope/search/custom.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    const Heuristic *heuristics[MAX_LANES + 1];
    int count;
    Costs costs;
    Board start;
    Board goal;
} LineRequest;

static LineRequest request_for(const Scene *scene) {
    LineRequest request = {{scene->shared.heuristic}, 1, .costs = scene->shared.costs};
    for (int i = 0; i < scene->config_count; i++)
        request.heuristics[request.count++] = scene->configs[i].heuristic;
    request.start = request.goal = goal_for_size(&scene->goal, scene->size);
    Text unused; /* the scene was made with this goal */
    if (scene->has_start && goal_resolve(&scene->goal, &scene->start, &request.goal, &unused))
        request.start = scene->start;
    return request;
}

bool scene_has_custom_heuristic(const Scene *scene) {
    bool has_one = scene->shared.heuristic->custom != NULL;
    for (int i = 0; i < scene->config_count; i++)
        has_one |= scene->configs[i].heuristic->custom != NULL;
    return has_one;
}

static void *try_all(const void *untyped, CancelToken cancel) {
    const LineRequest *request = untyped;
    Text *error = calloc(1, sizeof *error);
    for (int i = 0; error && i < request->count; i++) {
        if (!heuristic_try(request->heuristics[i], &request->costs, &request->goal, &request->start,
                           cancel, error))
            break;
    }
    return error;
}

static const TaskKind trying = {"pasted line", sizeof(LineRequest), try_all, free};

bool waiting_line_begin(WaitingLine *line, const char *text, LineOrigin origin, LessonPlace place,
                        const Scene *scene, Waker waker) {
    if (!line->task)
        line->task = background_task_create(&trying, waker);
    lesson_share(place.lesson);
    waiting_line_forget(line);
    line->place = place;
    line->origin = origin;
    line->text = line->task ? strdup(text) : NULL;
    const LineRequest request = request_for(scene);
    if (line->text)
        background_task_request(line->task, &request);
    return line->text != NULL;
}

char *waiting_line_poll(WaitingLine *line, Text *error) {
    void *answer = NULL;
    if (!line->text || !background_task_poll(line->task, &answer))
        return NULL;
    *error = answer ? *(Text *)answer : text_of("there is not enough memory");
    free(answer);
    char *text = line->text;
    line->text = NULL;
    return text;
}

void waiting_line_forget(WaitingLine *line) {
    free(line->text);
    lesson_release(line->place.lesson);
    *line = (WaitingLine){.task = line->task};
}

void waiting_line_close(WaitingLine *line) {
    background_task_destroy(line->task);
    waiting_line_forget(line);
}
