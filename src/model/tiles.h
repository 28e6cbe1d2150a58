/* Tells each lane's tiles which board to show and how much time they have to get there. */
#ifndef TILESCOPE_MODEL_TILES_H
#define TILESCOPE_MODEL_TILES_H

#include "tilescope/model/model.h"

/* They follow a shuffle or the player's hand if there is one, and otherwise the lane's run. */
void tiles_follow_lane(const Model *model, Lane *lane);

#endif
