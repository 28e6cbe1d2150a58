/* The lesson being played, and how far Page Down has taken the scene on show. The model cannot read
 * a command line, so it only asks for a scene, and the window opens that. */
#ifndef TILESCOPE_MODEL_LESSON_PLAYER_H
#define TILESCOPE_MODEL_LESSON_PLAYER_H

#include "tilescope/model/screens/screen.h"

/* What Page Down does next. */
typedef enum {
    ADVANCE_STEP,
    ADVANCE_PLAY,
    ADVANCE_SKIP,   /* to the end of what is playing */
    ADVANCE_ANSWER, /* of a scene that has nothing to play */
    ADVANCE_ON,     /* to the next scene, or the next board of a file */
} Advance;

typedef struct {
    bool has_steps; /* the scene ends after `steps` single steps */
    uint32_t steps;
    bool is_of_solution; /* it opened in the solution, and so ends with that */

    uint32_t steps_taken;
    bool has_played;
    bool is_skipped;    /* to its end, or to its answer */
    double playing_at;  /* when it was last seen playing */
    uint64_t search_id; /* the progress is reset when model_search_id differs from this */
} SceneProgress;

typedef struct {
    LessonPlace shown;
    uint64_t search_id; /* as the scene opened */
    bool is_slide;
    LessonPlace wanted;
    int direction; /* in which to look further if the wanted scene is bad */
    SceneProgress progress;
} LessonPlayer;

/* ---- player.c ---- */

/* Called once a scene is loaded, and before it is unloaded. */
void player_open(Model *model, const Scene *scene);
void player_close(LessonPlayer *player);

/* Asks for that scene or, if it is bad, the next in `direction`. */
void player_ask(LessonPlayer *player, LessonPlace place, int direction);

/* NULL outside a lesson. */
const LessonScene *model_lesson_scene(const Model *model);

/* Whether the user has changed the screen, the board or a search, so that the scene's numbers no
 * longer hold. */
bool model_has_left_scene(const Model *model);

/* Whether the scene has an answer that still holds; and whether its time has come. */
bool model_has_answer(const Model *model);
bool model_shows_answer(const Model *model);

/* Whether the scene on show has an answer that is still to come. */
bool model_holds_answer_back(const Model *model);

/* A hash of the screen, the board and the searches. */
uint64_t model_search_id(const Model *model);

/* Sends the command lines through the parser, marks the bad scenes, and notes what each changes in
 * the pseudocode. It gives up after a second, since scenes may load large files; the rest are then
 * checked as they are opened. */
void lesson_check(Lesson *lesson, CommandLineReader *read);

/* The scene of a command line, as the scene at `place` of a lesson. */
Scene scene_in_lesson(Scene scene, LessonPlace place);

/* ---- progress.c ---- */

SceneProgress progress_begin(const Model *model, const Scene *scene);
void progress_tick(Model *model);
Advance model_next_advance(const Model *model);

#endif
