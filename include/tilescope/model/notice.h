/* A short message that floats over the screen for a while. */
#ifndef TILESCOPE_MODEL_NOTICE_H
#define TILESCOPE_MODEL_NOTICE_H

#include "tilescope/base/text.h"

typedef enum { NOTICE_NEWS, NOTICE_TROUBLE } NoticeKind;

typedef struct {
    NoticeKind kind;
    Text text;
    double until; /* 0 if there is none */
} Notice;

/* Replaces any other. It stays for as long as it takes to read, and trouble for longer. */
void notice_show(Notice *notice, NoticeKind kind, Text text, double now);

static inline void notice_dismiss(Notice *notice) {
    notice->until = 0;
}

static inline bool notice_is_shown(const Notice *notice, double now) {
    return notice->until > 0 && now < notice->until;
}

#endif
