/* The table of shapes: all that a command can make or read. Its rows are in kinds/shapes.c. */
#pragma once

#include "base/buffer.h"

/* What can be done with a shape. Commands and formats name these, and so reach a new shape without an edit.
 */
enum {
    HAS_MAZE = 1 << 0,     /* a seed carves it */
    IS_TOY = 1 << 1,       /* a maze to play, which OpenSCAD and paper can show too */
    IS_GENERATED = 1 << 2, /* its mesh comes from its recipe alone */
    IS_PRINTED = 1 << 3,   /* it takes print settings */
    HAS_TEMPLATE = 1 << 4, /* a part of it may be cut from a sheet */
};

typedef struct Option Option;
typedef struct Kind Kind;

/* The fields stand in the order that a row is read in. */
// NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding)
typedef struct {
    const char *name;
    const char *summary; /* of its command; NULL if the front end describes that */
    int features;
    const Option *const *options; /* its tables of options, and then NULL */
    const Kind *kind;             /* NULL if it makes nothing */
    const void *variant;          /* the kind's own: which of its shapes this is */
    const char *title;            /* what a form calls it; every toy has one */
    const char *scad; /* a toy's file in scad/, without the ending; toys with one file share a .scad */
    int first_format; /* the first recipe format that had it, if not 1; no older recipe needs migrating */
} Shape;

/* The first row is the shape of a file that names none. */
extern const Shape SHAPES[];
extern const int SHAPE_COUNT;

/* NULL if there is none of that name. */
const Shape *shape_named(const char *name);

/* Whether it has any of these features. */
static inline bool shape_has(const Shape *shape, int features) {
    return (shape->features & features) != 0;
}

/* A bit for each row of the table. */
typedef unsigned ShapeSet;

#define ALL_SHAPES ((1U << SHAPE_COUNT) - 1)

ShapeSet shape_alone(const Shape *shape);
ShapeSet shapes_with(int features);

/* Adds their names, with `separator` between them. */
void shapes_list(ShapeSet shapes, const char *separator, Buffer *out);
