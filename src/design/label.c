#include "design/label.h"

#include <assert.h>
#include <string.h>
#include <utf8proc.h>

#include "base/number.h"
#include "design/kind.h"
#include "drawing/font.h"
#include "drawing/inscription.h"
#include "recipe/complaints.h"

enum {
    MOST_CHARACTERS = 200,
    MOST_EM = 14500 /* capitals of 10 mm, whose strokes are bridges of 2 mm */
};

static int count_characters(const char *text) {
    int count = 0;
    for (const utf8proc_uint8_t *at = (const utf8proc_uint8_t *)text; *at; at += utf8proc_utf8class[*at])
        count++;
    return count;
}

bool label_check(const Recipe *recipe, Error *error) {
    if (!*recipe->label)
        return true;
    Error cause;
    if (!font_can_draw(recipe->label, &cause))
        return refuse_option(error, recipe, "label", NULL, "the text %s", cause.message);
    if (count_characters(recipe->label) > MOST_CHARACTERS)
        return refuse_option(error, recipe, "label", NULL,
                             "the text is longer than the limit of %d characters", MOST_CHARACTERS);
    const Box ink = font_measure(recipe->label, (Lettering){.em = MOST_EM});
    if (ink.high.x == ink.low.x)
        return refuse_option(error, recipe, "label", LEAVE_OUT, "the text has only spaces");
    return true;
}

bool refuse_long_label(const Recipe *recipe, const char *place, Error *error) {
    return refuse_option(error, recipe, "label", LEAVE_OUT,
                         "the text is too long to print legibly on %s, since a 0.4 mm nozzle needs capitals "
                         "of %s mm. A shorter one or a larger maze may do",
                         place, MM((LEAST_PRINTED_EM * CAPITAL_PERCENT / 100 + 50) / 100 * 100));
}

static const char *underside_words(const Design *design) {
    return design->places_own_label ? "" : design->recipe.label;
}

bool design_is_engraved(const Design *design) {
    return design->recipe.show_seed || *underside_words(design);
}

/* As on dice, a point tells 6 from 9, and 68 from 89. */
static char *seed_text(int seed) {
    const NumberText digits = number_text(seed, 0);
    const bool reads_upside_down = !digits.text[strspn(digits.text, "0689")];
    return format_string("%s%s", digits.text, reads_upside_down ? "." : "");
}

/* Between the view from above and that of someone who has turned the toy over. Either way is a mirroring, so
 * each is its own inverse. */
static Point2 turned_over(Point2 point, bool lengthwise) {
    return lengthwise ? (Point2){point.y, point.x} : (Point2){-point.x, point.y};
}

static Outline outline_turned_over(const Outline *outline, bool lengthwise) {
    Outline turned = {0};
    for (int loop = 0; loop < outline->ends.count; loop++) {
        for (int i = outline->ends.at[loop] - 1; i >= outline_loop_start(outline, loop); i--)
            PUSH(turned.points, turned_over(outline->points.at[i], lengthwise));
        PUSH(turned.ends, turned.points.count);
    }
    return turned;
}

/* Lines run along X, unless the room is much longer the other way. */
static Outline fitted_letters(const Design *design, const LabelRoom *room) {
    const Recipe *recipe = &design->recipe;
    if (!room->region.ends.count)
        return (Outline){0};
    const Box box = outline_bounds(&room->region);
    const bool lengthwise = box.high.y - box.low.y > (box.high.x - box.low.x) * 5 / 4;
    char *seed = seed_text(recipe->seed);
    Inscription inscription = {underside_words(design), recipe->show_seed ? seed : "", MOST_EM};
    char *in_one_line = format_string("%s #%s", inscription.words, seed);
    if (room->is_one_line && *inscription.words && recipe->show_seed)
        inscription = (Inscription){in_one_line, "", MOST_EM};
    Outline region = outline_turned_over(&room->region, lengthwise);
    Outline as_read = inscription_outline(inscription, &region, turned_over(room->middle, lengthwise));
    const Outline letters = outline_turned_over(&as_read, lengthwise);
    outline_free(&as_read);
    outline_free(&region);
    free(in_one_line);
    free(seed);
    return letters;
}

static bool try_engraving(Design *design, Error *error) {
    outline_free(&design->engraving);
    if (!design_is_engraved(design) || !design_part(design, PART_MAZE))
        return true;
    LabelRoom room = {0};
    const bool has_room = design_kind(design)->label_room(design, &room, error);
    if (has_room)
        design->engraving = fitted_letters(design, &room);
    design->engraving_depth = room.depth;
    outline_free(&room.region);
    if (!has_room || design->engraving.ends.count)
        return has_room;
    if (*underside_words(design))
        return refuse_long_label(&design->recipe, "this underside", error);
    return refuse_option(error, &design->recipe, "show-seed", LEAVE_OUT,
                         "there is no room for digits that a 0.4 mm nozzle prints legibly. A shorter seed or "
                         "a larger maze may do");
}

bool design_check_engraving(const Design *design, Error *error) {
    Design trial = *design;
    assert(!trial.engraving.ends.count);
    if (trial.seed_may_give_way)
        trial.recipe.show_seed = false;
    const bool fits = try_engraving(&trial, error);
    outline_free(&trial.engraving);
    return fits;
}

bool design_fit_engraving(Design *design, Warnings *warnings, Error *error) {
    if (try_engraving(design, error))
        return true;
    if (design->seed_may_give_way) {
        design->recipe.show_seed = false;
        warn(warnings,
             "not every maze carries its seed, since the underside is too small or too thin for it; a "
             "shorter seed or label, a larger maze or a thicker floor makes room");
        if (try_engraving(design, error))
            return true;
    }
    error_add_context(error, "seed %d leaves less room for letters than others do", design->recipe.seed);
    return false;
}
