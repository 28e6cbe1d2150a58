/* Boards whose tiles are the pieces of a picture. A tile's piece is that of its goal cell. */
#ifndef TILESCOPE_VIEWS_COMMON_PICTURE_TILES_H
#define TILESCOPE_VIEWS_COMMON_PICTURE_TILES_H

#include "views/common/grid.h"

/* More than the sizes of board that any one screen shows. */
enum { PICTURE_CACHE_SIZES = 4 };

/* The picture at the sizes last drawn, the latest first. */
struct PictureCache {
    Picture *picture;
    Image sizes[PICTURE_CACHE_SIZES];
};

void picture_cache_free(PictureCache *cache);

/* Draws nothing and returns false where the tiles are to be plain: there is no picture, no
 * memory for it, or too little room to make it out. */
bool picture_tiles_draw(const View *view, const Grid *grid, const Motion *motion, Colour moving);

#endif
