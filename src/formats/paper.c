#include "formats/paper.h"

#include "base/label_text.h"
#include "base/limits.h"
#include "design/describe.h"
#include "drawing/paragraph.h"
#include "recipe/command.h"

enum {
    TITLE_SIZE = 6000,
    TITLE_ROOM = 13000,
    LEAST_TEXT_WIDTH = 110000,
};

static Lines caption_lines(const Design *design, const Caption *caption, bool with_solution, int width) {
    enum {
        MOST_MOVES_TEXT = 900
    };
    Description description = design_describe(design);
    Lines lines = {0};
    Buffer text = {0};
    if (!caption->template_of)
        buffer_add_text(&text, buffer_text(&description.holding));
    if (caption->instructions.size)
        buffer_printf(&text, "%s%s", text.size ? " " : "", caption->instructions.data);
    lines_add_wrapped(&lines, &text, width);
    if (with_solution && caption->lists_moves) {
        buffer_printf(&text, "Moves: %s", buffer_text(&description.moves));
        if (text.size > MOST_MOVES_TEXT)
            buffer_free(&text);
        lines_add_wrapped(&lines, &text, width);
    }
    if (!caption->template_of && description.difficulty.size) {
        buffer_printf(&text, "This maze is %s.", description.difficulty.data);
        lines_add_wrapped(&lines, &text, width);
    }
    if (with_solution || caption->template_of) /* a puzzle's sheet is for a child */
        recipe_short_command(&design->recipe, &text);
    lines_add_wrapped(&lines, &text, width);
    description_free(&description);
    return lines;
}

Figure paper_true_figure(const Design *design) {
    return design_kind(design)->artist->fit(design, ROOM_WIDTH, MAX_SIDE, true);
}

static Figure figure_on_a4(const Design *design, int caption_line_count) {
    const int gap_and_scale_line = 2;
    const int text_height = TITLE_ROOM + (caption_line_count + gap_and_scale_line) * LINE_STEP;
    return design_kind(design)->artist->fit(design, ROOM_WIDTH, ROOM_HEIGHT - text_height, false);
}

char *paper_scale_line(Figure figure) {
    if (figure.scale == 1)
        return copy_string("True to scale when printed at 100%.");
    return format_string("Not to scale: %.3g%% of the real size.", 100 * figure.scale);
}

char *paper_title(const Design *design, const char *noun, const char *ending) {
    char *name = label_on_one_line(design->recipe.label);
    char *title = format_string("%s%s%s %d%s%s", name, *name ? " - " : "", noun, design->recipe.seed,
                                ending ? ": " : "", ending ? ending : "");
    free(name);
    return title;
}

int paper_title_size(const char *title, int most, int width) {
    return (int)CLAMP((int64_t)most * width / text_width(title, most), 1, most);
}

static void add_title(Page *page, int top, const Design *design, const Caption *caption, bool with_solution) {
    const char *ending = caption->template_of ? caption->template_of : with_solution ? "solution" : NULL;
    char *title = paper_title(design, caption->noun, ending);
    const int size = paper_title_size(title, TITLE_SIZE, page->width - 2 * MARGIN);
    page_text(page, (Point2){MARGIN, top - TITLE_SIZE}, size, title);
    free(title);
}

static Page make_page(const Design *design, bool on_a4, bool with_solution) {
    const Artist *artist = design_kind(design)->artist;
    Caption caption = artist->caption(design);
    const int width = on_a4 ? ROOM_WIDTH : MAX(LEAST_TEXT_WIDTH, paper_true_figure(design).width);
    Lines lines = caption_lines(design, &caption, with_solution, width);
    const Figure figure = on_a4 ? figure_on_a4(design, lines.count) : paper_true_figure(design);
    PUSH(lines, paper_scale_line(figure));

    Page page = {.width = A4_WIDTH, .height = A4_HEIGHT};
    int top = (A4_HEIGHT + ROOM_HEIGHT) / 2;
    if (!on_a4) {
        page.width = width + 2 * MARGIN;
        page.height = TITLE_ROOM + figure.height + (lines.count + 1) * LINE_STEP + 2 * MARGIN;
        top = page.height - MARGIN;
    }
    add_title(&page, top, design, &caption, with_solution);
    const Frame frame = {.page = &page, .top = top - TITLE_ROOM, .width = page.width};
    artist->draw(design, figure, frame, with_solution);
    page_add_lines(&page, (Point2){MARGIN, frame.top - figure.height - LINE_STEP}, &lines);
    buffer_free(&caption.instructions);
    return page;
}

bool paper_is_template(const Design *design) {
    Caption caption = design_kind(design)->artist->caption(design);
    buffer_free(&caption.instructions);
    return caption.template_of != NULL;
}

static bool shows_solution(const Design *design) {
    return recipe_part_is(&design->recipe, PART_SOLUTION) ||
           (design->recipe.solution && !paper_is_template(design));
}

void paper_add_sheets(const Design *design, Pages *pages) {
    enum {
        TEMPLATE_CAPTION_LINES = 4
    };
    if (paper_is_template(design)) {
        /* A template is of no use unless it is true to scale, so a large one gets a large sheet. */
        const bool fits = figure_on_a4(design, TEMPLATE_CAPTION_LINES).scale == 1;
        PUSH(*pages, make_page(design, fits, false));
        return;
    }
    if (!recipe_part_is(&design->recipe, PART_SOLUTION))
        PUSH(*pages, make_page(design, true, false));
    if (shows_solution(design))
        PUSH(*pages, make_page(design, true, true));
}

Pages paper_single_page(const Design *design) {
    Pages pages = {0};
    PUSH(pages, make_page(design, false, shows_solution(design)));
    return pages;
}
