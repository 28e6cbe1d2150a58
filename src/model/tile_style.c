/* Switches the tiles between numbers and pictures. A picture is loaded by a background task, and
 * the tiles change only when it has arrived. */
#include "tilescope/model/tile_style.h"

#include <stdlib.h>
#include <string.h>

enum { PATH_CAPACITY = 4096 };

static const double FADE_SECONDS = 0.6;

typedef struct {
    Tiles tiles;
    char path[PATH_CAPACITY];
} PictureRequest;

typedef struct {
    Tiles tiles;
    Picture *picture; /* or NULL, and then the error */
    Text error;
} Answer;

static void *load(const void *context, CancelToken cancel) {
    (void)cancel; /* the decoders cannot be stopped, and the limits keep them short */
    const PictureRequest *request = context;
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

static const TaskKind loading = {.name = "picture",
                                 .request_bytes = sizeof(PictureRequest),
                                 .run = load,
                                 .destroy = destroy_answer};

static void take(TileStyle *tile_style, Tiles tiles, Picture *picture) {
    picture_release(tile_style->pictures[tiles]);
    tile_style->pictures[tiles] = picture_share(picture);
    tile_style->shown = tiles;
}

TileStyle tile_style_open(const Scene *scene, Waker waker) {
    TileStyle tile_style = {.hides_numbers = scene->hides_numbers, .waker = waker};
    Picture *picture = scene->picture;
    if (picture)
        take(&tile_style, picture_path(picture) ? TILES_FROM_FILE : TILES_BUILT_IN, picture);
    return tile_style;
}

void tile_style_close(TileStyle *tile_style) {
    background_task_destroy(tile_style->loader);
    for (int i = 0; i < TILES_COUNT; i++)
        picture_release(tile_style->pictures[i]);
}

static void ask(TileStyle *tile_style, const PictureRequest *request, Notice *notice, double now) {
    if (!tile_style->loader)
        tile_style->loader = background_task_create(&loading, tile_style->waker);
    tile_style->is_loading = tile_style->loader != NULL;
    if (tile_style->loader)
        background_task_request(tile_style->loader, request);
    else
        notice_show(notice, NOTICE_TROUBLE, text_of("The system has no thread to spare."), now);
}

void tile_style_show(TileStyle *tile_style, Tiles tiles, Notice *notice, double now) {
    if (tiles == TILES_NUMBERS || tile_style->pictures[tiles]) {
        /* The later choice wins over a picture still on its way. */
        if (tile_style->is_loading)
            background_task_request(tile_style->loader, NULL);
        tile_style->is_loading = false;
        tile_style->shown = tiles;
    } else if (tiles == TILES_BUILT_IN) {
        ask(tile_style, &(PictureRequest){.tiles = tiles}, notice, now);
    }
}

void tile_style_load(TileStyle *tile_style, const char *path, Notice *notice, double now) {
    PictureRequest request = {.tiles = TILES_FROM_FILE};
    if (strlen(path) >= sizeof request.path) {
        notice_show(notice, NOTICE_TROUBLE, text_of("The picture's path is too long."), now);
        return;
    }
    memcpy(request.path, path, strlen(path) + 1);
    notice_show(notice, NOTICE_NEWS, text_of("Opening \"%s\"…", picture_file_name(path)), now);
    ask(tile_style, &request, notice, now);
}

void tile_style_tick(TileStyle *tile_style, Notice *notice, double now) {
    void *delivered = NULL;
    if (!tile_style->is_loading || !background_task_poll(tile_style->loader, &delivered))
        return;
    tile_style->is_loading = false;
    Answer *answer = delivered;
    if (!answer || !answer->picture) {
        const char *why = answer ? answer->error.text : "There is not enough memory";
        notice_show(notice, NOTICE_TROUBLE, text_of("%s.", why), now);
    } else {
        take(tile_style, answer->tiles, answer->picture);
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

float tile_style_reveal(const Motion *motion, const Board *goal, double now) {
    if (!board_equal(&motion->board, goal))
        return 0;
    return (float)clamp_double((now - motion->began - motion->seconds) / FADE_SECONDS, 0, 1);
}

bool tile_style_is_fading(const TileStyle *tile_style, const Motion *motion, const Board *goal,
                          double now) {
    return tile_style_picture(tile_style) && board_equal(&motion->board, goal) &&
           tile_style_reveal(motion, goal, now) < 1;
}
