#include <string.h>
#include <utf8proc.h>

#include "base/label_text.h"
#include "base/text.h"
#include "drawing/font.h"
#include "silhouette/silhouette.h"
#include "silhouette/simplify.h"

enum {
    MOST_BYTES = 120,
    EM = 200000,             /* so large that the font's curves are exact */
    WEIGHT = EM * 35 / 1000, /* so that a stem holds two channels */
    GAP = EM / 25,
    SPACE = EM / 6
};

#define TOO_LONG "the text is too long for one toy; use a name or a short word"

/* The bytes of the first letter of valid UTF-8, with its accents. */
static int letter_length(const char *text) {
    utf8proc_int32_t before = 0;
    utf8proc_int32_t state = 0;
    int length = 0;
    while (text[length]) {
        utf8proc_int32_t code = 0;
        const int size = (int)utf8proc_iterate((const utf8proc_uint8_t *)text + length, -1, &code);
        if (length > 0 && utf8proc_grapheme_break_stateful(before, code, &state))
            break;
        before = code;
        length += size;
    }
    return length;
}

/* The font's own gaps would take a sixth of a name's length, which the maze needs. */
static Outline set_tightly(const char *text) {
    Outline ink = {0};
    int x = 0;
    for (const char *at = text; *at; at += letter_length(at)) {
        char *one = format_string("%.*s", letter_length(at), at);
        Outline letter = font_outline(one, (Lettering){.em = EM, .weight = WEIGHT});
        if (letter.points.count) {
            const Box box = outline_bounds(&letter);
            outline_move(&letter, (Point2){x - box.low.x, 0});
            outline_add(&ink, &letter);
            x += box_size(box).x + GAP;
        } else {
            x += SPACE;
        }
        outline_free(&letter);
        free(one);
    }
    return ink;
}

/* Centres a line, just below the contours that there are. */
static void add_line(const char *text, Contours *contours) {
    Outline ink = set_tightly(text);
    if (!ink.points.count)
        return;
    const Box box = outline_bounds(&ink);
    const double top = contours->count ? contours_bounds(contours).low.y - WEIGHT : 0;
    const Spot move = {-(box.low.x + box.high.x) / 2.0, top - box.high.y};
    for (int loop = 0; loop < ink.ends.count; loop++) {
        Spots spots = {0};
        for (int i = outline_loop_start(&ink, loop); i < ink.ends.at[loop]; i++)
            PUSH(spots, (Spot){ink.points.at[i].x + move.x, ink.points.at[i].y + move.y});
        PUSH(*contours, contour_of(spots));
    }
    outline_free(&ink);
}

static bool add_lines(char *lines, Contours *contours, Error *error) {
    if (strlen(lines) > MOST_BYTES)
        return refuse(error, TOO_LONG);
    for (const char *line = text_next_line(&lines); line; line = text_next_line(&lines)) {
        Error cause;
        if (!font_can_draw(line, &cause))
            return refuse(error, "the text %s", cause.message);
        add_line(line, contours);
    }
    return contours->count || refuse(error, "the text has no letters");
}

bool silhouette_of_letters(const char *text, Outline *outline, Error *error) {
    char *lines = label_lines(text);
    Contours contours = {0};
    const bool has_letters = add_lines(lines, &contours, error);
    *outline = has_letters ? simplify_contours(&contours, (Blur){0}) : (Outline){0};
    contours_free(&contours);
    free(lines);
    return has_letters && (outline->points.count || refuse(error, TOO_LONG));
}
