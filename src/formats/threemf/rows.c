/* The vertex and triangle rows of a 3MF, formatted straight from integers. */
#include <string.h>

#include "base/number.h"
#include "formats/threemf/threemf.h"

enum {
    LONGEST_ROW = 128
};

_Static_assert(MATERIALS_ID == 1, "a triangle's row names the materials by their id");

/* Copies a string literal without its NUL, and gives the end. */
#define PUT(at, literal) ((char *)memcpy(at, literal, sizeof(literal) - 1) + sizeof(literal) - 1)

/* Numbers are put together from the spellings of groups of three digits, which is three times as fast as
 * working out each digit. A spelling is copied whole, and what lies past its length is then overwritten. */
enum {
    GROUP = 1000,
    GROUP_DIGITS = 3
};

typedef struct {
    char text[7];
    unsigned char length;
} Spelling;

struct Spellings {
    Spelling leading[GROUP];  /* "25" */
    Spelling later[GROUP];    /* "025" */
    Spelling fraction[GROUP]; /* ".025", without trailing zeros */
};

static Spelling spelling_of(const char *start, const char *end) {
    Spelling spelling = {.length = (unsigned char)(end - start)};
    memcpy(spelling.text, start, sizeof spelling.text);
    return spelling;
}

Spellings *spell_groups(void) {
    Spellings *spellings = NEW(Spellings, 1);
    NumberText room = {0};
    char *const text = room.text;
    for (int i = 0; i < GROUP; i++) {
        spellings->leading[i] = spelling_of(text, number_write(text, i, 0));
        spellings->later[i] = spelling_of(text + strlen("1"), number_write(text, GROUP + i, 0));
        spellings->fraction[i] = spelling_of(text + strlen("0"), number_write(text, i, GROUP_DIGITS));
    }
    return spellings;
}

static char *put_spelling(char *at, const Spelling *spelling) {
    memcpy(at, spelling, sizeof *spelling);
    return at + spelling->length;
}

static inline char *put_whole(char *at, unsigned number, const Spellings *spellings) {
    if (number < GROUP)
        return put_spelling(at, &spellings->leading[number]);
    if (number >= GROUP * GROUP)
        return number_write(at, number, 0);
    at = put_spelling(at, &spellings->leading[number / GROUP]);
    return put_spelling(at, &spellings->later[number % GROUP]);
}

static inline char *put_coordinate(char *at, int value, int decimals, const Spellings *spellings) {
    if (decimals != GROUP_DIGITS)
        return number_write(at, value, decimals);
    *at = '-';
    at += value < 0;
    const unsigned magnitude = (unsigned)abs(value);
    return put_spelling(put_whole(at, magnitude / GROUP, spellings), &spellings->fraction[magnitude % GROUP]);
}

void make_vertex_rows(const void *source, int first, int count, Buffer *out) {
    const MeshRows *rows = source;
    const Mesh *mesh = rows->mesh;
    const Spellings *spellings = rows->spellings;
    const int decimals = 3 + mesh->finer;
    char *const start = buffer_reserve(out, (size_t)count * LONGEST_ROW);
    char *at = start;
    for (int i = first; i < first + count; i++) {
        const Point3 p = mesh->vertices.at[i];
        at = put_coordinate(PUT(at, "<vertex x=\""), p.x, decimals, spellings);
        at = put_coordinate(PUT(at, "\" y=\""), p.y, decimals, spellings);
        at = put_coordinate(PUT(at, "\" z=\""), p.z - rows->lowered_by, decimals, spellings);
        at = PUT(at, "\"/>\n");
    }
    buffer_commit(out, (size_t)(at - start));
}

void make_triangle_rows(const void *source, int first, int count, Buffer *out) {
    const MeshRows *rows = source;
    const Mesh mesh = *rows->mesh;
    const Spellings *spellings = rows->spellings;
    const char *paint = rows->overhang_paint;
    const size_t paint_size = paint ? strlen(paint) : 0;
    char *const start = buffer_reserve(out, (size_t)count * (LONGEST_ROW + paint_size));
    char *at = start;
    for (int i = first; i < first + count; i++) {
        const Triangle triangle = mesh.triangles.at[i];
        at = put_whole(PUT(at, "<triangle v1=\""), (unsigned)triangle.v[0], spellings);
        at = put_whole(PUT(at, "\" v2=\""), (unsigned)triangle.v[1], spellings);
        at = put_whole(PUT(at, "\" v3=\""), (unsigned)triangle.v[2], spellings);
        if (triangle.tint == TINT_START || triangle.tint == TINT_GOAL)
            at = number_write(PUT(at, "\" pid=\"1\" p1=\""), triangle.tint, 0);
        at = PUT(at, "\"");
        if (paint && mesh_is_steep(&mesh, &triangle, 0)) {
            at = PUT(at, " ");
            at = (char *)memcpy(at, paint, paint_size + 1) + paint_size;
        }
        at = PUT(at, "/>\n");
    }
    buffer_commit(out, (size_t)(at - start));
}
