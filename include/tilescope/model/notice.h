/* A short message that floats over the screen for a while. */
#ifndef TILESCOPE_MODEL_NOTICE_H
#define TILESCOPE_MODEL_NOTICE_H

#include "tilescope/base/text.h"

typedef enum { NOTICE_NEWS, NOTICE_TROUBLE } NoticeKind;

typedef struct {
    NoticeKind kind;
    Text text;
    double until;     /* 0 if there is none */
    bool offers_pair; /* it has a button that takes two boards as a start and a goal */
} Notice;

/* Replaces any other. It stays for as long as it takes to read, and trouble for longer. */
void notice_show(Notice *notice, NoticeKind kind, Text text, double now);

/* Adds that button to the notice on show, and time to reach it. */
void notice_offer_pair(Notice *notice);

static inline void notice_dismiss(Notice *notice) {
    notice->until = 0;
}

static inline bool notice_is_shown(const Notice *notice, double now) {
    return notice->until > 0 && now < notice->until;
}

#endif
