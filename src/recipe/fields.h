/* What a recipe holds: the value of every option, and where each came from. It is a plain value, with nothing
 * to free. */
#pragma once

#include "geometry/point.h"
#include "recipe/shape.h"

/* The version of stored recipes (migration.h), and that of the JSON reports, which programs test. The second
 * rises only if a key changes its meaning. */
enum {
    RECIPE_FORMAT = 2,
    REPORT_FORMAT = 1
};

/* The choices of --part that more than one kind has. A kind may name others. */
#define PART_ALL "all" /* every part that the toy needs */
#define PART_MAZE "maze"
#define PART_LID "lid"
#define PART_SOLUTION "solution"

typedef enum {
    SUPPORTS_NONE,
    SUPPORTS_PVA
} Supports;

/* In rising order: a later source wins. */
typedef enum {
    FROM_DEFAULT,
    FROM_PROFILE,
    FROM_FILE,
    FROM_FLAG
} Source;

enum {
    MAX_OPTIONS = 64,     /* of one shape */
    MAX_TEXT_BYTES = 800, /* 200 characters of any script */
    MAX_TRACED_BYTES = 9000,
    MAX_OWN_BYTES = 2 * MAX_TEXT_BYTES + 200,
    NO_SLICER = 0,
};

/* Lengths are microns. Each field has a row in a table of options, and a choice is the index of its name. A
 * field that the shape has no row for stays 0. */
typedef struct {
    const Shape *shape;
    int format; /* of the file that its stored values came from */
    int seed;
    int algorithm;
    int difficulty; /* Difficulty */
    int loops;
    int labyrinth;
    int solution;

    int ball, clearance, wall;
    int part;
    char label[MAX_TEXT_BYTES + 1];
    char names[MAX_TRACED_BYTES + 1]; /* see names.h */
    int show_seed;

    char from[MAX_TEXT_BYTES + 1], letters[MAX_TEXT_BYTES + 1];
    char traced[MAX_TRACED_BYTES + 1]; /* see traced.h */
    /* The file that this run has read `traced` from, or empty. It has no row, and is never stored: it only
     * keeps the command short. */
    char picture_path[MAX_TEXT_BYTES + 1];

    int count, skip, every_seed;
    int colour_change;
    int layer_height, infill, skirt;
    int supports; /* Supports */
    int pva_extruder;
    int slicer;
    Extent bed;

    _Alignas(int) unsigned char own[MAX_OWN_BYTES]; /* the kind's own options, in a struct of its own */
    unsigned char source[MAX_OPTIONS]; /* a Source for each of the shape's options, in their order */
} Recipe;
