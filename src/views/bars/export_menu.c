/* The files to save and the texts to copy. While a file is written, the menu shows how far that is.
 */
#include "views/screens.h"

#include "tilescope/base/host.h"

static const struct {
    CopyKind copy;
    const char *label;
    const char *tip;
} clips[] = {
    {COPY_BOARD, "Copy board", "The start as a line of text or, if you play by hand, your board."},
    {COPY_MOVES, "Copy moves", "The solution as letters or, if you play by hand, your moves."},
    {COPY_COMMAND_LINE, "Copy command line",
     "The command that opens this board, screen and moment again, with these searches."},
    {COPY_LINK, "Copy link", "An address that opens this scene in anyone's browser."},
};

/* Only a site has an address to link to. */
static int offered_clips(void) {
    return COUNT_OF(clips) - (host.site_folder ? 0 : 1);
}

typedef struct {
    ExportKind kinds[EXPORT_KIND_COUNT];
    int count;
} Offer;

static Offer offered_kinds(void) {
    Offer offer = {0};
    for (ExportKind kind = 0; kind < EXPORT_KIND_COUNT; kind++) {
        if (export_is_offered(kind))
            offer.kinds[offer.count++] = kind;
    }
    return offer;
}

static MenuItems list_items(const Model *model, const Offer *offer) {
    const bool is_busy = model->saver.state == SAVER_BUSY;
    MenuItems list = {.current = -1};
    for (int i = 0; i < offer->count; i++) {
        const ExportKind kind = offer->kinds[i];
        const ExportWords *words = export_words(kind);
        MenuItem *item = menu_add(&list, text_of("%s…", words->title).text);
        item->note = words->format;
        item->tip = words->summary;
        item->disabled_why = is_busy ? "Another file is being saved." : save_why_not(model, kind);
    }
    list.items[EXPORT_PICTURE].note = "PNG, Ctrl+S";
    for (int i = 0; i < offered_clips(); i++) {
        MenuItem *item = menu_add(&list, clips[i].label);
        item->tip = clips[i].tip;
        item->disabled_why = copy_why_not(model, clips[i].copy);
        if (clips[i].copy == COPY_BOARD)
            item->note = command_words(COMMAND_COPY_BOARD)->keys[0];
    }
    if (is_busy)
        menu_add(&list, "Cancel saving")->tip = "Stop, and leave no file.";
    return list;
}

void export_menu(const View *view, Rect rect) {
    const Saver *saver = &view->model->saver;
    const Offer offer = offered_kinds();
    const MenuItems list = list_items(view->model, &offer);
    Text label = text_of("Export");
    if (saver->state == SAVER_BUSY)
        label =
            saver->progress < 0 ? text_of("Saving") : text_of("%d%%", (int)(saver->progress * 100));
    const Control control = {"export", .tip = "Save a picture, a figure or a table, or copy text."};
    const int chosen = ui_select(view->ui, control, rect, label.text, &list);
    const int copy = chosen - offer.count;
    if (copy >= offered_clips())
        view_emit(view, (Command){.kind = COMMAND_SAVE, .save = {.action = SAVE_CANCEL}});
    else if (copy >= 0)
        view_emit(view, (Command){.kind = COMMAND_COPY, .copy = clips[copy].copy});
    else if (chosen >= 0)
        view_emit(view, (Command){.kind = COMMAND_SAVE,
                                  .save = {SAVE_OFFER, .kind = offer.kinds[chosen]}});
}
