#include "app/dropped_text.h"

#include <stdlib.h>
#include <string.h>

void dropped_text_add(DroppedText *dropped, const char *line) {
    const size_t length = strlen(line);
    const size_t needed = dropped->length + length + sizeof "\n";
    dropped->line_count++;
    if (needed > dropped->capacity) {
        char *grown = realloc(dropped->text, 2 * needed);
        if (!grown) {
            dropped->lacks_memory = true;
            return;
        }
        dropped->text = grown;
        dropped->capacity = 2 * needed;
    }
    if (dropped->line_count > 1)
        dropped->text[dropped->length++] = '\n';
    memcpy(dropped->text + dropped->length, line, length + 1);
    dropped->length += length;
}

void dropped_text_deliver(DroppedText *dropped, Shell *shell) {
    Model *model = shell->model;
    if (dropped->line_count > MOST_DROPPED_LINES) {
        notice_show(&model->notice, NOTICE_TROUBLE,
                    text_of("Dropped text can have at most %s lines. Save it as a file, and drop "
                            "that.",
                            figure_count(MOST_DROPPED_LINES).text),
                    model->now);
    } else if (dropped->lacks_memory) {
        notice_show(&model->notice, NOTICE_TROUBLE,
                    text_of("There is not enough memory for the dropped text."), model->now);
    } else if (dropped->text) {
        shell_drop_text(shell, dropped->text);
    }
    dropped_text_free(dropped);
}

void dropped_text_free(DroppedText *dropped) {
    free(dropped->text);
    *dropped = (DroppedText){0};
}
