#include "drawing/inscription.h"

#include <string.h>

#include "base/buffer.h"
#include "base/label_text.h"
#include "drawing/font.h"
#include "geometry/clip.h"

enum {
    MOST_LINES = 12,
    EM_STEP = 100
};

typedef struct {
    Buffer text;
    bool is_small;
    /* Once the block is set: */
    Lettering lettering;
    Point2 start;
    Box ink;
} Line;

typedef LIST(Line) Block;

static void block_free(Block *block) {
    for (int i = 0; i < block->count; i++)
        buffer_free(&block->at[i].text);
    free(block->at);
}

/* Shares the text evenly among that many lines, or fewer: a word goes to the line that its middle falls in.
 * Each newline starts one more. */
static Block break_into_lines(Inscription inscription, int lines) {
    const char *text = inscription.words;
    const size_t length = strlen(text);
    Block block = {0};
    size_t current = SIZE_MAX;
    for (size_t at = strspn(text, " \n"); at < length; at += strspn(text + at, " \n")) {
        const size_t word = strcspn(text + at, " \n");
        const size_t line = (2 * at + word) * (size_t)lines / (2 * length);
        if (line != current)
            PUSH(block, (Line){0});
        Buffer *out = &block.at[block.count - 1].text;
        buffer_printf(out, "%s%.*s", line == current ? " " : "", (int)word, text + at);
        at += word;
        current = text[at + strspn(text + at, " ")] == '\n' ? SIZE_MAX : line;
    }
    if (*inscription.number) {
        Line number = {.is_small = block.count > 0};
        buffer_add_text(&number.text, inscription.number);
        PUSH(block, number);
    }
    return block;
}

/* Stacks the lines about `middle`. The spacing leaves a line of plastic between letters. */
static void set_block(Block *block, int em, Point2 middle) {
    const int spacing_per_em = 25;
    int base = 0;
    int bottom = 0;
    for (int i = 0; i < block->count; i++) {
        Line *line = &block->at[i];
        const int size = line->is_small ? MAX(em / 2, LEAST_PRINTED_EM) : em;
        line->lettering =
            (Lettering){.em = size, .spacing = size / spacing_per_em, .least_dot = LEAST_PRINTED_DOT};
        line->ink = font_measure(line->text.data, line->lettering);
        const int usual_step = size * 11 / 10; /* from one base line to the next */
        const int least_gap = size / 6;        /* between the ink of two lines */
        base = i == 0 ? -line->ink.high.y : MIN(base - usual_step, bottom - least_gap - line->ink.high.y);
        bottom = base + line->ink.low.y;
        line->start = (Point2){middle.x - box_middle(line->ink).x, middle.y + base};
    }
    for (int i = 0; i < block->count; i++)
        block->at[i].start.y -= bottom / 2;
}

static bool lies_within(const Block *block, const Outline *region) {
    Outline boxes = {0};
    for (const Line *line = block->at; line < block->at + block->count; line++)
        outline_add_box(&boxes, (Point2){line->start.x + line->ink.low.x, line->start.y + line->ink.low.y},
                        (Point2){line->start.x + line->ink.high.x, line->start.y + line->ink.high.y});
    Outline outside = clip_difference(&boxes, region);
    const bool is_within = outside.ends.count == 0;
    outline_free(&outside);
    outline_free(&boxes);
    return is_within;
}

/* 0 if even the least is too large. */
static int largest_em(Block *block, int most, const Outline *region, Point2 middle) {
    const int none = LEAST_PRINTED_EM / EM_STEP - 1;
    int fitting = none;
    int too_large = most / EM_STEP + 1;
    while (fitting + 1 < too_large) {
        const int steps = (fitting + too_large) / 2;
        set_block(block, steps * EM_STEP, middle);
        if (lies_within(block, region))
            fitting = steps;
        else
            too_large = steps;
    }
    return fitting == none ? 0 : fitting * EM_STEP;
}

/* Another line must make the letters clearly larger. Lines that the user has broken stay whole if they can.
 */
static Outline fitted_outline(Inscription inscription, const Outline *region, Point2 middle) {
    const int least_gain_percent = 115;
    int best_lines = 0;
    int best_em = 0;
    int tried_count = 0;
    for (int lines = 1; lines <= MOST_LINES && best_em * least_gain_percent < inscription.most_em * 100;
         lines++) {
        Block block = break_into_lines(inscription, lines);
        const int em =
            block.count > tried_count ? largest_em(&block, inscription.most_em, region, middle) : 0;
        if (em * 100 > best_em * least_gain_percent) {
            best_em = em;
            best_lines = lines;
        }
        tried_count = MAX(tried_count, block.count);
        block_free(&block);
        if (best_em && strchr(inscription.words, '\n'))
            break;
    }

    Outline ink = {0};
    if (!best_em)
        return ink;
    Block block = break_into_lines(inscription, best_lines);
    set_block(&block, best_em, middle);
    for (int i = 0; i < block.count; i++) {
        Outline line = font_outline(block.at[i].text.data, block.at[i].lettering);
        outline_move(&line, block.at[i].start);
        outline_add(&ink, &line);
        outline_free(&line);
    }
    block_free(&block);
    return ink;
}

Outline inscription_outline(Inscription inscription, const Outline *region, Point2 middle) {
    char *lines = label_lines(inscription.words);
    inscription.words = lines;
    const Outline ink = fitted_outline(inscription, region, middle);
    free(lines);
    return ink;
}
