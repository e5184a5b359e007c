#include "recipe/traced.h"

#include <assert.h>
#include <string.h>
#include <utf8proc.h>

#include "base/printable.h"
#include "base/text.h"
#include "recipe/complaints.h"
#include "recipe/conflicts.h"
#include "silhouette/silhouette.h"

static const char PREFIX[] = "v1.";
static const char DIGITS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

enum {
    BASE = 64,
    NEW_LOOP = 4094,
    NEW_PIECE = 4095,
    PREFIX_LENGTH = sizeof PREFIX - 1,
    HASH_LENGTH = 4,
    TIE_NUMBERS = 5,
    /* 1.2 and 3 mm, at the usual size. */
    WEAK_NECK = 48,
    LEAST_TIED_PART = 120
};

/* ---- Writing ---- */

static void add_number(Buffer *out, int number) {
    assert(number >= 0 && number < BASE * BASE);
    buffer_printf(out, "%c%c", DIGITS[number / BASE], DIGITS[number % BASE]);
}

static void add_point(Buffer *out, Point2 point) {
    add_number(out, point.x);
    add_number(out, point.y);
}

/* It goes by code points, since OpenSCAD cannot see bytes. `text` may be that of `out`. */
static void add_hash(Buffer *out, const char *text) {
    const int64_t multiplier = 131;
    const int64_t prime_below_2_to_24 = 16777213;
    int64_t hash = 0;
    while (*text) {
        utf8proc_int32_t code = 0;
        const utf8proc_ssize_t size = utf8proc_iterate((const utf8proc_uint8_t *)text, -1, &code);
        hash = (hash * multiplier + MAX(code, 0)) % prime_below_2_to_24;
        text += MAX(size, 1);
    }
    add_point(out, (Point2){(int)hash / (BASE * BASE), (int)hash % (BASE * BASE)});
}

static void add_start(Buffer *out, const char *name) {
    buffer_add_text(out, PREFIX);
    add_hash(out, name);
}

static void add_piece(Buffer *out, const Piece *piece) {
    add_number(out, NEW_PIECE);
    add_number(out, piece->tied_to);
    add_point(out, piece->tie.from);
    add_point(out, piece->tie.to);
    for (int loop = 0; loop < piece->loops.ends.count; loop++) {
        add_number(out, NEW_LOOP);
        const Polyline points = outline_loop(&piece->loops, loop);
        for (int i = 0; i < points.count; i++)
            add_point(out, points.at[i]);
    }
}

static void scale_to_side(Outline *outline) {
    const Box box = outline_bounds(outline);
    const double scale = (double)TRACED_SIDE / MAX(box_size(box).x, box_size(box).y);
    for (Point2 *at = outline->points.at; at < outline->points.at + outline->points.count; at++)
        *at = (Point2){(int)lround((at->x - box.low.x) * scale), (int)lround((at->y - box.low.y) * scale)};
}

/* Uses the silhouette up. False if the text is too long for a recipe. */
static bool write_traced(Outline *silhouette, const char *name, Buffer *out) {
    scale_to_side(silhouette);
    Pieces pieces = pieces_of(silhouette);
    pieces_tie_necks(&pieces, WEAK_NECK, LEAST_TIED_PART);
    add_start(out, name);
    for (int i = 0; i < pieces.count; i++)
        add_piece(out, &pieces.at[i]);
    add_hash(out, out->data);
    pieces_free(&pieces);
    outline_free(silhouette);
    return out->size <= MAX_TRACED_BYTES;
}

bool recipe_trace_picture(Recipe *recipe, const InputFile *file, Source source, Warnings *warnings,
                          Error *error) {
    Outline silhouette = {0};
    if (!silhouette_read(file, &silhouette, warnings, error))
        return false;
    char *name = copy_string(path_file_name(file->name));
    text_make_printable(name);
    Buffer text = {0};
    const bool fits = write_traced(&silhouette, name, &text);
    if (!fits)
        error_set(error, STATUS_REFUSED,
                  "%s has too many separate pieces for one toy; remove the small ones, such as lettering",
                  file->name);
    const bool done = fits && recipe_set(recipe, "from", name, source, error) &&
                      recipe_set(recipe, "traced", text.data, source, error);
    buffer_free(&text);
    free(name);
    return done;
}

bool recipe_trace_letters(Recipe *recipe, Error *error) {
    const bool is_current = recipe_is_traced(recipe);
    if (is_current && !recipe_is_given(recipe, "traced"))
        return true;
    Outline silhouette = {0};
    if (!silhouette_of_letters(recipe->letters, &silhouette, error)) {
        error_blame(error, recipe, "letters");
        return is_current;
    }
    Buffer text = {0};
    const bool fits = write_traced(&silhouette, recipe->letters, &text);
    if (fits && (!is_current || !strcmp(text.data, recipe->traced))) {
        recipe_forget(recipe, "traced");
        recipe_derive(recipe, "traced", text.data);
    }
    buffer_free(&text);
    if (!fits && !is_current)
        return refuse_option(error, recipe, "letters", NULL, "the text has too many letters for one toy");
    return true;
}

/* ---- Reading ---- */

bool recipe_is_traced(const Recipe *recipe) {
    Buffer start = {0};
    add_start(&start, *recipe->letters ? recipe->letters : recipe->from);
    const bool matches = text_starts_with(recipe->traced, start.data);
    buffer_free(&start);
    return matches;
}

static bool is_intact(const char *text) {
    const size_t length = strlen(text);
    if (length < PREFIX_LENGTH + 2 * HASH_LENGTH || (length - PREFIX_LENGTH) % 2 ||
        strspn(text + PREFIX_LENGTH, DIGITS) != length - PREFIX_LENGTH)
        return false;
    Buffer expected = {0};
    buffer_add(&expected, text, length - HASH_LENGTH);
    add_hash(&expected, expected.data);
    const bool matches = strcmp(expected.data, text) == 0;
    buffer_free(&expected);
    return matches;
}

/* Those between the tag and the sum. The caller frees `at`. */
static IntList numbers_in(const char *text) {
    IntList numbers = {0};
    const char *end = text + strlen(text) - HASH_LENGTH;
    for (const char *at = text + PREFIX_LENGTH + HASH_LENGTH; at < end; at += 2)
        PUSH(numbers, (int)(strchr(DIGITS, at[0]) - DIGITS) * BASE + (int)(strchr(DIGITS, at[1]) - DIGITS));
    return numbers;
}

/* Takes a mark, and the `count` numbers that follow it. */
static bool take_record(const int *record, int count, Pieces *pieces) {
    const int *n = record + 1;
    if (*record == NEW_PIECE && count == TIE_NUMBERS && n[0] < MAX(pieces->count, 1)) {
        PUSH(*pieces, (Piece){.tied_to = n[0], .tie = {{n[1], n[2]}, {n[3], n[4]}}});
        return true;
    }
    if (*record != NEW_LOOP || !pieces->count || count % 2 || count / 2 < 3)
        return false;
    Outline *loops = &pieces->at[pieces->count - 1].loops;
    for (int i = 0; i < count; i += 2)
        PUSH(loops->points, (Point2){n[i], n[i + 1]});
    PUSH(loops->ends, loops->points.count);
    return true;
}

static bool take_records(const char *text, Pieces *pieces) {
    const IntList numbers = numbers_in(text);
    bool is_valid = true;
    for (int mark = 0, end = 1; is_valid && mark < numbers.count; mark = end++) {
        while (end < numbers.count && numbers.at[end] <= TRACED_SIDE)
            end++;
        is_valid = take_record(numbers.at + mark, end - mark - 1, pieces);
    }
    free(numbers.at);
    const Point2 extent = pieces_extent(pieces);
    return is_valid && MIN(extent.x, extent.y) > 0;
}

bool traced_read(const char *text, Pieces *pieces, Error *error) {
    *pieces = (Pieces){0};
    if (!is_intact(text) || !take_records(text, pieces))
        return refuse(error,
                      "the stored outline is damaged or cut short; give its picture or its letters again");
    return true;
}
