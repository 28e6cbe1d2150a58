#include "tilescope/puzzle/costs.h"

#include "tilescope/base/numbers.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

const Costs UNIT_COSTS = {.kind = COSTS_UNIT};

bool costs_are_level(const Costs *costs) {
    if (costs->kind != COSTS_BY_DIRECTION)
        return costs->kind == COSTS_UNIT;
    for (Move move = MOVE_DOWN; move < MOVE_NONE; move++) {
        if (move_cost(costs, 1, move) != move_cost(costs, 1, MOVE_UP))
            return false;
    }
    return true;
}

bool costs_equal(const Costs *a, const Costs *b) {
    return a->kind == b->kind && memcmp(a->prices, b->prices, sizeof a->prices) == 0;
}

/* ---- Reading ---- */

static const char SPACES[] = " \t\r\n";
static const char SEPARATORS[] = ",; \t\r\n";
static const char DIGITS[] = "0123456789";

/* One NAME=PRICE of a list. */
typedef struct {
    CostKind kind;
    int index; /* a Move or a tile */
    unsigned long price;
} Price;

static bool fail_as_malformed(Text *error) {
    return text_fail(error, "expected unit, tile, prices by direction such as U=2,D=2,L=3, or "
                            "prices by tile such as 11=30,4=2");
}

/* Reads a direction, as its letter or its word, or a tile's number. */
static bool read_name(const char *name, size_t length, Price *price, Text *error) {
    static const char *const words[MOVE_COUNT] = {"up", "down", "left", "right"};
    for (Move move = MOVE_UP; move < MOVE_NONE; move++) {
        if ((length == 1 || length == strlen(words[move])) &&
            strncasecmp(name, words[move], length) == 0) {
            *price = (Price){.kind = COSTS_BY_DIRECTION, .index = (int)move};
            return true;
        }
    }
    if (length == 0 || strspn(name, DIGITS) != length)
        return fail_as_malformed(error);
    const unsigned long tile = strtoul(name, NULL, 10);
    if (tile == BLANK || tile >= MAX_CELLS)
        return text_fail(error, "tiles are numbered from 1 to %d", MAX_CELLS - 1);
    *price = (Price){.kind = COSTS_BY_TILE, .index = (int)tile};
    return true;
}

/* Moves `*at` past it. */
static bool read_price(const char **at, Price *price, Text *error) {
    size_t length = 0;
    while (isalnum((unsigned char)(*at)[length]))
        length++;
    if (!read_name(*at, length, price, error))
        return false;
    const char *sign = *at + length + strspn(*at + length, SPACES);
    if (*sign != '=')
        return fail_as_malformed(error);
    const char *number = sign + 1 + strspn(sign + 1, SPACES);
    length = strcspn(number, SEPARATORS);
    price->price = strspn(number, DIGITS) == length ? strtoul(number, NULL, 10) : 0;
    *at = number + length;
    return (length > 0 && price->price >= 1 && price->price <= MAX_MOVE_COST) ||
           text_fail(error, "a price is a whole number from 1 to %d", MAX_MOVE_COST);
}

static Figure name_of(CostKind kind, int index) {
    return kind == COSTS_BY_TILE ? figure_count(index)
                                 : (Figure){{move_letter((Move)index, MOVES_OF_BLANK)}};
}

static bool read_list(const char *at, Costs *costs, Text *error) {
    bool is_priced[MAX_CELLS] = {false};
    bool has_any_above_1 = false;
    do {
        Price price = {.kind = COSTS_UNIT};
        if (!read_price(&at, &price, error))
            return false;
        if (costs->kind != COSTS_UNIT && costs->kind != price.kind)
            return text_fail(error, "price either directions or tiles, not both");
        if (is_priced[price.index])
            return text_fail(error, "%s has two prices", name_of(price.kind, price.index).text);
        is_priced[price.index] = true;
        has_any_above_1 |= price.price > 1;
        costs->kind = price.kind;
        costs->prices[price.index] = price.price > 1 ? (uint16_t)price.price : 0;
        at += strspn(at, SEPARATORS);
    } while (*at);
    if (!has_any_above_1)
        *costs = UNIT_COSTS;
    return true;
}

static bool is_word(const char *text, const char *word) {
    const size_t length = strlen(word);
    return strncasecmp(text, word, length) == 0 &&
           text[length + strspn(text + length, SPACES)] == '\0';
}

bool costs_read(const char *text, Costs *costs, Text *error) {
    Costs read = UNIT_COSTS;
    text += strspn(text, SPACES);
    if (is_word(text, "tile"))
        read.kind = COSTS_TILE_NUMBER;
    else if (!is_word(text, "unit") && !read_list(text, &read, error))
        return false;
    *costs = read;
    return true;
}

bool costs_check_size(const Costs *costs, BoardSize size, Text *error) {
    for (int tile = size_cells(size); costs->kind == COSTS_BY_TILE && tile < MAX_CELLS; tile++) {
        if (costs->prices[tile] > 0)
            return text_fail(error, "tile %d has a price, but a %dx%d board has only tiles 1 to %d",
                             tile, size.columns, size.rows, size_cells(size) - 1);
    }
    return true;
}

/* ---- Writing and adding up ---- */

CostsText costs_text(const Costs *costs) {
    if (costs->kind == COSTS_UNIT)
        return (CostsText){"unit"};
    if (costs->kind == COSTS_TILE_NUMBER)
        return (CostsText){"tile"};
    CostsText list = {{0}};
    for (int i = 0; i < MAX_CELLS; i++) {
        const size_t used = strlen(list.text);
        if (costs->prices[i] > 0)
            (void)snprintf(list.text + used, sizeof list.text - used, "%s%s=%d", used ? "," : "",
                           name_of(costs->kind, i).text, costs->prices[i]);
    }
    return list;
}

PathCost path_cost(const Path *path, const Board *start, const Costs *costs) {
    Board board = *start;
    PathCost cost = 0;
    for (size_t i = 0; i < path->length; i++) {
        const int gap = board.blank;
        if (!board_move(&board, (Move)path->moves[i]))
            break;
        cost += move_cost(costs, board.tiles[gap], (Move)path->moves[i]);
    }
    return cost;
}
