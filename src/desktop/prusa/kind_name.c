#include "desktop/prusa/kind_name.h"

#include <limits.h>
#include <string.h>
#include <utf8proc.h>
#include <zlib.h>

#include "base/text.h"
#include "recipe/options.h"

/* In characters. They leave room in a Windows path, and in a file name of 255 bytes. */
enum {
    LONGEST_OPTIONS = 70,
    LONGEST_TEXTS = 36
};

static bool is_allowed(utf8proc_int32_t character) {
    static const char ASCII[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.-_";
    if (character < 0x80)
        return strchr(ASCII, character) != NULL;
    const char *category = utf8proc_category_string(character);
    return strchr("LMNS", category[0]) != NULL; /* letter, mark, number or symbol */
}

/* Adds at most that many characters of a text, with one dash for each run of those that a name cannot hold.
 */
static void add_word(Buffer *name, const char *text, int most) {
    utf8proc_uint8_t *composed = utf8proc_NFC((const utf8proc_uint8_t *)text);
    bool needs_dash = name->size > 0;
    const utf8proc_uint8_t *at = composed;
    for (int added = 0; at && *at && added < most;) {
        utf8proc_int32_t character = 0;
        const size_t size = (size_t)utf8proc_iterate(at, -1, &character);
        if (is_allowed(character)) {
            buffer_add_text(name, needs_dash ? "-" : "");
            buffer_add(name, at, size);
            added += needs_dash ? 2 : 1;
        }
        needs_dash = !is_allowed(character) && name->size > 0;
        at += size;
    }
    free(composed);
}

/* A name must stay as it is, so it does not follow the forms' order beyond the ball, the size and the level.
 */
static Options options_in_name(const Shape *shape) {
    enum {
        LEADING_RANKS = 3
    };
    Options all = options_of_shapes(shape_alone(shape));
    Options rows = {0};
    for (int rank = 1; rank <= LEADING_RANKS; rank++) {
        for (int i = 0; i < all.count; i++) {
            if (all.at[i]->rank == rank)
                PUSH(rows, all.at[i]); // NOLINT(bugprone-sizeof-expression): a list of pointers
        }
    }
    for (int i = 0; i < all.count; i++) {
        if (!all.at[i]->rank || all.at[i]->rank > LEADING_RANKS)
            PUSH(rows, all.at[i]); // NOLINT(bugprone-sizeof-expression): a list of pointers
    }
    free(all.at);
    return rows;
}

/* Of the few that everyone sets, the numbers are always told: "4.5mm-ball", "120mm", "5-cells". */
static void add_measure(Buffer *words, const Option *option, const char *value) {
    const bool is_length = option_decimals(option) != 0;
    buffer_printf(words, "-%s%s", value, is_length ? "mm" : "");
    if (option->picks || !is_length)
        buffer_printf(words, "-%s", option->name);
}

static void add_difference(Buffer *words, const Option *option, const char *value) {
    if (option->type != TYPE_CHOICE)
        buffer_printf(words, "-%s", option->name);
    if (option->type != TYPE_FLAG)
        buffer_printf(words, "-%s", value);
}

static bool is_told(const Option *option, const Recipe *recipe) {
    const bool is_same_in_every_kind = strcmp(option->name, "part") == 0;
    return option_is_stored(option) && !is_same_in_every_kind && option_matters(option, recipe) &&
           !option_is_derived(option, recipe);
}

/* A label and any other free text come last, with room of their own, so that they always show. */
static char *make_name(const Recipe *recipe, bool with_checksum) {
    Buffer options = {0};
    Buffer texts = {0};
    Buffer unseen = {0}; /* counts only in the checksum */
    buffer_add_text(&options, recipe->shape->name);
    Options rows = options_in_name(recipe->shape);
    for (int i = 0; i < rows.count; i++) {
        const Option *option = rows.at[i];
        if (!is_told(option, recipe))
            continue;
        const OptionText value = recipe_text(recipe, option);
        const bool differs = !recipe_has_default(recipe, option->name);
        if (option->is_opaque)
            buffer_add_text(&unseen, value.text);
        else if (option->type == TYPE_TEXT && differs)
            buffer_printf(&texts, "%s %s ", option->name, value.text);
        else if (option->type != TYPE_TEXT && option->type != TYPE_CHOICE && option->rank)
            add_measure(&options, option, value.text);
        else if (differs)
            add_difference(&options, option, value.text);
    }
    free(rows.at);
    Buffer name = {0};
    add_word(&name, options.data, LONGEST_OPTIONS);
    add_word(&name, buffer_text(&texts), LONGEST_TEXTS);
    if (with_checksum && (texts.size || unseen.size || options.size > LONGEST_OPTIONS)) {
        buffer_add_text(&options, buffer_text(&texts));
        buffer_add_text(&options, buffer_text(&unseen));
        buffer_printf(&name, "_%04lx", crc32(0, (const Bytef *)options.data, (uInt)options.size) & 0xffff);
    }
    buffer_free(&unseen);
    buffer_free(&texts);
    buffer_free(&options);
    return name.data;
}

char *kind_name(const Recipe *recipe) {
    return make_name(recipe, false);
}

char *kind_name_with_checksum(const Recipe *recipe) {
    return make_name(recipe, true);
}

char *kind_name_in_file_name(const Recipe *recipe, const char *file_name) {
    char *start = format_string("%s-", recipe->shape->name);
    char *stem = copy_string(file_name);
    *strrchr(stem, '.') = '\0';
    Buffer name = {0};
    if (text_loosely_starts_with(stem, start))
        add_word(&name, stem, INT_MAX);
    free(stem);
    free(start);
    return name.data;
}

bool kind_names_clash(const char *a, const char *b) {
    char *folded_a = (char *)utf8proc_NFKC_Casefold((const utf8proc_uint8_t *)a);
    char *folded_b = (char *)utf8proc_NFKC_Casefold((const utf8proc_uint8_t *)b);
    const bool clash = folded_a && folded_b && text_loosely_equals(folded_a, folded_b);
    free(folded_b);
    free(folded_a);
    return clash;
}
