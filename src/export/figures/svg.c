#include "export/figures/svg.h"
#include "tilescope/search/cost_wording.h"

#include <math.h>

static const float TITLE_SIZE = 18;
static const float LINE_SIZE = 13;
static const float LINE_HEIGHT = 20;
static const float HEADING_GAP = 20;

/* The viewer chooses the font, so a letter's width is a generous guess, as a share of its size. */
static const float LETTER_WIDTH = 0.53F;

/* The heading wraps to the figure's width, but within these. */
static const float NARROWEST_HEADING = 520;
static const float WIDEST_HEADING = 1100;

static const float TILE_GAP = 0.07F;

Svg svg_for(Writing *writing) {
    const Theme *theme = writing->request.theme == THEME_DARK ? &theme_dark : &theme_light;
    const Subject *subject = &writing->subject;
    return (Svg){&writing->file, theme, theme->series[subject->hue],
                 &subject->searches[0].job.goal};
}

Figure svg_colour(Colour colour) {
    Figure name = {"none"};
    if (colour != 0)
        (void)snprintf(name.text, sizeof name.text, "#%06x", colour & 0xffffffU);
    return name;
}

Text heading_puzzle(const Subject *subject) {
    const Job *job = &subject->searches[0].job;
    enum { MOST_CELLS_TO_LIST = 25 };
    Text text = {{0}};
    if (size_cells(job->start.size) <= MOST_CELLS_TO_LIST)
        text =
            text_of("From %s to %s. ", board_text(&job->start).text, board_text(&job->goal).text);
    text_append(&text, "Moves name where the %s goes.",
                subject->moves_of == MOVES_OF_BLANK ? "blank" : "tile");
    if (!costs_are_unit(&job->config.costs))
        text_append(&text, " %s", costs_sentence(&job->config.costs).text);
    return text;
}

static void print_escaped(const Svg *svg, TextSpan text) {
    for (size_t i = 0; i < text.length; i++) {
        if (strchr("<>&", text.start[i]))
            output_print(svg->file, "&#%d;", text.start[i]);
        else
            output_write(svg->file, &text.start[i], 1);
    }
}

static void print_text(const Svg *svg, Point at, Font font, Colour colour, TextSpan text) {
    static const char *const faces[FACE_COUNT] = {
        [FACE_REGULAR] = "",
        [FACE_BOLD] = " font-weight=\"600\"",
        [FACE_MONO] = " font-family=\"'JetBrains Mono', Menlo, Consolas, monospace\""};
    output_print(svg->file, "<text x=\"%.1f\" y=\"%.1f\" font-size=\"%.3g\" fill=\"%s\"%s>", at.x,
                 at.y + font.size * 0.36F, font.size, svg_colour(colour).text, faces[font.face]);
    print_escaped(svg, text);
    output_print(svg->file, "</text>\n");
}

void svg_centred_text(const Svg *svg, Point centre, Font font, Colour colour, const char *text) {
    print_text(svg, centre, font, colour, span_of(text));
}

static TextSpan first_line(const char *text, size_t most_letters) {
    size_t length = strlen(text);
    if (length > most_letters) {
        for (length = most_letters; length > 0 && text[length] != ' ';)
            length--;
    }
    return (TextSpan){text, length > 0 ? length : strcspn(text, " ")};
}

static float flow_text(const Svg *svg, Rect box, Font font, float line_height, Colour colour,
                       const char *text) {
    float height = 0;
    for (const char *rest = text; *rest; rest += strspn(rest, " ")) {
        const TextSpan line = first_line(rest, (size_t)(box.w / (font.size * LETTER_WIDTH)));
        if (colour != 0)
            print_text(svg, (Point){box.x, box.y + height + line_height / 2}, font, colour, line);
        height += line_height;
        rest += line.length;
    }
    return height;
}

float svg_paragraph(const Svg *svg, Rect box, Font font, float line_height, Colour colour,
                    const char *text) {
    if (colour == 0)
        return flow_text(svg, box, font, line_height, 0, text);
    output_print(svg->file, "<g text-anchor=\"start\">\n");
    const float height = flow_text(svg, box, font, line_height, colour, text);
    output_print(svg->file, "</g>\n");
    return height;
}

/* Returns the height it takes. Unless `is_drawn`, that is all it does. */
static float flow_heading(const Svg *svg, const Heading *heading, float width, bool is_drawn) {
    const Theme *theme = svg->theme;
    const struct {
        const char *text;
        Font font;
        Colour colour;
    } parts[] = {{heading->title.text, {FACE_BOLD, TITLE_SIZE}, theme->text},
                 {heading->puzzle.text, {FACE_REGULAR, LINE_SIZE}, theme->text_dim},
                 {heading->legend.text, {FACE_REGULAR, LINE_SIZE}, theme->text_dim},
                 {heading->omission.text, {FACE_REGULAR, LINE_SIZE}, theme->warning}};
    float height = 0;
    for (int i = 0; i < COUNT_OF(parts); i++) {
        const Font font = parts[i].font;
        const float line_height = roundf(LINE_HEIGHT * font.size / LINE_SIZE);
        height += flow_text(svg, (Rect){SVG_MARGIN, SVG_MARGIN + height, width, 0}, font,
                            line_height, is_drawn ? parts[i].colour : 0, parts[i].text);
    }
    return height;
}

static void print_root(const Svg *svg, const char *title, float width, float height) {
    output_print(
        svg->file,
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%.0f\" height=\"%.0f\" "
        "viewBox=\"0 0 %.0f %.0f\" font-family=\"Inter, Helvetica, Arial, sans-serif\">\n<title>",
        width, height, width, height);
    print_escaped(svg, span_of(title));
    output_print(svg->file, "</title>\n");
}

void svg_begin(const Svg *svg, const Heading *heading, Point size) {
    const float heading_width = clamp_float(size.x, NARROWEST_HEADING, WIDEST_HEADING);
    const float top = SVG_MARGIN + flow_heading(svg, heading, heading_width, false) + HEADING_GAP;
    const float width = ceilf(max_float(size.x, heading_width) + 2 * SVG_MARGIN);
    const float height = ceilf(top + size.y + SVG_MARGIN);
    print_root(svg, heading->title.text, width, height);
    svg_box(svg, (Rect){0, 0, width, height}, 0, svg->theme->panel, 0, 0);
    flow_heading(svg, heading, heading_width, true);
    output_print(svg->file, "<g text-anchor=\"middle\" transform=\"translate(%.0f %.0f)\">\n",
                 (width - size.x) / 2, top);
}

void svg_begin_page(const Svg *svg, const char *title, Point size) {
    print_root(svg, title, size.x, size.y);
    output_print(svg->file, "<style>@page { margin: 12mm }</style>\n");
    svg_box(svg, (Rect){0, 0, size.x, size.y}, 0, svg->theme->panel, 0, 0);
    output_print(svg->file, "<g text-anchor=\"middle\">\n");
}

void svg_end(const Svg *svg) {
    output_print(svg->file, "</g>\n</svg>\n");
}

void svg_box(const Svg *svg, Rect rect, float radius, Colour fill, Colour edge, float thickness) {
    output_print(
        svg->file,
        "<rect x=\"%.1f\" y=\"%.1f\" width=\"%.1f\" height=\"%.1f\" rx=\"%.2g\" fill=\"%s\"",
        rect.x, rect.y, rect.w, rect.h, radius, svg_colour(fill).text);
    if (edge != 0)
        output_print(svg->file, " stroke=\"%s\" stroke-width=\"%g\"", svg_colour(edge).text,
                     thickness);
    output_print(svg->file, "/>\n");
}

Point svg_board_size(BoardSize size, float pitch) {
    return (Point){pitch * ((float)size.columns + TILE_GAP), pitch * ((float)size.rows + TILE_GAP)};
}

void svg_board(const Svg *svg, Point corner, float pitch, const Board *board, int moved_tile) {
    const Theme *theme = svg->theme;
    const Point size = svg_board_size(board->size, pitch);
    const float gap = pitch * TILE_GAP;
    const Font font = {FACE_BOLD, pitch * (size_cells(board->size) > 10 ? 0.46F : 0.54F)};
    output_print(svg->file, "<g class=\"board\"><title>%s</title>\n", board_text(board).text);
    svg_box(svg, (Rect){corner.x, corner.y, size.x, size.y}, pitch * 0.16F, theme->well, 0, 0);
    for (int cell = 0; cell < size_cells(board->size); cell++) {
        const int tile = board->tiles[cell];
        if (tile == BLANK)
            continue;
        const int row = cell / board->size.columns;
        const Rect rect = {corner.x + gap + pitch * (float)(cell % board->size.columns),
                           corner.y + gap + pitch * (float)row, pitch - gap, pitch - gap};
        const Colour resting = tile == svg->goal->tiles[cell] ? theme->tile_home : theme->tile;
        const Colour fill = tile == moved_tile ? svg->hue : resting;
        svg_box(svg, rect, pitch * 0.1F, fill, 0, 0);
        svg_centred_text(svg, rect_centre(rect), font, theme_ink_on(theme, fill),
                         figure_count(tile).text);
    }
    output_print(svg->file, "</g>\n");
}
