#include "design/label.h"

#include <string.h>
#include <utf8proc.h>

#include "base/arithmetic.h"
#include "base/label_text.h"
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

static bool check_text(const Recipe *recipe, const char *text, Error *error) {
    Error cause;
    if (!font_can_draw(text, &cause))
        return refuse_option(error, recipe, "label", NULL, "the text %s", cause.message);
    if (count_characters(text) > MOST_CHARACTERS)
        return refuse_option(error, recipe, "label", NULL,
                             "the text is longer than the limit of %d characters", MOST_CHARACTERS);
    const Box ink = font_measure(text, (Lettering){.em = MOST_EM});
    if (ink.high.x == ink.low.x)
        return refuse_option(error, recipe, "label", LEAVE_OUT, "the text has only spaces");
    return true;
}

bool label_check(const Recipe *recipe, Error *error) {
    char *typed = label_as_typed(recipe->label);
    char *text = label_on_one_line(typed);
    const bool is_good = !*typed || check_text(recipe, text, error);
    free(text);
    free(typed);
    return is_good;
}

bool refuse_long_label(const Recipe *recipe, const char *place, Error *error) {
    const int tenth_mm = 100;
    const int least_capital =
        round_down_to(percent_of(LEAST_PRINTED_EM, CAPITAL_PERCENT) + tenth_mm / 2, tenth_mm);
    return refuse_option(error, recipe, "label", LEAVE_OUT,
                         "the text is too long to print legibly on %s, since a 0.4 mm nozzle needs capitals "
                         "of %s mm. A shorter one or a larger maze may do",
                         place, MM(least_capital));
}

static const char *label_role(const Design *design) {
    return design->has_label_on_lid ? PART_LID : PART_MAZE;
}

/* The words to cut into a part's underside: the label, or none. */
static const char *words_on(const Design *design, const char *role) {
    return !design->places_own_label && strcmp(role, label_role(design)) == 0 ? design->recipe.label : "";
}

const Part *design_labelled_part(const Design *design) {
    return *words_on(design, label_role(design)) ? design_part(design, label_role(design)) : NULL;
}

bool design_is_engraved(const Design *design) {
    return design->recipe.show_seed || *words_on(design, PART_MAZE);
}

/* As on dice, a point tells 6 from 9, and 68 from 89. */
static char *seed_text(int seed) {
    const NumberText digits = number_text(seed, 0);
    const bool reads_upside_down = !digits.text[strspn(digits.text, "0689")];
    return format_string("%s%s", digits.text, reads_upside_down ? "." : "");
}

/* Either way is a mirroring, so each is its own inverse. */
static Point2 turned_over(Point2 point, bool lengthwise) {
    return lengthwise ? (Point2){point.y, point.x} : (Point2){-point.x, point.y};
}

Outline outline_turned_over(const Outline *outline, bool lengthwise) {
    Outline turned = {0};
    for (int loop = 0; loop < outline->ends.count; loop++) {
        for (int i = outline->ends.at[loop] - 1; i >= outline_loop_start(outline, loop); i--)
            PUSH(turned.points, turned_over(outline->points.at[i], lengthwise));
        PUSH(turned.ends, turned.points.count);
    }
    return turned;
}

/* Lines run along X, unless the room is much longer the other way. */
static Engraving fitted_letters(Inscription inscription, const LabelRoom *room) {
    if (!room->region.ends.count)
        return (Engraving){0};
    const Point2 size = box_size(outline_bounds(&room->region));
    const bool lengthwise = size.y > size.x * 5 / 4;
    char *in_one_line = format_string("%s #%s", inscription.words, inscription.number);
    if (room->is_one_line && *inscription.words && *inscription.number)
        inscription = (Inscription){in_one_line, "", MOST_EM};
    Outline region = outline_turned_over(&room->region, lengthwise);
    Outline as_read = inscription_outline(inscription, &region, turned_over(room->middle, lengthwise));
    const Engraving engraving = {outline_turned_over(&as_read, lengthwise), room->depth, lengthwise};
    outline_free(&as_read);
    outline_free(&region);
    free(in_one_line);
    return engraving;
}

static bool has_line_break(const char *label) {
    char *lines = label_lines(label);
    const bool has_break = strchr(lines, '\n') != NULL;
    free(lines);
    return has_break;
}

static bool refuse_line_break(const Recipe *recipe, Error *error) {
    error_about_option(error, recipe, "label", NULL, "this underside has room for only one line of text");
    char *joined = label_on_one_line(recipe->label);
    if (strlen(joined) < VALUE_SIZE)
        error_add_remedy(error, "label", joined);
    free(joined);
    return false;
}

static bool find_engraving(const Design *design, const char *role, Engraving *engraving, Error *error) {
    const Recipe *recipe = &design->recipe;
    const char *words = words_on(design, role);
    const bool has_seed = recipe->show_seed && strcmp(role, PART_MAZE) == 0;
    *engraving = (Engraving){0};
    if (!*words && !has_seed)
        return true;
    LabelRoom room = {0};
    const bool has_room = design_kind(design)->label_room(design, &room, error);
    char *seed = seed_text(recipe->seed);
    if (has_room)
        *engraving = fitted_letters((Inscription){words, has_seed ? seed : "", MOST_EM}, &room);
    free(seed);
    outline_free(&room.region);
    if (!has_room || engraving->letters.ends.count)
        return has_room;
    if (room.is_one_line && has_line_break(words))
        return refuse_line_break(recipe, error);
    if (*words)
        return refuse_long_label(recipe, design->has_label_on_lid ? "this lid" : "this underside", error);
    return refuse_option(error, recipe, "show-seed", LEAVE_OUT,
                         "there is no room for digits that a 0.4 mm nozzle prints legibly. A shorter seed or "
                         "a larger maze may do");
}

bool design_check_engraving(const Design *design, Error *error) {
    Design trial = *design;
    if (trial.seed_may_give_way)
        trial.recipe.show_seed = false;
    for (int i = 0; i < design->parts.count; i++) {
        Engraving engraving;
        if (!find_engraving(&trial, design->parts.at[i].role, &engraving, error))
            return false;
        outline_free(&engraving.letters);
    }
    return true;
}

static bool try_engraving(Design *design, Error *error) {
    for (Part *part = design->parts.at; part < design->parts.at + design->parts.count; part++) {
        outline_free(&part->engraving.letters);
        if (!find_engraving(design, part->role, &part->engraving, error))
            return false;
    }
    return true;
}

bool design_fit_engraving(Design *design, Warnings *warnings, Error *error) {
    if (try_engraving(design, error))
        return true;
    if (design->seed_may_give_way) {
        design->recipe.show_seed = false;
        warn(warnings,
             "not every maze carries its seed, since the underside is too small or too thin for it; a "
             "shorter seed or name, a larger maze or a thicker floor makes room");
        if (try_engraving(design, error))
            return true;
    }
    error_add_context(error, "seed %d leaves less room for letters than others do", design->recipe.seed);
    return false;
}
