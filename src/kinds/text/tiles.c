#include "kinds/text/tiles.h"

#include <string.h>
#include <utf8proc.h>

#include "base/memory.h"

/* Columns on a terminal; 0 for what cannot be shown. A cluster is as wide as its widest character, and two
 * wide if it is a flag or asks for the emoji form. */
static int columns_of(const char *text) {
    enum {
        EMOJI_FORM = 0xfe0f,
        FIRST_FLAG_LETTER = 0x1f1e6,
        LAST_FLAG_LETTER = 0x1f1ff
    };
    int total = 0;
    int cluster = 0;
    utf8proc_int32_t state = 0;
    for (utf8proc_int32_t code = 0, previous = 0; *text; previous = code) {
        const utf8proc_ssize_t size =
            utf8proc_iterate((const utf8proc_uint8_t *)text, (utf8proc_ssize_t)strlen(text), &code);
        if (size < 1 || utf8proc_category(code) == UTF8PROC_CATEGORY_CC)
            return 0;
        text += size;
        if (previous && utf8proc_grapheme_break_stateful(previous, code, &state)) {
            total += cluster;
            cluster = 0;
        }
        const bool is_wide =
            (code == EMOJI_FORM && cluster) || (code >= FIRST_FLAG_LETTER && code <= LAST_FLAG_LETTER);
        cluster = MAX(cluster, is_wide ? 2 : utf8proc_charwidth(code));
    }
    return total + cluster;
}

static bool check_tile(const char *option, const char *tile, Error *error) {
    if (strlen(tile) <= LONGEST_TILE && columns_of(tile) >= 1 && columns_of(tile) <= WIDEST_TILE)
        return true;
    error_set(error, STATUS_REFUSED, "a tile must be visible UTF-8 text, 1 to %d columns wide", WIDEST_TILE);
    error_set_option(error, option, tile);
    return false;
}

static void fill(char *out, const char *tile, int width) {
    const int columns = columns_of(tile);
    const size_t size = strlen(tile);
    for (; width >= columns; width -= columns, out += size)
        memcpy(out, tile, size + 1);
    memset(out, ' ', (size_t)width);
    out[width] = '\0';
}

bool glyphs_of_equal_width(const char *wall, const char *floor, Glyphs *glyphs, Error *error) {
    if (!check_tile("wall-tile", wall, error) || !check_tile("floor-tile", floor, error))
        return false;
    const int width = MAX(columns_of(wall), columns_of(floor));
    fill(glyphs->wall, wall, width);
    fill(glyphs->floor, floor, width);
    static const char *const marks[] = {"•", "*", "o"};
    for (int i = 0; i < COUNT_OF(marks); i++) {
        fill(glyphs->path, marks[i], width);
        if (strcmp(glyphs->path, glyphs->wall) != 0 && strcmp(glyphs->path, glyphs->floor) != 0)
            break;
    }
    if (strcmp(glyphs->wall, glyphs->floor) != 0)
        return true;
    error_set(error, STATUS_REFUSED, "both tiles are the same, which hides the maze; change one");
    error_set_option(error, "wall-tile", wall);
    return false;
}
