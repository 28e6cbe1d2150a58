#include "tilescope/model/tile_style.h"

#include <stdlib.h>
#include <string.h>

enum { PATH_CAPACITY = 4096 };

static const double FADE_SECONDS = 0.6;

typedef struct {
    Tiles tiles;
    char path[PATH_CAPACITY];
} Request;

typedef struct {
    Tiles tiles;
    Picture *picture; /* or NULL, and then the error */
    Text error;
} Answer;

static void *load(const void *context, Interruption interruption) {
    (void)interruption; /* the decoders cannot be stopped, and the limits keep them short */
    const Request *request = context;
    Answer *answer = malloc(sizeof *answer);
    if (!answer)
        return NULL;
    answer->tiles = request->tiles;
    answer->error = text_of("There is not enough memory for the picture");
    answer->picture = request->tiles == TILES_BUILT_IN
                          ? picture_built_in()
                          : picture_load(request->path, &answer->error);
    return answer;
}

static void destroy_answer(void *context) {
    Answer *answer = context;
    if (answer)
        picture_release(answer->picture);
    free(answer);
}

static const ErrandKind loading = {
    .name = "picture", .request_bytes = sizeof(Request), .run = load, .destroy = destroy_answer};

static void take(Tiling *tiling, Tiles tiles, Picture *picture) {
    picture_release(tiling->pictures[tiles]);
    tiling->pictures[tiles] = picture_share(picture);
    tiling->shown = tiles;
}

Tiling tiling_open(const Scene *scene, Waker waker) {
    Tiling tiling = {.hides_numbers = scene->hides_numbers, .waker = waker};
    Picture *picture = scene->picture;
    if (picture)
        take(&tiling, picture_path(picture) ? TILES_FROM_FILE : TILES_BUILT_IN, picture);
    return tiling;
}

void tiling_close(Tiling *tiling) {
    errand_destroy(tiling->loader);
    for (int i = 0; i < TILES_COUNT; i++)
        picture_release(tiling->pictures[i]);
}

static void ask(Tiling *tiling, const Request *request, Notice *notice, double now) {
    if (!tiling->loader)
        tiling->loader = errand_create(&loading, tiling->waker);
    tiling->is_loading = tiling->loader != NULL;
    if (tiling->loader)
        errand_request(tiling->loader, request);
    else
        notice_show(notice, NOTICE_TROUBLE, text_of("The system has no thread to spare."), now);
}

void tiling_show(Tiling *tiling, Tiles tiles, Notice *notice, double now) {
    if (tiles == TILES_NUMBERS || tiling->pictures[tiles]) {
        /* The later choice wins over a picture still on its way. */
        if (tiling->is_loading)
            errand_request(tiling->loader, NULL);
        tiling->is_loading = false;
        tiling->shown = tiles;
    } else if (tiles == TILES_BUILT_IN) {
        ask(tiling, &(Request){.tiles = tiles}, notice, now);
    }
}

void tiling_load(Tiling *tiling, const char *path, Notice *notice, double now) {
    Request request = {.tiles = TILES_FROM_FILE};
    if (strlen(path) >= sizeof request.path) {
        notice_show(notice, NOTICE_TROUBLE, text_of("The picture's path is too long."), now);
        return;
    }
    memcpy(request.path, path, strlen(path) + 1);
    notice_show(notice, NOTICE_NEWS, text_of("Opening \"%s\"…", picture_file_name(path)), now);
    ask(tiling, &request, notice, now);
}

void tiling_tick(Tiling *tiling, Notice *notice, double now) {
    void *delivered = NULL;
    if (!tiling->is_loading || !errand_poll(tiling->loader, &delivered))
        return;
    tiling->is_loading = false;
    Answer *answer = delivered;
    if (!answer || !answer->picture) {
        const char *why = answer ? answer->error.text : "There is not enough memory";
        notice_show(notice, NOTICE_TROUBLE, text_of("%s.", why), now);
    } else {
        take(tiling, answer->tiles, answer->picture);
        const char *path = picture_path(answer->picture);
        if (path) {
            notice_show(notice, NOTICE_NEWS,
                        text_of("The tiles show \"%s\". The Board menu changes them back.",
                                picture_file_name(path)),
                        now);
        }
    }
    destroy_answer(answer);
}

float tiling_wholeness(const Motion *motion, const Board *goal, double now) {
    if (!board_equal(&motion->board, goal))
        return 0;
    return (float)clamp_double((now - motion->began - motion->seconds) / FADE_SECONDS, 0, 1);
}

bool tiling_is_fading(const Tiling *tiling, const Motion *motion, const Board *goal, double now) {
    return tiling_picture(tiling) && board_equal(&motion->board, goal) &&
           tiling_wholeness(motion, goal, now) < 1;
}
