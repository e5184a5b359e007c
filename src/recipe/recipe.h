/* A recipe: the value of every option, and where each came from. It is a plain value, with nothing to free.
 */
#pragma once

#include <stdint.h>

#include "geometry/point.h"
#include "maze/maze.h"
#include "recipe/shape.h"

/* The version of recipes stored in files, and of the JSON report. */
enum {
    RECIPE_FORMAT = 1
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
    MAX_OWN_BYTES = 2 * MAX_TEXT_BYTES + 200,
    NO_SLICER = 0,
};

/* Lengths are microns. Each field has a row in a table of options, and a choice is the index of its name. A
 * field that the shape has no row for stays 0. */
typedef struct {
    const Shape *shape;
    int seed;
    int algorithm;
    int difficulty; /* Difficulty */
    int loops;
    int labyrinth;
    int solution;

    int ball, clearance, wall;
    int part;
    char label[MAX_TEXT_BYTES + 1];
    int show_seed;

    int count;
    int colour_change;
    int layer_height, infill, skirt;
    int supports; /* Supports */
    int pva_extruder;
    int slicer;
    Extent bed;

    _Alignas(int) unsigned char own[MAX_OWN_BYTES]; /* the kind's own options, in a struct of its own */
    unsigned char source[MAX_OPTIONS]; /* a Source for each of the shape's options, in their order */
} Recipe;

/* The table's defaults, and those of the default profile. */
Recipe recipe_defaults(const Shape *shape);

/* Sets the option of that name from text, or says why not. A file may hold options of other shapes, which
 * are passed over; a flag may not. A flag about the run alone is checked, and not kept. */
bool recipe_set(Recipe *recipe, const char *name, const char *value, Source source, Error *error);

/* Sets all that a file has set in `stored`, a recipe of the same shape. */
void recipe_take_stored(Recipe *recipe, const Recipe *stored);

/* Sets the print settings that a file has set in `stored`, as far as the two shapes share them. */
void recipe_take_printing(Recipe *recipe, const Recipe *stored);

/* FROM_DEFAULT too for an option that the shape lacks. */
Source recipe_source(const Recipe *recipe, const char *name);

/* Whether an option has the value that it would have had anyway. True too for one that the shape lacks. */
bool recipe_has_default(const Recipe *recipe, const char *name);

/* The choice of --part, which is PART_ALL for a shape without that option. */
const char *recipe_part(const Recipe *recipe);
bool recipe_part_is(const Recipe *recipe, const char *part);

/* The same recipe with another of its shape's choices of --part, if it has that option. */
Recipe recipe_for_part(const Recipe *recipe, const char *part);

/* Whether the shape takes a seed, and none has been set. */
bool recipe_lacks_seed(const Recipe *recipe);

/* What a finished recipe says about its maze. */
MazeOrder recipe_maze_order(const Recipe *recipe);
