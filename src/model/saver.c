#include "tilescope/model/saver.h"

#include <stdio.h>

void saver_note_source(Saver *saver, Source source, const char *path) {
    FilePath *kept = &saver->sources[source];
    (void)snprintf(kept->text, sizeof kept->text, "%s", path ? path : "");
}
