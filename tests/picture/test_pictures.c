/* Reading, refusing and scaling pictures. */
#include "tilescope/picture/picture.h"
#include "tilescope/puzzle/random.h"

#include "picture/files.h"
#include "support/testing.h"

#include <sys/stat.h>
#include <unistd.h>

#define RED RGB(0xff0000)
#define GREEN RGB(0x00ff00)
#define BLUE RGB(0x0000ff)
#define WHITE RGB(0xffffff)
#define BLACK RGB(0x000000)
#define YELLOW RGB(0xffff00)
#define INSERT(file, at, literal) insert_bytes(file, at, literal, sizeof(literal) - 1)

enum { JPEG_ERROR = 6, AFTER_PNG_HEADER = 33 };

static const Colour six[] = {RED, GREEN, BLUE, WHITE, BLACK, YELLOW};
static const Patchwork patches = {six, 3, 2, 16};

static int difference(Colour a, Colour b) {
    int most = 0;
    for (int shift = 0; shift < 32; shift += 8)
        most = max_int(most, abs((int)(a >> shift & 0xff) - (int)(b >> shift & 0xff)));
    return most;
}

static Image load_at(const Bytes *file, int width, int height) {
    Text error;
    Picture *picture = picture_load(save("image", file).text, &error);
    if (!picture)
        FAIL("%s", error.text);
    const Image image = picture_at_size(picture, width, height);
    picture_release(picture);
    assert_non_null(image.pixels);
    return image;
}

/* Looks at the middle of each patch. */
static void assert_shows(const Bytes *file, Patchwork expected, int tolerance) {
    const int side = expected.side;
    Image image = load_at(file, expected.columns * side, expected.rows * side);
    for (int i = 0; i < expected.columns * expected.rows; i++) {
        const Colour seen = image_row(&image, i / expected.columns * side +
                                                  side / 2)[i % expected.columns * side + side / 2];
        if (difference(seen, expected.colours[i]) > tolerance)
            FAIL("patch %d is %08x, not %08x", i, seen, expected.colours[i]);
    }
    image_free(&image);
}

static void assert_refused(const char *path, const char *cause) {
    Text error;
    assert_null(picture_load(path, &error));
    assert_contains(error.text, picture_file_name(path));
    assert_contains(error.text, cause);
}

TEST(every_shade_of_a_png_comes_back_as_itself) {
    Colour shades[256];
    for (uint32_t i = 0; i < 256; i++)
        shades[i] = RGB(i << 16 | (255 - i) << 8 | (i * 7 & 0xff));
    const Patchwork all = {shades, 16, 16, 1};
    const Bytes file = png_of(all);
    assert_shows(&file, all, 0);
}

TEST(a_picture_is_cropped_about_its_middle) {
    const Bytes file = png_of(patches);
    assert_shows(&file, (Patchwork){(Colour[]){GREEN, BLACK}, 1, 2, 5}, 0);
    const Bytes tall = png_of((Patchwork){six, 2, 3, 16});
    assert_shows(&tall, (Patchwork){(Colour[]){BLUE, WHITE}, 2, 1, 100}, 0);
}

/* Half of white's light is 188 in sRGB: 1.055 * 0.5^(1 / 2.4) - 0.055 = 0.7354. */
TEST(shrinking_averages_the_light) {
    static Colour checks[260 * 260];
    for (int i = 0; i < COUNT_OF(checks); i++)
        checks[i] = (i + i / 260) % 2 ? WHITE : BLACK;
    const Bytes file = png_of((Patchwork){checks, 260, 260, 1});
    for (int side = 1; side <= 130; side += 43) {
        Image image = load_at(&file, side, side);
        for (int i = 0; i < side * side; i++)
            assert_in_range(difference(image.pixels[i], RGB(0xbcbcbc)), 0, 1);
        image_free(&image);
    }
}

TEST(what_is_transparent_gets_a_backdrop_that_shows_the_drawing) {
    const Bytes dark = png_of((Patchwork){(Colour[]){BLACK, 0x00ff0000, 0x80000000}, 3, 1, 4});
    assert_shows(&dark, (Patchwork){(Colour[]){BLACK, RGB(0xf6f3ec), RGB(0x7b7976)}, 3, 1, 4}, 1);
    const Bytes light = png_of((Patchwork){(Colour[]){WHITE, 0x00ffffff}, 2, 1, 4});
    assert_shows(&light, (Patchwork){(Colour[]){WHITE, RGB(0x33405a)}, 2, 1, 4}, 0);
}

/* Two pixels, of the greys 0x40 and 0x80, of which a tRNS chunk makes the second transparent. */
TEST(a_grey_png_may_have_a_transparent_shade) {
    Bytes file = {.length = 0};
    INSERT(&file, 0,
           "\x89\x50\x4e\x47\x0d\x0a\x1a\x0a"
           "\x00\x00\x00\x0d\x49\x48\x44\x52\x00\x00\x00\x02\x00\x00\x00\x01\x08\x00\x00\x00\x00"
           "\xd1\x49\x20\x56"
           "\x00\x00\x00\x02\x74\x52\x4e\x53\x00\x80\x9b\x2b\x4e\x18"
           "\x00\x00\x00\x0b\x49\x44\x41\x54\x78\x9c\x63\x70\x68\x00\x00\x01\x03\x00\xc1\xd4\x21"
           "\xe0\xfa"
           "\x00\x00\x00\x00\x49\x45\x4e\x44\xae\x42\x60\x82");
    assert_shows(&file, (Patchwork){(Colour[]){RGB(0x404040), RGB(0xf6f3ec)}, 2, 1, 1}, 0);
}

/* Exif names the sides on which the stored first row and first column belong. */
TEST(a_photograph_is_turned_as_its_exif_tag_says) {
    static const Colour upright[9][6] = {
        [1] = {RED, GREEN, BLUE, WHITE, BLACK, YELLOW}, /* top, left */
        [2] = {BLUE, GREEN, RED, YELLOW, BLACK, WHITE}, /* top, right */
        [3] = {YELLOW, BLACK, WHITE, BLUE, GREEN, RED}, /* bottom, right */
        [4] = {WHITE, BLACK, YELLOW, RED, GREEN, BLUE}, /* bottom, left */
        [5] = {RED, WHITE, GREEN, BLACK, BLUE, YELLOW}, /* left, top */
        [6] = {WHITE, RED, BLACK, GREEN, YELLOW, BLUE}, /* right, top */
        [7] = {YELLOW, BLUE, BLACK, GREEN, WHITE, RED}, /* right, bottom */
        [8] = {BLUE, YELLOW, GREEN, BLACK, RED, WHITE}, /* left, bottom */
    };
    char big[] = "\xff\xe1\0\42Exif\0\0MM\0*\0\0\0\10\0\1\1\22\0\3\0\0\0\1\0?\0\0\0\0\0\0";
    char little[] = "\xff\xe1\0\42Exif\0\0II*\0\10\0\0\0\1\0\22\1\3\0\1\0\0\0?\0\0\0\0\0\0\0";
    for (int tag = 0; tag <= 9; tag++) {
        big[29] = little[28] = (char)tag;
        const int meant = tag >= 1 && tag <= 8 ? tag : 1;
        const Patchwork expected = {upright[meant], meant < 5 ? 3 : 2, meant < 5 ? 2 : 3, 16};
        for (int order = 0; order < 2; order++) {
            Bytes file = jpeg_of(patches);
            insert_bytes(&file, 2, order ? big : little, sizeof big - 1);
            assert_shows(&file, expected, JPEG_ERROR);
        }
    }
}

/* One flat block for each ink, coded as 0, three bits of level, 0. Files hold inks inverted, so
 * 111 is none and 000 is full: here magenta and yellow, which make red. */
TEST(a_jpeg_for_print_has_its_colours) {
    uint8_t steps[64];
    memset(steps, 255, sizeof steps);
    Bytes file = {.length = 0};
    INSERT(&file, 0, "\xff\xd8\xff\xdb\0\103\0");
    insert_bytes(&file, file.length, steps, sizeof steps);
    INSERT(&file, file.length,
           "\xff\xc0\0\24\10\0\10\0\10\4\1\21\0\2\21\0\3\21\0\4\21\0"
           "\xff\xc4\0\24\0\1\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\3"
           "\xff\xc4\0\24\20\1\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0"
           "\xff\xda\0\16\4\1\0\2\0\3\0\4\0\0\77\0"
           "\x70\x00\xef\xff\xd9");
    assert_shows(&file, (Patchwork){(Colour[]){RED}, 1, 1, 8}, 0);
}

TEST(what_surrounds_the_pixels_does_not_matter) {
    Bytes png = png_of(patches);
    INSERT(&png, AFTER_PNG_HEADER, "\0\0\0\4iCCPjunk\0\0\0\0");
    INSERT(&png, png.length, "more");
    assert_shows(&png, patches, 0);
    Bytes jpeg = jpeg_of(patches);
    INSERT(&jpeg, 2, "\xff\xe1\0\6\xff\xd8\xff\xd9"); /* as a thumbnail ends */
    INSERT(&jpeg, jpeg.length, "a video, as telephones append");
    assert_shows(&jpeg, patches, JPEG_ERROR);
}

TEST(a_file_cut_short_anywhere_is_refused) {
    const Bytes whole[] = {png_of(patches), jpeg_of(patches)};
    for (int i = 0; i < COUNT_OF(whole); i++) {
        for (Bytes file = whole[i]; --file.length >= 4;)
            assert_refused(save("short", &file).text, "is cut short");
    }
}

TEST(any_changed_byte_among_the_pixels_of_a_png_is_noticed) {
    const Bytes whole = png_of(patches);
    for (size_t at = whole.length - 40; at < whole.length - 12; at++) {
        Bytes file = whole;
        file.bytes[at] ^= 0x10;
        assert_refused(save("changed", &file).text, "is damaged: a checksum does not match");
    }
}

TEST(random_damage_gives_a_picture_or_a_reason) {
    Bytes whole[] = {png_of(patches), jpeg_of(patches)};
    INSERT(&whole[1], 2, "\xff\xe1\0\36Exif\0\0MM\0*\0\0\0\10\0\1\1\22\0\3\0\0\0\1\0\6\0\0");
    Random random = random_seeded(5);
    for (int round = 0; round < 300; round++) {
        Bytes file = whole[round % 2];
        const uint32_t reach = round % 4 == 1 ? 34 : (uint32_t)file.length;
        file.bytes[random_below(&random, reach)] ^= (uint8_t)(1 << random_below(&random, 8));
        Text error = {""};
        Picture *picture = picture_load(save("damaged", &file).text, &error);
        if (!picture)
            assert_contains(error.text, "damaged\" is ");
        picture_release(picture);
    }
}

/* Nothing follows these headers, so the size was judged before any pixel. */
TEST(an_enormous_image_is_refused_by_its_header) {
    Bytes file = {.length = 0};
    INSERT(&file, 0,
           "\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\1\x86\xa0\0\1\x86\xa0\10\2\0\0\0\x27\x30\x9c\x9f");
    assert_refused(save("vast", &file).text,
                   "is too large: 100,000 by 100,000 pixels, and the limits are 80 megapixels and "
                   "32,768 on a side");
    const struct {
        int width, height;
        const char *cause;
    } sizes[] = {{10000, 8000, "cut short"},  {10000, 8001, "too large: 10,000 by 8,001"},
                 {32768, 1, "cut short"},     {1, 32769, "too large"},
                 {65535, 65535, "too large"}, {0, 8, "no width"}};
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        const int w = sizes[i].width;
        const int h = sizes[i].height;
        file = (Bytes){{0xff, 0xd8, 0xff, 0xc0, 0, 11, 8, (uint8_t)(h >> 8), (uint8_t)h,
                        (uint8_t)(w >> 8), (uint8_t)w, 1, 1, 0x11, 0},
                       15};
        assert_refused(save("vast", &file).text, sizes[i].cause);
    }
    file = jpeg_of(patches);
    const Text path = save("vast", &file);
    assert_int_equal(truncate(path.text, (64 << 20) + 1), 0);
    assert_refused(path.text, "the limit for an image file is 64 MB");
    for (int scan = 0; scan < 100; scan++)
        INSERT(&file, file.length - 2, "\xff\xda\0\2");
    assert_refused(save("vast", &file).text, "more than 100 scans");
}

TEST(what_is_no_png_or_jpeg_is_refused_as_what_it_is) {
    assert_refused(path_of("absent.png").text, "No such file");
    assert_refused(save("empty", &(Bytes){"", 0}).text, "is empty");
    assert_refused(save("words", &(Bytes){"1 2 3", 5}).text, "is not a PNG or JPEG");
    assert_refused(save("animation", &(Bytes){"GIF89a", 6}).text, "is a GIF image; save it as PNG");
    assert_int_equal(mkdir(path_of("folder").text, 0700), 0);
    assert_refused(path_of("folder").text, "is a folder");
    assert_int_equal(mkfifo(path_of("pipe").text, 0600), 0);
    assert_refused(path_of("pipe").text, "is a pipe");
    assert_false(picture_is_meant(path_of("pipe").text));
}

TEST(an_image_is_known_by_its_first_bytes_or_its_name) {
    const Bytes png = png_of(patches);
    assert_true(picture_is_meant(save("board.txt", &png).text));
    assert_true(picture_is_meant(save("animation", &(Bytes){"GIF89a", 6}).text));
    assert_true(picture_is_meant(save("page.JPG", &(Bytes){"<html>", 6}).text));
    assert_false(picture_is_meant(save("board.txt", &(Bytes){"1 2/3 0", 7}).text));
}

enum { PIECE = 16, CUTS = 10 };

static Colour in_piece(const Image *image, int piece, int pixel) {
    return image_row(image,
                     piece / CUTS * PIECE + pixel / PIECE)[piece % CUTS * PIECE + pixel % PIECE];
}

TEST(each_piece_of_the_built_in_picture_is_detailed_and_unique) {
    Picture *picture = picture_built_in();
    Image image = picture_at_size(picture, CUTS * PIECE, CUTS * PIECE);
    for (int piece = 0; piece < CUTS * CUTS; piece++) {
        int contrast = 0;
        for (int i = 0; i < PIECE * PIECE; i++)
            contrast = max_int(contrast,
                               difference(in_piece(&image, piece, i), in_piece(&image, piece, 0)));
        assert_in_range(contrast, 32, 255);
        for (int other = 0; other < piece; other++) {
            int total = 0;
            for (int i = 0; i < PIECE * PIECE; i++)
                total += difference(in_piece(&image, piece, i), in_piece(&image, other, i));
            assert_in_range(total / (PIECE * PIECE), 8, 255);
        }
    }
    image_free(&image);
    picture_release(picture);
}

/* The tags of two blocks in the order of the file, where 0 is no orientation. 6 is meant. */
TEST(the_first_orientation_holds_among_several_exif_blocks) {
    static const char tags[][2] = {{6, 0}, {6, 1}, {6, 3}, {0, 6}};
    const Patchwork turned = {(Colour[]){WHITE, RED, BLACK, GREEN, YELLOW, BLUE}, 2, 3, 16};
    char segment[] = "\xff\xe1\0\42Exif\0\0MM\0*\0\0\0\10\0\1\1\22\0\3\0\0\0\1\0?\0\0\0\0\0\0";
    char chunk[] = "\0\0\0\32"
                   "eXIfMM\0*\0\0\0\10\0\1\1\22\0\3\0\0\0\1\0?\0\0\0\0\0\0CRC.";
    for (int i = 0; i < COUNT_OF(tags); i++) {
        Bytes jpeg = jpeg_of(patches);
        Bytes png = png_of(patches);
        for (int block = 1; block >= 0; block--) {
            segment[29] = chunk[27] = tags[i][block];
            insert_bytes(&jpeg, 2, segment, sizeof segment - 1);
            insert_bytes(&png, AFTER_PNG_HEADER, chunk, sizeof chunk - 1);
        }
        assert_shows(&jpeg, turned, JPEG_ERROR);
        assert_shows(&png, turned, 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_shade_of_a_png_comes_back_as_itself),
        cmocka_unit_test(a_picture_is_cropped_about_its_middle),
        cmocka_unit_test(shrinking_averages_the_light),
        cmocka_unit_test(what_is_transparent_gets_a_backdrop_that_shows_the_drawing),
        cmocka_unit_test(a_grey_png_may_have_a_transparent_shade),
        cmocka_unit_test(a_photograph_is_turned_as_its_exif_tag_says),
        cmocka_unit_test(a_jpeg_for_print_has_its_colours),
        cmocka_unit_test(what_surrounds_the_pixels_does_not_matter),
        cmocka_unit_test(a_file_cut_short_anywhere_is_refused),
        cmocka_unit_test(any_changed_byte_among_the_pixels_of_a_png_is_noticed),
        cmocka_unit_test(random_damage_gives_a_picture_or_a_reason),
        cmocka_unit_test(an_enormous_image_is_refused_by_its_header),
        cmocka_unit_test(what_is_no_png_or_jpeg_is_refused_as_what_it_is),
        cmocka_unit_test(an_image_is_known_by_its_first_bytes_or_its_name),
        cmocka_unit_test(each_piece_of_the_built_in_picture_is_detailed_and_unique),
        cmocka_unit_test(the_first_orientation_holds_among_several_exif_blocks),
    };
    return cmocka_run_group_tests(tests, files_open, files_close);
}
