#include "tilescope/model/notice.h"

#include <string.h>

static const double SECONDS_A_CHARACTER = 0.06;
static const double SECONDS_FOR_AN_OFFER = 20;
static const double LEAST_SECONDS[] = {[NOTICE_NEWS] = 2, [NOTICE_TROUBLE] = 8};

void notice_show(Notice *notice, NoticeKind kind, Text text, double now) {
    const double seconds = LEAST_SECONDS[kind] + SECONDS_A_CHARACTER * (double)strlen(text.text);
    *notice = (Notice){kind, text, now + seconds, false};
}

void notice_offer_pair(Notice *notice) {
    notice->offers_pair = true;
    notice->until += SECONDS_FOR_AN_OFFER;
}
