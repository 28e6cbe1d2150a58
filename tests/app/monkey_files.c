/* The texts and the files that the monkey test pastes and drops: valid, damaged, and random bytes.
 */
#include "app/monkey.h"

#include "picture/files.h"
#include "support/boards.h"
#include "support/folder.h"
#include "support/testing.h"

#include <stdio.h>

static const char *const texts[] = {
    COURSE_BOARD,
    UNSOLVABLE_BOARD,
    HARD_4X4,
    "123456780",
    "[[1, 2, 3], [4, 0, 6], [7, 5, 8]]",
    "1 2 3\n4 5 6\n_ 7 8\n",
    "4 1 2 0 5 3",
    "123046758\n1 2/3 0\n112345678\n867254301\n",
    "1 2 3/4 5 5/7 8 0",
    "1 2 3/4 5/6 7 8 0",
    "1 2 3 4 5 6 7 8 99999999999999999999999",
    "WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW",
    "tilescope --lesson builtin --scene 7",
    "é€ 拼图 🧩 %s%n\t\"<&>",
    "",
};

#define LONG_NAME                                                                                  \
    "WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW"

static const char *const files[] = {
    "boards.txt", "prose.txt",        "empty.txt",        "square.png",  "wide.jpg", "torn.png",
    "text.png",   (LONG_NAME ".txt"), (LONG_NAME ".png"), "missing.txt", "lost.png", ".",
    "mine.lua",   "wrong.lua",        "few.csv",          "talk.md",
};

static void write_bytes(const char *name, const Bytes *bytes, size_t length) {
    FILE *file = fopen(name, "wb");
    assert_non_null(file);
    assert_int_equal(fwrite(bytes->bytes, 1, length, file), length);
    assert_int_equal(fclose(file), 0);
}

void monkey_lay_out_files(void) {
    static const Colour colours[] = {0xffcc2200, 0xff22cc00, 0xff0022cc, 0xffffffff};
    const Bytes png = png_of((Patchwork){colours, 2, 2, 40});
    const Bytes jpeg = jpeg_of((Patchwork){colours, 4, 1, 32});
    write_bytes("square.png", &png, png.length);
    write_bytes(LONG_NAME ".png", &png, png.length);
    write_bytes("torn.png", &png, png.length / 2);
    write_bytes("wide.jpg", &jpeg, jpeg.length);
    folder_write("text.png", COURSE_BOARD);
    folder_write("boards.txt", COURSE_BOARD "\n" HARD_4X4 "\n1 1 1\n3 1/2 0\n" UNSOLVABLE_BOARD);
    folder_write(LONG_NAME ".txt", "1 2 3/4 0 5\n1 2 3/0 4 5\n");
    folder_write("prose.txt", "Dear class,\nthere is no board in here.\n");
    folder_write("empty.txt", "");
    folder_write(
        "talk.md",
        "<!-- tilescope lesson 1 -->\n## One\nWhy?\n\n    tilescope 123405786 --screen tree "
        "--steps 2\n\nSo.\n## Bad\n## Two\n\n    tilescope 412053 --size 3x2 --screen compare\n");
    folder_write("mine.lua", "function h(board, goal) return abs(board[1] - goal[1]) end");
    folder_write("wrong.lua", "function h(board) return board.tiles[1] end");
    folder_write("few.csv", "board,h\n" COURSE_BOARD ",20\n");
}

/* Of any size, though mostly a small one; half of them cannot be solved. */
static Text some_board(Monkey *monkey) {
    const int sides = monkey_pick(monkey, 3) == 0 ? 9 : 3;
    const uint8_t columns = (uint8_t)(2 + monkey_pick(monkey, sides));
    const BoardSize size = {columns, (uint8_t)(2 + monkey_pick(monkey, sides))};
    uint8_t tiles[MAX_CELLS] = {0};
    for (int cell = 0; cell < size_cells(size); cell++) {
        const int other = monkey_pick(monkey, cell + 1);
        tiles[cell] = tiles[other];
        tiles[other] = (uint8_t)cell;
    }
    const Board board = board_from_tiles(size, tiles);
    return board_text(&board);
}

static void scribble_on(Monkey *monkey, Text *text, int length, int bytes) {
    for (int i = 0; i < bytes && length > 0; i++)
        text->text[monkey_pick(monkey, length)] = (char)(1 + monkey_pick(monkey, UINT8_MAX));
}

static Text some_text(Monkey *monkey) {
    const int kind = monkey_pick(monkey, 6);
    Text text =
        kind < 2 ? text_of("%s", texts[monkey_pick(monkey, COUNT_OF(texts))]) : some_board(monkey);
    if (kind == 3) {
        text_append(&text, "\n\n%s", some_board(monkey).text);
    } else if (kind == 4) {
        scribble_on(monkey, &text, (int)strlen(text.text), 1);
    } else if (kind == 5) {
        const int length = 1 + monkey_pick(monkey, TEXT_CAPACITY - 1);
        text = text_of("%*s", length, "");
        scribble_on(monkey, &text, length, 3 * length);
    }
    return text;
}

void monkey_paste(Monkey *monkey) {
    shell_paste(monkey->shell, some_text(monkey).text);
}

void monkey_drop(Monkey *monkey) {
    if (monkey_pick(monkey, 4) == 0)
        shell_drop_text(monkey->shell, some_text(monkey).text);
    else
        shell_drop_file(monkey->shell, files[monkey_pick(monkey, COUNT_OF(files))]);
}
