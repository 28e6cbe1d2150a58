/* Keeps a frame's draw commands until the frame ends, and then paints them in the dirty cells. */
#include "tilescope/gfx/display_list.h"

#include "gfx/cells.h"

#include <stdlib.h>

enum { FIRST_CAPACITY = 4096 };

struct DisplayList {
    Canvas target;
    PixelBox whole_target;
    CellGrid grid;
    DrawCommand *commands;
    uint32_t count, capacity;
    bool is_recording;       /* if not, commands are painted as they come */
    bool holds_frame_before; /* whether the pixels are those that the grid's hashes stand for */
};

DisplayList *display_list_create(void) {
    return calloc(1, sizeof(DisplayList));
}

static void drop_commands(DisplayList *list) {
    for (uint32_t i = 0; i < list->count; i++) {
        if (list->commands[i].kind == DRAW_MASK)
            mask_release(list->commands[i].mask.mask);
    }
    list->count = 0;
    list->is_recording = false;
}

void display_list_destroy(DisplayList *list) {
    if (!list)
        return;
    drop_commands(list);
    cells_free(&list->grid);
    free(list->commands);
    free(list);
}

void display_list_invalidate(DisplayList *list) {
    list->holds_frame_before = false;
}

void display_list_flush(DisplayList *list) {
    if (!list)
        return;
    for (uint32_t i = 0; i < list->count; i++)
        raster_paint(&list->target, &list->commands[i], list->commands[i].area);
    drop_commands(list);
}

static bool make_room(DisplayList *list) {
    if (list->count < list->capacity)
        return true;
    const uint32_t capacity = max_u32(2 * list->capacity, FIRST_CAPACITY);
    DrawCommand *commands = realloc(list->commands, capacity * sizeof *commands);
    if (!commands)
        return false;
    list->commands = commands;
    list->capacity = capacity;
    return true;
}

void display_list_add(DisplayList *list, const DrawCommand *command) {
    if (list->is_recording && !make_room(list))
        display_list_flush(list);
    if (!list->is_recording) {
        raster_paint(&list->target, command, command->area);
        return;
    }
    if (command->kind == DRAW_MASK)
        mask_share(command->mask.mask);
    cells_add(&list->grid, command, list->count);
    list->commands[list->count++] = *command;
}

Canvas display_list_begin(DisplayList *list, Canvas target) {
    const bool grid_fits =
        list->grid.cells && list->grid.width == target.width && list->grid.height == target.height;
    if (!grid_fits || target.pixels != list->target.pixels || target.stride != list->target.stride)
        display_list_invalidate(list);
    list->is_recording = grid_fits || cells_resize(&list->grid, target.width, target.height);
    list->target = target;
    list->whole_target = (PixelBox){0, 0, target.width, target.height};
    Canvas recorder = target;
    recorder.list = list;
    if (!box_is_empty(list->whole_target))
        display_list_add(
            list, &(DrawCommand){.kind = DRAW_FILL, .colour = RGB(0), .area = list->whole_target});
    return recorder;
}

Damage display_list_end(DisplayList *list) {
    if (!list->is_recording) {
        display_list_invalidate(list);
        return (Damage){&list->whole_target, 1};
    }
    const Damage damage = cells_find_dirty(&list->grid, !list->holds_frame_before);
    for (uint32_t i = 0; damage.count > 0 && i < list->count; i++)
        cells_paint(&list->grid, &list->target, &list->commands[i], i);
    drop_commands(list);
    list->holds_frame_before = true;
    return damage;
}
