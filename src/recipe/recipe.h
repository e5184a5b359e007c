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

typedef enum {
    PART_MAZE,
    PART_LID,
    PART_SOLUTION,
    PART_CAP,
    PART_ALL /* the engine makes a design of each part, so no kind sees this */
} PartChoice;
typedef enum {
    STYLE_LATTICE,
    STYLE_SOLID,
    STYLE_TUNNEL,
    STYLE_SKELETON
} CubeStyle;
typedef enum {
    STYLE_BLOCKS,
    STYLE_LINES,
    STYLE_10PRINT
} TextStyle;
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
    MAX_OPTIONS = 96,
    MAX_TEXT_BYTES = 800, /* 200 characters of any script */
    NO_SLICER = 0,
};

/* Lengths are microns. Each field has a row in the option table, and a choice is the index of its name. */
typedef struct {
    const Shape *shape;
    int seed;
    int algorithm;
    int difficulty; /* Difficulty */
    int loops;
    int labyrinth;
    int solution;

    int ball, clearance, wall;
    int part; /* PartChoice */

    int diameter, base, sheet;
    Extent size, cells;
    int lid, screw;
    int screws, bore, snap_gap, entry;

    int style; /* CubeStyle or TextStyle */
    int pitch, drain;
    Extent inside;
    int rings, ring_gap;
    char wall_tile[MAX_TEXT_BYTES + 1], floor_tile[MAX_TEXT_BYTES + 1];

    char label[MAX_TEXT_BYTES + 1];
    int tab, show_seed;

    int count;
    int colour_change, walls_begin;
    int layer_height, infill, skirt;
    int supports; /* Supports */
    int pva_extruder;
    int slicer;
    Extent bed;

    unsigned char source[MAX_OPTIONS]; /* a Source for each row of the option table */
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

/* Whether the shape takes a seed, and none has been set. */
bool recipe_lacks_seed(const Recipe *recipe);

/* Whether two finished recipes give parts that belong together. */
bool recipes_are_of_one_toy(const Recipe *a, const Recipe *b);

/* What a finished recipe says about its maze. */
MazeOrder recipe_maze_order(const Recipe *recipe);
