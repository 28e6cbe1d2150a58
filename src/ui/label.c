/* Fits text into a box. A text that is too large is set in a smaller font. If that is not
 * enough, a label is cut with an ellipsis, and a paragraph, which is wrapped at spaces, loses
 * its last lines. */
#include "tilescope/ui/label.h"

#include <math.h>
#include <string.h>

enum { LONGEST_FORMULA = 14 }; /* in bytes; a longer one is a sum, which may wrap */

static const char OPERATORS[] = "=+";
static const float LINE_HEIGHT = 1.4F;
static const float SPACE_WIDTH = 0.285F;
static const float SMALLEST_SIZE = 10;

/* Text is laid out in whole pixels, so it may exceed a box by a rounding error. */
static const float SLACK = 0.6F;

Font ui_legible(const Ui *ui, Font font) {
    return (Font){font.face, max_float(font.size, ui->least_font_size)};
}

static float span_width(Ui *ui, Font font, TextSpan text) {
    return fonts_width(ui->fonts, ui->canvas, ui_legible(ui, font), text);
}

float ui_width(Ui *ui, Font font, const char *text) {
    return span_width(ui, font, span_of(text));
}

const char *ui_fitting(Ui *ui, Font font, float width, const char *full, const char *brief) {
    return ui_width(ui, font, full) <= width ? full : brief;
}

/* Numbers may shrink further than words, because a cut number would mislead. */
static bool can_shrink(const Ui *ui, Font font, Font original) {
    const float least_share = font.face == FACE_MONO ? 0.4F : 0.78F;
    const float smallest = max_float(SMALLEST_SIZE, ui->least_font_size);
    return font.size - 1 >= max_float(smallest, original.size * least_share);
}

static void note_cut(Ui *ui, const char *text) {
    ui->cut_texts++;
    ui->last_cut_text = text_of("%s", text);
}

static Text cut_to_width(Ui *ui, Font font, const char *text, float width) {
    size_t length = strlen(text);
    length = (size_t)((float)length * clamp_float(width / ui_width(ui, font, text), 0, 1));
    for (; length > 0; length--) {
        if (byte_continues_character(text[length]))
            continue;
        const Text cut = text_of("%.*s…", (int)length, text);
        if (ui_width(ui, font, cut.text) <= width)
            return cut;
    }
    return (Text){{0}};
}

static void draw_line(Ui *ui, Font font, TextSpan text, Point at, float width, Colour colour) {
    fonts_draw(ui->fonts, ui->canvas, font, text, at, colour);
    if (ui->on_label)
        ui->on_label(ui->canvas, (Rect){at.x, at.y - font.size / 2, width, font.size},
                     text_of("%.*s", (int)text.length, text.start).text);
}

float ui_label(Ui *ui, Rect box, Font font, Colour colour, Align align, const char *text) {
    const Font original = ui_legible(ui, font);
    font = original;
    while (ui_width(ui, font, text) > box.w + SLACK && can_shrink(ui, font, original))
        font.size--;
    Text cut;
    if (text[0] != '\0' && ui_width(ui, font, text) > box.w + SLACK) {
        note_cut(ui, text);
        cut = cut_to_width(ui, font, text, box.w);
        text = cut.text;
    }
    const float width = ui_width(ui, font, text);
    const Point at = {box.x + (box.w - width) * (float)align / 2, rect_centre(box).y};
    draw_line(ui, font, span_of(text), at, width, colour);
    return width;
}

/* Anything longer, such as a path, may be broken. Its characters are measured one by one, which
 * misses their kerning, so they get a little less than the whole line. */
enum { LONGEST_REAL_WORD = 24 };
static const float SHARE_FOR_A_BROKEN_WORD = 0.9F;

/* Whether the space at `at` has an operator on either side, as in "f = g + h". */
static bool is_within_formula(const char *text, size_t at) {
    const bool is_after = at >= 2 && text[at - 2] == ' ' && strchr(OPERATORS, text[at - 1]);
    return is_after || (text[at + 1] && strchr(OPERATORS, text[at + 1]) && text[at + 2] == ' ');
}

typedef struct {
    TextSpan words;
    float width;
} WrappedLine;

/* As many whole characters as fit, and at least one. */
static WrappedLine start_of_word(Ui *ui, Font font, TextSpan word, float room) {
    WrappedLine line = {.words = {word.start, 0}};
    for (size_t end = 1, begun = 0; end <= word.length; end++) {
        if (end < word.length && byte_continues_character(word.start[end]))
            continue;
        const float wider =
            line.width + span_width(ui, font, (TextSpan){word.start + begun, end - begun});
        if (begun > 0 && wider > room * SHARE_FOR_A_BROKEN_WORD)
            break;
        line = (WrappedLine){{word.start, end}, wider};
        begun = end;
    }
    line.width = span_width(ui, font, line.words);
    return line;
}

/* The words of `text` that fit a line. They are measured one by one, so that trying line breaks
 * fills the cache with no half-lines. A short formula goes to the next line whole. */
static WrappedLine first_line(Ui *ui, Font font, const char *text, float room) {
    WrappedLine line = {.words = {text, strcspn(text, " \n")}};
    line.width = span_width(ui, font, line.words);
    if (line.width > room + SLACK && line.words.length > LONGEST_REAL_WORD)
        return start_of_word(ui, font, line.words, room);
    WrappedLine before_formula = {.width = 0};
    while (text[line.words.length] == ' ') {
        const size_t end = line.words.length;
        if (!is_within_formula(text, end))
            before_formula = line;
        const TextSpan word = {text + end + 1, strcspn(text + end + 1, " \n")};
        const float wider = line.width + font.size * SPACE_WIDTH + span_width(ui, font, word);
        if (wider > room + SLACK) {
            const size_t kept = before_formula.words.length;
            return kept > 0 && end - kept <= LONGEST_FORMULA ? before_formula : line;
        }
        line = (WrappedLine){{text, end + 1 + word.length}, wider};
    }
    return line;
}

/* Lines that do not fit the box are counted but not drawn. */
static Point flow_words(Ui *ui, Rect box, Font font, Colour colour, const char *text) {
    font = ui_legible(ui, font);
    const float line_height = roundf(font.size * LINE_HEIGHT);
    Point size = {0, 0};
    while (*text) {
        const WrappedLine line = first_line(ui, font, text, box.w);
        size = (Point){max_float(size.x, line.width), size.y + line_height};
        if (size.y <= box.h + SLACK)
            draw_line(ui, font, line.words, (Point){box.x, box.y + size.y - line_height / 2},
                      line.width, colour);
        text += line.words.length;
        text += *text == ' ' || *text == '\n';
    }
    return size;
}

Point ui_paragraph_size(Ui *ui, float width, Font font, const char *text) {
    return flow_words(ui, (Rect){0, 0, width, 0}, font, 0, text);
}

static Font font_to_fit(Ui *ui, Rect box, Font font, const char *text) {
    const Font original = ui_legible(ui, font);
    font = original;
    while (ui_paragraph_size(ui, box.w, font, text).y > box.h + SLACK &&
           can_shrink(ui, font, original))
        font.size--;
    return font;
}

void ui_paragraph(Ui *ui, Rect box, Font font, Colour colour, const char *text) {
    const Point size = flow_words(ui, box, font_to_fit(ui, box, font, text), colour, text);
    if (size.x > box.w + SLACK || size.y > box.h + SLACK)
        note_cut(ui, text);
}

void ui_paragraph_middle(Ui *ui, Rect box, Font font, Colour colour, const char *text) {
    font = font_to_fit(ui, box, font, text);
    const float height = min_float(ui_paragraph_size(ui, box.w, font, text).y, box.h);
    ui_paragraph(ui, rect_middle(box, height), font, colour, text);
}
