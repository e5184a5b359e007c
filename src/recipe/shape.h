/* The table of shapes: all that a command can make or read. Its rows are in kinds/shapes.c. */
#pragma once

#include "base/buffer.h"

/* What a shape has. Options and formats name features, and so reach a new shape without an edit. */
enum {
    HAS_MAZE = 1 << 0,       /* a seed carves it */
    HAS_RINGS = 1 << 1,      /* its cells lie in rings round a hub */
    HAS_DIAMETER = 1 << 2,   /* it is sized by a diameter */
    HAS_COLUMNS = 1 << 3,    /* it is sized by width and depth, or by columns and rows */
    HAS_FLOORS = 1 << 4,     /* its cells lie in three dimensions */
    HAS_CHARACTERS = 1 << 5, /* it is written as text */
    HAS_OVERHANGS = 1 << 6,  /* it may need supports */
    IS_TOY = 1 << 7,         /* a maze to play, which OpenSCAD and paper can show too */
    IS_TRAY = 1 << 8,        /* a flat toy with a floor and a lid */
    IS_TRIAL = 1 << 9,       /* it tries out a printer */
    IS_GENERATED = 1 << 10,  /* its mesh comes from its recipe alone */
    IS_PRINTED = 1 << 11,    /* it takes print settings */
    IS_CHECK = 1 << 12,      /* it makes nothing, and judges a file */
    IS_CONTAINER = 1 << 13,  /* it holds a gift, and its lid runs the maze in place of a ball */
    IS_IMPORTED = 1 << 20,   /* its mesh comes from a file of the user's */
    ANY_FEATURE = (1 << 30) - 1,
};

typedef struct Kind Kind;

typedef struct {
    const char *name;
    const char *summary; /* of its command; NULL if the front end describes that */
    int features;
    const Kind *kind;    /* NULL if it makes nothing */
    const void *variant; /* the kind's own: which of its shapes this is */
    const char *title;   /* what a form calls it; every toy has one */
    const char *scad;    /* a toy's file in scad/, without the ending; toys with one file share a .scad */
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

ShapeSet shape_alone(const Shape *shape);
ShapeSet shapes_with(int features);

/* Adds their names, with `separator` between them. */
void shapes_list(ShapeSet shapes, const char *separator, Buffer *out);
