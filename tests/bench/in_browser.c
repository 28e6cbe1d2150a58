/* Measures of the site in headless Chromium, which tests/web/measure.js takes. */
#include "bench/measures.h"
#include "bench/trial.h"

#include "support/testing.h"
#include "window/launch.h"

enum { MOST_WORDS = 32 };

/* `program` may be NULL. */
static void run_script(const char *program, const char *const *arguments,
                       double figures[MAX_FIGURES]) {
    const char *words[MOST_WORDS + 1] = {TILESCOPE_SOURCE_DIR "/tests/web/measure.js",
                                         *arguments++};
    int count = 2;
    if (program)
        words[count++] = program;
    while (*arguments && count < MOST_WORDS)
        words[count++] = *arguments++;
    const Run run = program_finish(launch("node", words, NULL));
    cJSON *printed = run.code == 0 ? cJSON_Parse(run.out) : NULL;
    if (!printed)
        give_up(text_of("the browser could not be measured: %s", run.err));
    for (int i = 0; i < MAX_FIGURES; i++)
        figures[i] = cJSON_GetNumberValue(cJSON_GetArrayItem(printed, i));
    cJSON_Delete(printed);
}

void measure_in_browser(const char *const *arguments, double figures[MAX_FIGURES]) {
    run_script(NULL, arguments, figures);
}

void measure_browser_against_native(const char *const *arguments, double figures[MAX_FIGURES]) {
    run_script(measured_program(), arguments, figures);
}
