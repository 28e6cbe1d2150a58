/* The Move costs panel: the kind of costs and, for a list, a field for each price. */
#include "views/panels/panels.h"

#include "tilescope/search/cost_wording.h"

enum { KIND_COUNT = COSTS_BY_TILE + 1, KIND_COLUMNS = 2, PRICES_ON_A_PAGE = 15 };

static const float WIDTH = 560;
static const float SENTENCE_HEIGHT = 40;
static const float PRESENTED_SENTENCE_HEIGHT = 60;

static const struct {
    const char *title;
    const char *tip;
} kinds[KIND_COUNT] = {
    [COSTS_UNIT] = {"Every move costs 1", "The usual puzzle: the cheapest path is the shortest."},
    [COSTS_TILE_NUMBER] = {"By tile number", "A move costs the number on the tile that slides."},
    [COSTS_BY_DIRECTION] = {"By direction", "A price for each way that the blank can go."},
    [COSTS_BY_TILE] = {"A price for each tile", "A move costs the price of the tile that slides."},
};

/* The prices on show, as indices into those of the costs. */
typedef struct {
    int first, end;
    int columns, rows;
    int pages;
} PriceList;

static bool is_list(CostKind kind) {
    return kind == COSTS_BY_DIRECTION || kind == COSTS_BY_TILE;
}

static int page_count(const Model *model) {
    return (size_cells(model->start.size) - 2) / PRICES_ON_A_PAGE + 1;
}

/* A list whose prices are all 1 stays open, though the costs in force are unit costs. */
static CostForm form_on_show(const Model *model) {
    CostForm form = {model->costs, min_int(model->cost_form.page, page_count(model) - 1)};
    if (!model_has_costs(model) && is_list(model->cost_form.costs.kind))
        form.costs.kind = model->cost_form.costs.kind;
    return form;
}

static PriceList price_list(const Model *model, const CostForm *form) {
    if (form->costs.kind == COSTS_BY_DIRECTION)
        return (PriceList){0, MOVE_COUNT, 2, 2, 1};
    if (form->costs.kind != COSTS_BY_TILE)
        return (PriceList){.columns = 1, .pages = 1};
    const int cells = size_cells(model->start.size);
    const int first = 1 + form->page * PRICES_ON_A_PAGE;
    return (PriceList){first, min_int(first + PRICES_ON_A_PAGE, cells), 3,
                       (min_int(cells - 1, PRICES_ON_A_PAGE) + 2) / 3, page_count(model)};
}

static void submit(const View *view, CostForm form) {
    view_emit(view, (Command){.kind = COMMAND_SET_COSTS, .cost_form = form});
}

static float row_pitch(const View *view) {
    return view->spacing->control_height + view->spacing->control_gap;
}

static Rect cell_in(const View *view, Rect rect, int place, int columns) {
    const int row = place / columns;
    rect.y += row_pitch(view) * (float)row;
    rect.h = view->spacing->control_height;
    return rect_column(rect, place % columns, columns, 2 * view->spacing->control_gap);
}

static void kind_choice(const View *view, Rect rect, CostKind chosen) {
    for (int kind = 0; kind < KIND_COUNT; kind++) {
        const Control control = {"cost kind", kind, .tip = kinds[kind].tip};
        if (ui_radio(view->ui, control, cell_in(view, rect, kind, KIND_COLUMNS), kinds[kind].title,
                     kind == (int)chosen) &&
            kind != (int)chosen)
            submit(view, (CostForm){.costs.kind = (CostKind)kind});
    }
}

static void price_field(const View *view, Rect rect, CostForm form, int index) {
    static const char *const directions[MOVE_COUNT] = {"up", "down", "left", "right"};
    const Text caption = form.costs.kind == COSTS_BY_TILE ? text_of("Tile %d", index)
                                                          : text_of("Blank %s", directions[index]);
    const Control control = {"price", index, .tip = "What this move costs, from 1 to 1,000."};
    uint32_t price = max_u32(form.costs.prices[index], 1);
    if (ui_count(view->ui, control, rect, caption.text, (NumberRange){1, MAX_MOVE_COST, 1, true},
                 &price)) {
        form.costs.prices[index] = (uint16_t)price;
        submit(view, form);
    }
}

static void page_choice(const View *view, Rect rect, CostForm form, int pages) {
    const int last_tile = size_cells(view->model->start.size) - 1;
    MenuItems list = {.current = form.page};
    for (int page = 0; page < pages; page++) {
        menu_add(&list, text_of("Tiles %d to %d", page * PRICES_ON_A_PAGE + 1,
                                min_int((page + 1) * PRICES_ON_A_PAGE, last_tile))
                            .text);
    }
    const Control control = {"price page", .tip = "Which tiles to price."};
    form.page = ui_select(view->ui, control, rect, list.items[list.current].label, &list);
    if (form.page >= 0)
        submit(view, form);
}

void costs_panel(const View *view) {
    const CostForm form = form_on_show(view->model);
    const PriceList list = price_list(view->model, &form);
    const float pitch = row_pitch(view);
    const float sentence = view->is_presenting ? PRESENTED_SENTENCE_HEIGHT : SENTENCE_HEIGHT;
    const int kind_rows = KIND_COUNT / KIND_COLUMNS;
    const int rows = kind_rows + list.rows + (list.pages > 1);
    Rect rect = panel_open(view, ui_find(view->ui, "board menu", 0), "Move costs", WIDTH,
                           pitch * (float)rows + sentence);
    kind_choice(view, cut_top(&rect, pitch * (float)kind_rows, 0), form.costs.kind);
    if (list.pages > 1)
        page_choice(view, cell_in(view, cut_top(&rect, pitch, 0), 0, list.columns), form,
                    list.pages);
    for (int index = list.first; index < list.end; index++)
        price_field(view, cell_in(view, rect, index - list.first, list.columns), form, index);
    ui_paragraph_middle(view->ui, cut_bottom(&rect, sentence, 0), FONT_SMALL, view->theme->text_dim,
                        text_of("%s This holds for every search, on every screen.",
                                costs_sentence(&view->model->costs).text)
                            .text);
}
