/* Random boards, printed in random styles and encodings, read back as the same boards. */
#include "support/testing.h"

#include "tilescope/puzzle/board_list.h"
#include "tilescope/puzzle/goal.h"
#include "tilescope/puzzle/shuffle.h"

#include <uchar.h>

enum { PAGE_UNITS = 8192, MOST_BOARDS = 3, ROUNDS = 2500 };

#define PICK(random, array) ((array)[random_below(random, COUNT_OF(array))])

typedef struct {
    const char16_t *open;
    const char16_t *row_open;
    const char16_t *between_cells;
    const char16_t *row_close;
    const char16_t *between_rows;
    const char16_t *close;
    bool has_empty_cells; /* the blank may be left unwritten */
    bool is_flat;         /* it does not show its shape */
} Layout;

static const Layout layouts[] = {
    {u"", u"", u" ", u"", u"/", u"", false, false},
    {u"", u"", u" ", u"", u"\n", u"", false, false},
    {u"", u"  ", u"\u00a0", u" # a row", u"\n", u"", false, false},
    {u"", u"", u",", u"", u"\n", u"", true, false},
    {u"", u"", u";", u";", u"\n", u"\n;;", true, false},
    {u"", u"\t", u"\t", u"", u"\n", u"", true, false},
    {u"", u"\"", u"\",\"", u"\"", u"\n", u"", true, false},
    {u"", u"", u", ", u"", u"; ", u"", false, false},
    {u"", u"", u" ", u"", u" | ", u"", false, false},
    {u"+---+\n", u"| ", u" | ", u" |", u"\n+---+\n", u"\n+---+", true, false},
    {u"╔═╗\n", u"║", u"│", u"║", u"\n", u"\n╚═╝", true, false},
    {u"start = np.array([", u"[", u", ", u"]", u",\n    ", u"])", false, false},
    {u"[", u"['", u"', '", u"']", u", ", u"]", true, false},
    {u"int b[][] = {\n", u"\t{", u", ", u"},", u"\n", u"\n};", false, false},
    {u"[", u"", u" ", u"", u";\n ", u"]", false, false},
    {u"", u"", u" ", u"", u" ", u"", false, true},
    {u"", u"", u",", u"", u",", u"", true, true},
    {u"(", u"", u", ", u"", u", ", u")", false, true},
};

static const char *const blanks[] = {"0", "_", "x", "B", "*", "-", ".", "None", "-1"};
static const char *const suffixes[] = {"", "", "", ".0"};
static const char16_t *const titles[] = {u"", u"", u"Initial state:\n", u"Übung 3\n", u"// next\n"};
static const char16_t *const line_ends[] = {u"\n", u"\r\n", u"\r"};

typedef enum { UTF_8, UTF_16_LITTLE, UTF_16_BIG, ENCODING_COUNT } Encoding;

typedef struct {
    char bytes[3 * PAGE_UNITS];
    size_t length;
    Encoding encoding;
    const char16_t *line_end;
} Page;

static void put_byte(Page *page, unsigned byte) {
    assert_true(page->length < sizeof page->bytes);
    page->bytes[page->length++] = (char)byte;
}

static void put_unit(Page *page, unsigned unit) {
    if (page->encoding != UTF_8) {
        put_byte(page, page->encoding == UTF_16_BIG ? unit >> 8 : unit & 0xffU);
        put_byte(page, page->encoding == UTF_16_BIG ? unit & 0xffU : unit >> 8);
    } else if (unit < 0x80U) {
        put_byte(page, unit);
    } else {
        if (unit >= 0x800U)
            put_byte(page, 0xe0U | unit >> 12);
        put_byte(page, (unit >= 0x800U ? 0x80U : 0xc0U) | (unit >> 6 & 0x3fU));
        put_byte(page, 0x80U | (unit & 0x3fU));
    }
}

static void put(Page *page, const char16_t *text) {
    for (; *text; text++) {
        if (*text != '\n')
            put_unit(page, *text);
        for (const char16_t *end = page->line_end; *text == '\n' && *end; end++)
            put_unit(page, *end);
    }
}

static void put_ascii(Page *page, const char *text) {
    for (; *text; text++)
        put_unit(page, (unsigned char)*text);
}

static void put_board(Page *page, const Board *board, const Layout *layout, Random *random) {
    const int columns = board->size.columns;
    const char *blank = PICK(random, blanks);
    if (layout->has_empty_cells && random_below(random, 2))
        blank = "";
    const char *suffix = PICK(random, suffixes);
    put(page, PICK(random, titles));
    if ((layout->is_flat && columns != board->size.rows) || random_below(random, 4) == 0) {
        put_ascii(page, figure_count(columns).text);
        put_ascii(page, columns == board->size.rows ? "" : text_of("x%d", board->size.rows).text);
        put(page, u"\n");
    }
    put(page, layout->open);
    for (int cell = 0; cell < size_cells(board->size); cell++) {
        const int tile = board->tiles[cell];
        if (cell % columns == 0 && cell > 0)
            put(page, layout->between_rows);
        put(page, cell % columns == 0 ? layout->row_open : layout->between_cells);
        put_ascii(page, tile == BLANK ? blank : text_of("%d%s", tile, suffix).text);
        if (cell % columns == columns - 1)
            put(page, layout->row_close);
    }
    put(page, layout->close);
}

/* Boards near a goal have rows that look most like boards of their own. */
static Board random_board(BoardSize size, Random *random) {
    const Board goal = goal_pattern((GoalKind)random_below(random, GOAL_PATTERN_COUNT), size);
    return random_below(random, 2) ? shuffle_uniform(&goal, random)
                                   : shuffle_walk(&goal, random_below(random, 6), random);
}

static void expect_boards(const Page *page, const Board *boards, size_t count) {
    BoardList list;
    Text error;
    const int length = (int)page->length;
    if (!board_list_read_text(&list, page->bytes, page->length, (BoardSize){0, 0}, &error))
        FAIL("%s, in:\n%.*s", error.text, length, page->bytes);
    if (list.bad_count > 0 || list.count != count)
        FAIL("%zu boards; %s, in:\n%.*s", list.count, list.first_problem.text, length, page->bytes);
    for (size_t i = 0; i < count; i++) {
        if (!board_equal(&list.boards[i], &boards[i]))
            FAIL("read %s, in:\n%.*s", board_text(&list.boards[i]).text, length, page->bytes);
    }
    board_list_free(&list);
}

TEST(boards_of_every_size_read_back_in_any_style) {
    Random random = random_seeded(1);
    static Page page;
    for (int round = 0; round < ROUNDS; round++) {
        page.length = 0;
        page.encoding = (Encoding)random_below(&random, ENCODING_COUNT);
        page.line_end = PICK(&random, line_ends);
        put(&page, random_below(&random, 2) ? u"\ufeff" : u"");
        const BoardSize size = {(uint8_t)(2 + round % 9), (uint8_t)(2 + round / 9 % 9)};
        const size_t count = 1 + random_below(&random, MOST_BOARDS);
        Board boards[MOST_BOARDS];
        for (size_t i = 0; i < count; i++) {
            boards[i] = random_board(size, &random);
            put(&page, i > 0 ? u"\n\n" : u"");
            put_board(&page, &boards[i], &PICK(&random, layouts), &random);
        }
        expect_boards(&page, boards, count);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(boards_of_every_size_read_back_in_any_style),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
