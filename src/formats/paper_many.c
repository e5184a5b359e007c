/* The mazes of --count on paper. Each sheet is a grid of boxes over a few lines that hold for all of them. A
 * box has a title with any name and the seed, the drawing, and perhaps some lines of its own. */
#include "design/describe.h"
#include "drawing/paragraph.h"
#include "formats/paper.h"
#include "recipe/command.h"

enum {
    BOX_GAP = 6000,
    BOX_TITLE_SIZE = 4200,
    BOX_TITLE_ROOM = 7000,
    OWN_LINES = 4, /* in a box whose solution is told in moves */
};

typedef struct {
    int columns, rows;
    int width, height; /* of a box */
    Figure figure;
} Boxes;

static Lines common_lines(const Plate *plate, const Caption *caption, bool with_solution) {
    Description description = design_describe(plate->designs);
    Lines lines = {0};
    Buffer text = {0};
    if (!caption->lists_moves)
        lines_add_wrapped(&lines, &description.holding, ROOM_WIDTH);
    buffer_add_text(&text, buffer_text(&caption->instructions));
    lines_add_wrapped(&lines, &text, ROOM_WIDTH);
    if (with_solution)
        recipe_short_command(&plate->recipe, &text);
    lines_add_wrapped(&lines, &text, ROOM_WIDTH);
    description_free(&description);
    return lines;
}

/* The most boxes that keep the drawings near their true size, but at least two. */
static Boxes choose_layout(const Design *design, const Caption *caption, int room_height) {
    static const Point2 grids[] = {{4, 4}, {3, 4}, {3, 3}, {2, 4}, {2, 3}, {2, 2}, {1, 3}, {2, 1}, {1, 2}};
    const double least_scale = 0.9;
    const int own_lines = caption->lists_moves ? OWN_LINES : 0;
    Boxes best = {0};
    for (int i = 0; i < COUNT_OF(grids) && best.figure.scale < least_scale; i++) {
        Boxes layout = {grids[i].x, grids[i].y, (ROOM_WIDTH + BOX_GAP) / grids[i].x - BOX_GAP,
                        room_height / grids[i].y - BOX_GAP};
        const int for_figure = layout.height - BOX_TITLE_ROOM - own_lines * LINE_STEP;
        layout.figure = design_kind(design)->artist->fit(design, layout.width, for_figure, false);
        if (!best.columns || layout.figure.scale > best.figure.scale)
            best = layout;
    }
    return best;
}

/* Moves that take more than their room are left to the drawing. */
static Lines own_lines(const Design *design, bool with_solution, int width) {
    Description description = design_describe(design);
    Lines lines = {0};
    Buffer text = {0};
    buffer_printf(&text, "%s Moves: %s", buffer_text(&description.holding), buffer_text(&description.moves));
    if (with_solution)
        lines_add_wrapped(&lines, &text, width);
    if (lines.count > OWN_LINES)
        lines_free(&lines);
    if (!lines.count)
        lines_add_wrapped(&lines, &description.holding, width);
    buffer_free(&text);
    description_free(&description);
    return lines;
}

static void draw_box(const Design *design, const Caption *caption, Figure figure, Frame frame,
                     bool with_solution) {
    char *title = paper_title(design, caption->noun, with_solution ? "solution" : NULL);
    const int size = paper_title_size(title, BOX_TITLE_SIZE, frame.width);
    const int left = frame.left + (caption->lists_moves ? 0 : (frame.width - text_width(title, size)) / 2);
    page_text(frame.page, (Point2){left, frame.top - BOX_TITLE_SIZE}, size, title);
    free(title);
    frame.top -= BOX_TITLE_ROOM;
    design_kind(design)->artist->draw(design, figure, frame, with_solution);
    if (caption->lists_moves) {
        Lines lines = own_lines(design, with_solution, frame.width);
        page_add_lines(frame.page, (Point2){frame.left, frame.top - figure.height}, &lines);
    }
}

static void add_sheets(const Plate *plate, bool with_solution, Pages *pages) {
    const Design *first = plate->designs;
    Caption caption = design_kind(first)->artist->caption(first);
    const int top = (A4_HEIGHT + ROOM_HEIGHT) / 2;
    int next = 0;
    while (next < plate->design_count) {
        Page page = {.width = A4_WIDTH, .height = A4_HEIGHT};
        Lines lines = common_lines(plate, &caption, with_solution);
        const int scale_line = 1;
        const int for_boxes = ROOM_HEIGHT - (lines.count + scale_line) * LINE_STEP;
        const Boxes layout = choose_layout(first, &caption, for_boxes);
        for (int box = 0; box < layout.columns * layout.rows && next < plate->design_count; box++) {
            const Frame frame = {&page, MARGIN + box % layout.columns * (layout.width + BOX_GAP),
                                 top - box / layout.columns * (layout.height + BOX_GAP), layout.width};
            draw_box(&plate->designs[next++], &caption, layout.figure, frame, with_solution);
        }
        PUSH(lines, paper_scale_line(layout.figure));
        page_add_lines(&page, (Point2){MARGIN, top - for_boxes}, &lines);
        PUSH(*pages, page);
    }
    buffer_free(&caption.instructions);
}

void paper_add_many(const Plate *plate, Pages *pages) {
    if (!recipe_part_is(&plate->recipe, PART_SOLUTION))
        add_sheets(plate, false, pages);
    add_sheets(plate, true, pages);
}
