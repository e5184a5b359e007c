/* STL, binary or text. lib3mf 1.8 reads only the binary kind, and moves its points onto a coarse grid. */
#include <stdint.h>
#include <string.h>

#include "base/limits.h"
#include "base/number.h"
#include "base/text.h"
#include "base/text_file.h"
#include "formats/soup.h"

enum {
    HEADER_SIZE = 80,
    FIRST_FACET = 84,
    POINT_SIZE = 12,    /* three floats */
    FACET_SIZE = 50,    /* a normal, three corners and two spare bytes */
    MOST_PADDING = 1024 /* that an exporter leaves after the last facet */
};

static uint32_t word_at(const char *data) {
    const unsigned char *bytes = (const unsigned char *)data;
    return bytes[0] | bytes[1] << 8 | bytes[2] << 16 | (uint32_t)bytes[3] << 24;
}

static double float_at(const char *data) {
    const uint32_t word = word_at(data);
    float value = 0;
    memcpy(&value, &word, sizeof value);
    return value;
}

static void add_corner(Soup *soup, Vector point) {
    PUSH(soup->points, point);
    const int count = soup->points.count;
    if (count % 3 == 0)
        PUSH(soup->triangles, (Triangle){{count - 3, count - 2, count - 1}, TINT_BODY});
}

static void parse_binary(const Buffer *contents, size_t facets, Soup *soup) {
    for (size_t facet = 0; facet < facets; facet++) {
        for (size_t corner = 1; corner <= 3; corner++) {
            const char *at = contents->data + FIRST_FACET + facet * FACET_SIZE + POINT_SIZE * corner;
            add_corner(soup, (Vector){float_at(at), float_at(at + 4), float_at(at + 8)});
        }
    }
}

/* Exporters in some locales write a decimal comma, which number_read_real() takes. */
static bool parse_vertex(const char *text, Soup *soup) {
    double parts[3];
    for (int i = 0; i < 3; i++) {
        const bool after_space = text[-1] == ' ' || text[-1] == '\t';
        if ((i > 0 && !after_space) || !number_read_real(&text, &parts[i]))
            return false;
    }
    add_corner(soup, (Vector){parts[0], parts[1], parts[2]});
    return *text == '\0';
}

static bool parse_text(char *cursor, Soup *soup, Error *error) {
    int corners = 0;
    const char *last_line = "";
    for (int number = 1; *cursor; number++) {
        const char *line = text_trim(text_next_line(&cursor));
        if (*line)
            last_line = line;
        if (text_loosely_starts_with(line, "vertex")) {
            corners++;
            if (!parse_vertex(line + strlen("vertex"), soup))
                return fail(error, "line %d: a vertex needs three numbers", number);
        } else if (text_loosely_starts_with(line, "endloop")) {
            if (corners != 3)
                return fail(error, "line %d: a facet has %d corners, not 3", number, corners);
            corners = 0;
        }
    }
    if (corners > 0 || !text_loosely_starts_with(last_line, "endsolid"))
        return fail(error, "the STL is cut short: it does not end with endsolid");
    return true;
}

bool stl_parse(Buffer *contents, Soup *soup, Error *error) {
    const size_t size = contents->size;
    const size_t facets = size >= FIRST_FACET ? word_at(contents->data + HEADER_SIZE) : 0;
    const uint64_t binary_size = FIRST_FACET + (uint64_t)facets * FACET_SIZE;
    /* A binary header may start with "solid" too, but text read as a count is far too large to fit. */
    if (facets > 0 && binary_size <= size && size - binary_size < MOST_PADDING) {
        parse_binary(contents, facets, soup);
        return true;
    }
    Error not_text;
    if (text_decode(contents, &not_text) &&
        text_loosely_starts_with(text_skip_spaces(contents->data), "solid"))
        return parse_text(contents->data, soup, error);
    if (facets > 0 && facets <= MAX_READ_TRIANGLES && binary_size > size)
        return fail(error, "the STL is cut short: it has %zu of its %zu triangles",
                    (size - FIRST_FACET) / FACET_SIZE, facets);
    return fail(error, "not a 3MF or an STL file");
}
