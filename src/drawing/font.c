#include "drawing/font.h"

#include <assert.h>
#include <stb/stb_truetype.h>
#include <utf8proc.h>

#include "base/embedded.h"
#include "geometry/clip.h"
#include "geometry/footprint.h"

typedef LIST(utf8proc_int32_t) Characters;

/* The font has one heart, the suit of cards. Phones type others, in many colours. */
static utf8proc_int32_t plain_form(utf8proc_int32_t character) {
    static const struct {
        utf8proc_int32_t first, last;
    } hearts[] = {{0x2661, 0x2661},   {0x2763, 0x2764},   {0x1f493, 0x1f493}, {0x1f495, 0x1f49f},
                  {0x1f5a4, 0x1f5a4}, {0x1f90d, 0x1f90e}, {0x1f9e1, 0x1f9e1}, {0x1fa75, 0x1fa77}};
    const utf8proc_int32_t suit_of_hearts = 0x2665;
    for (int i = 0; i < COUNT_OF(hearts); i++) {
        if (character >= hearts[i].first && character <= hearts[i].last)
            return suit_of_hearts;
    }
    return character;
}

/* Joins letters with their accents where Unicode has one character for both, and drops what is meant to be
 * invisible. False if the text is not UTF-8. */
static bool decode(const char *text, Characters *characters) {
    utf8proc_uint8_t *composed = NULL;
    const utf8proc_option_t options =
        UTF8PROC_NULLTERM | UTF8PROC_STABLE | UTF8PROC_COMPOSE | UTF8PROC_IGNORE;
    const utf8proc_ssize_t size = utf8proc_map((const utf8proc_uint8_t *)text, 0, &composed, options);
    for (utf8proc_ssize_t at = 0; at < size;) {
        utf8proc_int32_t character = 0;
        at += utf8proc_iterate(composed + at, size - at, &character);
        PUSH(*characters, plain_form(character));
    }
    free(composed);
    return size >= 0;
}

static stbtt_fontinfo open_font(void) {
    stbtt_fontinfo font = {0};
    const bool is_font = stbtt_InitFont(&font, (const unsigned char *)EMBEDDED_FONT[0].data, 0);
    assert(is_font);
    (void)is_font;
    return font;
}

static bool check_character(const stbtt_fontinfo *font, utf8proc_int32_t character, Error *error) {
    const utf8proc_property_t *property = utf8proc_get_property(character);
    const int category = property->category;
    if (category == UTF8PROC_CATEGORY_CC || category == UTF8PROC_CATEGORY_ZL ||
        category == UTF8PROC_CATEGORY_ZP)
        return refuse(error, "has the control character U+%04X; type it again", (unsigned)character);
    utf8proc_uint8_t shown[5] = {0};
    utf8proc_encode_char(character, shown);
    if (!stbtt_FindGlyphIndex(font, character))
        return refuse(error,
                      "has '%s' (U+%04X), a character that the font lacks; it has Latin, Greek and Cyrillic",
                      (const char *)shown, (unsigned)character);
    if (property->bidi_class == UTF8PROC_BIDI_CLASS_R || property->bidi_class == UTF8PROC_BIDI_CLASS_AL)
        return refuse(error,
                      "has '%s' (U+%04X), which is written from right to left; use Latin, Greek or Cyrillic",
                      (const char *)shown, (unsigned)character);
    return true;
}

bool font_can_draw(const char *text, Error *error) {
    const stbtt_fontinfo font = open_font();
    Characters characters = {0};
    bool can = decode(text, &characters);
    if (!can)
        error_set(error, STATUS_REFUSED, "is not UTF-8 text");
    for (int i = 0; can && i < characters.count; i++)
        can = check_character(&font, characters.at[i], error);
    free(characters.at);
    return can;
}

/* ---- Setting a line, in the font's own units ---- */

typedef struct {
    int index;
    Point2 at;
    Box ink; /* where it then lies; all zeros for a space */
} Glyph;

typedef struct {
    stbtt_fontinfo font;
    double scale; /* microns to a unit */
    LIST(Glyph) glyphs;
} Line;

static bool has_ink(Box ink) {
    return ink.high.x > ink.low.x;
}

static Glyph glyph_at(const Line *line, int index, Point2 at) {
    Glyph glyph = {index, at, {{0}}};
    Box box = {{0}};
    if (stbtt_GetGlyphBox(&line->font, index, &box.low.x, &box.low.y, &box.high.x, &box.high.y))
        glyph.ink = (Box){{at.x + box.low.x, at.y + box.low.y, 0}, {at.x + box.high.x, at.y + box.high.y, 0}};
    return glyph;
}

/* An accent that has no character together with its letter is centred on it. One that goes above is lifted
 * clear of `top`, the highest ink of the letter and its accents so far. */
static Glyph accent_on(const Line *line, int index, Box letter, int top, int em) {
    const Box own = glyph_at(line, index, (Point2){0, 0}).ink;
    const int gap = em / 14;
    const bool goes_above = own.low.y > em * 2 / 5;
    const int x = (letter.low.x + letter.high.x - own.low.x - own.high.x) / 2;
    return glyph_at(line, index, (Point2){x, goes_above ? MAX(top + gap - own.low.y, 0) : 0});
}

static Line set_line(const char *text, Lettering lettering) {
    assert(lettering.em > 0);
    Line line = {.font = open_font()};
    const int em = (int)lroundf(1 / stbtt_ScaleForMappingEmToPixels(&line.font, 1));
    line.scale = (double)lettering.em / em;
    Characters characters = {0};
    decode(text, &characters);
    Glyph letter = {0};
    int top = 0;
    int x = 0;
    for (int i = 0; i < characters.count; i++) {
        const int index = stbtt_FindGlyphIndex(&line.font, characters.at[i]);
        if (utf8proc_category(characters.at[i]) == UTF8PROC_CATEGORY_MN && has_ink(letter.ink)) {
            const Glyph accent = accent_on(&line, index, letter.ink, top, em);
            top = MAX(top, accent.ink.high.y);
            PUSH(line.glyphs, accent);
            continue;
        }
        if (i > 0)
            x += stbtt_GetGlyphKernAdvance(&line.font, letter.index, index) +
                 (int)(lettering.spacing / line.scale);
        letter = glyph_at(&line, index, (Point2){x, 0});
        top = letter.ink.high.y;
        PUSH(line.glyphs, letter);
        int advance = 0;
        stbtt_GetGlyphHMetrics(&line.font, index, &advance, NULL);
        x += advance;
    }
    free(characters.at);
    return line;
}

Box font_measure(const char *text, Lettering lettering) {
    Line line = set_line(text, lettering);
    Box all = {{0}};
    for (int i = 0; i < line.glyphs.count; i++) {
        const Box ink = line.glyphs.at[i].ink;
        if (!has_ink(ink))
            continue;
        const Point3 low = {(int)floor(ink.low.x * line.scale) - lettering.weight,
                            (int)floor(ink.low.y * line.scale) - lettering.weight, 0};
        const Point3 high = {(int)ceil(ink.high.x * line.scale) + lettering.weight,
                             (int)ceil(ink.high.y * line.scale) + lettering.weight, 0};
        if (!has_ink(all))
            all = (Box){low, high};
        box_include(&all, low);
        box_include(&all, high);
    }
    free(line.glyphs.at);
    return all;
}

/* ---- Outlines ---- */

static Vector place(const Line *line, const Glyph *glyph, int x, int y) {
    return vector_scale((Vector){glyph->at.x + x, glyph->at.y + y, 0}, line->scale);
}

static void add_point(Outline *outline, Vector point) {
    PUSH(outline->points, (Point2){(int)lround(point.x), (int)lround(point.y)});
}

static Vector between(Vector from, Vector to, double share) {
    return vector_add(from, vector_scale(vector_between(from, to), share));
}

/* A quadratic curve but for its first point. Twice as many chords stray a quarter as far from it. */
static void add_curve(Outline *outline, Vector from, Vector control, Vector to) {
    const double tolerance = 15;
    const double bulge = vector_length(vector_between(between(from, to, 0.5), control)) / 2;
    const int chords = MAX((int)ceil(sqrt(bulge / tolerance)), 1);
    for (int i = 1; i <= chords; i++) {
        const double share = (double)i / chords;
        add_point(outline, between(between(from, control, share), between(control, to, share), share));
    }
}

static void add_glyph(const Line *line, const Glyph *glyph, Outline *outline) {
    stbtt_vertex *steps = NULL;
    const int count = stbtt_GetGlyphShape(&line->font, glyph->index, &steps);
    Vector from = {0};
    for (int i = 0; i < count; i++) {
        const Vector to = place(line, glyph, steps[i].x, steps[i].y);
        assert(steps[i].type != STBTT_vcubic); /* TrueType has none */
        if (steps[i].type == STBTT_vcurve)
            add_curve(outline, from, place(line, glyph, steps[i].cx, steps[i].cy), to);
        else
            add_point(outline, to);
        if (i + 1 == count || steps[i + 1].type == STBTT_vmove)
            PUSH(outline->ends, outline->points.count);
        from = to;
    }
    stbtt_FreeShape(&line->font, steps);
}

/* Stretches a small loop of ink, such as the dot of an i, to `least` each way. TrueType's loops run clockwise
 * round ink; the others are holes, and stay as they are. */
static void widen_if_dot(Polyline loop, int least) {
    const Box box = footprint_bounds(&loop);
    const Point2 size = box_size(box);
    const int largest_dot = least * 3 / 2;
    if (polygon_double_area(loop) >= 0 || MAX(size.x, size.y) >= largest_dot)
        return;
    const Point2 middle = box_middle(box);
    for (Point2 *point = loop.at; point < loop.at + loop.count; point++) {
        point->x = middle.x + (point->x - middle.x) * MAX(size.x, least) / size.x;
        point->y = middle.y + (point->y - middle.y) * MAX(size.y, least) / size.y;
    }
}

Outline font_outline(const char *text, Lettering lettering) {
    Line line = set_line(text, lettering);
    Outline overlapping = {0};
    for (int i = 0; i < line.glyphs.count; i++)
        add_glyph(&line, &line.glyphs.at[i], &overlapping);
    for (int loop = 0; loop < overlapping.ends.count; loop++)
        widen_if_dot(outline_loop(&overlapping, loop), lettering.least_dot);
    const Outline ink = clip_offset(&overlapping, lettering.weight);
    outline_free(&overlapping);
    free(line.glyphs.at);
    return ink;
}
